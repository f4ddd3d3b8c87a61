/* Saves, the battery, idleness, and going on when parts of the board fail. */
#include "check.h"
#include "owner.h"
#include "phantom/phantom.h"
#include <stdlib.h>
#include <string.h>

enum { SECOND_MS = 1000, MINUTE_MS = 60 * SECOND_MS };

static void restart(rig *r) {
    rig_boot(r);
    rig_run(r, 300);
}

/* Changes something that is saved, without the game asking for a save. */
static rig *with_unsaved_setting(void) {
    rig *r = owner_switch_on(&fw_amoled216, 1);
    r->skips_pictures = true;
    ((ph_script *)owner_launch(r, "phantom"))->settings.music_volume = 3;
    return r;
}

static void assert_setting_was_kept(rig *r) {
    restart(r);
    assert_int_equal(((ph_script *)owner_launch(r, "phantom"))->settings.music_volume, 3);
    free(r);
}

TEST(going_home_saves_and_writes_only_changes) {
    rig *r = with_unsaved_setting();
    owner_hold_power_key(r);
    assert_int_equal(r->flash_writes, 1);
    owner_launch(r, "phantom");
    owner_choose(r, "QUIT");
    assert_null(r->console.stage.game);
    assert_int_equal(r->flash_writes, 1);
    assert_setting_was_kept(r);
}

TEST(a_low_battery_saves_and_an_empty_one_switches_off) {
    rig *r = with_unsaved_setting();
    r->chips.power.percent = 9;
    rig_run(r, SECOND_MS);
    assert_int_equal(r->flash_writes, 0);
    r->chips.power.on_usb = false;
    rig_run(r, SECOND_MS);
    assert_string_equal(r->console.note, "BATTERY LOW");
    assert_true(r->flash_writes == 1 && r->console.playing && !r->chips.power.is_off);
    r->chips.power.percent = 2;
    rig_run(r, 200);
    assert_true(r->chips.power.is_off);
    r->chips.power.on_usb = true;
    assert_setting_was_kept(r);
}

TEST(a_bus_that_stays_stuck_saves_and_restarts) {
    rig *r = with_unsaved_setting();
    r->skips_pictures = false;
    r->panel.stalled_until_us = UINT64_MAX / 2;
    rig_run(r, 5 * SECOND_MS);
    assert_string_equal(r->restarted_for, fw_fault_words[FW_FAULT_PANEL]);
    r->skips_pictures = true;
    assert_setting_was_kept(r);
}

TEST(a_damaged_save_is_set_aside_and_a_worn_flash_is_reported) {
    rig *r = with_unsaved_setting();
    owner_hold_power_key(r);
    rig_stored(r, "phantom")->bytes[20] ^= 1;
    const ph_script *script = owner_launch(r, "phantom");
    assert_int_equal(script->menu.screen, PH_SCREEN_NOTICE);
    assert_int_equal(rig_stored(r, "phantom.bad")->count, rig_stored(r, "phantom")->count);
    r->flash_is_worn_out = true;
    owner_hold_power_key(r);
    assert_int_equal(r->console.launcher.faults, 1 << FW_FAULT_STORAGE);
    free(r);
}

TEST(brightness_and_clock_are_kept_and_the_safe_clock_needs_no_picture) {
    rig *r = owner_switch_on(&fw_amoled216, 1);
    int usual = panel_light(&r->panel);
    owner_choose_setting(r, FW_TILE_BRIGHTNESS);
    assert_true(panel_light(&r->panel) == 255 && usual < 255 && r->panel.mhz == 80);
    r->keys_down[FW_KEY_SHIFT] = true;
    restart(r);
    r->keys_down[FW_KEY_SHIFT] = false;
    assert_true(r->panel.mhz == 40 && r->console.launcher.selected == 0);
    restart(r);
    assert_true(panel_light(&r->panel) == 255 && r->panel.mhz == 40);
    owner_choose_setting(r, FW_TILE_OFF);
    assert_true(r->chips.power.is_off);
    free(r);
}

TEST(an_idle_screen_dims_goes_dark_and_on_the_battery_switches_off) {
    rig *r = owner_switch_on(&fw_amoled216, 1);
    int usual = panel_light(&r->panel);
    rig_run(r, MINUTE_MS);
    assert_in_range(panel_light(&r->panel), 1, usual / 4);
    rig_run(r, 10 * MINUTE_MS);
    assert_true(panel_light(&r->panel) == 0 && !r->chips.power.is_off);
    r->chips.tilt.right_g = 0.7F;
    rig_run(r, SECOND_MS);
    assert_int_equal(panel_light(&r->panel), 0);
    r->chips.power.on_usb = false;
    rig_run(r, SECOND_MS);
    assert_true(r->chips.power.is_off);

    r->chips.power.is_off = false;
    restart(r);
    rig_run(r, 4 * MINUTE_MS);
    owner_choose_tile(r, 0);
    assert_true(panel_light(&r->panel) == usual && !r->console.playing);
    rig_run(r, 9 * MINUTE_MS);
    assert_false(r->chips.power.is_off);
    rig_run(r, 2 * MINUTE_MS);
    assert_true(r->chips.power.is_off);
    free(r);
}

TEST(keys_alone_serve_when_no_chip_answers_and_the_chips_may_come_back) {
    rig *r = rig_new(&fw_amoled216, 1);
    i2c_chip *chips[] = {&r->chips.touch.chip, &r->chips.tilt.chip, &r->chips.power.chip};
    for (int i = 0; i < AG_COUNT(chips); i++) {
        chips[i]->is_absent = true;
        chips[i]->holds_clock = i == 1;
    }
    restart(r);
    assert_int_equal(r->console.launcher.faults,
                     1 << FW_FAULT_TOUCH | 1 << FW_FAULT_TILT | 1 << FW_FAULT_POWER);
    owner_launch(r, "testcard");
    int frames = r->panel.frames;
    rig_run(r, SECOND_MS / 2);
    assert_in_range(r->panel.frames - frames, 29, 31);
    r->skips_pictures = true;
    owner_hold_power_key(r);
    assert_false(r->console.playing);
    for (int i = 0; i < AG_COUNT(chips); i++) {
        assert_true(chips[i]->exchanges < 10);
        chips[i]->is_absent = chips[i]->holds_clock = false;
    }
    rig_run(r, 10 * SECOND_MS);
    assert_int_equal(r->console.launcher.faults, 0);
    owner_launch(r, "tanks");
    free(r);
}

TEST(noise_on_the_i2c_bus_presses_nothing) {
    rig *r = with_unsaved_setting();
    r->chips.power.on_usb = false;
    r->chips.touch.chip.failures = r->chips.tilt.chip.failures = r->chips.power.chip.failures = 3;
    rig_run(r, 300);
    assert_int_equal(fw_console_faults(&r->console), 0);
    r->chips.touch.chip.reads_ones = r->chips.power.chip.reads_ones = true;
    rig_run(r, 3 * SECOND_MS);
    assert_true(r->console.playing && !r->chips.power.is_off);
    assert_true(r->console.hands.idle_ticks > 3 * AG_TICKS_PER_SECOND);
    free(r);
}

TEST(a_game_is_heard_and_the_launcher_is_silent) {
    rig *r = owner_switch_on(&fw_amoled216, 1);
    assert_int_equal(r->loudest, 0);
    owner_launch(r, "sewer");
    rig_run(r, SECOND_MS / 2);
    assert_true(r->loudest > 500);
    r->skips_pictures = true;
    owner_hold_power_key(r);
    r->loudest = r->skips_pictures = 0;
    rig_run(r, SECOND_MS);
    assert_int_equal(r->loudest, 0);
    free(r);
}

TEST(a_computer_that_stops_reading_or_asking_does_not_keep_the_board) {
    rig *r = with_unsaved_setting();
    r->usb_out.count = RIG_PIPE_BYTES;
    rig_ask(r, FW_ASK_SCENE, (fw_message){.start = {"tanks", "title"}});
    assert_true(r->annex.remote.in_charge && r->flash_writes == 1);
    rig_run(r, FW_PATIENCE_MS + 200);
    assert_false(r->annex.remote.in_charge);
    owner_launch(r, "sewer");
    assert_setting_was_kept(r);
}

RUN_TESTS(CASE(going_home_saves_and_writes_only_changes),
          CASE(a_low_battery_saves_and_an_empty_one_switches_off),
          CASE(a_bus_that_stays_stuck_saves_and_restarts),
          CASE(a_damaged_save_is_set_aside_and_a_worn_flash_is_reported),
          CASE(brightness_and_clock_are_kept_and_the_safe_clock_needs_no_picture),
          CASE(an_idle_screen_dims_goes_dark_and_on_the_battery_switches_off),
          CASE(keys_alone_serve_when_no_chip_answers_and_the_chips_may_come_back),
          CASE(noise_on_the_i2c_bus_presses_nothing),
          CASE(a_game_is_heard_and_the_launcher_is_silent),
          CASE(a_computer_that_stops_reading_or_asking_does_not_keep_the_board))
