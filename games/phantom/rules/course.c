/* The ring course: five in a row, and a miss starts the count again. */
#include "parts.h"

enum { LAYING_STEPS = 8 };

/* Follows the arena onward from a point, bending away from walls, and then wanders aside. */
static ph_ring ring_after(ph_flight *flight, const ph_tuning *tuning, ag_vec3 from,
                          ag_vec3 heading) {
    const ph_world_tuning *world = &tuning->world;
    float room = world->ring_radius * 4.5F;
    ag_vec3 at = from;
    ag_vec3 wander =
        ag_scale(ag_random_direction(&flight->random), world->ring_scatter / world->ring_spacing);
    heading = ag_add(heading, wander);
    for (int step = 0; step < LAYING_STEPS; step++) {
        ag_vec3 next = ag_along(at, ag_unit(heading), world->ring_spacing / LAYING_STEPS);
        ph_wall wall = ph_wall_near(flight, tuning, next);
        next = ag_along(next, wall.inward, ag_max(room - wall.clearance, 0));
        heading = ag_sub(next, at);
        at = next;
    }
    return (ph_ring){at, ag_basis_facing(ag_sub(at, from), ag_v3(0, 1, 0)).ahead};
}

void ph_lay_rings(ph_flight *flight, const ph_tuning *tuning) {
    const ph_ship *ship = &flight->ships[0];
    ag_vec3 start = ag_along(ship->position, ship->basis.ahead, tuning->world.ring_spacing / 3);
    flight->rings[0] = ring_after(flight, tuning, start, ship->basis.ahead);
    flight->rings[0].facing =
        ag_basis_facing(ag_sub(flight->rings[0].centre, ship->position), ship->basis.up).ahead;
    flight->rings[1] = ring_after(flight, tuning, flight->rings[0].centre, flight->rings[0].facing);
}

void ph_check_ring(ph_flight *flight, const ph_tuning *tuning) {
    const ph_ship *ship = &flight->ships[0];
    const ph_ring ring = flight->rings[0];
    ag_vec3 offset = ag_sub(ship->position, ring.centre);
    float beyond = ag_dot(offset, ring.facing);
    bool strayed = ag_length(offset) > tuning->world.ring_spacing * 2.5F;
    if (flight->ending != PH_UNDECIDED || (beyond < 0 && !strayed)) {
        return;
    }
    if (strayed || ag_length(ag_along(offset, ring.facing, -beyond)) > tuning->world.ring_radius) {
        flight->rings_passed = 0;
        ph_report(flight, PH_EVENT_RING_MISSED, 0, ring.centre, 0);
        ph_lay_rings(flight, tuning);
        return;
    }
    flight->rings_passed++;
    ph_report(flight, PH_EVENT_RING, 0, ring.centre, (float)flight->rings_passed);
    flight->rings[0] = flight->rings[1];
    flight->rings[1] = ring_after(flight, tuning, flight->rings[0].centre, flight->rings[0].facing);
    if (flight->rings_passed >= tuning->world.rings_in_a_row) {
        flight->ending = PH_BY_RINGS;
        flight->ended_tick = flight->tick;
    }
}
