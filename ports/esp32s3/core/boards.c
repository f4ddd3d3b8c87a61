#include "board.h"

enum { ROWS_REVERSED = 0x80, AXES_SWAPPED = 0x20, BLUE_FIRST = 0x08 };

/* Waveshare's ESP32-S3-Touch-AMOLED-2.16, held with its keys on top. */
const fw_board fw_amoled216 = {
    .name = "amoled216",
    .panel = {&drv_co5300, .orientation = ROWS_REVERSED | AXES_SWAPPED},
    .width_px = 480,
    .height_px = 480,
    .fast_mhz = 80,
    .safe_mhz = 40,
    .burns_in = true,
    .panel_pins = {.select = 12,
                   .clock = 38,
                   .data = {4, 5, 6, 7},
                   .command = FW_NO_PIN,
                   .reset = 39,
                   .backlight = FW_NO_PIN},
    .keys = {{0, false}, {18, false}, {16, true}},
    .i2c_data_pin = 15,
    .i2c_clock_pin = 14,
    .has_touch = true,
    .has_tilt = true,
    .has_power_chip = true,
    .has_codec = true,
    .touch_reset_pin = 40,
    .touch_is_turned = true,
    .sound_pins =
        {.master_clock = 42, .bit_clock = 9, .word_clock = 45, .data = 8, .amplifier = 46},
    .cable_out_pin = 43,
    .cable_in_pin = 44,
};

/* An ST7796 module wired to a development board with octal PSRAM. These are SPI2's own pins,
 * which avoid the delay of the GPIO matrix. */
const fw_board fw_st7796 = {
    .name = "st7796",
    .panel = {&drv_st7796, .orientation = AXES_SWAPPED | BLUE_FIRST},
    .width_px = 480,
    .height_px = 320,
    .fast_mhz = 80,
    .safe_mhz = 40,
    .panel_pins = {.select = 10,
                   .clock = 12,
                   .data = {11, FW_NO_PIN, FW_NO_PIN, FW_NO_PIN},
                   .command = 9,
                   .reset = 14,
                   .backlight = 21},
    .keys = {{0, false}, {4, false}, {5, false}},
    .i2c_data_pin = FW_NO_PIN,
    .i2c_clock_pin = FW_NO_PIN,
    .touch_reset_pin = FW_NO_PIN,
    .cable_out_pin = 17,
    .cable_in_pin = 18,
};
