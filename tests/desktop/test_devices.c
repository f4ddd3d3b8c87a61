/* SDL's events, and a controller that SDL simulates, as a game's input. */
#include "check.h"
#include "desktop/devices.h"

static dk_devices devices;

static ag_input after_events(void) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        dk_devices_take(&devices, &event);
    }
    return dk_devices_tick(&devices);
}

static void finger(Uint32 type, SDL_FingerID id, float x) {
    dk_devices_take(&devices,
                    &(SDL_Event){.tfinger = {.type = type, .fingerId = id, .x = x, .y = 0.5F}});
}

TEST(a_press_shorter_than_a_tick_lasts_one) {
    for (int down = 1; down >= 0; down--) {
        dk_devices_take(&devices, &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                                       .state = down,
                                                       .keysym.scancode = SDL_SCANCODE_SPACE}});
    }
    for (int tick = 0; tick < 2; tick++) {
        ag_input input = dk_devices_tick(&devices);
        assert_int_equal(ag_key_down(&input, AG_KEY_SPACE), tick == 0);
    }
}

TEST(fingers_keep_their_slots_and_are_placed_in_the_picture) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    devices = (dk_devices){.picture = {0.25F, 0, 0.5F, 1}};
    finger(SDL_FINGERDOWN, 70, 0.25F);
    finger(SDL_FINGERDOWN, 90, 0.5F);
    dk_devices_tick(&devices);
    finger(SDL_FINGERUP, 70, 0.25F);
    finger(SDL_FINGERMOTION, 90, 0.75F);
    ag_input input = dk_devices_tick(&devices);
    assert_true(input.device == AG_DEVICE_TOUCH && !input.touches[0].down && input.touches[1].down);
    assert_float_equal(input.touches[1].at.x, 1, 1e-6);
}

TEST(a_controller_comes_and_goes_at_any_time) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    for (int again = 0; again < 2; again++) {
        int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        after_events();
        SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        assert_non_null(pad);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
        ag_input input = after_events();
        assert_true(input.device == AG_DEVICE_PAD && input.pad_buttons & AG_PAD_SOUTH);
        assert_float_equal(input.left_stick.x, -1, 1e-3);

        SDL_JoystickDetachVirtual(index);
        assert_true(after_events().interrupted);
        input = after_events();
        assert_true(!input.interrupted && input.pad_buttons == 0 && input.left_stick.x == 0);
    }
    SDL_Quit();
}

TEST(a_mouse_that_lay_where_the_window_opened_is_not_in_use) {
    devices = (dk_devices){.picture = {0, 0, 1, 1}};
    for (int moves = 0; moves < 2; moves++) {
        dk_devices_take(&devices, &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 90, .xrel = 90}});
        assert_int_equal(dk_devices_tick(&devices).device == AG_DEVICE_MOUSE, moves);
    }
}

RUN_TESTS(CASE(a_mouse_that_lay_where_the_window_opened_is_not_in_use),
          CASE(a_press_shorter_than_a_tick_lasts_one),
          CASE(fingers_keep_their_slots_and_are_placed_in_the_picture),
          CASE(a_controller_comes_and_goes_at_any_time))
