/* The computer pilot. It sees the flight and returns controls, exactly as a person does, so skill
 * can only come from aim, reaction and tactics. */
#ifndef PHANTOM_PILOT_H
#define PHANTOM_PILOT_H

#include "../rules/rules.h"

enum { PH_TIERS = 5, PH_TOP_RATING = 100 };

typedef enum { PH_PURSUE, PH_EXTEND, PH_BREAK } ph_tactic;

/* What a pilot of some rating is capable of. */
typedef struct {
    float aim_error_rad;
    float reaction_s;
    float break_chance;    /* of answering a missile at all */
    float break_error_s;   /* in timing it */
    float slowing_chance;  /* of remembering the throttle */
    float stick_share;     /* of a full turn that it dares in a chase */
    float close_throttle;  /* the slower, the tighter it turns and the sooner it locks */
    float hesitation_s;    /* between shots */
    float long_shot_share; /* of its lock range, that it will fire from; a near shot leaves no time
                              to break */
} ph_skill;

typedef struct {
    ph_skill skill;
    ag_random random;
    ph_controls controls;
    ph_tactic tactic;
    float tactic_s; /* how long it has been at it */
    float extend_s, circling_s;

    ag_vec3 aim_error, seen_position, seen_velocity;
    float locked_s, shot_wait_s;

    int threat; /* the missile that it has a plan for, or -1 */
    float threat_s, break_at_s;
    bool will_slow;
    ag_vec2 break_stick;
} ph_pilot;

/* Tiers are ratings of 0, 25, 50, 75 and 100, and ratings between them are between in skill. */
ph_skill ph_skill_for(int rating);

void ph_pilot_start(ph_pilot *pilot, int rating, uint32_t seed);
ph_controls ph_pilot_fly(ph_pilot *pilot, const ph_flight *flight, const ph_tuning *tuning,
                         int side);

/* The stick, from -1 to 1 as yaw and pitch, that brings the nose to a direction. */
ag_vec2 ph_stick_toward(const ph_ship *ship, const ph_tuning *tuning, ag_vec3 direction);
/* The stick for a turn across a missile's path. */
ag_vec2 ph_stick_across(const ph_ship *ship, const ph_missile *missile);

/* The best moment to break, before a missile arrives. The cockpit calls it too. */
#define PH_BREAK_AT_S 1.2F

#endif
