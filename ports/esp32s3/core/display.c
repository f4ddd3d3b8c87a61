#include "display.h"

#include "system.h"

enum {
    VECTOR_BYTES = 16,
    VECTOR_PX = 8,
    HELPER_WAIT_MS = 1000,
    TICK_US = 1000000 / AG_TICKS_PER_SECOND,
    OVERHEAD_US = 600, /* of a picture's transfers */
};

#define HELPER_STOPPED "the second core stopped"

static int width_of(ag_rect area) { return area.right - area.left; }
static int height_of(ag_rect area) { return area.bottom - area.top; }

bool fw_display_rest(fw_display *display) {
    return drv_panel_await(&display->panel, display->panel.queued);
}

bool fw_display_is_whole(fw_display *display) {
    return fw_display_rest(display) && display->panel.spoilt == display->spoilt_before;
}

bool fw_display_start(fw_display *display, int mhz) {
    if (!fw_display_rest(display)) {
        return false;
    }
    display->panel.desc = &display->board->panel;
    display->panel.bus = fw_panel_bus(mhz);
    display->mhz = mhz;
    display->brightness = 0;
    return display->panel.bus && drv_panel_start(&display->panel);
}

bool fw_display_brighten(fw_display *display, int level) {
    if (level != display->brightness && !drv_panel_brightness(&display->panel, (uint8_t)level)) {
        return false;
    }
    display->brightness = level;
    return true;
}

static bool clear_panel(fw_display *display, const ag_colour *black, int black_px) {
    const fw_board *board = display->board;
    int step = black_px / board->width_px & ~1;
    bool good = drv_panel_window(&display->panel, 0, 0, board->width_px, board->height_px);
    for (int top = 0; good && top < board->height_px; top += step) {
        int rows = ag_mini(step, board->height_px - top);
        good = drv_panel_write(&display->panel, black, rows * board->width_px);
    }
    return good && fw_display_rest(display);
}

bool fw_display_arrange(fw_display *display, const ag_list_desc *desc, ag_pool *memory) {
    const fw_board *board = display->board;
    /* The panel takes only even windows. Rows of whole vectors also keep each core's stores out of
     * the other's rows. */
    int width_px = (desc->width_px + VECTOR_PX - 1) / VECTOR_PX * VECTOR_PX;
    int height_px = (desc->height_px + 1) & ~1;
    int left = (board->width_px - width_px) / 2 & ~1;
    int top = (board->height_px - height_px) / 2 & ~1;
    display->window = (ag_rect){left, top, left + width_px, top + height_px};

    int band_px = ag_maxi(width_px * FW_BAND_ROWS, 2 * board->width_px);
    ag_pool_take(memory, -(uintptr_t)(memory->memory + memory->used) % VECTOR_BYTES);
    for (int i = 0; i < FW_BANDS; i++) {
        display->bands[i] = ag_pool_take(memory, (size_t)band_px * sizeof(ag_colour));
        display->kernels->fill(display->bands[i], band_px, AG_BLACK);
    }
    return clear_panel(display, display->bands[0], band_px);
}

int fw_display_ticks_per_picture(const fw_display *display) {
    int bits = width_of(display->window) * height_of(display->window) * 16;
    int wire_us = bits / (display->mhz * display->board->panel.chip->data_lines);
    return (wire_us + OVERHEAD_US + TICK_US - 1) / TICK_US;
}

static void paint(const fw_display *display, const ag_band *rows, fw_findings *findings) {
    if (findings->timed) {
        ag_paint_timed(display->list, rows, display->kernels, fw_cycles, findings->cycles);
    } else {
        ag_paint(display->list, rows, display->kernels);
    }
    if (findings->hashed) {
        ag_digest_band(&findings->digest, display->list, rows);
    }
}

bool fw_display_help(fw_display *display) {
    if (!__atomic_exchange_n(&display->on_offer, 0, __ATOMIC_ACQ_REL)) {
        return false;
    }
    paint(display, &display->offered, &display->helpers_findings);
    return true;
}

bool fw_display_put_off(void *display, ag_chore *chore, int ready_rows) {
    bool taken = fw_chores_add(&((fw_display *)display)->chores, chore, ready_rows);
    fw_call_helper();
    return taken;
}

void fw_display_help_submit(fw_display *display) {
    uint32_t began = fw_cycles();
    if (fw_chores_help(&display->chores)) {
        __atomic_fetch_add(&display->chore_cycles, fw_cycles() - began, __ATOMIC_RELAXED);
    }
}

/* A chore is too short to sleep through, if the other core is at it. */
static void do_chores(fw_display *display, int rows) {
    uint32_t began = fw_cycles();
    while (!fw_chores_do(&display->chores, rows)) {
        if (fw_cycles() - began > HELPER_WAIT_MS * 1000 * FW_CYCLES_PER_US) {
            fw_restart(HELPER_STOPPED);
        }
    }
    __atomic_fetch_add(&display->chore_cycles, fw_cycles() - began, __ATOMIC_RELAXED);
}

/* The lower half is only offered. If the other core is slow to take it, this one does. */
static void paint_on_both_cores(fw_display *display, ag_band band, fw_findings *findings) {
    int upper_rows = band.rows / 2;
    display->offered = (ag_band){band.pixels + upper_rows * band.stride_px, band.stride_px,
                                 band.top + upper_rows, band.rows - upper_rows};
    __atomic_store_n(&display->on_offer, 1, __ATOMIC_RELEASE);
    fw_call_helper();
    band.rows = upper_rows;
    paint(display, &band, findings);
    if (!fw_display_help(display) && !fw_await_helper(HELPER_WAIT_MS)) {
        fw_restart(HELPER_STOPPED);
    }
}

/* Paints some rows into the next buffer, once the wire is done with that, and queues them. */
static bool show_band(fw_display *display, int top, int bottom, fw_findings *findings) {
    const int index = display->next_band;
    do_chores(display, bottom);
    uint64_t began_us = fw_now_us();
    if (!drv_panel_await(&display->panel, display->free_after[index])) {
        return false;
    }
    findings->waited_us += (uint32_t)(fw_now_us() - began_us);
    ag_band band = {display->bands[index], width_of(display->window), top, bottom - top};
    if (bottom > display->list->height_px) {
        ag_colour *spare_row = band.pixels + (band.rows - 1) * band.stride_px;
        display->kernels->fill(spare_row, band.stride_px, AG_BLACK);
    }
    paint_on_both_cores(display, band, findings);
    bool sent = drv_panel_write(&display->panel, band.pixels, band.rows * band.stride_px);
    display->free_after[index] = display->panel.queued;
    display->next_band = (index + 1) % FW_BANDS;
    return sent;
}

bool fw_display_show(fw_display *display, const ag_list *list, fw_findings *findings) {
    ag_rect window = display->window;
    display->list = list;
    display->spoilt_before = display->panel.spoilt;
    display->helpers_findings = (fw_findings){.timed = findings->timed, .hashed = findings->hashed};
    bool good = drv_panel_window(&display->panel, window.left, window.top, width_of(window),
                                 height_of(window));
    for (int top = 0, bottom; good && top < height_of(window); top = bottom) {
        bottom = fw_band_bottom(top, height_of(window));
        good = show_band(display, top, bottom, findings);
    }
    do_chores(display, AG_CHORE_DONE); /* those that a stall has left */
    findings->chore_cycles = __atomic_exchange_n(&display->chore_cycles, 0, __ATOMIC_RELAXED);
    ag_digest_merge(&findings->digest, &display->helpers_findings.digest);
    for (int stage = 0; stage < AG_STAGE_COUNT; stage++) {
        findings->cycles[stage] += display->helpers_findings.cycles[stage];
    }
    return good;
}
