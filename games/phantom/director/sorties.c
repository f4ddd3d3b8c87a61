/* Sets up each kind of flight. */
#include "../phantom.h"

enum { BOT_RATING = 100, ATTRACT_RATING = 70 };

void ph_man_ships(ph_state *state) {
    ph_director *director = &state->director;
    const ph_sortie *sortie = &state->script.sortie;
    for (int side = 0; side < 2; side++) {
        bool is_player = side == sortie->seat && sortie->stage != PH_STAGE_ATTRACT;
        ph_pilot_start(&director->pilots[side],
                       is_player ? BOT_RATING : sortie->pilots[side].rating,
                       ag_random_stream(sortie->setup.seed, (uint32_t)side));
    }
    director->settled = false;
    director->reins.throttle = 0.5F;
}

ag_text ph_duel_chapter(const char *occasion, const ph_sortie *sortie) {
    return ag_format("%s: %s V %s", occasion, ph_callsign_text(sortie->pilots[0].callsign).chars,
                     ph_callsign_text(sortie->pilots[1].callsign).chars);
}

static void begin(ph_state *state, ph_sortie sortie, const char *chapter) {
    ph_script *script = &state->script;
    sortie.number = script->sortie.number + 1;
    for (int side = 0; side < 2; side++) {
        sortie.setup.ships[side] = sortie.pilots[side].ship;
        script->controls[side] = (ph_controls){0};
    }
    script->sortie = sortie;
    ph_man_ships(state);
    state->director.requests.chapter = ag_format("%s", chapter);
    if (sortie.stage != PH_STAGE_ATTRACT) {
        ph_open(state, PH_SCREEN_FLIGHT);
    }
}

static void begin_duel(ph_state *state, ph_sortie sortie, const char *occasion) {
    sortie.stage = PH_STAGE_ARRIVAL;
    sortie.setup.catapult = 1;
    begin(state, sortie, ph_duel_chapter(occasion, &sortie).chars);
}

static void tell_apart(ph_entrant pilots[2]) { pilots[1] = ph_told_apart(pilots[1], &pilots[0]); }

void ph_fly_attract(ph_state *state) {
    ag_random *random = &state->director.random;
    ph_sortie sortie = {.stage = PH_STAGE_ATTRACT, .setup.seed = ag_random_bits(random)};
    for (int side = 0; side < 2; side++) {
        sortie.pilots[side] = ph_make_entrant(random, ATTRACT_RATING);
    }
    if (state->script.career.holds_title) { /* the champion's ship stars on the title screen */
        sortie.pilots[0] = ph_player_entrant(&state->script.career);
        sortie.pilots[0].rating = PH_TOP_RATING;
    }
    tell_apart(sortie.pilots);
    /* Only after a flight is the title a chapter: a run with none is not worth keeping. */
    begin(state, sortie, state->script.sortie.setup.catapult ? "TITLE" : "");
}

void ph_fly_quick_duel(ph_state *state) {
    const ph_quick_duel *duel = &state->script.quick;
    ag_random *random = &state->director.random;
    ph_sortie sortie = {.occasion = PH_QUICK_DUEL, .setup.seed = ag_random_bits(random)};
    sortie.sky = ag_random_below(random, PH_SKY_KINDS);
    sortie.setup.arena =
        duel->arena != PH_ANY ? duel->arena : ag_random_below(random, PH_ARENA_KINDS);
    sortie.pilots[0] = ph_player_entrant(&state->script.career);
    sortie.pilots[0].ship = duel->ship;
    sortie.pilots[1] = ph_make_entrant(random, duel->tier * PH_TOP_RATING / (PH_TIERS - 1));
    sortie.pilots[1].ship = duel->enemy_ship != PH_ANY ? duel->enemy_ship : sortie.pilots[1].ship;
    tell_apart(sortie.pilots);
    begin_duel(state, sortie, "QUICK DUEL");
}

void ph_fly_match(ph_state *state) {
    const ph_draw *draw = &state->script.career.draw;
    ph_venue venue = ph_next_venue(draw);
    ph_sortie sortie = {
        .occasion = PH_TOURNAMENT_MATCH,
        .round = draw->round,
        .sky = venue.sky,
        .setup = {.seed = venue.seed, .arena = venue.arena, .damage_carried = {draw->damage, 0}},
        .pilots = {draw->entrants[PH_PLAYER_SLOT], *ph_next_opponent(draw)}};
    tell_apart(sortie.pilots);
    begin_duel(state, sortie, ph_round_names[draw->round]);
}

void ph_fly_course(ph_state *state, ph_occasion occasion) {
    ag_random *random = &state->director.random;
    ph_sortie sortie = {.stage = PH_STAGE_ARRIVAL,
                        .occasion = (int32_t)occasion,
                        .setup = {.seed = ag_random_bits(random), .is_course = 1, .catapult = 1},
                        .pilots = {ph_player_entrant(&state->script.career)}};
    sortie.sky = ag_random_below(random, PH_SKY_KINDS);
    begin(state, sortie, "RING COURSE");
}
