/* The arenas, their rocks, and the ring course. */
#include "tuning.h"

const ph_world_tuning ph_usual_world = {
    .torus_radius = 4200,
    .tube_radius = 1100,
    .sphere_radius = 2200,
    .box_half_width = 1800,
    .box_half_height = 1050,
    .box_half_length = 2600,
    .start_apart = 3200,
    .rocks = 28,
    .smallest_rock = 40,
    .largest_rock = 105,
    .ring_radius = 120,
    .ring_spacing = 1000,
    .ring_scatter = 300,
    .rings_in_a_row = 5,
};

ph_tuning ph_usual_tuning(void) {
    ph_tuning tuning = {
        .flight = ph_usual_flight, .weapons = ph_usual_weapons, .world = ph_usual_world};
    for (int kind = 0; kind < PH_SHIP_KINDS; kind++) {
        tuning.ships[kind] = ph_usual_ships[kind];
    }
    return tuning;
}
