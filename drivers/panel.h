/* A display controller with the usual (MIPI DCS) commands, written to without waiting.
 *
 * Commands and pixels alike join the bus's queue, so that the wire never stands idle for a reply.
 * A frame is one window, one write, and then continued writes. */
#ifndef DRIVERS_PANEL_H
#define DRIVERS_PANEL_H

#include "bus.h"

enum { DRV_PANEL_WAIT_MS = 100 }; /* the longest transfer takes 7 */

enum {
    DCS_SLEEP_IN = 0x10,
    DCS_SLEEP_OUT = 0x11,
    DCS_INVERSION_OFF = 0x20,
    DCS_INVERSION_ON = 0x21,
    DCS_DISPLAY_OFF = 0x28,
    DCS_DISPLAY_ON = 0x29,
    DCS_COLUMNS = 0x2A,
    DCS_ROWS = 0x2B,
    DCS_WRITE = 0x2C,
    DCS_ORIENTATION = 0x36,
    DCS_PIXEL_FORMAT = 0x3A,
    DCS_WRITE_MORE = 0x3C,
    DCS_BRIGHTNESS = 0x51,
    DCS_RGB565 = 0x55, /* as a pixel format */
};

typedef struct drv_panel drv_panel;

typedef struct {
    uint8_t command, count, parameter;
} drv_setting;

/* What differs between controllers. */
typedef struct {
    int data_lines;
    const drv_setting *settings; /* sent after waking; a command of 0 ends them */
    bool (*send)(drv_panel *panel, uint8_t command, const uint8_t *bytes, size_t count);
    bool (*set_brightness)(drv_panel *panel, uint8_t level);
} drv_panel_chip;

extern const drv_panel_chip drv_co5300, drv_st7796;

/* How a panel is mounted and made. */
typedef struct {
    const drv_panel_chip *chip;
    uint8_t orientation; /* the MADCTL that puts the picture upright */
    bool inverted;       /* as IPS glass usually is */
} drv_panel_desc;

/* Fill in the first two, and zero the rest. */
struct drv_panel {
    const drv_panel_desc *desc;
    const drv_spi *bus;
    uint32_t queued, collected; /* counts of transfers */
    uint32_t spoilt;
    bool continuing;
};

/* All of these are false if the bus refused or stalled. The next window starts afresh. */

/* Resets the panel, and leaves it on but dark, since its memory holds noise. Takes 270 ms. */
bool drv_panel_start(drv_panel *panel);
bool drv_panel_stop(drv_panel *panel);
bool drv_panel_brightness(drv_panel *panel, uint8_t level);
/* All four are even. */
bool drv_panel_window(drv_panel *panel, int left, int top, int width_px, int height_px);
/* An even number of the window's rows, high byte first. They belong to the bus until
 * drv_panel_await has returned true for the value that `queued` has after this call. */
bool drv_panel_write(drv_panel *panel, const uint16_t *pixels, int count_px);
bool drv_panel_await(drv_panel *panel, uint32_t queued);

/* For a chip's `send`. */
bool drv_panel_queue(drv_panel *panel, drv_transfer transfer);

#endif
