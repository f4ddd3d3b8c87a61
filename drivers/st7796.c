/* The ST7796 LCD controller, on SPI with a D/C line. Its gamma and voltages stay as after reset. */
#include "panel.h"

static const drv_setting settings[] = {{0}};

static bool send(drv_panel *panel, uint8_t command, const uint8_t *bytes, size_t count) {
    return drv_panel_queue(panel,
                           (drv_transfer){.is_command = true, .bytes = &command, .count = 1}) &&
           (count == 0 || drv_panel_queue(panel, (drv_transfer){.bytes = bytes, .count = count}));
}

/* The backlight is not in the queue, and must not show what is still to be overwritten. */
static bool set_brightness(drv_panel *panel, uint8_t level) {
    if (!drv_panel_await(panel, panel->queued)) {
        return false;
    }
    panel->bus->set_backlight(panel->bus->user, level);
    return true;
}

const drv_panel_chip drv_st7796 = {1, settings, send, set_brightness};
