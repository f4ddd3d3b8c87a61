/* The test card: bars, ramps, fine lines and moving edges behind a textured cube, with scanlines
 * that go off and on. It is 480 units wide, and draws at whole zooms of that. */
#ifndef TESTCARD_TESTCARD_H
#define TESTCARD_TESTCARD_H

#include "afterglow/game.h"

/* For panels of 480x320 and of 480x480. */
extern const ag_game tc_game, tc_square_game;

enum {
    TC_WIDTH = 480,
    TC_TURN_TICKS = 420,               /* all motion repeats after this */
    TC_LOOP_TICKS = 2 * TC_TURN_TICKS, /* one turn with scanlines off, and one with them on */
};

typedef enum { TC_MODE, TC_INTENSITY, TC_METHOD, TC_LAYOUT, TC_CUBE, TC_SETTINGS } tc_setting;

enum { TC_ALTERNATE, TC_HOLD_OFF, TC_HOLD_ON, TC_MODES };
enum { TC_BY_INKS, TC_BY_PASS, TC_METHODS };
enum { TC_FULL, TC_HALF, TC_FIELD, TC_PACKED, TC_HALF_FIELD, TC_HALF_PACKED, TC_LAYOUTS };
enum { TC_AFFINE, TC_PERSPECTIVE, TC_LIT, TC_COLOURED, TC_CUBES };

typedef struct {
    int32_t settings[TC_SETTINGS];
    int32_t chosen; /* the setting that up and down change */
    int32_t labels_hidden;
} tc_script;

typedef struct {
    tc_script script;
    int32_t tick; /* within the loop */

    ag_menu_reader reader;
    uint32_t board_keys;
    bool begun;
} tc_state;

static inline bool tc_scanlines_on(const tc_script *script, int tick) {
    int mode = script->settings[TC_MODE];
    return mode == TC_ALTERNATE ? tick >= TC_TURN_TICKS : mode == TC_HOLD_ON;
}

#endif
