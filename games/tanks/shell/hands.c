/* From keys, mouse, controllers and touch to a tank's controls. */
#include "shell.h"

#define STICK_PUSHED 0.4F
#define TOUCH_DEAD_UNITS 3.5F

enum { KEY_COMMA = 54, KEY_FULL_STOP, KEY_RIGHT_SHIFT = AG_KEY_LEFT_SHIFT + 4 };

const ag_box tk_touch_pad = {1, 65, 30, 30};
const ag_box tk_touch_pause = {82, 0, 14, 14};
const tk_touch_button tk_touch_buttons[TK_TOUCH_BUTTONS] = {
    {{65, 64, 15.5F, 15}, TK_TURN_LEFT},
    {{80.5F, 64, 15.5F, 15}, TK_TURN_RIGHT},
    {{65, 79, 31, 17}, TK_FIRE | TK_READY},
};

static uint32_t read_keys(const ag_input *input, int seat) {
    static const struct {
        uint8_t keys[2];
        uint16_t controls;
    } bindings[] = {
        {{AG_KEY_LETTER('W'), AG_KEY_UP}, TK_FORWARD},
        {{AG_KEY_LETTER('S'), AG_KEY_DOWN}, TK_BACK},
        {{AG_KEY_LETTER('A'), AG_KEY_LEFT}, TK_LEFT},
        {{AG_KEY_LETTER('D'), AG_KEY_RIGHT}, TK_RIGHT},
        {{AG_KEY_LETTER('Q'), KEY_COMMA}, TK_TURN_LEFT},
        {{AG_KEY_LETTER('E'), KEY_FULL_STOP}, TK_TURN_RIGHT},
        {{AG_KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT}, TK_MODIFIER},
        {{AG_KEY_SPACE, AG_KEY_ENTER}, TK_FIRE | TK_READY},
    };
    uint32_t controls = 0;
    for (int i = 0; i < AG_COUNT(bindings); i++) {
        controls |= ag_key_down(input, bindings[i].keys[seat]) ? bindings[i].controls : 0;
    }
    return controls;
}

/* An axis counts unless the other is more than twice as far over, which gives eight even ways. */
static uint32_t read_stick(ag_vec2 stick, float dead) {
    float least = ag_max(ag_abs(stick.x), ag_abs(stick.y)) * 0.45F;
    if (ag_length2d(stick) < dead) {
        return 0;
    }
    return (stick.y < -least ? TK_FORWARD : 0U) | (stick.y > least ? TK_BACK : 0U) |
           (stick.x < -least ? TK_LEFT : 0U) | (stick.x > least ? TK_RIGHT : 0U);
}

static uint32_t read_pad(uint32_t buttons, ag_vec2 stick) {
    static const uint16_t bindings[][2] = {
        {AG_PAD_UP, TK_FORWARD},
        {AG_PAD_DOWN, TK_BACK},
        {AG_PAD_LEFT, TK_LEFT},
        {AG_PAD_RIGHT, TK_RIGHT},
        {AG_PAD_LEFT_BUMPER, TK_TURN_LEFT},
        {AG_PAD_RIGHT_BUMPER, TK_TURN_RIGHT},
        {AG_PAD_LEFT_TRIGGER, TK_MODIFIER},
        {AG_PAD_SOUTH | AG_PAD_RIGHT_TRIGGER, TK_FIRE | TK_READY},
    };
    uint32_t controls = read_stick(stick, STICK_PUSHED);
    for (int i = 0; i < AG_COUNT(bindings); i++) {
        controls |= buttons & bindings[i][0] ? bindings[i][1] : 0;
    }
    return controls;
}

/* A thumb that slides off the pad still steers. */
static uint32_t read_touch(ag_touch touch) {
    ag_vec2 at = {touch.at.x * TK_COLUMNS, touch.at.y * TK_COLUMNS};
    if (at.x < TK_COLUMNS / 2.0F && at.y > TK_COLUMNS / 2.0F) {
        return read_stick(ag_v2(at.x - tk_touch_pad.left - tk_touch_pad.width / 2,
                                at.y - tk_touch_pad.top - tk_touch_pad.height / 2),
                          TOUCH_DEAD_UNITS);
    }
    for (int i = 0; i < TK_TOUCH_BUTTONS; i++) {
        if (ag_box_holds(tk_touch_buttons[i].box, at)) {
            return tk_touch_buttons[i].controls;
        }
    }
    return 0;
}

uint32_t tk_read_hands(const ag_input *input) {
    uint32_t controls =
        read_keys(input, 0) | read_keys(input, 1) | read_pad(input->pad_buttons, input->left_stick);
    for (int i = 0; i < AG_MAX_TOUCHES; i++) {
        controls |= input->touches[i].down ? read_touch(input->touches[i]) : 0;
    }
    if (input->mouse_buttons & AG_MOUSE_LEFT || input->board_keys & AG_BOARD_ACTION) {
        controls |= TK_FIRE | TK_READY;
    }
    if (input->mouse_buttons & AG_MOUSE_RIGHT || input->board_keys & AG_BOARD_SHIFT) {
        controls |= TK_MODIFIER;
    }
    return controls;
}

uint32_t tk_read_hands_of(const ag_input *input, int seat) {
    return read_keys(input, seat) |
           read_pad(input->pads[seat].buttons, input->pads[seat].left_stick);
}
