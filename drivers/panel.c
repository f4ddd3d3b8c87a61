#include "panel.h"

enum { RESET_MS = 10, AFTER_RESET_MS = 130, AFTER_SLEEP_OUT_MS = 130, AFTER_SLEEP_IN_MS = 100 };

bool drv_panel_await(drv_panel *panel, uint32_t queued) {
    while ((int32_t)(queued - panel->collected) > 0) {
        drv_outcome outcome = panel->bus->collect(panel->bus->user, DRV_PANEL_WAIT_MS);
        if (outcome == DRV_LATE) {
            return false;
        }
        panel->spoilt += outcome == DRV_SPOILT;
        panel->collected++;
    }
    return true;
}

bool drv_panel_queue(drv_panel *panel, drv_transfer transfer) {
    bool taken = drv_panel_await(panel, panel->queued + 1 - DRV_SPI_QUEUE) &&
                 panel->bus->queue(panel->bus->user, &transfer);
    panel->queued += taken;
    return taken;
}

static bool send(drv_panel *panel, drv_setting setting) {
    return panel->desc->chip->send(panel, setting.command, &setting.parameter, setting.count);
}

/* The time runs from when the command has left, not from when it was queued. */
static bool send_and_rest(drv_panel *panel, uint8_t command, int rest_ms) {
    if (!send(panel, (drv_setting){.command = command}) || !drv_panel_await(panel, panel->queued)) {
        return false;
    }
    panel->bus->sleep_ms(panel->bus->user, rest_ms);
    return true;
}

bool drv_panel_start(drv_panel *panel) {
    const drv_spi *bus = panel->bus;
    const drv_panel_desc *desc = panel->desc;
    if (!drv_panel_await(panel, panel->queued)) {
        return false;
    }
    bus->hold_reset(bus->user, true);
    bus->sleep_ms(bus->user, RESET_MS);
    bus->hold_reset(bus->user, false);
    bus->sleep_ms(bus->user, AFTER_RESET_MS);
    bool good = send_and_rest(panel, DCS_SLEEP_OUT, AFTER_SLEEP_OUT_MS);
    for (const drv_setting *each = desc->chip->settings; good && each->command; each++) {
        good = send(panel, *each);
    }
    return good && send(panel, (drv_setting){DCS_PIXEL_FORMAT, 1, DCS_RGB565}) &&
           send(panel, (drv_setting){DCS_ORIENTATION, 1, desc->orientation}) &&
           send(panel,
                (drv_setting){.command = desc->inverted ? DCS_INVERSION_ON : DCS_INVERSION_OFF}) &&
           drv_panel_brightness(panel, 0) && send(panel, (drv_setting){.command = DCS_DISPLAY_ON});
}

bool drv_panel_stop(drv_panel *panel) {
    return drv_panel_brightness(panel, 0) &&
           send(panel, (drv_setting){.command = DCS_DISPLAY_OFF}) &&
           send_and_rest(panel, DCS_SLEEP_IN, AFTER_SLEEP_IN_MS);
}

bool drv_panel_brightness(drv_panel *panel, uint8_t level) {
    return panel->desc->chip->set_brightness(panel, level);
}

static bool send_range(drv_panel *panel, uint8_t command, int first, int count) {
    int last = first + count - 1;
    uint8_t range[] = {(uint8_t)(first >> 8), (uint8_t)first, (uint8_t)(last >> 8), (uint8_t)last};
    return panel->desc->chip->send(panel, command, range, sizeof range);
}

bool drv_panel_window(drv_panel *panel, int left, int top, int width_px, int height_px) {
    panel->continuing = false;
    return send_range(panel, DCS_COLUMNS, left, width_px) &&
           send_range(panel, DCS_ROWS, top, height_px);
}

bool drv_panel_write(drv_panel *panel, const uint16_t *pixels, int count_px) {
    uint8_t command = panel->continuing ? DCS_WRITE_MORE : DCS_WRITE;
    panel->continuing = true;
    return panel->desc->chip->send(panel, command, (const uint8_t *)pixels,
                                   (size_t)count_px * sizeof *pixels);
}
