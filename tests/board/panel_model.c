#include "panel_model.h"

#include <string.h>

enum { SWAPS_AXES = 0x20, REVERSES_COLUMNS = 0x40, REVERSES_ROWS = 0x80, BLUE_FIRST = 0x08 };
enum { ST7796_COLUMNS = 320, CO5300_RESET_EDGE = 453, NO_COMMAND = -1, HEADER_CLOCKS = 32 };

static int columns_of(const panel_model *panel) {
    return panel->kind == PANEL_CO5300 ? PANEL_SIDE_PX : ST7796_COLUMNS;
}

static void reset_chip(panel_model *panel) {
    memset(&panel->chip, 0, sizeof panel->chip);
    bool amoled = panel->kind == PANEL_CO5300;
    panel->chip.takes_spi_pixels = !amoled;
    panel->chip.format = amoled ? 0x77 : 0x66;
    panel->chip.right = amoled ? CO5300_RESET_EDGE : ST7796_COLUMNS - 1;
    panel->chip.bottom = amoled ? CO5300_RESET_EDGE : PANEL_SIDE_PX - 1;
    panel->chip.written_px = -1;
    panel->chip.command = NO_COMMAND;
}

int panel_light(const panel_model *panel) {
    int level = panel->kind == PANEL_CO5300 ? panel->chip.brightness : panel->backlight;
    return panel->chip.awake && panel->chip.on ? level : 0;
}

/* The AMOLED's own top is on the right when the keys are up. The LCD's glass is mirrored, and has
 * blue first. */
uint16_t panel_pixel(const panel_model *panel, int x, int y) {
    bool amoled = panel->kind == PANEL_CO5300;
    unsigned value = panel->memory[amoled ? PANEL_SIDE_PX - 1 - x : x][y];
    if (amoled == ((panel->chip.orientation & BLUE_FIRST) != 0)) {
        value = value >> 11 | (value & 0x07E0) | value << 11;
    }
    return (uint16_t)(panel->chip.inverted ? ~value : value);
}

static void store_row(panel_model *panel, int row, const uint8_t *bytes) {
    uint8_t how = panel->chip.orientation;
    for (int column = panel->chip.left; column <= panel->chip.right; column++, bytes += 2) {
        int x = how & SWAPS_AXES ? row : column;
        int y = how & SWAPS_AXES ? column : row;
        x = how & REVERSES_COLUMNS ? columns_of(panel) - 1 - x : x;
        y = how & REVERSES_ROWS ? PANEL_SIDE_PX - 1 - y : y;
        panel->memory[y][x] = (uint16_t)(bytes[0] << 8 | bytes[1]);
    }
}

static void take_pixels(panel_model *panel, bool continues, const uint8_t *bytes, size_t count,
                        uint64_t at_us) {
    world *w = panel->world;
    int width_px = panel->chip.right - panel->chip.left + 1;
    int window_px = width_px * (panel->chip.bottom - panel->chip.top + 1);
    int first_px = continues ? panel->chip.written_px : 0;
    int end_px = first_px + (int)count / 2;
    bool swapped = panel->chip.orientation & SWAPS_AXES;
    REQUIRE(w, panel->chip.takes_spi_pixels, "pixels before C4 allows them");
    REQUIRE(w, (panel->chip.format & 7) == 5, "pixels in format %02X", panel->chip.format);
    REQUIRE(w, first_px >= 0, "a continued write in a new window");
    REQUIRE(w, count % (4 * (size_t)width_px) == 0, "a write of other than pairs of rows");
    REQUIRE(w, end_px <= window_px, "pixels past the window's end");
    REQUIRE(w,
            (swapped ? panel->chip.bottom : panel->chip.right) < columns_of(panel) &&
                (swapped ? panel->chip.right : panel->chip.bottom) < PANEL_SIDE_PX,
            "a window outside the panel");
    for (int px = first_px; !w->complaint[0] && px < end_px; px += width_px) {
        store_row(panel, panel->chip.top + px / width_px, bytes + 2 * (px - first_px));
    }
    panel->frame_began_us = continues ? panel->frame_began_us : at_us;
    panel->chip.written_px = end_px;
    panel->frames += end_px == window_px;
    panel->has_been_written |= end_px == columns_of(panel) * PANEL_SIDE_PX;
}

static void take_range(panel_model *panel, const uint8_t *bytes, int *first, int *last) {
    *first = bytes[0] << 8 | bytes[1];
    *last = bytes[2] << 8 | bytes[3];
    REQUIRE(panel->world, *first <= *last, "a backward window");
    REQUIRE(panel->world, panel->kind != PANEL_CO5300 || (*first % 2 == 0 && *last % 2 == 1),
            "a window that is not even");
    panel->chip.written_px = -1;
}

/* How many parameters a command has: -1 for one that is not known, and 1000 for pixels. */
enum { UNKNOWN = -1, PIXELS = 1000 };

static int parameters_of(const panel_model *panel, int command) {
    if (memchr((const uint8_t[]){0x10, 0x11, 0x20, 0x21, 0x28, 0x29}, command, 6)) {
        return 0;
    }
    if (command == 0x2A || command == 0x2B || command == 0x2C || command == 0x3C) {
        return command <= 0x2B ? 4 : PIXELS;
    }
    size_t known = panel->kind == PANEL_CO5300 ? 9 : 4;
    return memchr("\x35\x36\x3A\x51\x53\x58\x63\xC4\xFE", command, known) ? 1 : UNKNOWN;
}

static void take_power_command(panel_model *panel, int command, uint64_t at_us) {
    world *w = panel->world;
    if (command == 0x11) {
        REQUIRE(w, at_us >= panel->reset_us + 120 * US_PER_MS, "sleep out too soon after reset");
        panel->woken_us = at_us;
    } else if (command == 0x10) {
        REQUIRE(w, at_us >= panel->woken_us + 120 * US_PER_MS, "sleep in too soon after waking");
        panel->slept_us = at_us;
    } else {
        REQUIRE(w,
                command == 0x28 || (panel->chip.awake && at_us >= panel->woken_us + 60 * US_PER_MS),
                "display on too soon after waking");
        panel->chip.on = command == 0x29;
        return;
    }
    panel->chip.awake = command == 0x11;
    panel->quiet_until_us = at_us + 5 * US_PER_MS;
}

static void take_command(panel_model *panel, int command, const uint8_t *bytes, size_t count,
                         uint64_t at_us) {
    world *w = panel->world;
    int wanted = parameters_of(panel, command);
    REQUIRE(w, !panel->in_reset && at_us >= panel->quiet_until_us, "%02X too soon", command);
    REQUIRE(w, wanted != UNKNOWN && (panel->chip.page == 0 || command == 0xFE),
            "unknown command %02X", command);
    REQUIRE(w, wanted == PIXELS || wanted == (int)count, "%02X with %zu bytes", command, count);
    if (w->complaint[0]) {
        return;
    }
    switch (command) {
    case 0x10:
    case 0x11:
    case 0x28:
    case 0x29:
        take_power_command(panel, command, at_us);
        break;
    case 0x20:
    case 0x21:
        panel->chip.inverted = command == 0x21;
        break;
    case 0x2A:
        take_range(panel, bytes, &panel->chip.left, &panel->chip.right);
        break;
    case 0x2B:
        take_range(panel, bytes, &panel->chip.top, &panel->chip.bottom);
        panel->windows++;
        break;
    case 0x2C:
    case 0x3C:
        take_pixels(panel, command == 0x3C, bytes, count, at_us);
        break;
    case 0x36:
        panel->chip.orientation = bytes[0];
        break;
    case 0x3A:
        panel->chip.format = bytes[0];
        break;
    case 0x51:
        panel->chip.brightness = bytes[0];
        break;
    case 0xC4:
        panel->chip.takes_spi_pixels = bytes[0] >> 7;
        break;
    case 0xFE:
        panel->chip.page = bytes[0];
        break;
    default:
        break;
    }
    panel->has_shown_noise |= panel_light(panel) > 0 && !panel->has_been_written;
}

static void deliver_with_header(panel_model *panel, const drv_transfer *sent, const uint8_t *bytes,
                                uint64_t at_us) {
    int command = (uint8_t)(sent->header >> 8);
    bool pixels = parameters_of(panel, command) == PIXELS;
    REQUIRE(panel->world,
            sent->has_header && sent->quad == pixels &&
                (sent->header & 0xFFFF00FF) == (pixels ? 0x32000000 : 0x02000000),
            "a bad header, %08X", sent->header);
    take_command(panel, command, bytes, sent->count, at_us);
}

static void deliver_by_command_line(panel_model *panel, const drv_transfer *sent,
                                    const uint8_t *bytes, uint64_t at_us) {
    REQUIRE(panel->world, !sent->has_header && !sent->quad, "an ST7796 has one data line");
    REQUIRE(panel->world, sent->is_command ? sent->count == 1 : panel->chip.command != NO_COMMAND,
            "bytes that follow no command");
    int command = sent->is_command ? bytes[0] : panel->chip.command;
    bool waits = sent->is_command && parameters_of(panel, command) > 0;
    panel->chip.command = waits ? command : NO_COMMAND;
    if (!waits) {
        take_command(panel, command, bytes, sent->is_command ? 0 : sent->count, at_us);
    }
}

static bool is_due(int *countdown) { return *countdown > 0 && --*countdown == 0; }

/* The chip takes a transfer at once, but as of the time when it will reach the wire. */
static bool queue(void *user, const drv_transfer *sent) {
    panel_model *panel = user;
    world *w = panel->world;
    bool is_lent = sent->count > DRV_SPI_COPIED_BYTES;
    REQUIRE(w, panel->queued - panel->collected < DRV_SPI_QUEUE, "the queue is full");
    REQUIRE(w, sent->count <= DRV_SPI_MOST_BYTES, "a transfer too long for DMA");
    REQUIRE(w, !is_lent || (uintptr_t)sent->bytes % 4 == 0, "a buffer that is not aligned");
    if (w->complaint[0] || (is_lent && is_due(&panel->refuses_in))) {
        return false;
    }
    panel_transfer *kept = &panel->queue[panel->queued++ % DRV_SPI_QUEUE];
    kept->lent = is_lent ? sent->bytes : NULL;
    kept->count = sent->count;
    kept->spoilt = is_lent && is_due(&panel->spoils_in);
    if (sent->count > 0) {
        memcpy(kept->bytes, sent->bytes, sent->count);
    }
    panel->idle_gaps += is_lent && panel->chip.written_px > 0 && panel->wire_free_us < w->now_us;
    uint64_t at_us = w->now_us > panel->wire_free_us ? w->now_us : panel->wire_free_us;
    at_us = (at_us > panel->stalled_until_us ? at_us : panel->stalled_until_us) + TRANSACTION_US;
    size_t clocks = (sent->has_header ? HEADER_CLOCKS : 0) + sent->count * (sent->quad ? 2 : 8);
    kept->ends_us = panel->wire_free_us = at_us + clocks / (size_t)panel->mhz;
    static const uint8_t underrun[DRV_SPI_MOST_BYTES] = {0x5A};
    (panel->kind == PANEL_CO5300 ? deliver_with_header : deliver_by_command_line)(
        panel, sent, kept->spoilt ? underrun : kept->bytes, at_us);
    return true;
}

static drv_outcome collect(void *user, int wait_ms) {
    panel_model *panel = user;
    world *w = panel->world;
    const panel_transfer *oldest = &panel->queue[panel->collected % DRV_SPI_QUEUE];
    uint64_t limit_us = w->now_us + (uint64_t)wait_ms * US_PER_MS;
    REQUIRE(w, panel->collected != panel->queued, "a wait for nothing");
    if (panel->collected == panel->queued || oldest->ends_us > limit_us) {
        w->now_us = limit_us;
        return DRV_LATE;
    }
    REQUIRE(w, !oldest->lent || memcmp(oldest->lent, oldest->bytes, oldest->count) == 0,
            "a buffer was changed in flight");
    w->now_us = w->now_us > oldest->ends_us ? w->now_us : oldest->ends_us;
    panel->collected++;
    return oldest->spoilt ? DRV_SPOILT : DRV_SENT;
}

static void hold_reset(void *user, bool held) {
    panel_model *panel = user;
    world *w = panel->world;
    if (held) {
        REQUIRE(w, w->now_us >= panel->wire_free_us, "a reset during a transfer");
        REQUIRE(w, !panel->slept_us || w->now_us >= panel->slept_us + 83 * US_PER_MS,
                "a reset too soon after sleep in");
    } else {
        REQUIRE(w, !panel->in_reset || w->now_us >= panel->reset_us + 10, "too short a reset");
    }
    reset_chip(panel);
    panel->has_been_written = false;
    panel->in_reset = held;
    panel->reset_us = w->now_us;
    panel->quiet_until_us = w->now_us + 5 * US_PER_MS;
}

static void set_backlight(void *user, uint8_t level) {
    panel_model *panel = user;
    panel->backlight = level;
    panel->has_shown_noise |= panel_light(panel) > 0 && !panel->has_been_written;
}

static void sleep_ms(void *user, int ms) {
    ((panel_model *)user)->world->now_us += (uint64_t)ms * US_PER_MS;
}

void panel_power_on(panel_model *panel, world *where, panel_kind kind) {
    memset(panel, 0, sizeof *panel);
    memset(panel->memory, 0xA5, sizeof panel->memory);
    panel->bus = (drv_spi){panel, queue, collect, hold_reset, set_backlight, sleep_ms};
    panel->world = where;
    panel->kind = kind;
    panel->mhz = 80;
    panel->reset_us = where->now_us;
    reset_chip(panel);
}
