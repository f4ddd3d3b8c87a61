/* The show: all that follows from the rules without affecting them, such as trails, sparks, the
 * cockpit's swing, the radio and the sound. It has its own random stream. */
#ifndef PHANTOM_SHOW_H
#define PHANTOM_SHOW_H

#include "../content/sounds.h"
#include "../content/words.h"

enum {
    PH_SHIP_TRAIL_POINTS = 24,
    PH_SHIP_TRAIL_TICKS = 6, /* between points */
    PH_MISSILE_TRAIL_POINTS = 8,
    PH_MISSILE_TRAIL_TICKS = 7,
    PH_BLASTS = 8, /* a further one replaces the oldest */

    /* The opening of a match, in ticks from its start. Each step waits for the one before. */
    PH_PANES_FROM_TICK = 18,
    PH_PANE_TICKS = 36, /* from one region's flash until it is clear */
    PH_INSTRUMENTS_FROM_TICK = 140,
    PH_RADIO_FROM_TICK = 185,
    PH_COUNT_FROM_TICK = 215,
    PH_COUNT_TICKS = 40,
    PH_LAUNCH_TICK = PH_COUNT_FROM_TICK + 3 * PH_COUNT_TICKS,

    PH_AFTERMATH_TICKS = 130, /* from a flight's ending until it is left */
    PH_KILL_SNAPSHOTS = 2,
    PH_KILL_SNAPSHOT_TICKS = 105,
    PH_KILL_CONTROL_TICKS = PH_KILL_SNAPSHOTS * PH_KILL_SNAPSHOT_TICKS + PH_AFTERMATH_TICKS,

    PH_BROADCAST = 2, /* as a speaker, after the two sides */
};

#define PH_WALL_WARNING_RANGE 430

typedef struct {
    ag_vec3 at, drift;
    float radius; /* 0 when unused */
    int32_t age_ticks, life_ticks;
    uint32_t seed;
    int32_t wreck_of; /* one more than the side whose ship this was, or 0 */
} ph_blast;

/* What a flight leaves in the air. Trails are rings of points, indexed by the tick. */
typedef struct {
    ag_vec3 ship_trails[2][PH_SHIP_TRAIL_POINTS];
    ag_vec3 missile_trails[PH_MISSILES][PH_MISSILE_TRAIL_POINTS];
    int32_t missile_ages[PH_MISSILES]; /* as last seen, or 0 */
    ph_blast blasts[PH_BLASTS];
    int32_t blasts_made;
    ag_basis chase; /* of the outside camera */
} ph_wake;

typedef struct {
    ag_vec3 swing, swing_rate;          /* the canopy's: right and down in layout units, and roll */
    ag_vec3 jolt;                       /* this tick's shake, from -1 to 1 */
    float shake;                        /* dying away */
    float hurt;                         /* 1 at a hit, dying away */
    float hull_shown[2];                /* trails the true hull, to show what a hit took */
    int32_t scored_ticks, evaded_ticks; /* left to show each word for */
} ph_cockpit;

typedef struct {
    int32_t speaker;
    int32_t remark, line; /* for the broadcast, `line` is a ph_call */
    int32_t age_ticks, life_ticks;
    int32_t quiet_ticks;
} ph_radio;

/* Enough of the last few seconds to fly them again for the outside camera. */
typedef struct {
    ph_flight snapshots[PH_KILL_SNAPSHOTS];
    int8_t controls[PH_KILL_CONTROL_TICKS][2][5];
    ph_flight replayed;
    int32_t victim;
} ph_kill_cam;

typedef struct {
    ag_random random;
    int32_t sortie, seat, stage, screen, page, beeps; /* as last seen in the script */
    int32_t clock_ticks;                              /* stands still during a pause */
    int32_t stage_ticks, screen_ticks;
    int32_t tune, tune_ticks;
    ag_basis launch_basis;
    ag_vec3 launch_position;
    ph_wake wake;
    ph_cockpit cockpit;
    ph_radio radio;
    ph_kill_cam kill;
} ph_show;

/* Runs the rules for a tick if the script says so, and then everything that follows from them. */
void ph_show_step(ph_show *show, ph_flight *flight, const ph_script *script, ag_cues *cues);
/* Only what follows, for a flight that something else has started and moved. */
void ph_show_watch(ph_show *show, ph_flight *flight, const ph_script *script, ag_cues *cues);

static inline const ph_flight *ph_flight_shown(const ph_show *show, const ph_flight *flight) {
    return show->stage == PH_STAGE_KILL ? &show->kill.replayed : flight;
}

/* Whom the outside camera follows. */
static inline int ph_chased_side(const ph_show *show) {
    return show->stage == PH_STAGE_KILL ? show->kill.victim : show->seat;
}

static inline ag_vec3 ph_exhaust(const ph_ship *ship) {
    return ag_along(ship->position, ship->basis.ahead, -20);
}

/* From 0, well clear of the wall, to 1, touching it. */
float ph_wall_danger(const ph_flight *flight, const ph_script *script);
const char *ph_radio_text(const ph_radio *radio, const ph_script *script);
/* How much of it has been spoken. */
static inline int ph_radio_letters(const ph_radio *radio) { return radio->age_ticks * 3 / 4; }

/* When one of a canopy's regions flashes. */
static inline int ph_pane_tick(int region, int regions) {
    return PH_PANES_FROM_TICK +
           region * (PH_INSTRUMENTS_FROM_TICK - PH_PANES_FROM_TICK - PH_PANE_TICKS) /
               ag_maxi(regions - 1, 1);
}

/* The parts of ph_show_step. */
void ph_wake_start(ph_wake *wake, const ph_flight *flight, int chased);
void ph_wake_step(ph_wake *wake, const ph_flight *flight, int chased, ag_random *random);
void ph_cockpit_step(ph_cockpit *cockpit, const ph_flight *flight, const ph_script *script,
                     ag_random *random);
void ph_radio_step(ph_show *show, const ph_flight *flight, const ph_script *script, ag_cues *cues);
void ph_kill_cam_watch(ph_kill_cam *kill, const ph_flight *flight, const ph_controls controls[2]);
void ph_kill_cam_rewind(ph_kill_cam *kill, const ph_flight *flight);
void ph_kill_cam_step(ph_kill_cam *kill, const ph_tuning *tuning);
void ph_sound_flight(const ph_show *show, const ph_flight *flight, const ph_script *script,
                     ag_cues *cues);
void ph_play_music(ph_show *show, const ph_flight *flight, const ph_script *script, ag_cues *cues);

static inline void ph_play(ag_cues *cues, ph_sound sound, float gain, float pitch) {
    ag_cues_add(cues, (ag_cue){(uint8_t)sound, 0, gain, pitch, 1});
}

#endif
