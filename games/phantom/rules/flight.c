/* Starts a flight, orders its tick, and decides who won. */
#include "parts.h"

enum { ROCK_TRIES = 200, LAUNCH_LANE_RADIUS = 260 };

void ph_report(ph_flight *flight, ph_event_kind kind, int side, ag_vec3 at, float amount) {
    if (flight->event_count < PH_MAX_EVENTS) {
        flight->events[flight->event_count++] = (ph_event){kind, side, at, amount};
    }
}

float ph_harm(ph_flight *flight, int side, float damage, ph_ending cause) {
    ph_ship *ship = &flight->ships[side];
    if (flight->ending != PH_UNDECIDED) {
        return 0;
    }
    if (ship->hull > 0 && damage >= ship->hull) {
        ship->downed_by = cause;
    }
    ship->hull -= damage;
    return damage;
}

/* After the whole tick, so that neither side gains from moving first. */
static void decide(ph_flight *flight) {
    const ph_ship *ships = flight->ships;
    if (flight->ending != PH_UNDECIDED || (ships[0].hull > 0 && ships[1].hull > 0)) {
        return;
    }
    /* If both are finished, the less ruined one limps home. */
    int loser = ships[0].hull == ships[1].hull ? ag_random_below(&flight->random, 2)
                                               : ships[1].hull < ships[0].hull;
    flight->ending = ships[loser].downed_by;
    flight->winner = !loser;
    flight->ended_tick = flight->tick;
    flight->ships[loser].flying = false;
    flight->ships[loser].hull = 0;
    flight->ships[!loser].hull = ag_max(ships[!loser].hull, 1);
    ph_report(flight, PH_EVENT_DEATH, loser, ships[loser].position, 0);
}

static bool blocks_a_launch(const ph_flight *flight, ph_rock rock) {
    for (int side = 0; side < 2; side++) {
        ag_vec3 local = ag_to_local(&flight->ships[side].basis,
                                    ag_sub(rock.position, flight->ships[side].position));
        if (local.z > -300 && local.z < 1800 &&
            ag_length2d(ag_v2(local.x, local.y)) < LAUNCH_LANE_RADIUS + rock.radius) {
            return true;
        }
    }
    return false;
}

static void scatter_rocks(ph_flight *flight, const ph_tuning *tuning) {
    const ph_arena *arena = &ph_arenas[flight->arena];
    int wanted = ag_mini(ag_round((float)tuning->world.rocks * arena->rock_share), PH_MAX_ROCKS);
    for (int tries = 0; tries < ROCK_TRIES && flight->rock_count < wanted; tries++) {
        ag_vec3 share = ag_random_in_cube(&flight->random);
        /* One in each slice of the arena's length, so that they never crowd. */
        share.z = ((float)(flight->rock_count * 2 + 1) + share.z) / (float)wanted - 1;
        ph_rock rock = {arena->inside(&tuning->world, share),
                        ag_random_between(&flight->random, tuning->world.smallest_rock,
                                          tuning->world.largest_rock)};
        if (!blocks_a_launch(flight, rock) &&
            !ph_rock_at(flight, rock.position, rock.radius + 100)) {
            flight->rocks[flight->rock_count++] = rock;
        }
    }
}

void ph_flight_start(ph_flight *flight, const ph_tuning *tuning, const ph_setup *setup) {
    __builtin_memset(flight, 0, sizeof *flight);
    flight->random = setup->seed;
    flight->arena = setup->arena;
    flight->is_course = setup->is_course;
    const ph_arena *arena = &ph_arenas[setup->arena];
    for (int side = 0; side < 2; side++) {
        const ph_ship_tuning *model = &tuning->ships[setup->ships[side]];
        float along = tuning->world.start_apart * (side ? 0.5F : -0.5F);
        ag_vec3 start = arena->midline(&tuning->world, along);
        ag_vec3 heading = ag_sub(arena->midline(&tuning->world, -along / 2), start);
        start.y +=
            side ? 140 : setup->start_height - 140; /* so that they do not meet nose to nose */
        flight->ships[side] = (ph_ship){
            .kind = setup->ships[side],
            .flying = side == 0 || !setup->is_course,
            .position = start,
            .last_position = start,
            .basis = ag_basis_facing(heading, ag_v3(0, 1, 0)),
            .speed = setup->catapult ? tuning->flight.launch_per_s : model->slowest_per_s,
            .hull = ag_max(model->hull * (1 - setup->damage_carried[side]), 1),
            .rounds = setup->is_course ? 0 : model->magazine,
        };
    }
    if (setup->is_course) {
        ph_lay_rings(flight, tuning);
    } else {
        scatter_rocks(flight, tuning);
    }
}

void ph_flight_step(ph_flight *flight, const ph_tuning *tuning, const ph_controls controls[2]) {
    flight->event_count = 0;
    flight->tick++;
    for (int side = 0; side < 2; side++) {
        if (flight->ships[side].flying) {
            ph_fly(&flight->ships[side], tuning, &controls[side]);
        }
    }
    ph_collide(flight, tuning);
    if (flight->is_course) {
        ph_check_ring(flight, tuning);
    } else {
        for (int side = 0; side < 2; side++) {
            if (flight->ships[side].flying) {
                ph_work_launcher(flight, tuning, side, controls[side].buttons & PH_FIRE);
                ph_work_gun(flight, tuning, side, controls[side].buttons & PH_GUN);
            }
            ph_fly_bullets(flight, tuning, side);
        }
        ph_fly_missiles(flight, tuning);
    }
    decide(flight);
}
