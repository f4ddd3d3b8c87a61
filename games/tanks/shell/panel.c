/* The board's LEDs and seven-segment display, and the touch controls. */
#include "shell.h"

#define BUTTON_INK AG_RGB(44, 54, 70)
#define PRESSED_INK AG_RGB(32, 96, 255)
#define HALF_STROKE 0.5F

/* A bar with pointed ends, along one axis. */
static void draw_segment(const ag_canvas *canvas, ag_vec2 middle, bool upright, ag_colour ink) {
    static const ag_vec2 level[6] = {{-2.1F, 0}, {-1.6F, -HALF_STROKE}, {1.6F, -HALF_STROKE},
                                     {2.1F, 0},  {1.6F, HALF_STROKE},   {-1.6F, HALF_STROKE}};
    ag_vec2 corners[6];
    for (int i = 0; i < 6; i++) {
        corners[i] = upright ? ag_v2(middle.x + level[i].y, middle.y + level[i].x)
                             : ag_v2(middle.x + level[i].x, middle.y + level[i].y);
    }
    ag_canvas_polygon(canvas, corners, 6, ink, AG_SOLID);
}

static void draw_digit(const ag_canvas *canvas, ag_vec2 middle, int segments) {
    static const int8_t places[7][2] = {{0, -2}, {1, -1},  {1, 1}, {0, 2},
                                        {-1, 1}, {-1, -1}, {0, 0}};
    for (int i = 0; i < 7; i++) {
        ag_vec2 at = {middle.x + (float)places[i][0] * 2.3F, middle.y + (float)places[i][1] * 2.3F};
        draw_segment(canvas, at, places[i][0] != 0,
                     segments >> i & 1 ? AG_RGB(255, 56, 32) : AG_RGB(40, 12, 12));
    }
}

void tk_draw_readout(const ag_canvas *canvas, const ag_font *font, ag_vec2 corner,
                     tk_readout readout) {
    enum { LEDS_SHOWN = 9 }; /* the rest are never lit */
    ag_canvas_fill(canvas, (ag_box){corner.x + 1, corner.y, 30, 13}, AG_BLACK, AG_SOLID);
    for (int i = 0; i < TK_DIGITS; i++) {
        draw_digit(canvas, ag_v2(corner.x + 5.2F + (float)i * 7.2F, corner.y + 6.5F),
                   readout.digits[i]);
    }
    for (int i = 0; i < LEDS_SHOWN; i++) {
        ag_box led = {corner.x + 1 + (float)i * 3.4F, corner.y + 15, 2.4F, 3};
        if (i != TK_HEALTH) {
            ag_canvas_fill(canvas, led,
                           readout.leds >> (15 - i) & 1 ? TK_GREEN : AG_RGB(16, 48, 24), AG_SOLID);
        }
    }
    ag_canvas_text(canvas, font, ag_v2(corner.x + 31, corner.y - 2.2F), AG_RIGHT, "ROUNDS",
                   TK_GREY);
    ag_canvas_text(canvas, font, ag_v2(corner.x + 1, corner.y + 20.5F), AG_LEFT, "HEALTH", TK_GREY);
    ag_canvas_text(canvas, font, ag_v2(corner.x + 31, corner.y + 20.5F), AG_RIGHT, "HIT", TK_GREY);
}

static ag_vec2 middle_of(ag_box box) {
    return ag_v2(box.left + box.width / 2, box.top + box.height / 2);
}

static void draw_arrowhead(const ag_canvas *canvas, ag_vec2 at, ag_vec2 way) {
    const ag_vec2 corners[3] = {{at.x + way.x, at.y + way.y},
                                {at.x - way.x - way.y, at.y - way.y + way.x},
                                {at.x - way.x + way.y, at.y - way.y - way.x}};
    ag_canvas_polygon(canvas, corners, 3, AG_WHITE, AG_SOLID);
}

static void draw_key(const ag_canvas *canvas, ag_box box, bool pressed) {
    ag_canvas_fill(canvas, (ag_box){box.left + 0.5F, box.top + 0.5F, box.width - 1, box.height - 1},
                   pressed ? PRESSED_INK : BUTTON_INK, AG_SOLID);
}

void tk_draw_touch_controls(const ag_canvas *canvas, const ag_font *font, uint32_t controls) {
    static const ag_vec2 ways[4] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}}; /* as the controls' bits */
    ag_vec2 hub = middle_of(tk_touch_pad);
    float key = tk_touch_pad.width / 3;
    for (int i = 0; i < 4; i++) {
        ag_vec2 at = {hub.x + ways[i].x * key, hub.y + ways[i].y * key};
        draw_key(canvas, (ag_box){at.x - key / 2, at.y - key / 2, key, key}, controls >> i & 1);
        draw_arrowhead(canvas, at, ag_v2(ways[i].x * 1.8F, ways[i].y * 1.8F));
    }
    for (int i = 0; i < TK_TOUCH_BUTTONS; i++) {
        const tk_touch_button *button = &tk_touch_buttons[i];
        ag_vec2 at = middle_of(button->box);
        float side = button->controls == TK_TURN_LEFT ? -1.0F : 1.0F;
        draw_key(canvas, button->box, controls & button->controls);
        if (button->controls & TK_FIRE) {
            ag_canvas_text(canvas, font, at, AG_CENTRE, "FIRE", AG_WHITE);
        } else {
            ag_canvas_arc(canvas, ag_v2(at.x, at.y + 1), ag_v2(3.5F, 3.5F), -0.3F, 0.3F, AG_WHITE);
            draw_arrowhead(canvas, ag_v2(at.x + side * 3.5F, at.y + 2), ag_v2(0, 1.6F));
        }
    }
    ag_vec2 pause = middle_of(tk_touch_pause);
    ag_canvas_fill(canvas, (ag_box){pause.x + 1, pause.y - 5, 1, 4}, TK_PALE, AG_SOLID);
    ag_canvas_fill(canvas, (ag_box){pause.x + 3, pause.y - 5, 1, 4}, TK_PALE, AG_SOLID);
}
