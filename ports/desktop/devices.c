#include "devices.h"

#include <string.h>

/* Steering by mouse feels the same in any size of window. */
#define MOUSE_COUNTS_PER_PICTURE 800.0F
#define PAD_WAKES_AT 0.4F

static ag_vec2 in_picture(const dk_devices *devices, float x_share, float y_share) {
    const SDL_FRect *picture = &devices->picture;
    return ag_v2((x_share - picture->x) / picture->w, (y_share - picture->y) / picture->h);
}

static void point_mouse(dk_devices *devices, Uint32 window_id, int x, int y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window_id), &width, &height);
    if (!SDL_GetRelativeMouseMode()) {
        devices->now.mouse = in_picture(devices, (float)x / (float)width, (float)y / (float)height);
    }
}

static void press(uint32_t *now, uint32_t *pressed, uint32_t bit, bool down) {
    *pressed |= down ? bit & ~*now : 0;
    *now = down ? *now | bit : *now & ~bit;
}

static void take_key(dk_devices *devices, const SDL_KeyboardEvent *key) {
    int code = (int)key->keysym.scancode;
    if (code < AG_KEY_COUNT && !key->repeat) {
        press(&devices->now.keys[code / 32], &devices->pressed.keys[code / 32], 1U << code % 32,
              key->state);
        devices->now.device = key->state ? AG_DEVICE_KEYS : devices->now.device;
    }
}

static void take_text(dk_devices *devices, const char *text) {
    for (; *text && devices->typed_count < DK_TYPED_CHARS; text++) {
        if (*text >= ' ' && *text <= '~') {
            devices->typed[devices->typed_count++] = *text;
        }
    }
}

static void take_motion(dk_devices *devices, const SDL_MouseMotionEvent *motion) {
    point_mouse(devices, motion->windowID, motion->x, motion->y);
    if (!devices->mouse_found) { /* SDL reports a window opening under it as a jump */
        devices->mouse_found = true;
        return;
    }
    devices->now.mouse_travel.x += (float)motion->xrel / MOUSE_COUNTS_PER_PICTURE;
    devices->now.mouse_travel.y += (float)motion->yrel / MOUSE_COUNTS_PER_PICTURE;
    /* A nudge of the desk should not change the hints. */
    if (ag_absi(motion->xrel) + ag_absi(motion->yrel) > 2) {
        devices->now.device = AG_DEVICE_MOUSE;
    }
}

static void take_click(dk_devices *devices, const SDL_MouseButtonEvent *click) {
    point_mouse(devices, click->windowID, click->x, click->y);
    uint32_t bit = click->button > SDL_BUTTON_RIGHT ? AG_MOUSE_SIDE : 1U << (click->button - 1);
    press(&devices->now.mouse_buttons, &devices->pressed.mouse_buttons, bit, click->state);
    devices->now.device = AG_DEVICE_MOUSE;
}

static void take_finger(dk_devices *devices, const SDL_TouchFingerEvent *finger) {
    if (SDL_GetTouchDeviceType(finger->touchId) == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return; /* a laptop's pad, which is the mouse */
    }
    bool landing = finger->type == SDL_FINGERDOWN;
    for (int i = 0; i < AG_MAX_TOUCHES; i++) {
        ag_touch *touch = &devices->now.touches[i];
        bool *landed = &devices->pressed.touches[i].down;
        if (landing ? !touch->down && !*landed
                    : touch->down && devices->fingers[i] == finger->fingerId) {
            *touch =
                (ag_touch){finger->type != SDL_FINGERUP, in_picture(devices, finger->x, finger->y)};
            *landed |= landing;
            devices->fingers[i] = finger->fingerId;
            devices->now.device = AG_DEVICE_TOUCH;
            return;
        }
    }
}

static void use_pad(dk_devices *devices, SDL_JoystickID which) {
    devices->now.device = AG_DEVICE_PAD;
    devices->pad_in_use = which;
}

/* SDL gives each controller the lowest player's number that is free. */
static int player_of(SDL_JoystickID which) {
    int player = SDL_GameControllerGetPlayerIndex(SDL_GameControllerFromInstanceID(which));
    return player < AG_MAX_PADS ? player : -1;
}

static void take_pad_button(dk_devices *devices, const SDL_ControllerButtonEvent *button) {
    static const uint32_t bits[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_A] = AG_PAD_SOUTH,
        [SDL_CONTROLLER_BUTTON_B] = AG_PAD_EAST,
        [SDL_CONTROLLER_BUTTON_X] = AG_PAD_WEST,
        [SDL_CONTROLLER_BUTTON_Y] = AG_PAD_NORTH,
        [SDL_CONTROLLER_BUTTON_START] = AG_PAD_START,
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = AG_PAD_LEFT_BUMPER,
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = AG_PAD_RIGHT_BUMPER,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = AG_PAD_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = AG_PAD_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = AG_PAD_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = AG_PAD_RIGHT,
    };
    if (button->button < AG_COUNT(bits)) {
        press(&devices->now.pad_buttons, &devices->pressed.pad_buttons, bits[button->button],
              button->state);
        use_pad(devices, button->which);
        int player = player_of(button->which);
        if (player >= 0) {
            press(&devices->now.pads[player].buttons, &devices->pressed.pads[player].buttons,
                  bits[button->button], button->state);
        }
    }
}

static void move_pad_axis(const SDL_ControllerAxisEvent *axis, float value, ag_vec2 *left_stick,
                          uint32_t *buttons, uint32_t *pressed) {
    if (axis->axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        *(axis->axis == SDL_CONTROLLER_AXIS_LEFTX ? &left_stick->x : &left_stick->y) = value;
    } else if (axis->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        /* It lets go later than it takes hold, so that a trembling trigger fires once. */
        uint32_t bit = axis->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? AG_PAD_LEFT_TRIGGER
                                                                     : AG_PAD_RIGHT_TRIGGER;
        press(buttons, pressed, bit, value > (*buttons & bit ? 0.25F : 0.5F));
    }
}

static void take_pad_axis(dk_devices *devices, const SDL_ControllerAxisEvent *axis) {
    ag_input *now = &devices->now;
    float value = ag_max((float)axis->value / SDL_JOYSTICK_AXIS_MAX, -1);
    int player = player_of(axis->which);
    if (player >= 0) {
        move_pad_axis(axis, value, &now->pads[player].left_stick, &now->pads[player].buttons,
                      &devices->pressed.pads[player].buttons);
    }
    if (ag_abs(value) > PAD_WAKES_AT) {
        use_pad(devices, axis->which);
    } else if (axis->which != devices->pad_in_use && now->device == AG_DEVICE_PAD) {
        return; /* an idle controller's drift */
    }
    now->right_stick.x = axis->axis == SDL_CONTROLLER_AXIS_RIGHTX ? value : now->right_stick.x;
    now->right_stick.y = axis->axis == SDL_CONTROLLER_AXIS_RIGHTY ? value : now->right_stick.y;
    move_pad_axis(axis, value, &now->left_stick, &now->pad_buttons, &devices->pressed.pad_buttons);
}

static void plug_pad(int index) {
    SDL_GameController *pad = SDL_GameControllerOpen(index);
    if (pad) {
        SDL_GameControllerSetSensorEnabled(pad, SDL_SENSOR_ACCEL, SDL_TRUE);
    }
}

static void unplug_pad(dk_devices *devices, SDL_JoystickID which) {
    ag_input *now = &devices->now;
    memset(now->pads, 0, sizeof now->pads); /* SDL has forgotten whose it was */
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(which));
    if (which == devices->pad_in_use) {
        now->interrupted |= now->device == AG_DEVICE_PAD;
        now->pad_buttons = 0;
        now->left_stick = now->right_stick = now->tilt = ag_v2(0, 0);
        now->has_tilt = false;
    }
}

/* SDL gives the push against gravity, with x to the right and z toward the player. */
static void take_tilt(dk_devices *devices, const SDL_ControllerSensorEvent *sensor) {
    if (sensor->sensor == SDL_SENSOR_ACCEL && sensor->which == devices->pad_in_use) {
        devices->now.has_tilt = true;
        devices->now.tilt =
            ag_v2(-sensor->data[0] / SDL_STANDARD_GRAVITY, -sensor->data[2] / SDL_STANDARD_GRAVITY);
    }
}

void dk_devices_take(dk_devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(devices, &event->key);
        break;
    case SDL_TEXTINPUT:
        take_text(devices, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        take_motion(devices, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_click(devices, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        devices->now.wheel +=
            event->wheel.direction == SDL_MOUSEWHEEL_FLIPPED ? -event->wheel.y : event->wheel.y;
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        take_finger(devices, &event->tfinger);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_pad_button(devices, &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        take_pad_axis(devices, &event->caxis);
        break;
    case SDL_CONTROLLERSENSORUPDATE:
        take_tilt(devices, &event->csensor);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_pad(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug_pad(devices, event->cdevice.which);
        break;
    case SDL_WINDOWEVENT:
        devices->now.interrupted |= event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        break;
    default:
        break;
    }
}

ag_input dk_devices_tick(dk_devices *devices) {
    ag_input input = devices->now;
    for (int i = 0; i < AG_COUNT(input.keys); i++) {
        input.keys[i] |= devices->pressed.keys[i];
    }
    for (int i = 0; i < AG_MAX_TOUCHES; i++) {
        input.touches[i].down |= devices->pressed.touches[i].down;
    }
    for (int i = 0; i < AG_MAX_PADS; i++) {
        input.pads[i].buttons |= devices->pressed.pads[i].buttons;
    }
    input.mouse_buttons |= devices->pressed.mouse_buttons;
    input.pad_buttons |= devices->pressed.pad_buttons;
    if (devices->typed_count > 0) {
        input.typed = devices->typed[0];
        memmove(devices->typed, devices->typed + 1, (size_t)--devices->typed_count);
    }
    devices->pressed = (ag_input){0};
    devices->now.mouse_travel = ag_v2(0, 0);
    devices->now.wheel = 0;
    devices->now.interrupted = false;
    return input;
}
