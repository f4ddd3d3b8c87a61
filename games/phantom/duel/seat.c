#include "../phantom.h"

#include "afterglow/hash.h"

static const ph_tuning *tuning_of(const ag_link *link) {
    return &((const ph_state *)link->desc.user)->script.tuning;
}

static void begin(void *duel, const ag_link *link) {
    ph_duel_start(duel, tuning_of(link), link->seed, link->profiles);
}

static void advance(void *duel, const uint32_t inputs[2], const ag_link *link) {
    ph_duel_step(duel, tuning_of(link), inputs, NULL);
}

/* A recording knows only the flight. Whatever else could differ would show in it at the launch. */
static uint32_t hash(const void *duel) { return ph_flight_hash(&((const ph_duel *)duel)->flight); }

static const ag_link_rules rules = {
    .game = "phantom",
    .input_bytes = 4,
    .press_bits = PH_WISH_PRESS_BITS,
    .state_bytes = sizeof(ph_duel),
    .begin = begin,
    .advance = advance,
    .hash = hash,
};

static void introduce(void *any, ag_link_desc *desc) {
    ph_state *state = any;
    ph_script *script = &state->script;
    if (state->director.bot) {
        script->quick.ship = ag_random_below(&state->director.random, PH_SHIP_KINDS);
    }
    ph_entrant own = ph_player_entrant(&script->career);
    own.ship = script->quick.ship;
    ph_profile_write(desc->profile, &own);
    desc->fingerprint = ag_crc32((uint32_t)ph_game.rules_version, (const uint8_t *)&script->tuning,
                                 sizeof script->tuning);
    __builtin_memset(&state->seat, 0, sizeof state->seat);
    state->seat.first_sortie = script->sortie.number + 1;
    state->director.requests = (ag_requests){0};
    script->link.status = AG_LINK_SEEKING;
    script->link.ready = 0;
    script->link.hosting = desc->hosting;
    script->link.where = ag_format("%s", desc->where ? desc->where : "");
    ph_open(state, PH_SCREEN_SEEKING);
}

static void mark_chapter(ph_seat *seat, const ph_sortie *confirmed, ag_requests *requests) {
    if (seat->chaptered != confirmed->number) {
        seat->chaptered = confirmed->number;
        requests->chapter = ph_duel_chapter("TWO PLAYERS", confirmed);
    }
}

static uint32_t direct(void *any, const ag_input *input, const ag_link *link,
                       ag_requests *requests) {
    ph_state *state = any;
    ph_script *script = &state->script;
    /* Two windows on one desk would pause each other for ever. */
    ag_input uninterrupted = *input;
    uninterrupted.interrupted &= input->device == AG_DEVICE_PAD;
    ph_direct(state, &uninterrupted, requests);
    requests->still = false;
    state->seat.stage = script->sortie.stage;
    state->seat.screen = script->menu.screen;
    if (link->met) {
        mark_chapter(&state->seat, &((const ph_duel *)link->desc.confirmed)->sortie, requests);
    }
    return ph_wish_pack(&(ph_wish){.choosing = !ph_in_cockpit(script),
                                   .ready = script->link.ready,
                                   .pausing = script->menu.screen != PH_SCREEN_FLIGHT,
                                   .ship = script->quick.ship,
                                   .arena = script->quick.arena,
                                   .controls = script->controls[link->seat]});
}

/* The duel decides the stage during a flight. Between flights each player goes at their own pace
 * through the replay and the summary, which may be ahead of a confirmed duel or behind a present
 * one. */
static void describe(ph_state *state, const ph_duel *duel, int side) {
    ph_script *script = &state->script;
    const ph_seat *seat = &state->seat;
    script->sortie = duel->sortie;
    script->sortie.number += seat->first_sortie;
    script->sortie.seat = side;
    script->link.terms = duel->terms;
    __builtin_memcpy(script->controls, duel->controls, sizeof duel->controls);
    script->menu.screen = seat->screen;
    if (duel->sortie.stage != PH_STAGE_SKY) {
        bool in_cockpit = seat->stage == PH_STAGE_ARRIVAL || seat->stage == PH_STAGE_FIGHT;
        script->menu.screen = in_cockpit ? seat->screen : PH_SCREEN_FLIGHT;
    } else if (seat->screen == PH_SCREEN_SEEKING ||
               (duel->terms.ready[0] && duel->terms.ready[1])) {
        script->menu.screen = PH_SCREEN_LOBBY;
    } else {
        script->sortie.stage = seat->stage;
    }
}

static void confirm(void *any, const ag_link *link, const uint32_t inputs[2]) {
    ph_state *state = any;
    ph_duel_step(link->desc.confirmed, &state->script.tuning, inputs, &state->show.kill);
    describe(state, link->desc.confirmed, link->seat);
    state->script.link.status = AG_LINK_PLAYING;
}

/* A kill that is only guessed is not shown: the ship hangs for a moment until it is certain. */
static void show_flight(ph_state *state, const ph_flight *confirmed) {
    ph_seat *seat = &state->seat;
    ph_flight *shown = &state->flight;
    bool moved = seat->present.flight.tick > shown->tick;
    *shown = seat->present.flight;
    state->script.sortie.running = moved;
    bool guessed = shown->ending != PH_UNDECIDED && confirmed->ending == PH_UNDECIDED;
    if (guessed) {
        shown->ending = PH_UNDECIDED;
        shown->ships[!shown->winner].flying = true;
    }
    shown->event_count = 0;
    for (int side = 0; side < 2 && moved; side++) {
        for (int kind = 0; kind < PH_EVENT_KINDS && shown->event_count < PH_MAX_EVENTS; kind++) {
            if (!(guessed && kind == PH_EVENT_DEATH) &&
                ag_once_due(&seat->noticed[side][kind], seat->present.event_counts[side][kind])) {
                shown->events[shown->event_count++] = seat->present.last_events[side][kind];
            }
        }
    }
}

static void follow_present(ph_state *state, const ag_link *link) {
    ph_seat *seat = &state->seat;
    describe(state, &seat->present, link->seat);
    show_flight(state, &((const ph_duel *)link->desc.confirmed)->flight);
    if (seat->launched != seat->present.sortie.number) {
        seat->launched = seat->present.sortie.number;
        state->script.link.ready = 0;
        ph_man_ships(state);
        ph_take_reins(&state->director.reins, &state->director.reader.last);
    } else if (seat->screen == PH_SCREEN_SEEKING) {
        ph_open(state, PH_SCREEN_LOBBY);
        ph_beep_once(&state->script, PH_BEEP_PAY);
    }
}

static void show(void *any, const ag_link *link, bool advanced, ag_cues *cues) {
    ph_state *state = any;
    ph_script *script = &state->script;
    (void)advanced;
    script->link.status = (int32_t)link->status;
    if (link->met) {
        follow_present(state, link);
    }
    if (ag_link_ended(link->status)) {
        script->link.terms.held_ticks = script->sortie.running = 0;
        script->link.met = link->met;
        ph_open(state, link->status == AG_LINK_CLOSED ? PH_SCREEN_FRIEND : PH_SCREEN_UNLINKED);
    }
    (link->met ? ph_show_watch : ph_show_step)(&state->show, &state->flight, script, cues);
}

const ag_versus ph_versus = {
    &rules, offsetof(ph_state, seat.present), introduce, direct, confirm, show,
};
