/* Shows the controls: a guide for the device in hand, the steering ring, and buttons for a touch
 * screen. All stay flat, because they must sit under a finger. */
#include "view.h"

enum { GUIDE_ROWS = 7 };

static const char *const jobs[GUIDE_ROWS] = {"STEER", "THROTTLE",  "MISSILE", "GUN",
                                             "ROLL",  "LOOK BACK", "PAUSE"};

static const char *const ways[AG_DEVICE_COUNT][GUIDE_ROWS] = {
    [AG_DEVICE_MOUSE] = {"MOVE MOUSE", "WHEEL", "LEFT CLICK", "RIGHT BUTTON", "HOLD WHEEL",
                         "SIDE BUTTON", "CLICK WHEEL"},
    [AG_DEVICE_PAD] = {"LEFT STICK", "RIGHT STICK", "RIGHT TRIGGER", "LEFT TRIGGER", "BUMPERS",
                       "TOP BUTTON", "START"},
    [AG_DEVICE_TOUCH] = {"DRAG", "LEFT EDGE", "TAP FIRE", "HOLD GUN", "HOLD ROLL, DRAG",
                         "HOLD MIRROR", "TOP RIGHT"},
    [AG_DEVICE_BOARD] = {"DRAG", "LEFT EDGE", "BOOT KEY", "HOLD GUN GAUGE", "HOLD +/-, DRAG",
                         "HOLD MIRROR", "PWR KEY"},
};

static ag_text key_way(const int32_t *keys, int row) {
    static const ph_key firsts[] = {PH_KEY_UP,  PH_KEY_FASTER,    PH_KEY_FIRE,
                                    PH_KEY_GUN, PH_KEY_ROLL_LEFT, PH_KEY_REAR};
    if (row == AG_COUNT(firsts)) {
        return ag_key_name(AG_KEY_ESCAPE);
    }
    const int32_t *key = &keys[firsts[row]];
    if (row == 0) {
        bool arrows = __builtin_memcmp(key, ph_usual_keys, 4 * sizeof *key) == 0;
        ag_text all = ag_format("%s %s %s %s", ag_key_name(key[0]).chars, ag_key_name(key[2]).chars,
                                ag_key_name(key[1]).chars, ag_key_name(key[3]).chars);
        return arrows || ag_text_length(all.chars) > 18
                   ? ag_format("%s", arrows ? "ARROWS" : "SEE SETTINGS")
                   : all;
    }
    bool pair = firsts[row] == PH_KEY_FASTER || firsts[row] == PH_KEY_ROLL_LEFT;
    return pair ? ag_format("%s %s", ag_key_name(key[0]).chars, ag_key_name(key[1]).chars)
                : ag_key_name(*key);
}

void ph_draw_control_guide(const ph_view *view, float top, int level) {
    int device = view->script->hands.device;
    bool paused = view->script->menu.screen == PH_SCREEN_PAUSE;
    for (int row = 0; row < (paused ? GUIDE_ROWS : 4); row++) {
        float y = top + (float)row * (paused ? 23.0F : 19);
        ag_text way = device == AG_DEVICE_KEYS ? key_way(view->script->settings.keys, row)
                                               : ag_format("%s", ways[device][row]);
        ph_text(view, &view->flat, PH_SMALL, ag_v2(PH_MIDDLE + 4, y), AG_RIGHT, jobs[row], level);
        ph_text(view, &view->flat, PH_SMALL, ag_v2(PH_MIDDLE + 18, y), AG_LEFT, way.chars,
                level * 5 / 4);
    }
}

/* The knob is drawn where the finger must be to give the controls that were recorded. */
static void draw_steering_ring(const ph_view *view) {
    const ph_script *script = view->script;
    const ph_controls *controls = &script->controls[view->own];
    ag_vec2 origin = {(float)script->hands.ring_x, (float)script->hands.ring_y};
    ag_vec2 push = {(float)(script->hands.rolling ? controls->roll : controls->yaw),
                    (float)(script->settings.inverted ? controls->pitch : -controls->pitch)};
    float length = ag_max(ag_length2d(push), 0.01F);
    float firm = 1 - PH_STICK_SOFTNESS;
    float share =
        (ag_sqrt(PH_STICK_SOFTNESS * PH_STICK_SOFTNESS + 4 * firm * length / PH_STICK_FULL) -
         PH_STICK_SOFTNESS) /
        (2 * firm);
    float reach = ag_mix(PH_STICK_DEAD_ZONE, PH_STICK_TRAVEL, ag_saturate(share)) / length;
    ag_vec2 knob = {origin.x + push.x * reach, origin.y + push.y * reach};
    ag_canvas_circle(&view->flat, origin, PH_STICK_TRAVEL, ph_ink(view, PH_GHOST + 1));
    ag_canvas_line(&view->flat, origin, knob, ph_ink(view, PH_FAINT));
    ag_canvas_circle(&view->flat, knob, script->hands.device == AG_DEVICE_MOUSE ? 5 : 16,
                     ph_ink(view, PH_PLAIN));
}

static void draw_round_button(const ph_view *view, ag_box box, const char *name, bool held) {
    ag_vec2 middle = {box.left + box.width / 2, box.top + box.height / 2};
    ag_canvas_circle(&view->flat, middle, box.width / 2 - 5,
                     ph_ink(view, held ? PH_BRIGHT : PH_DIM));
    (held ? ph_label : ph_text)(view, &view->flat, PH_SMALL, middle, AG_CENTRE, name, PH_PLAIN);
}

void ph_draw_touch_controls(const ph_view *view) {
    const ph_script *script = view->script;
    int device = script->hands.device;
    if (script->hands.steering) {
        draw_steering_ring(view);
    }
    if (device >= AG_DEVICE_TOUCH && !view->flight->is_course) {
        ag_canvas_frame(
            &view->bent, (ag_box){24, 384, 100, 52},
            ph_ink(view, script->controls[view->own].buttons & PH_GUN ? PH_BRIGHT : PH_FAINT));
    }
    if (device == AG_DEVICE_TOUCH) {
        draw_round_button(view, PH_FIRE_BOX, "FIRE", script->controls[view->own].buttons & PH_FIRE);
        draw_round_button(view, PH_ROLL_BOX, "ROLL", script->hands.rolling);
        for (int bar = 0; bar < 2; bar++) {
            ag_canvas_fill(
                &view->flat,
                (ag_box){PH_PAUSE_BOX.left + 24 + (float)bar * 14, PH_PAUSE_BOX.top + 20, 8, 26},
                ph_ink(view, PH_PLAIN), AG_SOLID);
        }
    }
}
