/* Where each screen leads, forward and back. */
#include "../phantom.h"

void ph_begin_entry(ph_state *state) {
    state->script.menu.page = 0;
    state->script.menu.seed =
        (int32_t)(ag_random_bits(&state->director.random) % (PH_LAST_SEED + 1));
    ph_open(state, state->script.career.knows_story ? PH_SCREEN_CALLSIGN : PH_SCREEN_STORY);
}

static void leave_link(ph_state *state) {
    state->director.requests.close_wire = true;
    ph_open(state, PH_SCREEN_FRIEND);
}

void ph_leave_flight(ph_state *state) {
    if (state->script.sortie.occasion == PH_LINKED_DUEL) {
        leave_link(state);
        return;
    }
    if (state->director.settled && state->script.sortie.occasion == PH_TOURNAMENT_MATCH) {
        ph_open(state, PH_SCREEN_SUMMARY);
        return;
    }
    bool qualifying = state->script.sortie.occasion == PH_QUALIFYING;
    state->script.career.qualified |= qualifying;
    state->director.requests.save = true;
    ph_open(state, qualifying ? PH_SCREEN_BRACKET : PH_SCREEN_TITLE);
}

static void finish_story(ph_state *state) {
    state->script.career.knows_story = 1;
    ph_open(state, PH_SCREEN_CALLSIGN);
}

static void take_seed(ph_script *script) {
    ag_text digits = ph_callsign_text(script->menu.draft);
    if (digits.chars[0]) {
        script->menu.seed = 0;
    }
    for (const char *digit = digits.chars; *digit; digit++) {
        script->menu.seed = script->menu.seed * 10 + (*digit - '0');
    }
}

static void enter(ph_state *state) {
    ph_enter_tournament(&state->script.career, state->script.menu.seed);
    if (state->script.career.qualified) {
        ph_open(state, PH_SCREEN_BRACKET);
    } else {
        ph_fly_course(state, PH_QUALIFYING);
    }
}

void ph_go_on(ph_state *state) {
    static const ph_screen after_match[PH_OUTCOMES] = {[PH_ADVANCED] = PH_SCREEN_BRACKET,
                                                       [PH_ELIMINATED] = PH_SCREEN_DEFEAT,
                                                       [PH_CROWNED] = PH_SCREEN_CHAMPION,
                                                       [PH_DETHRONED] = PH_SCREEN_SUCCESSION};
    ph_script *script = &state->script;
    switch (script->menu.screen) {
    case PH_SCREEN_STORY:
        if (script->menu.page + 1 < PH_STORY_PAGES) {
            script->menu.page++;
        } else {
            finish_story(state);
        }
        break;
    case PH_SCREEN_CALLSIGN:
        script->career.callsign = script->menu.draft;
        ph_open(state, state->director.naming_for_friend ? PH_SCREEN_FRIEND : PH_SCREEN_SHIP);
        break;
    case PH_SCREEN_ADDRESS:
        state->director.requests.open_wire = AG_WIRE_JOIN;
        state->director.requests.address = script->link.typed;
        break;
    case PH_SCREEN_LOBBY:
        script->link.ready = 1;
        break;
    case PH_SCREEN_UNLINKED:
        ph_open(state, PH_SCREEN_FRIEND);
        break;
    case PH_SCREEN_SEED:
        take_seed(script);
        ph_open(state, PH_SCREEN_ENTRY);
        break;
    case PH_SCREEN_SHIP:
        ph_open(state, PH_SCREEN_ENTRY);
        break;
    case PH_SCREEN_ENTRY:
        enter(state);
        break;
    case PH_SCREEN_QUICK:
        ph_fly_quick_duel(state);
        break;
    case PH_SCREEN_BRACKET:
        ph_open(state, script->career.draw.round > 0 || script->career.draw.damage > 0
                           ? PH_SCREEN_HANGAR
                           : PH_SCREEN_VERSUS);
        break;
    case PH_SCREEN_HANGAR:
        ph_open(state, PH_SCREEN_VERSUS);
        break;
    case PH_SCREEN_VERSUS:
        ph_fly_match(state);
        break;
    case PH_SCREEN_SUMMARY:
        if (script->sortie.occasion == PH_QUICK_DUEL) {
            ph_fly_quick_duel(state);
        } else if (script->sortie.occasion == PH_LINKED_DUEL) {
            script->link.ready = 1;
            ph_open(state, PH_SCREEN_LOBBY);
        } else {
            ph_open(state, after_match[script->winnings.outcome]);
        }
        break;
    case PH_SCREEN_ABANDON: /* the old tournament stands until the new one is entered */
        ph_begin_entry(state);
        break;
    default:
        ph_open(state, PH_SCREEN_TITLE);
    }
}

void ph_go_back(ph_state *state) {
    /* Those not named lead to the title. */
    static const ph_screen before[PH_SCREENS] = {
        [PH_SCREEN_SHIP] = PH_SCREEN_CALLSIGN,  [PH_SCREEN_ENTRY] = PH_SCREEN_SHIP,
        [PH_SCREEN_SEED] = PH_SCREEN_ENTRY,     [PH_SCREEN_HANGAR] = PH_SCREEN_BRACKET,
        [PH_SCREEN_VERSUS] = PH_SCREEN_BRACKET, [PH_SCREEN_PAUSE] = PH_SCREEN_FLIGHT,
        [PH_SCREEN_SUMMARY] = PH_SCREEN_QUICK,  [PH_SCREEN_CONTROLS] = PH_SCREEN_SETTINGS,
        [PH_SCREEN_KEYS] = PH_SCREEN_CONTROLS,  [PH_SCREEN_ADDRESS] = PH_SCREEN_FRIEND,
        [PH_SCREEN_UNLINKED] = PH_SCREEN_FRIEND};
    ph_script *script = &state->script;
    int screen = script->menu.screen;
    if (screen == PH_SCREEN_STORY) {
        finish_story(state);
    } else if (screen == PH_SCREEN_SETTINGS && ph_in_cockpit(script)) {
        ph_open(state, PH_SCREEN_PAUSE);
    } else if (screen == PH_SCREEN_CALLSIGN && state->director.naming_for_friend) {
        ph_open(state, PH_SCREEN_FRIEND);
    } else if (screen == PH_SCREEN_LOBBY && script->link.ready) {
        script->link.ready = 0;
    } else if (screen == PH_SCREEN_LOBBY || screen == PH_SCREEN_SEEKING) {
        leave_link(state);
    } else if (screen == PH_SCREEN_SUMMARY && script->sortie.occasion == PH_LINKED_DUEL) {
        ph_open(state, PH_SCREEN_LOBBY);
    } else if (screen == PH_SCREEN_SUMMARY && script->sortie.occasion != PH_QUICK_DUEL) {
        ph_go_on(state);
    } else if (screen != PH_SCREEN_TITLE) {
        ph_open(state, before[screen]);
    }
}
