/* Draws a turn of the test card with scanlines on, as a port with a real panel would, and prints a
 * line of figures for each picture. The input is the settings, a byte each, and whether the labels
 * are hidden. */
#include "afterglow/hash.h"
#include "afterglow/scan.h"
#include "portable/stage.h"
#include "portable/system.h"
#include "testcard/testcard.h"

static stage s;

static uint32_t hash_field(uint32_t hash) {
    for (int y = 0; y < s.band_rows && s.band.top + y < s.list.height_px; y++) {
        ag_rows field = (s.band.top + y) % 2 ? AG_ODD_ROWS : AG_EVEN_ROWS;
        if (s.list.field == AG_ALL_ROWS || s.list.field == field) {
            hash = ag_hash_halfwords(hash, s.band.pixels + y * s.band.stride_px, s.list.width_px);
        }
    }
    return hash;
}

/* What the band's painting spent on doubling its columns, which is the same for any pixels. */
static uint32_t time_scan_out(void) {
    const ag_layout layout = {.rows = s.list.field, .packed = true, .half_width = true};
    if (((const tc_script *)s.state)->settings[TC_LAYOUT] != TC_HALF_PACKED) {
        return 0;
    }
    const ag_band stored = ag_layout_band(layout, &s.band);
    uint32_t began = system_clock();
    ag_scan_out(layout, &stored, &s.band, s.list.width_px);
    return system_clock() - began;
}

static void show_picture(ag_rows field) {
    uint32_t began = system_clock();
    GAME.step(s.state, (ag_content){0}, NULL);
    uint32_t stepped = system_clock();
    ag_list_begin(&s.list);
    s.list.wanted_field = field;
    GAME.draw(s.state, (ag_content){0}, s.art, &s.list, 0);
    uint32_t submitted = system_clock();
    uint32_t paint = 0;
    uint32_t scan_out = 0;
    uint32_t hash = AG_HASH_START;
    for (s.band.top = 0; s.band.top < s.list.height_px; s.band.top += s.band_rows) {
        uint32_t band_began = system_clock();
        ag_paint(&s.list, &s.band, ag_kernels_best());
        paint += system_clock() - band_began;
        hash = hash_field(hash);
        scan_out += time_scan_out();
    }
    system_print(
        ag_format("on update=%d submit=%d paint=%d ", (int)system_instructions(stepped - began),
                  (int)system_instructions(submitted - stepped), (int)system_instructions(paint))
            .chars);
    system_print(ag_format("scan_out=%d hash=%d dropped=%d\n", (int)system_instructions(scan_out),
                           (int)(hash >> 1), s.list.dropped)
                     .chars);
}

int main(void) {
    uint8_t given[TC_SETTINGS + 1] = {0};
    system_read_input(given, sizeof given);
    stage_set(&s);
    tc_script *script = s.state;
    for (int i = 0; i < TC_SETTINGS; i++) {
        script->settings[i] = given[i];
    }
    script->labels_hidden = given[TC_SETTINGS];
    for (int tick = 0; tick <= TC_TURN_TICKS; tick++) {
        show_picture(tick % 2 ? AG_ODD_ROWS : AG_EVEN_ROWS);
    }
    return 0;
}
