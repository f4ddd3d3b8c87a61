/* What a player is doing during one tick, as the devices report it. A game decides what it means.
 * A port keeps even the shortest press down for one tick. */
#ifndef AFTERGLOW_INPUT_H
#define AFTERGLOW_INPUT_H

#include "afterglow/maths.h"
#include "afterglow/text.h"

AG_BEGIN_C

/* Keys are places on the keyboard, numbered as USB does, and named as on an American one. */
enum {
    AG_KEY_A = 4,  /* to Z */
    AG_KEY_1 = 30, /* to 9, then 0 */
    AG_KEY_ENTER = 40,
    AG_KEY_ESCAPE,
    AG_KEY_BACKSPACE,
    AG_KEY_TAB,
    AG_KEY_SPACE,
    AG_KEY_RIGHT = 79,
    AG_KEY_LEFT,
    AG_KEY_DOWN,
    AG_KEY_UP,
    AG_KEY_PAD_ENTER = 88,
    AG_KEY_LEFT_CTRL = 224,
    AG_KEY_LEFT_SHIFT,
    AG_KEY_COUNT = 256,
};

#define AG_KEY_LETTER(capital) (AG_KEY_A + (capital) - 'A')

/* A controller's buttons, by place. */
enum {
    AG_PAD_SOUTH = 1 << 0,
    AG_PAD_EAST = 1 << 1,
    AG_PAD_WEST = 1 << 2,
    AG_PAD_NORTH = 1 << 3,
    AG_PAD_START = 1 << 4,
    AG_PAD_LEFT_BUMPER = 1 << 5,
    AG_PAD_RIGHT_BUMPER = 1 << 6,
    AG_PAD_LEFT_TRIGGER = 1 << 7,
    AG_PAD_RIGHT_TRIGGER = 1 << 8,
    AG_PAD_UP = 1 << 9,
    AG_PAD_DOWN = 1 << 10,
    AG_PAD_LEFT = 1 << 11,
    AG_PAD_RIGHT = 1 << 12,
};

enum { AG_MOUSE_LEFT = 1, AG_MOUSE_MIDDLE = 2, AG_MOUSE_RIGHT = 4, AG_MOUSE_SIDE = 8 };

/* A handheld's three keys: BOOT, +/- and PWR on the AMOLED board. */
enum { AG_BOARD_ACTION = 1, AG_BOARD_SHIFT = 2, AG_BOARD_MENU = 4 };

typedef enum {
    AG_DEVICE_KEYS,
    AG_DEVICE_MOUSE,
    AG_DEVICE_PAD,
    AG_DEVICE_TOUCH, /* a touch screen with no keys */
    AG_DEVICE_BOARD, /* a touch screen with the three keys */
    AG_DEVICE_COUNT
} ag_device;

enum { AG_MAX_TOUCHES = 4, AG_MAX_PADS = 2 };

typedef struct {
    uint32_t buttons;
    ag_vec2 left_stick;
} ag_pad;

/* Places are shares of the picture's width from its top left corner, and may lie outside it. */
typedef struct {
    bool down;
    ag_vec2 at;
} ag_touch;

typedef struct {
    ag_device device; /* the one used last */
    uint32_t keys[AG_KEY_COUNT / 32];
    char typed; /* an ASCII character in the player's own layout, or 0 */

    ag_vec2 mouse;
    ag_vec2 mouse_travel; /* since the last tick; it goes on while the mouse is held and `mouse` is
                             still */
    uint32_t mouse_buttons;
    int wheel; /* notches away from the player */

    uint32_t pad_buttons;
    ag_vec2 left_stick, right_stick; /* -1 to 1, with y down */
    ag_pad pads[AG_MAX_PADS];        /* the first controllers, each apart, for a game of two */

    ag_touch touches[AG_MAX_TOUCHES]; /* a finger keeps its slot until it lifts */
    uint32_t board_keys;
    bool has_tilt;
    ag_vec2 tilt; /* gravity along the screen, in g, with y down */

    bool interrupted; /* the window lost the focus, or a controller in use was pulled out */
} ag_input;

static inline bool ag_key_down(const ag_input *input, int key) {
    return input->keys[key >> 5 & 7] >> (key & 31) & 1;
}

static inline void ag_key_set(ag_input *input, int key, bool down) {
    uint32_t *word = &input->keys[key >> 5 & 7];
    *word = (*word & ~(1U << (key & 31))) | (uint32_t)down << (key & 31);
}

ag_text ag_key_name(int key);

/* Turns any device's input into the few things that a menu needs. It starts zeroed. */
typedef struct {
    ag_input last;
    int held_x, held_y, held_ticks;
    ag_vec2 pressed_at;
    bool pressing;
} ag_menu_reader;

typedef struct {
    int step_x, step_y; /* -1, 0 or 1; they repeat while held */
    bool confirm, back, erase;
    bool pointed; /* the pointer moved or landed, and is at `at` */
    bool clicked; /* it was pressed and released at `at` */
    ag_vec2 at;
    int key; /* one that has just gone down, or 0 */
    char typed;
} ag_menu_input;

/* Call it on every tick, in a menu or not, so that a press from before the menu is not taken. */
ag_menu_input ag_menu_read(ag_menu_reader *reader, const ag_input *input);

AG_END_C

#endif
