/* All that the firmware knows of a board. Another board is one more of these, in boards.c. */
#ifndef FIRMWARE_BOARD_H
#define FIRMWARE_BOARD_H

#include "panel.h"

enum { FW_NO_PIN = -1, FW_MOST_WIDTH_PX = 480 };

/* In the order of the AG_BOARD_ bits. */
typedef enum { FW_KEY_ACTION, FW_KEY_SHIFT, FW_KEY_MENU, FW_KEYS } fw_key;

typedef struct {
    int pin;
    bool high_when_down;
} fw_key_wiring;

typedef struct {
    const char *name;

    drv_panel_desc panel;
    int width_px, height_px; /* upright; the width is a multiple of 8 */
    int fast_mhz, safe_mhz;  /* the SPI clock as it is usually run, and one to fall back on */
    bool burns_in;
    struct {
        int select, clock, data[4], command, reset, backlight;
    } panel_pins;

    fw_key_wiring keys[FW_KEYS];

    int i2c_data_pin, i2c_clock_pin;
    bool has_touch, has_tilt, has_power_chip, has_codec;
    int touch_reset_pin;
    bool touch_is_turned; /* its frame is upright when the picture's top is on the left */
    struct {
        int master_clock, bit_clock, word_clock, data, amplifier;
    } sound_pins;

    int cable_out_pin, cable_in_pin;
} fw_board;

extern const fw_board fw_amoled216, fw_st7796;

#endif
