/* The menus: each page's own picture and words, and then its items. */
#include "view.h"

enum { ALL = 1000, TEXT_COLUMNS = 38, STORY_COLUMNS = 28 };

void ph_show_ship(const ph_view *view, int kind, int colour, ag_vec2 at, float radius, float way) {
    const float distance = 520;
    ag_canvas flat = view->flat;
    ag_camera camera = {
        .list = view->list,
        .basis = ag_basis_facing(ag_v3(0, -0.42F, 1), ag_v3(0, 1, 0)),
        .area = ag_canvas_rect(
            &flat, (ag_box){at.x - radius * 1.5F, at.y - radius * 1.2F, radius * 3, radius * 2.4F}),
        .focal_px = radius * flat.px_per_unit * distance / PH_MODEL_RADIUS,
        .near = 1};
    camera.position = ag_scale(camera.basis.ahead, -distance);
    ag_camera_begin(&camera);
    float angle = way * (2.2F + (float)(view->show->clock_ticks % 600) * (AG_TAU / 600));
    ph_draw_ship(view, &camera, kind, colour,
                 (ag_mesh_pose){.basis = ag_basis_facing(ag_v3(ag_sin(angle), 0, ag_cos(angle)),
                                                         ag_v3(0, 1, 0)),
                                .scale = 1});
    ag_list_whole_screen(view->list);
}

static void draw_title(const ph_view *view) {
    const ph_career *career = &view->script->career;
    ph_banner(view, 88, 54, "PHANTOM", PH_BRIGHT);
    if (career->holds_title) {
        ph_label(view, &view->flat, PH_MEDIUM, ag_v2(PH_MIDDLE, 150), AG_CENTRE,
                 ag_format("%s HOLDS THE NAME",
                           ph_callsign_text(ph_player_entrant(career).callsign).chars)
                     .chars,
                 PH_BRIGHT);
    } else if (career->heir.callsign.letters[0]) {
        ph_centred(
            view, PH_SMALL, 144,
            ag_format("THE NAME BELONGS TO %s", ph_callsign_text(career->heir.callsign).chars)
                .chars,
            PH_PLAIN);
    } else {
        ph_centred(view, PH_SMALL, 144, "SIXTEEN GO IN", PH_PLAIN);
    }
}

static void draw_story(const ph_view *view) {
    int page = view->script->menu.page;
    ph_paragraph(view, PH_MEDIUM, 128, STORY_COLUMNS, ph_story[page], view->show->screen_ticks * 3,
                 PH_PLAIN + 6);
    for (int i = 0; i < PH_STORY_PAGES; i++) {
        ag_canvas_fill(&view->flat, (ag_box){(float)(198 + i * 30), 66, 24, 5},
                       ph_ink(view, i == page ? PH_BRIGHT : PH_FAINT), AG_SOLID);
    }
}

static void draw_draft(const ph_view *view, int slots, float y, const char *if_empty) {
    ag_text text = ph_callsign_text(view->script->menu.draft);
    int length = ag_text_length(text.chars);
    const char *shown = length ? text.chars : if_empty;
    for (int i = 0; i < slots; i++) {
        float x = PH_MIDDLE + ((float)i - (float)(slots - 1) / 2) * 32;
        if (i < ag_text_length(shown)) {
            ph_text(view, &view->flat, PH_LARGE, ag_v2(x, y), AG_CENTRE, (char[]){shown[i], '\0'},
                    length ? PH_BRIGHT : PH_FAINT + 2);
        }
        ag_canvas_fill(&view->flat, (ag_box){x - 12, y + 20, 24, 3},
                       ph_ink(view, i == length && ph_blink(view, 30) ? PH_BRIGHT : PH_FAINT),
                       AG_SOLID);
    }
}

static void draw_callsign(const ph_view *view) {
    draw_draft(view, PH_CALLSIGN_LETTERS, 102, "ROOKIE");
    ph_centred(view, PH_SMALL, 338, "TRAIL COLOUR", PH_PLAIN);
}

static void draw_seed(const ph_view *view) {
    draw_draft(view, 6, 112, ag_format("%06d", (int)view->script->menu.seed).chars);
}

static void draw_ship_choice(const ph_view *view) {
    int kind = view->script->career.ship;
    const ph_ship_tuning *model = &view->script->tuning.ships[kind];
    const struct {
        const char *name;
        float share;
    } figures[] = {{"HULL", model->hull / 115},
                   {"SPEED", (model->fastest_per_s - 200) / 270},
                   {"TURN", (model->slow_turn_rad_per_s - 2.2F) / 0.65F},
                   {"RACK", (float)model->magazine / 12},
                   {"PUNCH", model->damage / 36},
                   {"SHAKE", model->shake / 1.7F}};
    ph_centred(view, PH_SMALL, 94, ph_ships_words[kind].motto, PH_PLAIN + 4);
    ph_show_ship(view, kind, view->script->career.colour, ag_v2(148, 214), 94, 1);
    for (int i = 0; i < AG_COUNT(figures); i++) {
        float y = (float)(142 + i * 30);
        ph_text(view, &view->flat, PH_SMALL, ag_v2(286, y), AG_LEFT, figures[i].name, PH_PLAIN);
        ph_meter(view, &view->flat, (ag_box){346, y - 5, 96, 10}, figures[i].share, PH_PLAIN);
    }
    ph_paragraph(view, PH_SMALL, 352, TEXT_COLUMNS, ph_ships_words[kind].weapon, ALL, PH_PLAIN + 4);
}

static void draw_entry(const ph_view *view) {
    static const char *const notes[PH_DIFFICULTIES] = {
        "The field is slow to shoot and slower to dodge. Learn here.",
        "The early rounds forgive a mistake. The final does not.",
        "Veterans from the first round, and the PHANTOM at its very best."};
    ph_paragraph(view, PH_SMALL, 178, TEXT_COLUMNS, notes[view->script->career.difficulty], ALL,
                 PH_PLAIN);
    ph_paragraph(view, PH_SMALL, 302, TEXT_COLUMNS,
                 "Share it: the same seed gives anyone the same pilots and arenas.", ALL, PH_PLAIN);
}

static void draw_quick(const ph_view *view) {
    const ph_script *script = view->script;
    ph_show_ship(view, script->quick.ship, script->career.colour, ag_v2(135, 146), 62, 1);
    ph_centred(view, PH_MEDIUM, 146, "V", PH_PLAIN);
    bool any = script->quick.enemy_ship == PH_ANY;
    ph_show_ship(
        view, any ? view->show->clock_ticks / 90 % PH_SHIP_KINDS : script->quick.enemy_ship,
        (script->career.colour + PH_TRAIL_COLOURS / 2) % PH_TRAIL_COLOURS, ag_v2(345, 146), 62, -1);
}

static void draw_hangar(const ph_view *view) {
    const ph_career *career = &view->script->career;
    const ph_entrant *player = &career->draw.entrants[PH_PLAYER_SLOT];
    int full = ag_round(view->script->tuning.ships[player->ship].hull);
    ph_show_ship(view, player->ship, player->colour, ag_v2(PH_MIDDLE, 156), 80, 1);
    ph_text(view, &view->flat, PH_MEDIUM, ag_v2(42, 258), AG_LEFT,
            ag_format("HULL %d/%d", ph_hull_points(career, &view->script->tuning), full).chars,
            PH_BRIGHT);
    ph_text(view, &view->flat, PH_MEDIUM, ag_v2(438, 258), AG_RIGHT,
            ag_format("BANK %d", (int)career->credits).chars, PH_BRIGHT);
    ph_meter(view, &view->flat, (ag_box){40, 278, 400, 14}, 1 - career->draw.damage, PH_PLAIN);
}

static void draw_rival(const ph_view *view, const ph_entrant *pilot, float x,
                       const char *standing) {
    ph_show_ship(view, pilot->ship, pilot->colour, ag_v2(x, 186), 74, x < PH_MIDDLE ? 1 : -1);
    ph_text(view, &view->flat, PH_LARGE, ag_v2(x, 286), AG_CENTRE,
            ph_callsign_text(pilot->callsign).chars, PH_BRIGHT);
    ph_text(view, &view->flat, PH_SMALL, ag_v2(x, 318), AG_CENTRE, ph_ships_words[pilot->ship].name,
            PH_PLAIN);
    bool phantom = pilot->voice == PH_PHANTOM_VOICE;
    (phantom ? ph_label : ph_text)(view, &view->flat, PH_SMALL, ag_v2(x, 340), AG_CENTRE,
                                   phantom ? "THE PHANTOM" : standing, PH_PLAIN + 3);
}

static void draw_versus(const ph_view *view) {
    const ph_draw *draw = &view->script->career.draw;
    ph_entrant rival = ph_told_apart(*ph_next_opponent(draw), &draw->entrants[PH_PLAYER_SLOT]);
    ph_venue venue = ph_next_venue(draw);
    ph_centred(view, PH_LARGE, 52, ph_round_names[draw->round], PH_BRIGHT);
    ph_centred(
        view, PH_SMALL, 88,
        ag_format("THE %s, UNDER A %s", ph_arenas[venue.arena].name, ph_sky_names[venue.sky]).chars,
        PH_PLAIN);
    draw_rival(view, &draw->entrants[PH_PLAYER_SLOT], 130, "FIRST SEED");
    draw_rival(view, &rival, 350,
               ag_format("%s, RATED %d", ph_tier_names[(rival.rating + 12) / 25], (int)rival.rating)
                   .chars);
    ph_centred(view, PH_MEDIUM, 186, "V", PH_PLAIN);
    ph_centred(view, PH_MEDIUM, 380, ag_format("PURSE %d", ph_purse(draw->round)).chars,
               PH_PLAIN + 3);
}

static void draw_pause(const ph_view *view) { ph_draw_control_guide(view, 270, PH_PLAIN); }

static void draw_summary(const ph_view *view) {
    static const char *const endings[PH_ENDINGS] = {"BY WALKOVER",  "BY MISSILE",  "BY GUNFIRE",
                                                    "BY COLLISION", "AT THE WALL", ""};
    static const char *const rows[] = {"MISSILES FIRED", "MISSILES HOME", "EVADED", "DAMAGE DEALT",
                                       "HULL LEFT"};
    const ph_flight *flight = view->flight;
    const ph_script *script = view->script;
    int seconds = flight->ended_tick / AG_TICKS_PER_SECOND;
    ph_banner(view, 62, 40, flight->winner == view->own ? "VICTORY" : "DEFEAT", PH_BRIGHT);
    ph_centred(
        view, PH_SMALL, 108,
        ag_format("%s IN %d:%02d", endings[flight->ending], seconds / 60, seconds % 60).chars,
        PH_PLAIN);
    for (int side = 0; side < 2; side++) {
        const ph_ship *ship = &flight->ships[side];
        const int values[] = {ship->tally.fired, ship->tally.hits, ship->tally.evaded,
                              ag_round(ship->tally.missile_damage + ship->tally.gun_damage),
                              ag_round(ship->hull)};
        float x = side == view->own ? 92 : 388;
        (side == flight->winner ? ph_label : ph_text)(
            view, &view->flat, PH_MEDIUM, ag_v2(x, 146), AG_CENTRE,
            ph_callsign_text(script->sortie.pilots[side].callsign).chars, PH_BRIGHT);
        for (int row = 0; row < AG_COUNT(rows); row++) {
            float y = (float)(182 + row * 30);
            ph_text(view, &view->flat, PH_MEDIUM, ag_v2(x, y), AG_CENTRE,
                    ag_format("%d", values[row]).chars, PH_PLAIN + 5);
            ph_centred(view, PH_SMALL, y, side ? rows[row] : "", PH_PLAIN);
        }
    }
    if (script->sortie.occasion == PH_LINKED_DUEL) {
        ph_draw_score(view, 346);
    }
    if (script->sortie.occasion == PH_TOURNAMENT_MATCH && script->winnings.purse > 0) {
        ph_centred(view, PH_SMALL, 346,
                   ag_format("PURSE %d + HULL BONUS %d", (int)script->winnings.purse,
                             (int)script->winnings.bonus)
                       .chars,
                   PH_PLAIN + 3);
        ph_centred(view, PH_MEDIUM, 374, ag_format("BANK %d", (int)script->career.credits).chars,
                   PH_BRIGHT);
    }
}

/* The last page of a tournament: a word, the ship left flying, and what it means. */
static void draw_ending(const ph_view *view, const char *word, const ph_entrant *pilot,
                        const char *before, const char *after) {
    ph_banner(view, 66, 42, word, PH_BRIGHT);
    ph_show_ship(view, pilot->ship, pilot->colour, ag_v2(PH_MIDDLE, 190), 80, 1);
    ag_text text = ag_format("%s%s%s", before, ph_callsign_text(pilot->callsign).chars, after);
    ph_paragraph(view, PH_MEDIUM, 292, STORY_COLUMNS + 2, text.chars, view->show->screen_ticks * 2,
                 PH_PLAIN + 6);
}

static void draw_champion(const ph_view *view) {
    draw_ending(view, "CHAMPION", &view->script->career.draw.entrants[PH_PLAYER_SLOT],
                "Nobody will say ", " now. You are the PHANTOM, until someone comes to take it.");
}

static void draw_defeat(const ph_view *view) {
    draw_ending(
        view, "OUT", &view->script->sortie.pilots[1], "",
        " flies on. The tugs found your pod, and your bank is safe. There is always next season.");
}

static void draw_succession(const ph_view *view) {
    draw_ending(view, "FALLEN", &view->script->sortie.pilots[1],
                "The dead keep nothing: not bank, ship or callsign.\n", " is the PHANTOM now.");
}

static void draw_controls(const ph_view *view) {
    static const char *const notes[PH_STEERINGS] = {
        "Hold a finger or the mouse away from where it began to keep turning.",
        "The ship turns only while the finger or the mouse is moving.",
        "Level is however you hold it at the launch. Pause to set it again."};
    ph_paragraph(view, PH_SMALL, 152, TEXT_COLUMNS, notes[view->script->settings.steering], ALL,
                 PH_PLAIN);
}

static void draw_keys(const ph_view *view) {
    ph_centred(view, PH_SMALL, 378,
               view->script->menu.awaited_key ? "PRESS A KEY, OR ESC TO CANCEL"
                                              : "ROLL KEY: HOLD IT AND STEER TO ROLL",
               PH_PLAIN);
}

static void draw_abandon(const ph_view *view) {
    ph_paragraph(view, PH_MEDIUM, 180, STORY_COLUMNS,
                 "You have a tournament under way. Entering another ends it. Your bank stays.", ALL,
                 PH_PLAIN + 4);
}

static void draw_notice(const ph_view *view) {
    ph_paragraph(view, PH_MEDIUM, 150, STORY_COLUMNS,
                 "Your save is damaged, or comes from a newer version.\n\nIt has been kept, "
                 "untouched, beside the new one.",
                 ALL, PH_PLAIN + 4);
}

static void draw_arrows(const ph_view *view, ag_box box, ag_colour ink) {
    float y = box.top + box.height / 2;
    for (int end = 0; end < 2; end++) {
        float tip = end ? box.left + box.width - 12 : box.left + 12;
        float base = end ? tip - 11 : tip + 11;
        ag_canvas_polygon(&view->flat, (ag_vec2[]){{tip, y}, {base, y - 8}, {base, y + 8}}, 3, ink,
                          AG_SOLID);
    }
}

static void draw_item(const ph_view *view, const ph_item *item, bool chosen) {
    const ag_canvas *flat = &view->flat;
    ag_box box = item->box;
    ag_vec2 middle = {box.left + box.width / 2, box.top + box.height / 2};
    int level = item->disabled ? PH_DIM : PH_PLAIN + 5;
    ag_colour ink = chosen ? AG_BLACK : ph_ink(view, level);
    ag_canvas_fill(flat, box, chosen ? ph_ink(view, level) : AG_RGB(8, 12, 24), AG_SOLID);
    if (!chosen) {
        ag_canvas_frame(flat, box, ph_ink(view, PH_FAINT));
    }
    const ag_font *font = &view->art->fonts[item->action == PH_DO_BIND ? PH_SMALL : PH_MEDIUM];
    if (item->action == PH_DO_COLOUR) {
        float half = item->argument == view->script->career.colour ? 14 : 4;
        ag_canvas_fill(flat, (ag_box){box.left + 5, middle.y - half, box.width - 10, 2 * half},
                       ph_trail_colours[item->argument], AG_SOLID);
    } else if (!item->value[0] || item->action == PH_DO_TYPE) {
        ag_canvas_text(flat, font, middle, AG_CENTRE, item->value[0] ? item->value : item->label,
                       ink);
    } else if (item->action == PH_DO_CHANGE) {
        ag_box value = ph_value_box(item);
        ag_canvas_text(flat, font, ag_v2(box.left + 12, middle.y), AG_LEFT, item->label, ink);
        ag_canvas_text(flat, font, ag_v2(value.left + value.width / 2, middle.y), AG_CENTRE,
                       item->value, ink);
        draw_arrows(view, value, ink);
    } else {
        ag_canvas_text(flat, font, ag_v2(box.left + 12, middle.y), AG_LEFT, item->label, ink);
        ag_canvas_text(flat, font, ag_v2(box.left + box.width - 12, middle.y), AG_RIGHT,
                       item->value, ink);
    }
}

void ph_draw_page(const ph_view *view) {
    static void (*const pictures[PH_SCREENS])(const ph_view *) = {
        [PH_SCREEN_TITLE] = draw_title,
        [PH_SCREEN_STORY] = draw_story,
        [PH_SCREEN_CALLSIGN] = draw_callsign,
        [PH_SCREEN_SHIP] = draw_ship_choice,
        [PH_SCREEN_ENTRY] = draw_entry,
        [PH_SCREEN_SEED] = draw_seed,
        [PH_SCREEN_QUICK] = draw_quick,
        [PH_SCREEN_BRACKET] = ph_draw_bracket,
        [PH_SCREEN_HANGAR] = draw_hangar,
        [PH_SCREEN_VERSUS] = draw_versus,
        [PH_SCREEN_PAUSE] = draw_pause,
        [PH_SCREEN_SUMMARY] = draw_summary,
        [PH_SCREEN_CHAMPION] = draw_champion,
        [PH_SCREEN_DEFEAT] = draw_defeat,
        [PH_SCREEN_SUCCESSION] = draw_succession,
        [PH_SCREEN_CONTROLS] = draw_controls,
        [PH_SCREEN_KEYS] = draw_keys,
        [PH_SCREEN_ABANDON] = draw_abandon,
        [PH_SCREEN_NOTICE] = draw_notice,
        [PH_SCREEN_FRIEND] = ph_draw_friend,
        [PH_SCREEN_ADDRESS] = ph_draw_address,
        [PH_SCREEN_SEEKING] = ph_draw_seeking,
        [PH_SCREEN_LOBBY] = ph_draw_lobby,
        [PH_SCREEN_UNLINKED] = ph_draw_unlinked};
    ph_page page;
    ph_page_of(&page, view->script);
    if (page.heading) {
        ph_centred(view, PH_LARGE, 52, page.heading, PH_BRIGHT);
    }
    if (pictures[view->script->menu.screen]) {
        pictures[view->script->menu.screen](view);
    }
    for (int i = 0; i < page.count; i++) {
        draw_item(view, &page.items[i], i == view->script->menu.cursor);
    }
}
