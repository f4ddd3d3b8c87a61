/* The rules of Tanks, from the first "ready" through any number of rematches.
 *
 * They are whole numbers only, and treat both seats alike: seat 1's world is seat 0's turned half
 * round. Lengths are in subpixels unless named otherwise, with y down. */
#ifndef TANKS_RULES_H
#define TANKS_RULES_H

#include "afterglow/link.h"

enum {
    TK_RULES_VERSION = 1,
    TK_SUBPIXELS = 256,
    TK_ARENA_WIDTH_PX = 120,
    TK_ARENA_HEIGHT_PX = 150,
    TK_TANK_PX = 11,
    TK_BULLET_PX = 3,
    TK_TANK_REACH = TK_TANK_PX * TK_SUBPIXELS / 2, /* from the centre to a side */
    TK_BULLET_REACH = TK_BULLET_PX * TK_SUBPIXELS / 2,
    TK_DIRECTIONS = 8, /* clockwise from up */
    TK_HEALTH = 7,
    TK_ROUNDS = 5,
    TK_MAPS = 3,
    TK_MAX_WALLS = 12,
    TK_COUNTDOWN_TICKS = 180,
    /* A tank burns for longer than any rollback, so only a confirmed hit can blow it up. */
    TK_BURN_TICKS = AG_LINK_ROLLBACK_TICKS + 4,
    TK_AFTERMATH_TICKS = TK_BURN_TICKS + 70,
};

/* Controls. Between matches, left and right choose the map. */
enum {
    TK_FORWARD = 1 << 0,
    TK_BACK = 1 << 1,
    TK_LEFT = 1 << 2,
    TK_RIGHT = 1 << 3,
    TK_MODIFIER = 1 << 4, /* while it is held, a press of left or right turns */
    TK_TURN_LEFT = 1 << 5,
    TK_TURN_RIGHT = 1 << 6,
    TK_FIRE = 1 << 7,
    TK_READY = 1 << 8,
};

typedef struct {
    int32_t tank_speed, bullet_speed; /* a tick; under TK_BULLET_PX, so that no wall is jumped */
    int32_t shot_gap_ticks, reload_ticks;
} tk_tuning;

typedef struct {
    int32_t x, y;
} tk_point;

/* In pixels. `right` and `bottom` are just outside. */
typedef struct {
    uint8_t left, top, right, bottom;
} tk_wall;

typedef struct {
    const char *name;
    int wall_count;
    tk_wall walls[TK_MAX_WALLS];
} tk_map;

extern const tk_tuning tk_usual_tuning;
extern const tk_map tk_maps[TK_MAPS];

typedef enum {
    TK_EVENT_READY,
    TK_EVENT_MAP,
    TK_EVENT_COUNT_DOWN,
    TK_EVENT_GO,
    TK_EVENT_TURN,
    TK_EVENT_SHOT,
    TK_EVENT_DRY, /* a press while reloading */
    TK_EVENT_RELOADED,
    TK_EVENT_MISS, /* a bullet met a wall at `miss_at` */
    TK_EVENT_HURT,
    TK_EVENT_WRECKED,
    TK_EVENT_WON,
    TK_EVENT_LOST,
    TK_EVENT_DREW,
    TK_EVENTS
} tk_event;

typedef struct {
    tk_point at;
    uint8_t direction;
    bool flying;
} tk_bullet;

typedef struct {
    tk_point at;
    int32_t direction, health, rounds;
    int32_t wait_ticks;    /* until it can fire, or has reloaded */
    int32_t rolled_ticks;  /* for the tracks */
    bool trigger_is_spent; /* until it is let go */
    tk_bullet bullets[TK_ROUNDS];
    tk_point miss_at;
} tk_tank;

typedef struct {
    uint32_t controls; /* in the last tick */
    bool ready;
    int32_t wins;
    uint8_t events[TK_EVENTS]; /* how often each has happened, wrapping; see ag_once */
} tk_player;

typedef enum { TK_LOBBY, TK_COUNTDOWN, TK_PLAY, TK_AFTERMATH, TK_RESULT } tk_phase;

typedef struct {
    tk_tuning tuning;
    tk_phase phase;
    int32_t phase_ticks;
    int32_t map, next_map;
    tk_player players[2];
    tk_tank tanks[2];
} tk_match;

void tk_match_start(tk_match *match, const tk_tuning *tuning);
void tk_match_step(tk_match *match, const uint32_t controls[2]);
uint32_t tk_match_hash(const tk_match *match);

/* For ag_link_desc. The state is a tk_match. */
extern const ag_link_rules tk_link_rules;
uint32_t tk_fingerprint(void);

static inline bool tk_between_matches(const tk_match *match) {
    return match->phase == TK_LOBBY || match->phase == TK_RESULT;
}

static inline bool tk_is_wreck(const tk_match *match, int seat) {
    return match->tanks[seat].health == 0 &&
           (match->phase == TK_RESULT || match->phase_ticks >= TK_BURN_TICKS);
}

static inline int tk_turned(int direction, int eighths) {
    return (direction + eighths) & (TK_DIRECTIONS - 1);
}

/* combat.c */
/* `length` along a direction, diagonal or not. */
tk_point tk_along(tk_point from, int direction, int length);
/* The nearest of the eight directions. */
int tk_bearing(tk_point from, tk_point to);
/* Whether a square about `at` overlaps a wall or the border. */
bool tk_meets_wall(const tk_map *map, tk_point at, int reach);
bool tk_are_within(tk_point a, tk_point b, int reach);
/* A tick of play. `pressed` holds the controls that have just gone down. */
void tk_fight(tk_match *match, const uint32_t pressed[2]);

#endif
