/* The hash of the rules' state. Recordings store it each second, so what goes in, and in what
 * order, is part of the rules: hash a new field only when the rule that uses it is in force. */
#include "afterglow/hash.h"
#include "rules.h"

static uint32_t hash_ship(uint32_t hash, const ph_ship *ship) {
    const ag_vec3 vectors[] = {ship->position, ship->basis.up, ship->basis.ahead, ship->turning};
    const float floats[] = {ship->speed,
                            ship->throttle,
                            ship->hull,
                            ship->bump_rest_s,
                            ship->reload_s,
                            ship->shot_wait_s,
                            ship->lock_progress,
                            ship->unguided_s,
                            ship->gun_heat,
                            ship->gun_wait_s,
                            ship->tally.missile_damage,
                            ship->tally.gun_damage};
    const int ints[] = {ship->kind,       ship->flying,        ship->rounds,
                        ship->locks,      ship->salvo_left,    ship->fire_was_down,
                        ship->gun_jammed, ship->bullets_fired, ship->tally.fired,
                        ship->tally.hits, ship->tally.evaded};
    for (int i = 0; i < AG_COUNT(vectors); i++) {
        hash = ag_hash_vec3(hash, vectors[i]);
    }
    for (int i = 0; i < AG_COUNT(floats); i++) {
        hash = ag_hash_float(hash, floats[i]);
    }
    for (int i = 0; i < AG_COUNT(ints); i++) {
        hash = ag_hash_int(hash, ints[i]);
    }
    return hash;
}

uint32_t ph_flight_hash(const ph_flight *flight) {
    const int ints[] = {flight->tick,         flight->arena,       flight->is_course,
                        flight->rings_passed, (int)flight->ending, flight->winner,
                        flight->ended_tick};
    uint32_t hash = ag_hash_word(AG_HASH_START, flight->random);
    for (int i = 0; i < AG_COUNT(ints); i++) {
        hash = ag_hash_int(hash, ints[i]);
    }
    for (int side = 0; side < 2; side++) {
        hash = hash_ship(hash, &flight->ships[side]);
        hash = ag_hash_vec3(ag_hash_vec3(hash, flight->rings[side].centre),
                            flight->rings[side].facing);
        for (const ph_bullet *b = flight->bullets[side];
             b < flight->bullets[side] + PH_BULLETS_EACH; b++) {
            if (b->life_s > 0) {
                hash = ag_hash_float(ag_hash_vec3(ag_hash_vec3(hash, b->position), b->velocity),
                                     b->life_s);
            }
        }
    }
    for (const ph_missile *m = flight->missiles; m < flight->missiles + PH_MISSILES; m++) {
        hash = ag_hash_int(hash, (int)m->state);
        if (m->state != PH_MISSILE_UNUSED) {
            hash = ag_hash_vec3(ag_hash_vec3(hash, m->position), m->direction);
            hash = ag_hash_int(ag_hash_vec3(hash, m->seen_heading), m->age_ticks);
        }
    }
    for (const ph_rock *rock = flight->rocks; rock < flight->rocks + flight->rock_count; rock++) {
        hash = ag_hash_float(ag_hash_vec3(hash, rock->position), rock->radius);
    }
    return hash;
}
