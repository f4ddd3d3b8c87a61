/* One tick of directing. */
#include "../phantom.h"

enum {
    BOT_READS_TICKS = 60,
    ATTRACT_RESTART_TICKS = 200,
    KILL_LINGER_TICKS = 110,
    NEWS_TICKS = 45
};

#define SKIM_CLEARANCE 130

/* Holds a course just off the wall, for the scene that shows it. */
static ph_controls skim_wall(const ph_flight *flight, const ph_tuning *tuning) {
    const ph_ship *ship = &flight->ships[0];
    ph_wall wall = ph_wall_near(flight, tuning, ag_along(ship->position, ship->basis.ahead, 150));
    ag_vec3 along = ag_basis_facing(wall.inward, ship->basis.ahead).up;
    ag_vec2 stick = ph_stick_toward(
        ship, tuning, ag_along(along, wall.inward, (SKIM_CLEARANCE - wall.clearance) / 300));
    return (ph_controls){.pitch = ag_round(stick.y * PH_STICK_FULL),
                         .yaw = ag_round(stick.x * PH_STICK_FULL),
                         .throttle = PH_THROTTLE_FULL / 2};
}

static void fly_computers(ph_state *state, bool both) {
    ph_director *director = &state->director;
    const ph_sortie *sortie = &state->script.sortie;
    for (int side = 0; side < 2; side++) {
        if (side == sortie->seat ? both : sortie->occasion != PH_LINKED_DUEL) {
            state->script.controls[side] =
                ph_pilot_fly(&director->pilots[side], &state->flight, &state->script.tuning, side);
        }
    }
    if (director->bot_skims_wall) {
        state->script.controls[0] = skim_wall(&state->flight, &state->script.tuning);
    }
}

static float hull_share(const ph_state *state) {
    const ph_ship *ship = &state->flight.ships[0];
    return ship->hull / state->script.tuning.ships[ship->kind].hull;
}

/* A match that is left is flown again from the start, but with the damage that it did. */
static void pause_flight(ph_state *state) {
    if (state->script.sortie.occasion == PH_TOURNAMENT_MATCH && !state->director.settled) {
        state->script.career.draw.damage = ag_saturate(1 - hull_share(state));
        state->director.requests.save = true;
    }
    ph_beep_once(&state->script, PH_BEEP_BACK);
    ph_open(state, PH_SCREEN_PAUSE);
}

/* Entered the moment that it is known, so that quitting cannot undo a loss. */
static void settle(ph_state *state) {
    ph_script *script = &state->script;
    const ph_flight *flight = &state->flight;
    state->director.settled = true;
    if (script->sortie.occasion == PH_TOURNAMENT_MATCH) {
        script->winnings = ph_settle_match(&script->career, flight->winner == 0, hull_share(state));
    }
    script->career.qualified |= flight->ending == PH_BY_RINGS;
    state->director.requests.save = true;
}

static void after_flight(ph_state *state) {
    if (!state->flight.is_course) {
        state->script.sortie.stage = PH_STAGE_KILL;
    } else if (state->flight.ending == PH_BY_RINGS) {
        ph_leave_flight(state);
    } else {
        ph_fly_course(state, (ph_occasion)state->script.sortie.occasion);
    }
}

static void direct_cockpit(ph_state *state, const ag_input *input, const ag_input *last) {
    ph_script *script = &state->script;
    ph_director *director = &state->director;
    const ph_flight *flight = &state->flight;
    bool decided = flight->ending != PH_UNDECIDED;
    if (ph_read_reins(&director->reins, input, last, script) &&
        !(director->bot && input->interrupted)) {
        pause_flight(state);
        return;
    }
    if (script->sortie.stage == PH_STAGE_ARRIVAL && state->show.stage_ticks >= PH_LAUNCH_TICK) {
        script->sortie.stage = PH_STAGE_FIGHT;
    }
    if (decided &&
        flight->tick >= flight->ended_tick + PH_AFTERMATH_TICKS * (flight->is_course ? 3 : 2) / 2) {
        after_flight(state);
    } else if (script->sortie.stage == PH_STAGE_FIGHT) {
        fly_computers(state, director->bot);
        script->sortie.running = 1;
    }
}

static void direct_flight(ph_state *state, const ag_input *input, const ag_input *last,
                          const ag_menu_input *menu) {
    if (state->script.sortie.stage != PH_STAGE_KILL) {
        direct_cockpit(state, input, last);
        return;
    }
    bool skipped = state->show.stage_ticks > 30 && (menu->confirm || menu->back || menu->clicked);
    if (skipped || state->show.kill.replayed.tick >= state->flight.ended_tick + KILL_LINGER_TICKS) {
        ph_open(state, PH_SCREEN_SUMMARY);
    }
}

static void direct_attract(ph_state *state) {
    const ph_flight *flight = &state->flight;
    if (flight->ending != PH_UNDECIDED &&
        flight->tick > flight->ended_tick + ATTRACT_RESTART_TICKS) {
        ph_fly_attract(state);
        return;
    }
    fly_computers(state, true);
    state->script.sortie.running = 1;
}

static bool same(const void *a, const void *b, size_t bytes) {
    return __builtin_memcmp(a, b, bytes) == 0;
}

void ph_direct(ph_state *state, const ag_input *input, ag_requests *requests) {
    ph_script *script = &state->script;
    ph_director *director = &state->director;
    const ag_input last = director->reader.last;
    const ph_menu menu_before = script->menu;
    ag_menu_input menu = ag_menu_read(&director->reader, input);
    bool device_changed = script->hands.device != (int32_t)input->device;
    script->hands.device = (int32_t)input->device;
    script->menu.has_tilt = input->has_tilt;
    script->sortie.running = 0;

    /* A new flight is left alone until the show has started it from its set-up. */
    bool started = state->show.sortie == script->sortie.number;
    if (started && !director->settled && state->flight.ending != PH_UNDECIDED &&
        ph_in_cockpit(script)) {
        settle(state);
    }
    if (script->menu.screen != PH_SCREEN_FLIGHT) {
        menu.confirm |= director->bot &&
                        state->show.screen_ticks % BOT_READS_TICKS == BOT_READS_TICKS - 1 &&
                        !ph_is_paused(script) && script->menu.screen != PH_SCREEN_SEEKING;
        /* A link can end in mid-fight, and a press meant for the trigger must not hide why. */
        if (script->menu.screen == PH_SCREEN_UNLINKED && state->show.screen_ticks < NEWS_TICKS) {
            menu = (ag_menu_input){0};
        }
        ph_work_menu(state, &menu, input->device);
        if (script->menu.screen == PH_SCREEN_FLIGHT) {
            ph_take_reins(&director->reins, input);
        }
    } else if (started) {
        direct_flight(state, input, &last, &menu);
    }
    if (script->sortie.stage == PH_STAGE_ATTRACT && state->show.sortie == script->sortie.number) {
        direct_attract(state);
    }

    *requests = director->requests;
    director->requests = (ag_requests){0};
    requests->save = requests->save && !director->rehearsal;
    requests->hold_mouse = script->menu.screen == PH_SCREEN_FLIGHT && !director->bot;
    requests->still = started && ph_is_paused(script) && !device_changed &&
                      same(&menu_before, &script->menu, sizeof menu_before);
}
