#include "page.h"

#include "../content/looks.h"
#include "../content/words.h"
#include "afterglow/game.h"

enum { ROW_PITCH = 44, ROW_HEIGHT = 38, FOOT_TOP = 408 };

typedef struct {
    ph_page *page;
    const ph_script *script;
    float top; /* of the next row */
} builder;

static ph_item *add(builder *b, ph_action action, int argument, const char *label, ag_box box) {
    ph_item *item = &b->page->items[b->page->count++];
    *item = (ph_item){.action = action, .argument = argument, .label = label, .box = box};
    return item;
}

static void set_value(ph_item *item, const char *value) {
    __builtin_memcpy(item->value, value, (size_t)ag_mini(ag_text_length(value), PH_VALUE_CHARS));
}

static void start_here(builder *b) { b->page->first = b->page->count - 1; }

static ag_box next_row(builder *b, float width) {
    b->top += ROW_PITCH;
    return (ag_box){PH_MIDDLE - width / 2, b->top - ROW_PITCH, width, ROW_HEIGHT};
}

static ph_item *button(builder *b, ph_action action, int argument, const char *label) {
    return add(b, action, argument, label, next_row(b, 290));
}

static void choice(builder *b, const char *label, const int32_t *value, int choices,
                   const char *shown) {
    int offset = (int)((const char *)value - (const char *)b->script);
    ph_item *item = add(b, PH_DO_CHANGE, offset, label, next_row(b, *label ? 400 : 290));
    item->choices = choices;
    set_value(item, shown);
}

static void choice_or_any(builder *b, const char *label, const int32_t *value, int choices,
                          const char *shown) {
    choice(b, label, value, choices + 1, *value == PH_ANY ? "ANY" : shown);
    b->page->items[b->page->count - 1].least = PH_ANY;
}

static void either(builder *b, const char *label, const int32_t *value, const char *off,
                   const char *on) {
    choice(b, label, value, 2, *value ? on : off);
}

/* Either label may be NULL. The cursor starts on the way forward. */
static void foot(builder *b, const char *back, const char *next) {
    float left = back && next ? 56 : 150;
    if (back) {
        add(b, PH_DO_BACK, 0, back, (ag_box){left, FOOT_TOP, 180, ROW_HEIGHT});
    }
    if (next) {
        add(b, PH_DO_NEXT, 0, next, (ag_box){back ? 244 : left, FOOT_TOP, 180, ROW_HEIGHT});
        start_here(b);
    }
}

static ph_item *in_two_columns(builder *b, ph_action action, int argument, const char *label,
                               int place) {
    int row = place / 2;
    return add(b, action, argument, label,
               (ag_box){place % 2 ? 244 : 56, b->top + (float)(row * ROW_PITCH), 180, ROW_HEIGHT});
}

static void title(builder *b) {
    const ph_menu *menu = &b->script->menu;
    bool under_way = b->script->career.draw.under_way;
    bool has_wires = b->script->link.wires != 0;
    int others = 3 + under_way + has_wires + menu->has_replays + menu->can_quit;
    int rows = (others + 1) / 2;
    b->top = (float)(FOOT_TOP + 6 - rows * ROW_PITCH);
    add(b, under_way ? PH_DO_OPEN : PH_DO_NEW_ENTRY, PH_SCREEN_BRACKET,
        under_way ? "CONTINUE" : "TOURNAMENT", next_row(b, 368));
    int place = 0;
    if (under_way) {
        in_two_columns(b, PH_DO_OPEN, PH_SCREEN_ABANDON, "NEW ENTRY", place++);
    }
    in_two_columns(b, PH_DO_OPEN, PH_SCREEN_QUICK, "QUICK DUEL", place++);
    if (has_wires) {
        in_two_columns(b, PH_DO_OPEN, PH_SCREEN_FRIEND, "TWO PLAYERS", place++);
    }
    in_two_columns(b, PH_DO_COURSE, 0, "RING COURSE", place++);
    if (menu->has_replays) {
        in_two_columns(b, PH_DO_REPLAYS, 0, "REPLAYS", place++);
    }
    ph_item *last = in_two_columns(b, PH_DO_OPEN, PH_SCREEN_SETTINGS, "SETTINGS", place++);
    if (menu->can_quit) {
        last = in_two_columns(b, PH_DO_QUIT, 0, "QUIT", place);
    }
    last->box.left = others % 2 ? 150 : last->box.left;
}

static void letters(builder *b, const char *keys, int columns, float pitch) {
    for (int i = 0; keys[i]; i++) {
        int row = i / columns;
        ag_box box = {PH_MIDDLE + ((float)(i % columns) - (float)columns / 2) * pitch + 2,
                      b->top + (float)row * (pitch - 2), pitch - 4, pitch - 6};
        add(b, PH_DO_TYPE, keys[i], "", box)->value[0] = keys[i];
    }
}

static void typing_foot(builder *b) {
    add(b, PH_DO_BACK, 0, "BACK", (ag_box){56, FOOT_TOP, 116, ROW_HEIGHT});
    add(b, PH_DO_ERASE, 0, "ERASE", (ag_box){182, FOOT_TOP, 116, ROW_HEIGHT});
    add(b, PH_DO_NEXT, 0, "DONE", (ag_box){308, FOOT_TOP, 116, ROW_HEIGHT});
    start_here(b);
}

static void callsign(builder *b) {
    b->top = 146;
    letters(b, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 9, 45);
    for (int colour = 0; colour < PH_TRAIL_COLOURS; colour++) {
        add(b, PH_DO_COLOUR, colour, "", (ag_box){(float)(42 + colour * 50), 354, 46, ROW_HEIGHT});
    }
    typing_foot(b);
    if (ph_is_the_phantoms(&b->script->career, b->script->menu.draft)) {
        b->page->items[b->page->first].label = "TAKEN";
        b->page->items[b->page->first].disabled = true;
    }
}

static void seed(builder *b) {
    b->top = 170;
    letters(b, "1234567890", 5, 70);
    b->top = 330;
    button(b, PH_DO_SHUFFLE, 0, "ANY SEED");
    typing_foot(b);
}

static void ship(builder *b) {
    b->top = 34;
    choice(b, "", &b->script->career.ship, PH_SHIP_KINDS,
           ph_ships_words[b->script->career.ship].name);
    foot(b, "BACK", "TAKE IT");
    b->page->first = 0;
}

static void entry(builder *b) {
    const ph_script *script = b->script;
    b->top = 116;
    choice(b, "DIFFICULTY", &script->career.difficulty, PH_DIFFICULTIES,
           ph_difficulty_names[script->career.difficulty]);
    b->top = 240;
    set_value(add(b, PH_DO_OPEN, PH_SCREEN_SEED, "SEED", next_row(b, 400)),
              ag_format("%06d", (int)script->menu.seed).chars);
    foot(b, "BACK", "ENTER");
}

static void arena(builder *b, const int32_t *value) {
    choice_or_any(b, "ARENA", value, PH_ARENA_KINDS, ph_arenas[ag_maxi(*value, 0)].name);
}

static void quick(builder *b) {
    const ph_quick_duel *duel = &b->script->quick;
    b->top = 222;
    choice(b, "YOUR SHIP", &duel->ship, PH_SHIP_KINDS, ph_ships_words[duel->ship].name);
    choice_or_any(b, "THEIR SHIP", &duel->enemy_ship, PH_SHIP_KINDS,
                  ph_ships_words[ag_maxi(duel->enemy_ship, 0)].name);
    choice(b, "THEIR SKILL", &duel->tier, AG_COUNT(ph_tier_names), ph_tier_names[duel->tier]);
    arena(b, &duel->arena);
    foot(b, "BACK", "LAUNCH");
}

static void friend(builder *b) {
    static const char *const labels[] = {[AG_WIRE_HOST] = "HOST A DUEL",
                                         [AG_WIRE_JOIN] = "JOIN A DUEL",
                                         [AG_WIRE_CABLE] = "BY CABLE",
                                         [AG_WIRE_RADIO] = "BY RADIO"};
    b->top = 190;
    for (int wire = AG_WIRE_HOST; wire <= AG_WIRE_RADIO; wire++) {
        if (b->script->link.wires >> wire & 1) {
            bool asks = wire == AG_WIRE_JOIN;
            button(b, asks ? PH_DO_OPEN : PH_DO_OPEN_WIRE, asks ? PH_SCREEN_ADDRESS : wire,
                   labels[wire]);
        }
    }
    b->top += 20;
    set_value(button(b, PH_DO_OPEN, PH_SCREEN_CALLSIGN, "CALLSIGN"),
              ph_callsign_text(ph_player_entrant(&b->script->career).callsign).chars);
    foot(b, "BACK", NULL);
}

static void address(builder *b) {
    b->top = 200;
    letters(b, "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ.:-_", 10, 42);
    typing_foot(b);
    b->page->items[b->page->first].label = "JOIN";
    b->page->items[b->page->first].disabled = !b->script->link.typed.chars[0];
}

/* Side 0 chooses the arena. */
static void lobby(builder *b) {
    const ph_script *script = b->script;
    bool ready = script->link.ready;
    b->top = 312;
    choice(b, "YOUR SHIP", &script->quick.ship, PH_SHIP_KINDS,
           ph_ships_words[script->quick.ship].name);
    arena(b, script->sortie.seat == 0 ? &script->quick.arena : &script->link.terms.arena);
    foot(b, ready ? "NOT YET" : "LEAVE", ready ? "WAITING" : "READY");
    b->page->items[0].disabled = b->page->items[b->page->first].disabled = ready;
    b->page->items[1].disabled = ready || script->sortie.seat != 0;
}

static void hangar(builder *b) {
    static const struct {
        const char *label;
        int points;
    } offers[] = {{"REPAIR 10", 10}, {"REPAIR ALL YOU CAN", 10000}};
    const ph_script *script = b->script;
    b->top = 312;
    for (int i = 0; i < AG_COUNT(offers); i++) {
        int points = ph_repairable(&script->career, &script->tuning, offers[i].points);
        ph_item *item = add(b, PH_DO_REPAIR, offers[i].points, offers[i].label, next_row(b, 400));
        set_value(item, points > 0 ? ag_format("%d CR", points * PH_CREDITS_PER_HULL).chars : "-");
        item->disabled = points <= 0;
    }
    foot(b, "BACK", "READY");
    b->page->first = b->page->items[1].disabled ? b->page->first : 1;
}

static void pause(builder *b) {
    b->top = 100;
    button(b, PH_DO_BACK, 0, "RESUME");
    button(b, PH_DO_OPEN, PH_SCREEN_SETTINGS, "SETTINGS");
    static const char *const ways_out[PH_OCCASIONS] = {
        [PH_QUALIFYING] = "SKIP THE COURSE", [PH_LINKED_DUEL] = "LEAVE THE DUEL"};
    const char *way_out = ways_out[b->script->sortie.occasion];
    button(b, PH_DO_LEAVE_FLIGHT, 0, way_out ? way_out : "LEAVE TO TITLE");
}

static void settings(builder *b) {
    static const char *const shakes[] = {"NONE", "LESS", "FULL"};
    const ph_settings *set = &b->script->settings;
    b->top = 92;
    choice(b, "SOUND", &set->sound_volume, PH_FULL_VOLUME + 1,
           ag_format("%d", (int)set->sound_volume).chars);
    choice(b, "MUSIC", &set->music_volume, PH_FULL_VOLUME + 1,
           ag_format("%d", (int)set->music_volume).chars);
    choice(b, "PALETTE", &set->palette, PH_PALETTES, ph_palettes[set->palette].name);
    either(b, "HULLS", &set->flat_shading, "LINES", "SHADED");
    either(b, "FLASHING", &set->less_flashing, "FULL", "LESS");
    choice(b, "SHAKE", &set->shake, PH_FULL_SHAKE + 1, shakes[set->shake]);
    add(b, PH_DO_OPEN, PH_SCREEN_CONTROLS, "CONTROLS", next_row(b, 400));
    foot(b, "BACK", NULL);
}

static void controls(builder *b) {
    static const char *const steerings[PH_STEERINGS] = {"STICK", "RELATIVE", "TILT"};
    const ph_settings *set = &b->script->settings;
    b->top = 92;
    choice(b, "STEERING", &set->steering, PH_STEERINGS - !b->script->menu.has_tilt,
           steerings[set->steering]);
    b->top = 200;
    either(b, "PITCH", &set->inverted, "NORMAL", "INVERTED");
    either(b, "HINTS", &set->hints, "HIDDEN", "SHOWN");
    add(b, PH_DO_OPEN, PH_SCREEN_KEYS, "KEYS", next_row(b, 400));
    foot(b, "BACK", NULL);
}

static void keys(builder *b) {
    b->top = 92;
    for (int key = 0; key < PH_KEYS; key++) {
        ph_item *item = in_two_columns(b, PH_DO_BIND, key, ph_key_names[key], key);
        item->box.left -= key % 2 ? 0 : 20;
        item->box.width += 20;
        set_value(item, b->script->menu.awaited_key == key + 1
                            ? "?"
                            : ag_key_name(b->script->settings.keys[key]).chars);
    }
    add(b, PH_DO_BACK, 0, "BACK", (ag_box){56, FOOT_TOP, 180, ROW_HEIGHT});
    add(b, PH_DO_USUAL_KEYS, 0, "RESET", (ag_box){244, FOOT_TOP, 180, ROW_HEIGHT});
}

static void summary(builder *b) {
    bool quick_duel =
        b->script->sortie.occasion == PH_QUICK_DUEL || b->script->sortie.occasion == PH_LINKED_DUEL;
    foot(b, quick_duel ? "BACK" : NULL, quick_duel ? "REMATCH" : "GO ON");
}

static void abandon(builder *b) {
    foot(b, "KEEP IT", "GIVE IT UP");
    b->page->first = 0;
}

void ph_page_of(ph_page *page, const ph_script *script) {
    static const struct {
        const char *heading;
        void (*fill)(builder *b);
        const char *back, *next; /* for a page with nothing else */
    } pages[PH_SCREENS] = {
        [PH_SCREEN_TITLE] = {.fill = title},
        [PH_SCREEN_STORY] = {.back = "SKIP", .next = "NEXT"},
        [PH_SCREEN_CALLSIGN] = {"CALLSIGN", .fill = callsign},
        [PH_SCREEN_SHIP] = {.fill = ship},
        [PH_SCREEN_ENTRY] = {"ENTRY FORM", .fill = entry},
        [PH_SCREEN_SEED] = {"SEED", .fill = seed},
        [PH_SCREEN_QUICK] = {"QUICK DUEL", .fill = quick},
        [PH_SCREEN_BRACKET] = {.back = "TITLE", .next = "GO ON"},
        [PH_SCREEN_HANGAR] = {"HANGAR", .fill = hangar},
        [PH_SCREEN_VERSUS] = {.back = "BACK", .next = "LAUNCH"},
        [PH_SCREEN_PAUSE] = {"PAUSED", .fill = pause},
        [PH_SCREEN_SUMMARY] = {.fill = summary},
        [PH_SCREEN_CHAMPION] = {.next = "GO ON"},
        [PH_SCREEN_DEFEAT] = {.next = "GO ON"},
        [PH_SCREEN_SUCCESSION] = {.next = "GO ON"},
        [PH_SCREEN_SETTINGS] = {"SETTINGS", .fill = settings},
        [PH_SCREEN_CONTROLS] = {"CONTROLS", .fill = controls},
        [PH_SCREEN_KEYS] = {"KEYS", .fill = keys},
        [PH_SCREEN_ABANDON] = {"START AGAIN?", .fill = abandon},
        [PH_SCREEN_NOTICE] = {"SAVE SET ASIDE", .next = "GO ON"},
        [PH_SCREEN_FRIEND] = {"TWO PLAYERS", .fill = friend},
        [PH_SCREEN_ADDRESS] = {"HOST'S ADDRESS", .fill = address},
        [PH_SCREEN_SEEKING] = {"TWO PLAYERS", .back = "CANCEL"},
        [PH_SCREEN_LOBBY] = {.fill = lobby},
        [PH_SCREEN_UNLINKED] = {"NO LINK", .next = "GO ON"},
    };
    int screen = script->menu.screen;
    builder b = {page, script, 0};
    page->heading = pages[screen].heading;
    page->count = page->first = 0;
    if (pages[screen].fill) {
        pages[screen].fill(&b);
    } else {
        foot(&b, pages[screen].back, pages[screen].next);
    }
}

ag_box ph_value_box(const ph_item *item) {
    float width = *item->label ? 190 : item->box.width;
    return (ag_box){item->box.left + item->box.width - width, item->box.top, width,
                    item->box.height};
}
