/* The rules of a flight: two ships in a duel, or one on the ring course.
 *
 * They live in world space, treat both sides alike, and cannot tell who is flying. */
#ifndef PHANTOM_RULES_H
#define PHANTOM_RULES_H

#include "afterglow/random.h"
#include "arena.h"
#include <stddef.h>

#define PH_TICK_S (1.0F / 60)

enum {
    PH_STICK_FULL = 63,
    PH_THROTTLE_FULL = 63,
    PH_MISSILES_EACH = 12, /* a side with this many in flight cannot fire */
    PH_MISSILES = 2 * PH_MISSILES_EACH,
    PH_BULLETS_EACH = 5, /* a further one replaces the oldest */
    PH_MAX_ROCKS = 32,
    PH_MAX_EVENTS = 16, /* in a tick; more are neither seen nor heard */
};

enum { PH_FIRE = 1, PH_GUN = 2 };

typedef struct {
    int32_t pitch, yaw, roll; /* nose up, nose right, right wing down */
    int32_t throttle;
    int32_t buttons;
} ph_controls;

typedef struct {
    uint32_t seed;
    int32_t is_course;
    int32_t arena;
    int32_t ships[2];
    float damage_carried[2]; /* as a share of the hull */
    int32_t catapult;        /* ships start at launch speed */
    float start_height;      /* of side 0, above its usual start */
} ph_setup;

typedef enum {
    PH_UNDECIDED,
    PH_BY_MISSILE,
    PH_BY_GUN,
    PH_BY_COLLISION,
    PH_BY_WALL,
    PH_BY_RINGS,
    PH_ENDINGS
} ph_ending;

typedef struct {
    int32_t fired, hits, evaded;
    float missile_damage, gun_damage; /* dealt */
} ph_tally;

typedef struct {
    int32_t kind;
    bool flying;
    ag_vec3 position, last_position;
    ag_basis basis;
    ag_vec3 turning; /* pitch, yaw and roll, in radians a second */
    float speed, throttle;
    float hull;
    ph_ending downed_by;
    float bump_rest_s;

    int32_t rounds;
    float reload_s, shot_wait_s; /* left */
    float lock_progress;         /* toward the next lock, from 0 to 1 */
    int32_t locks, salvo_left;
    float unguided_s;
    bool fire_was_down;

    float gun_heat, gun_wait_s;
    bool gun_jammed;
    int32_t bullets_fired;

    ph_tally tally;
} ph_ship;

typedef enum { PH_MISSILE_UNUSED, PH_MISSILE_SEEKING, PH_MISSILE_LOST } ph_missile_state;

typedef struct {
    ph_missile_state state;
    ag_vec3 position, direction;
    ag_vec3 seen_heading; /* the target's, as the seeker believes it */
    int32_t age_ticks;
} ph_missile;

typedef struct {
    ag_vec3 position, velocity;
    float life_s;
} ph_bullet;

typedef struct {
    ag_vec3 position;
    float radius;
} ph_rock;

typedef struct {
    ag_vec3 centre, facing;
} ph_ring;

typedef enum {
    PH_EVENT_LOCK,
    PH_EVENT_FIRE,
    PH_EVENT_MISFIRE, /* a press with no lock or no round */
    PH_EVENT_RELOADED,
    PH_EVENT_HIT,    /* `side` is hit, for `amount` */
    PH_EVENT_EVADED, /* `side` has shaken off a missile */
    PH_EVENT_BURST,  /* a missile of `side` has ended on a wall or a rock */
    PH_EVENT_GUN,
    PH_EVENT_GUN_HIT,
    PH_EVENT_BUMP,
    PH_EVENT_DEATH,
    PH_EVENT_RING,
    PH_EVENT_RING_MISSED,
} ph_event_kind;

typedef struct {
    ph_event_kind kind;
    int side;
    ag_vec3 at;
    float amount;
} ph_event;

typedef struct {
    int32_t tick;
    ag_random random;
    int32_t arena;
    bool is_course;
    ph_ship ships[2];
    ph_missile missiles[PH_MISSILES]; /* side 0's, then side 1's */
    ph_bullet bullets[2][PH_BULLETS_EACH];
    int32_t rock_count;
    ph_rock rocks[PH_MAX_ROCKS];
    ph_ring rings[2]; /* the next, and the one after */
    int32_t rings_passed;

    ph_ending ending; /* once it is decided, nothing more does harm */
    int32_t winner, ended_tick;

    int event_count;
    ph_event events[PH_MAX_EVENTS]; /* of the last tick; not part of the hash */
} ph_flight;

void ph_flight_start(ph_flight *flight, const ph_tuning *tuning, const ph_setup *setup);
void ph_flight_step(ph_flight *flight, const ph_tuning *tuning, const ph_controls controls[2]);
uint32_t ph_flight_hash(const ph_flight *flight);

static inline ag_vec3 ph_velocity(const ph_ship *ship) {
    return ag_scale(ship->basis.ahead, ship->speed);
}
static inline int ph_missile_side(int index) { return index >= PH_MISSILES_EACH; }

static inline ph_wall ph_wall_near(const ph_flight *flight, const ph_tuning *tuning, ag_vec3 at) {
    return ph_arenas[flight->arena].wall(&tuning->world, at);
}

/* From 0 at its slowest to 1 at its fastest. */
float ph_speed_share(const ph_ship *ship, const ph_tuning *tuning);
float ph_turn_rad_per_s(const ph_ship *ship, const ph_tuning *tuning);
bool ph_is_ahead(const ph_ship *ship, ag_vec3 point, float cone_rad);
bool ph_in_overtime(const ph_flight *flight, const ph_tuning *tuning);

/* Where to head at `speed` to meet something that keeps its course. */
ag_vec3 ph_lead_point(ag_vec3 from, float speed, ag_vec3 target, ag_vec3 target_velocity);

/* The missile that will reach a side soonest. */
typedef struct {
    int missile; /* -1 if none is seeking it */
    float arrives_s;
} ph_threat;

ph_threat ph_threat_to(const ph_flight *flight, const ph_tuning *tuning, int side);

#endif
