/* Trails, explosions, and where the outside camera points. */
#include "show.h"

static ag_vec3 chase_direction(const ph_flight *flight, int chased) {
    const ph_ship *ship = &flight->ships[chased];
    if (flight->is_course) {
        return ship->basis.ahead;
    }
    return ag_unit(ag_sub(flight->ships[!chased].position, ship->position));
}

static void fill_trail(ag_vec3 *trail, int points, ag_vec3 at) {
    for (int i = 0; i < points; i++) {
        trail[i] = at;
    }
}

static int age_of(const ph_missile *missile) {
    return missile->state == PH_MISSILE_UNUSED ? 0 : missile->age_ticks;
}

void ph_wake_start(ph_wake *wake, const ph_flight *flight, int chased) {
    __builtin_memset(wake, 0, sizeof *wake);
    for (int side = 0; side < 2; side++) {
        fill_trail(wake->ship_trails[side], PH_SHIP_TRAIL_POINTS, flight->ships[side].position);
    }
    for (int i = 0; i < PH_MISSILES; i++) {
        fill_trail(wake->missile_trails[i], PH_MISSILE_TRAIL_POINTS, flight->missiles[i].position);
        wake->missile_ages[i] = age_of(&flight->missiles[i]);
    }
    wake->chase = ag_basis_facing(chase_direction(flight, chased), flight->ships[chased].basis.up);
}

static void add_blast(ph_wake *wake, const ph_flight *flight, const ph_event *event,
                      ag_random *random) {
    static const struct {
        float radius, share_of_speed;
        int life_ticks;
    } kinds[] = {[PH_EVENT_HIT] = {95, 0.7F, 42},      [PH_EVENT_BURST] = {60, 0, 32},
                 [PH_EVENT_GUN_HIT] = {22, 0.9F, 12},  [PH_EVENT_BUMP] = {45, 0.4F, 24},
                 [PH_EVENT_DEATH] = {250, 0.15F, 115}, [PH_EVENT_RING_MISSED] = {0, 0, 0}};
    if (kinds[event->kind].radius > 0) {
        wake->blasts[wake->blasts_made++ % PH_BLASTS] =
            (ph_blast){.at = event->at,
                       .drift = ag_scale(ph_velocity(&flight->ships[event->side]),
                                         kinds[event->kind].share_of_speed * PH_TICK_S),
                       .radius = kinds[event->kind].radius,
                       .life_ticks = kinds[event->kind].life_ticks,
                       .seed = ag_random_bits(random),
                       .wreck_of = event->kind == PH_EVENT_DEATH ? event->side + 1 : 0};
    }
}

void ph_wake_step(ph_wake *wake, const ph_flight *flight, int chased, ag_random *random) {
    for (int side = 0; side < 2 && flight->tick % PH_SHIP_TRAIL_TICKS == 0; side++) {
        wake->ship_trails[side][flight->tick / PH_SHIP_TRAIL_TICKS % PH_SHIP_TRAIL_POINTS] =
            ph_exhaust(&flight->ships[side]);
    }
    for (int i = 0; i < PH_MISSILES; i++) {
        const ph_missile *missile = &flight->missiles[i];
        int last_age = wake->missile_ages[i];
        wake->missile_ages[i] = age_of(missile);
        if (missile->state == PH_MISSILE_UNUSED) {
            continue;
        }
        /* Over a link, the other's missile is first seen some way out. */
        if (last_age == 0 || missile->age_ticks < last_age) {
            fill_trail(wake->missile_trails[i], PH_MISSILE_TRAIL_POINTS, missile->position);
        } else if (flight->tick % PH_MISSILE_TRAIL_TICKS == 0) {
            wake->missile_trails[i][flight->tick / PH_MISSILE_TRAIL_TICKS %
                                    PH_MISSILE_TRAIL_POINTS] = missile->position;
        }
    }
    for (ph_blast *blast = wake->blasts; blast < wake->blasts + PH_BLASTS; blast++) {
        if (blast->radius > 0) {
            blast->at = ag_add(blast->at, blast->drift);
            blast->radius = ++blast->age_ticks < blast->life_ticks ? blast->radius : 0;
        }
    }
    for (int i = 0; i < flight->event_count; i++) {
        add_blast(wake, flight, &flight->events[i], random);
    }
    ag_vec3 ahead = ag_mix3(wake->chase.ahead, chase_direction(flight, chased), 0.045F);
    wake->chase =
        ag_basis_facing(ahead, ag_mix3(wake->chase.up, flight->ships[chased].basis.up, 0.012F));
}
