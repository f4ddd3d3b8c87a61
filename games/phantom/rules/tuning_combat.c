/* What all ships share. A slow ship turns tighter than a seeker can follow and a fast one does
 * not: that one fact makes the throttle a weapon. */
#include "tuning.h"

const ph_flight_tuning ph_usual_flight = {
    .thrust_per_s2 = 220,
    .brake_per_s2 = 420,
    .roll_rad_per_s = 3,
    .turn_lag_s = 0.09F,
    .launch_per_s = 620,
    .ship_radius = 18,
    .bump_damage_at_400 = 16,
};

const ph_weapon_tuning ph_usual_weapons = {
    .lock_cone_rad = 0.42F,
    .fast_lock_factor = 2.8F,
    .seeker_cone_rad = 1.05F,
    .seeker_follow_rad_per_s = 0.88F,
    .guide_grace_s = 0.9F,
    .missile_life_s = 7,
    .rail_speed_share = 0.5F,
    .boost_s = 1.6F,
    .arming_s = 0.65F,
    .fuse_radius = 24,
    .salvo_gap_s = 0.14F,
    .overtime_s = 150,
    .overtime_fuse_per_s = 0.6F,

    .bullet_per_s = 1300,
    .bullet_life_s = 0.38F,
    .bullet_damage = 1.2F,
    .between_bullets_s = 0.1F,
    .gun_burst_s = 1.4F,
    .gun_cooling_s = 3,
};
