/* Turns keys, mouse, controller, touch and tilt into the player's controls. All work at once. */
#include "director.h"

#define PAD_DEAD_ZONE 0.16F
#define KEY_EASE_IN_PER_S 4.5F
#define KEY_EASE_OUT_PER_S 14.0F
#define THROTTLE_UP_PER_S 1.5F
#define THROTTLE_DOWN_PER_S 3.0F /* a break cannot wait */
#define THROTTLE_PER_NOTCH 0.25F
#define MOUSE_GAIN 0.6F
#define RELATIVE_FADE 0.12F /* of the stick, each tick */
#define FULL_TILT_G 0.4F

enum { TAP_TICKS = 14 };

/* What all the devices together are asking for. */
typedef struct {
    ag_vec2 stick; /* right and down */
    float roll, throttle_rate;
    bool fire, gun, rolling, looking_back, pause;
} wish;

static void push_stick(wish *w, ag_vec2 push, float dead_zone, float travel) {
    float length = ag_length2d(push);
    if (length > dead_zone) {
        float share = ag_min((length - dead_zone) / (travel - dead_zone), 1) / length;
        w->stick = ag_v2(w->stick.x + push.x * share, w->stick.y + push.y * share);
    }
}

static float eased(float value, float goal) {
    bool leaving = goal * value <= 0 && value != 0;
    return ag_approach(value, goal, (leaving ? KEY_EASE_OUT_PER_S : KEY_EASE_IN_PER_S) * PH_TICK_S);
}

static float either_way(bool more, bool less) { return (float)(more - less); }

static void read_keys(wish *w, ph_reins *reins, const ag_input *input, const ag_input *last,
                      const int32_t *keys) {
    bool down[PH_KEYS];
    for (int key = 0; key < PH_KEYS; key++) {
        down[key] = ag_key_down(input, keys[key]);
    }
    reins->key_stick =
        ag_v2(eased(reins->key_stick.x, either_way(down[PH_KEY_RIGHT], down[PH_KEY_LEFT])),
              eased(reins->key_stick.y, either_way(down[PH_KEY_DOWN], down[PH_KEY_UP])));
    push_stick(w, reins->key_stick, 0, 1);
    w->roll += either_way(down[PH_KEY_ROLL_RIGHT], down[PH_KEY_ROLL_LEFT]);
    w->throttle_rate += either_way(down[PH_KEY_FASTER], down[PH_KEY_SLOWER]);
    w->fire |= down[PH_KEY_FIRE];
    w->gun |= down[PH_KEY_GUN];
    w->looking_back |= down[PH_KEY_REAR];
    w->rolling |= down[PH_KEY_ROLL];
    w->pause |= ag_key_down(input, AG_KEY_ESCAPE) && !ag_key_down(last, AG_KEY_ESCAPE);
}

static void read_pad(wish *w, const ag_input *input, const ag_input *last) {
    uint32_t buttons = input->pad_buttons;
    ag_vec2 right = input->right_stick;
    push_stick(w, input->left_stick, PAD_DEAD_ZONE, 0.95F);
    w->roll += either_way(buttons & AG_PAD_RIGHT_BUMPER, buttons & AG_PAD_LEFT_BUMPER) +
               (ag_abs(right.x) > 0.5F ? right.x : 0);
    w->throttle_rate += either_way(buttons & AG_PAD_UP, buttons & AG_PAD_DOWN) -
                        (ag_abs(right.y) > 0.3F ? right.y : 0);
    w->fire |= (buttons & (AG_PAD_RIGHT_TRIGGER | AG_PAD_SOUTH)) != 0;
    w->gun |= (buttons & (AG_PAD_LEFT_TRIGGER | AG_PAD_WEST)) != 0;
    w->looking_back |= (buttons & AG_PAD_NORTH) != 0;
    w->pause |= (buttons & ~last->pad_buttons & AG_PAD_START) != 0;
}

static ag_vec2 within_travel(ag_vec2 v) {
    float share = PH_STICK_TRAVEL / ag_max(ag_length2d(v), PH_STICK_TRAVEL);
    return ag_v2(v.x * share, v.y * share);
}

static void read_mouse(wish *w, ph_reins *reins, const ag_input *input, ph_script *script) {
    bool relative = script->settings.steering == PH_STEER_RELATIVE;
    bool steered_otherwise = w->stick.x != 0 || w->stick.y != 0;
    float keep = steered_otherwise ? 0 : 1 - (relative ? RELATIVE_FADE : 0);
    float gain = PH_UNITS * MOUSE_GAIN * (relative ? 2.0F : 1);
    reins->mouse_stick =
        within_travel(ag_v2(reins->mouse_stick.x * keep + input->mouse_travel.x * gain,
                            reins->mouse_stick.y * keep + input->mouse_travel.y * gain));
    push_stick(w, reins->mouse_stick, PH_STICK_DEAD_ZONE, PH_STICK_TRAVEL);
    if (input->device == AG_DEVICE_MOUSE || ag_length2d(reins->mouse_stick) > PH_STICK_DEAD_ZONE) {
        script->hands.steering = !relative;
        script->hands.ring_x = script->hands.ring_y = (int32_t)PH_MIDDLE;
    }
    reins->throttle += (float)input->wheel * THROTTLE_PER_NOTCH;
    w->fire |= (input->mouse_buttons & AG_MOUSE_LEFT) != 0;
    w->gun |= (input->mouse_buttons & AG_MOUSE_RIGHT) != 0;
    w->looking_back |= (input->mouse_buttons & AG_MOUSE_SIDE) != 0;
    /* The middle button pauses when tapped, and rolls when held. */
    bool middle = input->mouse_buttons & AG_MOUSE_MIDDLE;
    w->rolling |= middle;
    w->pause |= !middle && reins->middle_button_ticks > 0 && reins->middle_button_ticks < TAP_TICKS;
    reins->middle_button_ticks = middle ? ag_mini(reins->middle_button_ticks + 1, TAP_TICKS) : 0;
}

static ph_grip grip_at(const ph_reins *reins, ag_vec2 at, bool has_keys) {
    const struct {
        ag_box box;
        ph_grip grip;
        bool shown;
    } areas[] = {{PH_GUN_BOX, PH_GRIP_GUN, true},
                 {PH_MIRROR_BOX, PH_GRIP_MIRROR, true},
                 {PH_FIRE_BOX, PH_GRIP_FIRE, !has_keys},
                 {PH_ROLL_BOX, PH_GRIP_ROLL, !has_keys},
                 {PH_PAUSE_BOX, PH_GRIP_PAUSE, !has_keys}};
    for (int i = 0; i < AG_COUNT(areas); i++) {
        if (areas[i].shown && ag_box_holds(areas[i].box, at)) {
            return areas[i].grip;
        }
    }
    for (int i = 0; at.x >= PH_THROTTLE_STRIP && i < AG_MAX_TOUCHES; i++) {
        if (reins->grips[i] == PH_GRIP_STEER) {
            return PH_GRIP_NONE;
        }
    }
    return at.x < PH_THROTTLE_STRIP ? PH_GRIP_THROTTLE : PH_GRIP_STEER;
}

static void steer_by_finger(wish *w, ph_reins *reins, ag_vec2 at, ph_script *script) {
    ag_vec2 *origin = &reins->touch_origin;
    ag_vec2 push = {at.x - origin->x, at.y - origin->y};
    if (script->settings.steering == PH_STEER_RELATIVE) {
        push_stick(w, push, 0, PH_STICK_TRAVEL / 2);
        *origin = ag_v2(origin->x + push.x * RELATIVE_FADE, origin->y + push.y * RELATIVE_FADE);
        return;
    }
    push_stick(w, push, PH_STICK_DEAD_ZONE, PH_STICK_TRAVEL);
    script->hands.steering = 1;
    script->hands.ring_x = ag_clampi(ag_round(origin->x), -4000, 4000);
    script->hands.ring_y = ag_clampi(ag_round(origin->y), -4000, 4000);
}

static void read_touches(wish *w, ph_reins *reins, const ag_input *input, const ag_input *last,
                         ph_script *script) {
    for (int i = 0; i < AG_MAX_TOUCHES; i++) {
        ag_vec2 at = {input->touches[i].at.x * PH_UNITS, input->touches[i].at.y * PH_UNITS};
        ph_grip *grip = &reins->grips[i];
        if (!input->touches[i].down) {
            w->pause |= *grip == PH_GRIP_PAUSE;
            *grip = PH_GRIP_NONE;
        } else if (!last->touches[i].down) {
            *grip = grip_at(reins, at, input->device == AG_DEVICE_BOARD);
            reins->touch_origin = *grip == PH_GRIP_STEER ? at : reins->touch_origin;
        }
        if (*grip == PH_GRIP_STEER) {
            steer_by_finger(w, reins, at, script);
        } else if (*grip == PH_GRIP_THROTTLE) {
            reins->throttle = 1 - (at.y - PH_GAUGE_TOP) / PH_GAUGE_HEIGHT;
        }
        w->fire |= *grip == PH_GRIP_FIRE;
        w->gun |= *grip == PH_GRIP_GUN;
        w->rolling |= *grip == PH_GRIP_ROLL;
        w->looking_back |= *grip == PH_GRIP_MIRROR;
    }
}

static void read_board(wish *w, ph_reins *reins, const ag_input *input, const ag_input *last,
                       const ph_script *script) {
    if (script->settings.steering == PH_STEER_TILT && input->has_tilt) {
        /* Level is however it is held at the launch, or on leaving a pause. */
        reins->level_tilt =
            script->sortie.stage == PH_STAGE_ARRIVAL ? input->tilt : reins->level_tilt;
        push_stick(w,
                   ag_v2(input->tilt.x - reins->level_tilt.x, input->tilt.y - reins->level_tilt.y),
                   FULL_TILT_G / 12, FULL_TILT_G);
    }
    w->fire |= (input->board_keys & AG_BOARD_ACTION) != 0;
    w->rolling |= (input->board_keys & AG_BOARD_SHIFT) != 0;
    w->pause |= (input->board_keys & ~last->board_keys & AG_BOARD_MENU) != 0;
}

static int32_t quantised(float value) { return ag_round(ag_clamp(value, -1, 1) * PH_STICK_FULL); }

void ph_take_reins(ph_reins *reins, const ag_input *input) {
    *reins =
        (ph_reins){.throttle = reins->throttle, .level_tilt = input->tilt, .fire_blocked = true};
}

bool ph_read_reins(ph_reins *reins, const ag_input *input, const ag_input *last,
                   ph_script *script) {
    wish w = {.pause = input->interrupted};
    script->hands.steering = 0;
    read_keys(&w, reins, input, last, script->settings.keys);
    read_pad(&w, input, last);
    read_mouse(&w, reins, input, script);
    read_touches(&w, reins, input, last, script);
    read_board(&w, reins, input, last, script);

    float rate = ag_clamp(w.throttle_rate, -1, 1);
    reins->throttle = ag_saturate(
        reins->throttle + rate * (rate > 0 ? THROTTLE_UP_PER_S : THROTTLE_DOWN_PER_S) * PH_TICK_S);
    reins->fire_blocked = reins->fire_blocked && w.fire;
    float length = ag_length2d(w.stick);
    float firmness = ag_mix(PH_STICK_SOFTNESS, 1, ag_min(length, 1)) / ag_max(length, 1);
    float sideways = w.stick.x * firmness;
    script->controls[script->sortie.seat] = (ph_controls){
        .pitch = quantised(w.stick.y * firmness * (script->settings.inverted ? 1.0F : -1)),
        .yaw = w.rolling ? 0 : quantised(sideways),
        .roll = quantised(w.roll + (w.rolling ? sideways : 0)),
        .throttle = ag_round(reins->throttle * PH_THROTTLE_FULL),
        .buttons = (w.fire && !reins->fire_blocked ? PH_FIRE : 0) | (w.gun ? PH_GUN : 0),
    };
    script->hands.rolling = w.rolling;
    script->hands.looking_back = w.looking_back;
    return w.pause;
}
