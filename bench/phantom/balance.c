#include "balance.h"

ph_flight balance_duel(const ph_tuning *tuning, uint32_t seed, const int ships[2],
                       const int ratings[2]) {
    ph_setup setup = {.seed = seed,
                      .arena = (int32_t)(ag_scramble(seed) % PH_ARENA_KINDS),
                      .ships = {ships[0], ships[1]},
                      .catapult = 1};
    ph_flight flight;
    ph_pilot pilots[2];
    ph_flight_start(&flight, tuning, &setup);
    for (int side = 0; side < 2; side++) {
        ph_pilot_start(&pilots[side], ratings[side], ag_random_stream(seed, (uint32_t)side));
    }
    while (flight.ending == PH_UNDECIDED && flight.tick < BALANCE_LONGEST_TICKS) {
        ph_controls controls[2];
        for (int side = 0; side < 2; side++) {
            controls[side] = ph_pilot_fly(&pilots[side], &flight, tuning, side);
        }
        ph_flight_step(&flight, tuning, controls);
    }
    return flight;
}

static ph_controls stick_at(ag_vec2 stick, int throttle) {
    return (ph_controls){.pitch = ag_round(stick.y * PH_STICK_FULL),
                         .yaw = ag_round(stick.x * PH_STICK_FULL),
                         .throttle = throttle};
}

bool balance_shot_hits(const ph_tuning *usual, uint32_t seed, evasion how) {
    ph_tuning tuning = *usual;
    tuning.world.sphere_radius = 50000;
    tuning.world.rocks = 0;
    ag_random random = ag_scramble(seed);
    ph_setup setup = {.arena = PH_SPHERE, .ships = {(int32_t)(seed % 4), (int32_t)(seed / 4 % 4)}};
    ph_flight flight;
    ph_flight_start(&flight, &tuning, &setup);
    ph_ship *shooter = &flight.ships[0];
    ph_ship *target = &flight.ships[1];
    const ph_ship_tuning *model = &tuning.ships[target->kind];
    int cruise =
        how == BREAK_FAST ? PH_THROTTLE_FULL : ag_random_below(&random, PH_THROTTLE_FULL + 1);
    target->position =
        ag_along(shooter->position, shooter->basis.ahead, ag_random_between(&random, 600, 1400));
    target->basis = ag_basis_facing(ag_random_direction(&random), ag_v3(0, 1, 0));
    target->speed =
        ag_mix(model->slowest_per_s, model->fastest_per_s, (float)cruise / PH_THROTTLE_FULL);
    shooter->locks = 1;

    ph_controls controls[2] = {{0}, {.throttle = cruise}};
    bool breaking = false;
    do {
        controls[0] = stick_at(
            ph_stick_toward(shooter, &tuning, ag_sub(target->position, shooter->position)), 0);
        controls[0].buttons = PH_FIRE;
        ph_threat threat = ph_threat_to(&flight, &tuning, 1);
        if (how == BREAK_SLOW && threat.arrives_s < PH_BREAK_AT_S + 0.6F) {
            controls[1].throttle = 0;
        }
        if (how != FLY_STRAIGHT && !breaking && threat.arrives_s < PH_BREAK_AT_S) {
            controls[1] = stick_at(ph_stick_across(target, &flight.missiles[threat.missile]),
                                   controls[1].throttle);
            breaking = true;
        }
        ph_flight_step(&flight, &tuning, controls);
    } while (flight.missiles[0].state != PH_MISSILE_UNUSED);
    return shooter->tally.hits > 0;
}
