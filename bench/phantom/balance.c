#include "balance.h"

#include "phantom/tournament/tournament.h"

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
    ph_setup setup = {.arena = PH_SPHERE,
                      .ships = {(int32_t)(seed % PH_SHIP_KINDS),
                                (int32_t)(seed / PH_SHIP_KINDS % PH_SHIP_KINDS)}};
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

static ph_controls newcomer(const ph_flight *flight, const ph_tuning *tuning) {
    const ph_ship *ship = &flight->ships[0];
    ph_wall wall = ph_wall_near(flight, tuning, ship->position);
    bool alarmed = wall.clearance < 350 && ag_dot(wall.inward, ship->basis.ahead) < 0;
    ag_vec3 way = ag_to_local(&ship->basis,
                              alarmed ? wall.inward
                                      : ag_unit(ag_sub(flight->ships[1].position, ship->position)));
    float enough = way.z > 0 ? 0.3F : 0;
    ph_controls controls = stick_at(ag_v2((float)((way.x > enough) - (way.x < -enough)),
                                          (float)((way.y > enough) - (way.y < -enough))),
                                    PH_THROTTLE_FULL / 2);
    controls.buttons = ship->locks > 0 && flight->tick % 20 < 10 ? PH_FIRE : 0;
    return controls;
}

static ph_controls chaser(const ph_flight *flight, const ph_tuning *tuning) {
    const ph_ship *ship = &flight->ships[0];
    const ph_ship *enemy = &flight->ships[1];
    ph_wall wall = ph_wall_near(flight, tuning, ag_along(ship->position, ph_velocity(ship), 0.6F));
    bool alarmed = wall.clearance < 260 && ag_dot(wall.inward, ship->basis.ahead) < 0.1F;
    ag_vec3 aim = ag_along(enemy->position, ph_velocity(enemy), 0.2F);
    ag_vec2 stick =
        ph_stick_toward(ship, tuning, alarmed ? wall.inward : ag_sub(aim, ship->position));
    ph_controls controls = stick_at(ag_v2(ag_clamp(stick.x - ship->turning.y * 0.15F, -1, 1),
                                          ag_clamp(stick.y - ship->turning.x * 0.15F, -1, 1)),
                                    PH_THROTTLE_FULL * 2 / 5);
    controls.buttons = ship->locks > 0 && flight->tick % 20 < 10 ? PH_FIRE : 0;
    return controls;
}

enum { MOST_LAG_TICKS = 24 };

static bool person_wins(const ph_tuning *tuning, ph_setup setup, int rival_rating,
                        ph_controls (*person)(const ph_flight *, const ph_tuning *),
                        int lag_ticks) {
    ph_flight flight;
    ph_pilot pilot;
    ph_flight_start(&flight, tuning, &setup);
    ph_pilot_start(&pilot, rival_rating, setup.seed);
    ph_controls intended[MOST_LAG_TICKS] = {{0}};
    while (flight.ending == PH_UNDECIDED && flight.tick < BALANCE_LONGEST_TICKS) {
        ph_controls controls[2] = {intended[flight.tick % lag_ticks],
                                   ph_pilot_fly(&pilot, &flight, tuning, 1)};
        intended[flight.tick % lag_ticks] = person(&flight, tuning);
        ph_flight_step(&flight, tuning, controls);
    }
    return flight.ending != PH_UNDECIDED && flight.winner == 0;
}

bool balance_newcomer_wins(const ph_tuning *tuning, uint32_t seed) {
    ph_career career = {0};
    ph_enter_tournament(&career, (int)(seed % PH_LAST_SEED));
    const ph_entrant *rival = ph_next_opponent(&career.draw);
    ph_venue venue = ph_next_venue(&career.draw);
    ph_setup setup = {venue.seed, .arena = venue.arena, .ships = {PH_AEGIS, rival->ship},
                      .catapult = 1};
    return person_wins(tuning, setup, rival->rating, newcomer, MOST_LAG_TICKS);
}

bool balance_chaser_wins(const ph_tuning *tuning, uint32_t seed) {
    ph_setup setup = {
        seed, .arena = (int32_t)(seed % PH_ARENA_KINDS),
        .ships = {(int32_t)(seed % PH_SHIP_KINDS), (int32_t)(seed / PH_SHIP_KINDS % PH_SHIP_KINDS)},
        .catapult = 1};
    return person_wins(tuning, setup, PH_TOP_RATING, chaser, 10);
}
