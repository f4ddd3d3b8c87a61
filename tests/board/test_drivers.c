/* Each driver alone on its model, and proof that the models refuse what they should. */
#include "axp2101.h"
#include "board.h"
#include "check.h"
#include "cst9220.h"
#include "i2c_models.h"
#include "panel_model.h"
#include "qmi8658.h"
#include <string.h>

static world w;
static panel_model glass;
static drv_panel panel;
static i2c_models chips;
static _Alignas(4) uint16_t rows[36 * PANEL_SIDE_PX];

static void start(const fw_board *board) {
    w = (world){0};
    panel_power_on(&glass, &w, board == &fw_amoled216 ? PANEL_CO5300 : PANEL_ST7796);
    i2c_power_on(&chips, &w);
    panel = (drv_panel){.desc = &board->panel, .bus = &glass.bus};
    assert_true(drv_panel_start(&panel));
    assert_true(drv_panel_window(&panel, 0, 0, board->width_px, board->height_px));
    assert_string_equal(w.complaint, "");
}

static void command(uint8_t code) { panel.desc->chip->send(&panel, code, NULL, 0); }

static void assert_refused(const char *words) {
    if (!strstr(w.complaint, words)) {
        fail_msg("\"%s\" is not in \"%s\"", words, w.complaint);
    }
    start(&fw_amoled216);
}

TEST(red_lands_at_the_top_left_of_either_panel) {
    const fw_board *const boards[] = {&fw_amoled216, &fw_st7796};
    for (int i = 0; i < 2; i++) {
        start(boards[i]);
        memcpy(rows, "\xF8\x00\x00\x1F", 4);
        assert_true(drv_panel_write(&panel, rows, 2 * PANEL_SIDE_PX));
        assert_true(drv_panel_stop(&panel));
        assert_int_equal(panel_pixel(&glass, 0, 0), 0xF800);
        assert_int_equal(panel_pixel(&glass, 1, 0), 0x001F);
        assert_int_equal(panel_pixel(&glass, 0, 2), panel_pixel(&glass, 479, 319));
        assert_true(drv_panel_start(&panel));
        assert_string_equal(w.complaint, "");
    }
}

TEST(the_panel_model_refuses_bad_order_and_timing) {
    start(&fw_amoled216);
    panel.continuing = true;
    drv_panel_write(&panel, rows, 2 * PANEL_SIDE_PX);
    assert_refused("continued write in a new window");
    command(DCS_SLEEP_OUT);
    command(DCS_INVERSION_OFF);
    assert_refused("20 too soon");
    command(DCS_SLEEP_OUT);
    w.now_us += 20 * US_PER_MS;
    command(DCS_DISPLAY_ON);
    assert_refused("display on too soon");
    glass.bus.hold_reset(&glass, true);
    assert_refused("reset during a transfer");
    glass.chip.takes_spi_pixels = false;
    drv_panel_write(&panel, rows, 2 * PANEL_SIDE_PX);
    assert_refused("before C4");
    command(DCS_COLUMNS);
    assert_refused("2A with 0 bytes");
    drv_panel_brightness(&panel, 1);
    assert_true(glass.has_shown_noise);
}

TEST(the_panel_model_refuses_bad_buffers_and_windows) {
    start(&fw_amoled216);
    drv_panel_window(&panel, 1, 0, 8, 8);
    assert_refused("not even");
    drv_panel_write(&panel, rows + 1, 2 * PANEL_SIDE_PX);
    assert_refused("not aligned");
    drv_panel_write(&panel, rows, PANEL_SIDE_PX);
    assert_refused("pairs of rows");
    drv_panel_write(&panel, rows, 36 * PANEL_SIDE_PX);
    assert_refused("too long");
    drv_panel_window(&panel, 0, 0, 8, 2);
    drv_panel_write(&panel, rows, 32);
    assert_refused("past the window");
    drv_panel_write(&panel, rows, 2 * PANEL_SIDE_PX);
    rows[700]++;
    drv_panel_await(&panel, panel.queued);
    assert_refused("changed in flight");
}

TEST(a_stalled_bus_is_waited_for_only_so_long) {
    start(&fw_amoled216);
    drv_panel_await(&panel, panel.queued);
    uint64_t began_us = w.now_us;
    glass.stalled_until_us = began_us + 150 * US_PER_MS;
    drv_panel_write(&panel, rows, 2 * PANEL_SIDE_PX);
    assert_false(drv_panel_await(&panel, panel.queued));
    assert_int_equal(w.now_us - began_us, DRV_PANEL_WAIT_MS * US_PER_MS);
    assert_true(drv_panel_await(&panel, panel.queued));
}

static drv_touch_report touch_after_ms(int ms) {
    drv_touch_report report;
    w.now_us += (uint64_t)ms * US_PER_MS;
    assert_true(drv_cst9220_read(&chips.touch.chip.bus, &report));
    assert_string_equal(w.complaint, "");
    return report;
}

TEST(nothing_new_is_not_a_lift_and_a_lift_is_not_a_touch) {
    start(&fw_amoled216);
    assert_true(drv_cst9220_start(&chips.touch.chip.bus));
    chips.touch.fingers[0] = (touch_finger){true, 479 - 200, 300};
    assert_int_equal(touch_after_ms(10).contacts[0].x_px, 300);
    assert_memory_equal(chips.touch.report, "\xAB\x12\x0C\xC8\x00\x01\xAB", 7);
    assert_false(touch_after_ms(4).is_new);
    chips.touch.fingers[1] = (touch_finger){true, 9, 17};
    assert_int_equal(touch_after_ms(10).count, 2);
    chips.touch.fingers[0].down = false;
    drv_touch_report report = touch_after_ms(10);
    assert_int_equal(report.count, 1);
    assert_memory_equal(report.contacts, &((drv_contact){1, 17, 470}), sizeof(drv_contact));
    chips.touch.chip.reads_ones = true;
    assert_false(touch_after_ms(10).is_new);
}

TEST(the_accelerometer_gives_counts_and_the_power_chip_each_press_once) {
    start(&fw_amoled216);
    int counts[3];
    drv_qmi8658_read(&chips.tilt.chip.bus, counts);
    assert_refused("before its first sample");
    chips.tilt.right_g = 0.5F;
    assert_true(drv_qmi8658_start(&chips.tilt.chip.bus));
    assert_true(drv_qmi8658_read(&chips.tilt.chip.bus, counts));
    assert_memory_equal(counts, ((int[]){-4096, 0, 8192}), sizeof counts);

    drv_power power;
    const drv_i2c *bus = &chips.power.chip.bus;
    assert_true(drv_axp2101_start(bus) && drv_axp2101_read(bus, &power) && !power.tapped);
    assert_true(power.supply.charging && power.supply.percent == 80);
    power_key(&chips.power, POWER_TAPPED);
    assert_true(drv_axp2101_read(bus, &power) && power.tapped && !power.held);
    assert_true(drv_axp2101_read(bus, &power) && !power.tapped);
    chips.power.chip.reads_ones = true;
    assert_false(drv_axp2101_read(bus, &power));
    assert_string_equal(w.complaint, "");
    drv_write(bus, 0x80, 0);
    assert_refused("power chip's 80");
}

RUN_TESTS(CASE(red_lands_at_the_top_left_of_either_panel),
          CASE(the_panel_model_refuses_bad_order_and_timing),
          CASE(the_panel_model_refuses_bad_buffers_and_windows),
          CASE(a_stalled_bus_is_waited_for_only_so_long),
          CASE(nothing_new_is_not_a_lift_and_a_lift_is_not_a_touch),
          CASE(the_accelerometer_gives_counts_and_the_power_chip_each_press_once))
