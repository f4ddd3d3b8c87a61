/* Sewer's rules: seven buttons in, a state out. They do not depend on the screen's width. */
#ifndef SEWER_RULES_H
#define SEWER_RULES_H

#include "../content/pack.h"
#include "../content/tunes.h"
#include "tuning.h"

enum {
    SW_LEFT = 1,
    SW_RIGHT = 2,
    SW_UP = 4,
    SW_DOWN = 8,
    SW_JUMP = 16,
    SW_SLASH = 32,
    SW_PAUSE = 64,
};

enum {
    SW_MODE_OFF,
    SW_MODE_TITLE,
    SW_MODE_READY,
    SW_MODE_PLAY,
    SW_MODE_PAUSE,
    SW_MODE_DEAD,
    SW_MODE_CLEAR,
    SW_MODE_ENDING,
    SW_MODES
};

enum {
    SW_SUBPIXELS = 16,
    SW_HEIGHT_PX = SW_ROWS * SW_TILE_PX,
    SW_WIDEST_VIEW_PX = 144,
    SW_MAX_FOES = 8,  /* awake at once; another waits until one has gone */
    SW_MAX_PUFFS = 3, /* a new one replaces the oldest */
    SW_PUFF_TICKS = 15,
    SW_NO_THING = 255,
};

/* The middle of its feet, in subpixels. */
typedef struct {
    int16_t x, y;
    int8_t speed_x, speed_y;
    bool faces_left, grounded;
} sw_body;

typedef struct {
    sw_body body;
    bool climbing;
    bool jumping; /* so letting go cuts the rise short */
    uint8_t hearts;
    uint8_t grace_ticks, buffer_ticks, slash_ticks, mercy_ticks;
} sw_hero;

typedef struct {
    sw_body body;
    uint8_t kind; /* 0 while the place is free */
    uint8_t thing;
    uint8_t health, ticks, stun_ticks;
} sw_foe;

typedef struct {
    int16_t x_px, y_px;
    uint8_t ticks;
} sw_puff;

enum { SW_WAITING, SW_AWAKE, SW_GONE };

/* What is saved. */
typedef struct {
    uint8_t cleared; /* how many levels, from the first */
    uint8_t best_coins[SW_MAX_LEVELS];
} sw_progress;

typedef struct {
    uint8_t mode, mode_ticks; /* which stop at 255 */
    uint8_t held, pressed;
    uint8_t clock; /* ticks of play since the last checkpoint's start; it wraps */
    uint8_t level_count, level_number;
    uint8_t coins, level_coins;
    uint8_t locks;                    /* keys and kings that keep the door shut */
    uint8_t checkpoint, sign, sprung; /* things */
    uint8_t sprung_ticks;
    uint8_t tune, sound; /* what should be heard; a sound is named for one tick */
    bool quitting;       /* the choice in the pause menu */
    int16_t focus_px;    /* what the camera centres on */
    sw_hero hero;
    sw_progress progress;
    sw_level level;
    char sign_text[SW_TEXT_CHARS];
    sw_foe foes[SW_MAX_FOES];
    sw_puff puffs[SW_MAX_PUFFS];
    sw_thing things[SW_MAX_THINGS];
    uint8_t fates[SW_MAX_THINGS];
} sw_game;

/* Opens the title. `game` is zeroed but for its progress, and `pack` has passed sw_pack_check. */
void sw_power_on(sw_game *game, const sw_pack *pack);
void sw_begin_level(sw_game *game, const sw_pack *pack, uint8_t number);
void sw_begin_ending(sw_game *game, const sw_pack *pack);
/* Goes on in a pack that was edited: from where the hero is, if there is still room there. */
void sw_change_pack(sw_game *game, const sw_pack *pack);
void sw_tick(sw_game *game, const sw_pack *pack, uint8_t buttons);
uint32_t sw_hash(const sw_game *game);

static inline int16_t sw_px(int16_t subpixels) { return (int16_t)(subpixels >> 4); }
static inline uint8_t sw_kind(const sw_thing *thing) { return thing->kind & SW_NUMBER; }

/* The middle of a thing's feet. */
static inline int16_t sw_thing_x_px(const sw_thing *thing) {
    return (int16_t)(thing->column * SW_TILE_PX + SW_TILE_PX / 2);
}
static inline int16_t sw_thing_y_px(const sw_thing *thing) {
    return (int16_t)((thing->row + 1) * SW_TILE_PX);
}

/* The middle of the deck of a raft or a lift. It is two tiles wide. */
typedef struct {
    int16_t x_px, y_px;
} sw_place;
sw_place sw_ferry_place(const sw_thing *ferry, uint8_t clock);

/* The left edge of a view of this width. */
int16_t sw_camera_px(const sw_game *game, uint8_t view_px);
/* Ticks since a fish last leapt or a drip fell. Neighbours take turns. */
uint8_t sw_beat(const sw_game *game, const sw_foe *foe);

#endif
