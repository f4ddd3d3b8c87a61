/* The numbers behind the rules. Distances are in units, of which a ship is about fifty long.
 * A recording carries them all by name, so they can be changed freely. */
#ifndef PHANTOM_TUNING_H
#define PHANTOM_TUNING_H

#include <stdint.h>

typedef enum { PH_AEGIS, PH_LANCE, PH_CHARIOT, PH_BALLISTA, PH_SHIP_KINDS } ph_ship_kind;

typedef struct {
    float hull;
    float slowest_per_s, fastest_per_s;
    float slow_turn_rad_per_s, fast_turn_rad_per_s;
    float shake; /* how hard the cockpit is thrown about, with 1 as usual */

    int32_t magazine;
    float reload_s, between_shots_s;
    float lock_range, lock_s;
    int32_t locks_banked; /* the most that one press spends */
    int32_t keeps_lock;   /* after firing */
    float
        guide_cone_rad; /* if above 0, missiles seek only while the target is this near the nose */

    float missile_per_s, missile_turn_rad_per_s;
    float damage, rim_damage_share;
} ph_ship_tuning;

typedef struct {
    float thrust_per_s2, brake_per_s2;
    float roll_rad_per_s;
    float turn_lag_s;
    float launch_per_s;
    float ship_radius;
    float bump_damage_at_400; /* from a rock or a ship, met head on at 400 units a second */
} ph_flight_tuning;

typedef struct {
    float lock_cone_rad, fast_lock_factor;
    float seeker_cone_rad;
    float seeker_follow_rad_per_s; /* the fastest change of course that a seeker keeps up with */
    float guide_grace_s;
    float rail_speed_share,
        boost_s; /* a missile leaves at this share of its speed, and gains the rest */
    float missile_life_s, arming_s, fuse_radius;
    float salvo_gap_s;
    float overtime_s, overtime_fuse_per_s; /* a long duel's fuses grow, so that it ends */

    float bullet_per_s, bullet_life_s, bullet_damage, between_bullets_s;
    float gun_burst_s, gun_cooling_s;
} ph_weapon_tuning;

typedef struct {
    float torus_radius, tube_radius;
    float sphere_radius;
    float box_half_width, box_half_height, box_half_length;
    float start_apart;
    int32_t rocks;
    float smallest_rock, largest_rock;
    float ring_radius, ring_spacing, ring_scatter;
    int32_t rings_in_a_row;
} ph_world_tuning;

typedef struct {
    ph_ship_tuning ships[PH_SHIP_KINDS];
    ph_flight_tuning flight;
    ph_weapon_tuning weapons;
    ph_world_tuning world;
} ph_tuning;

extern const ph_ship_tuning ph_usual_ships[PH_SHIP_KINDS];
extern const ph_flight_tuning ph_usual_flight;
extern const ph_weapon_tuning ph_usual_weapons;
extern const ph_world_tuning ph_usual_world;

ph_tuning ph_usual_tuning(void);

#endif
