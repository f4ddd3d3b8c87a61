#include "duel.h"

_Static_assert(PH_STICK_FULL == 63 && PH_THROTTLE_FULL == 63, "a wish has 7 and 6 bits for these");

enum { AT_YAW = 7, AT_ROLL = 14, AT_THROTTLE = 21, AT_BUTTONS = 27, AT_PAUSING = 30 };
enum { AT_ARENA = 8, AT_READY = 16, AT_CHOOSING = 31 };

_Static_assert(PH_WISH_PRESS_BITS == PH_FIRE << AT_BUTTONS, "the trigger is the press to keep");

uint32_t ph_wish_pack(const ph_wish *wish) {
    const ph_controls *c = &wish->controls;
    if (wish->choosing) {
        return 1U << AT_CHOOSING | (uint32_t)(wish->ship | (wish->arena - PH_ANY) << AT_ARENA |
                                              wish->ready << AT_READY);
    }
    return (uint32_t)((c->pitch & 127) | (c->yaw & 127) << AT_YAW | (c->roll & 127) << AT_ROLL |
                      c->throttle << AT_THROTTLE | c->buttons << AT_BUTTONS |
                      wish->pausing << AT_PAUSING);
}

static int32_t field(uint32_t bits, int at, int width) {
    return (int32_t)(bits >> at & ((1U << width) - 1));
}

static int32_t stick(uint32_t bits, int at) {
    return ag_maxi((field(bits, at, 7) ^ 64) - 64, -PH_STICK_FULL);
}

ph_wish ph_wish_unpack(uint32_t bits) {
    if (field(bits, AT_CHOOSING, 1)) {
        return (ph_wish){.choosing = true,
                         .ready = field(bits, AT_READY, 1),
                         .ship = field(bits, 0, 8) % PH_SHIP_KINDS,
                         .arena = PH_ANY + ag_mini(field(bits, AT_ARENA, 8), PH_ARENA_KINDS)};
    }
    return (ph_wish){.pausing = field(bits, AT_PAUSING, 1),
                     .controls = {stick(bits, 0), stick(bits, AT_YAW), stick(bits, AT_ROLL),
                                  field(bits, AT_THROTTLE, 6), field(bits, AT_BUTTONS, 2)}};
}

enum { AT_SHIP = PH_CALLSIGN_LETTERS, AT_COLOUR, AT_HOLDS_TITLE };

void ph_profile_write(uint8_t profile[AG_LINK_PROFILE_BYTES], const ph_entrant *pilot) {
    __builtin_memcpy(profile, ph_callsign_text(pilot->callsign).chars, PH_CALLSIGN_LETTERS);
    profile[AT_SHIP] = (uint8_t)pilot->ship;
    profile[AT_COLOUR] = (uint8_t)pilot->colour;
    profile[AT_HOLDS_TITLE] = pilot->voice == PH_PHANTOM_VOICE;
}

static ph_entrant read_profile(const uint8_t *profile, ag_random *random) {
    char name[PH_CALLSIGN_LETTERS + 1] = "?";
    for (int i = 0; i < PH_CALLSIGN_LETTERS && profile[i]; i++) {
        name[i] = (char)(profile[i] >= '0' && profile[i] <= 'Z' ? profile[i] : '?');
    }
    return (ph_entrant){.callsign = ph_callsign_from(name),
                        .ship = profile[AT_SHIP] % PH_SHIP_KINDS,
                        .colour = profile[AT_COLOUR] % PH_TRAIL_COLOURS,
                        .voice = profile[AT_HOLDS_TITLE] ? PH_PHANTOM_VOICE
                                                         : ph_any_common_voice(random)};
}

static void enter(ph_duel *duel, ph_stage stage) {
    duel->sortie.stage = (int32_t)stage;
    duel->stage_ticks = 0;
}

static void line_up(ph_duel *duel, const ph_tuning *tuning) {
    ph_sortie *sortie = &duel->sortie;
    int any_arena = ag_random_below(&duel->random, PH_ARENA_KINDS);
    sortie->sky = ag_random_below(&duel->random, PH_SKY_KINDS);
    sortie->setup = (ph_setup){.seed = ag_random_bits(&duel->random),
                               .arena = duel->terms.arena != PH_ANY ? duel->terms.arena : any_arena,
                               .ships = {sortie->pilots[0].ship, sortie->pilots[1].ship},
                               .catapult = 1};
    ph_flight_start(&duel->flight, tuning, &sortie->setup);
}

void ph_duel_start(ph_duel *duel, const ph_tuning *tuning, uint32_t seed,
                   const uint8_t profiles[2][AG_LINK_PROFILE_BYTES]) {
    __builtin_memset(duel, 0, sizeof *duel);
    duel->random = ag_scramble(seed);
    duel->sortie.occasion = PH_LINKED_DUEL;
    ph_entrant *pilots = duel->sortie.pilots;
    pilots[0] = read_profile(profiles[0], &duel->random);
    pilots[1] = ph_told_apart(read_profile(profiles[1], &duel->random), &pilots[0]);
    if (__builtin_memcmp(&pilots[0].callsign, &pilots[1].callsign, sizeof(ph_callsign)) == 0) {
        ag_text name = ph_callsign_text(pilots[1].callsign);
        name.chars[PH_CALLSIGN_LETTERS - 2] = '\0';
        pilots[1].callsign = ph_callsign_from(ag_format("%s 2", name.chars).chars);
    }
    line_up(duel, tuning);
}

static void choose(ph_duel *duel, const ph_tuning *tuning, const ph_wish wishes[2]) {
    ph_terms *terms = &duel->terms;
    if (!terms->ready[0] || !terms->ready[1]) {
        for (int side = 0; side < 2; side++) {
            int32_t *ship = &duel->sortie.pilots[side].ship;
            *ship = wishes[side].choosing ? wishes[side].ship : *ship;
            terms->ready[side] = wishes[side].ready;
        }
        terms->arena = wishes[0].choosing ? wishes[0].arena : terms->arena;
    } else if (++duel->stage_ticks == PH_SEAL_TICKS) {
        terms->ready[0] = terms->ready[1] = 0;
        duel->sortie.number++;
        line_up(duel, tuning);
        enter(duel, PH_STAGE_ARRIVAL);
    }
}

/* Once a flight is decided nobody can hold it, so that no guess can move its end. */
static bool is_held(ph_duel *duel, const ph_wish wishes[2]) {
    ph_terms *terms = &duel->terms;
    terms->held_ticks -= terms->held_ticks > 0;
    for (int side = 0; side < 2; side++) {
        terms->pausing[side] = wishes[side].pausing && duel->flight.ending == PH_UNDECIDED;
        terms->held_ticks = terms->pausing[side] ? PH_RESUME_TICKS : terms->held_ticks;
    }
    return terms->held_ticks > 0;
}

static void fly(ph_duel *duel, const ph_tuning *tuning, ph_kill_cam *kill) {
    ph_flight *flight = &duel->flight;
    if (kill) {
        ph_kill_cam_watch(kill, flight, duel->controls);
    }
    ph_flight_step(flight, tuning, duel->controls);
    duel->sortie.running = 1;
    for (const ph_event *event = flight->events; event < flight->events + flight->event_count;
         event++) {
        duel->event_counts[event->side][event->kind]++;
        duel->last_events[event->side][event->kind] = *event;
    }
    if (flight->ending != PH_UNDECIDED && flight->tick == flight->ended_tick + PH_AFTERMATH_TICKS) {
        int32_t *wins = &duel->terms.wins[flight->winner];
        *wins = ag_mini(*wins + 1, PH_MOST_WINS);
        enter(duel, PH_STAGE_SKY);
    }
}

void ph_duel_step(ph_duel *duel, const ph_tuning *tuning, const uint32_t inputs[2],
                  ph_kill_cam *kill) {
    const ph_wish wishes[2] = {ph_wish_unpack(inputs[0]), ph_wish_unpack(inputs[1])};
    duel->controls[0] = wishes[0].controls;
    duel->controls[1] = wishes[1].controls;
    duel->sortie.running = 0;
    if (duel->sortie.stage == PH_STAGE_SKY) {
        choose(duel, tuning, wishes);
    } else if (is_held(duel, wishes)) {
        return;
    } else if (duel->sortie.stage == PH_STAGE_FIGHT) {
        fly(duel, tuning, kill);
    } else if (++duel->stage_ticks == PH_LAUNCH_TICK) {
        enter(duel, PH_STAGE_FIGHT);
    }
}
