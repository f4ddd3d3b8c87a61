/* Scanlines and layouts. This is built twice: with AG_SCANLINES at 1, and at 0. */
#include "afterglow/image.h"
#include "afterglow/scan.h"
#include "sheet.h"
#include <stdlib.h>
#include <string.h>

enum { LAYOUTS = 3 * 2 * 2, GUARD = 0xA55A, GUARD_PX = 6 };

static ag_layout layout_at(int index) {
    return (ag_layout){index % 3, index / 3 % 2, index / 6 % 2};
}

static bool holds_row(ag_layout layout, int y) {
    return layout.rows == AG_ALL_ROWS || (layout.rows == AG_ODD_ROWS) == y % 2;
}

static ag_colour scanned(ag_colour colour, int panel_y, int intensity) {
    return AG_SCANLINES && panel_y % 2 ? plain_darken(colour, intensity) : colour;
}

TEST(every_colour_at_every_intensity_follows_the_formula) {
    enum { COLOURS = 65536 };
    static _Alignas(4) ag_colour every[COLOURS];
    static _Alignas(4) ag_colour row[COLOURS];
    static ag_colour right[COLOURS];
    for (int i = 0; i < COLOURS; i++) {
        every[i] = i;
    }
    for (int intensity = 0; intensity < 256; intensity += AG_SCANLINES ? 1 : 51) {
        for (int i = 0; i < COLOURS; i++) {
            right[i] = scanned(i, 1, intensity);
        }
        for (int k = 0; ag_kernels_at(k); k++) {
            memcpy(row, every, sizeof row);
            ag_scanline_pass((ag_layout){0}, &(ag_band){row, COLOURS, 1, 1}, COLOURS, intensity,
                             ag_kernels_at(k));
            assert_true(memcmp(row, right, sizeof row) == 0);
        }
        assert_int_equal(memcmp(row, every, sizeof row) == 0, !AG_SCANLINES || intensity < 3);
    }
    assert_int_equal(row[AG_WHITE], AG_SCANLINES ? AG_BLACK : AG_WHITE);
}

/* An ink is dimmed a channel at a time, so every value of each channel stands for every colour. */
TEST(dimmed_inks_follow_it_at_every_intensity) {
    for (int intensity = 0; intensity < 256; intensity++) {
        sheet_begin();
        ag_list *layer = ag_draw_layer(
            &list, &(ag_layer_desc){.intensity = intensity, .by_inks = true, .max_items = 64});
        for (int x = 0; x < 64; x++) {
            ag_colour ink = AG_565(x / 2, x, 31 - x % 32);
            ag_draw_rect(layer, (ag_rect){x, 0, x + 1, 2}, ink, AG_SOLID);
            want(x, 0, ink, AG_SOLID);
            want(x, 1, scanned(ink, 1, intensity), AG_SOLID);
        }
        sheet_check();
    }
}

static ag_colour pattern(int x, int y) { return ag_scramble(y * 1000 + x) | 0x1084; }

/* As a port that holds the picture does it: one band, which may begin on an odd row. */
static void check_band(ag_layout layout, int width_px, int top, int rows, bool in_place) {
    enum { ROOM = 2 * GUARD_PX + 80 * 6 };
    _Alignas(4) ag_colour memory[2][ROOM];
    for (int i = 0; i < 2 * ROOM; i++) {
        memory[i / ROOM][i % ROOM] = GUARD;
    }
    const int stride_px = (width_px + 3) & ~1;
    const int stored_px = ag_layout_rect(layout, (ag_rect){0, 0, width_px, 0}).right;
    const ag_band panel = {memory[0] + GUARD_PX, stride_px, top, rows};
    const ag_band stored =
        ag_layout_band(layout, &(ag_band){memory[!in_place] + GUARD_PX, stride_px, top, rows});
    for (int i = 0; i < stored.rows * stored_px; i++) {
        stored.pixels[i / stored_px * stored.stride_px + i % stored_px] =
            pattern(i % stored_px, stored.top + i / stored_px);
    }
    ag_scanline_pass(layout, &stored, stored_px, AG_SCANLINES_USUAL, ag_kernels_best());
    ag_scan_out(layout, &stored, &panel, width_px);
    for (int i = -GUARD_PX; i < ROOM - GUARD_PX; i++) {
        int x = i % stride_px;
        int y = top + i / stride_px;
        if (i < 0 || x >= width_px || y >= top + rows) {
            assert_int_equal(panel.pixels[i], GUARD);
            assert_int_equal(memory[1][GUARD_PX + i], GUARD);
        } else if (holds_row(layout, y)) {
            ag_colour colour = pattern(x >> layout.half_width, y >> (layout.rows != AG_ALL_ROWS));
            assert_int_equal(panel.pixels[i], scanned(colour, y, AG_SCANLINES_USUAL));
        } else if (!in_place || !layout.packed) {
            assert_int_equal(panel.pixels[i], GUARD);
        }
    }
}

TEST(the_panels_odd_rows_are_dark_in_every_layout_and_the_guards_hold) {
    for (int i = 0; i < LAYOUTS; i++) {
        for (int width_px = 1; width_px < 76; width_px++) {
            for (int shape = 0; shape < 2 * 2 * 5; shape++) {
                check_band(layout_at(i), width_px, 4 + shape % 2, 1 + shape / 4, shape / 2 % 2);
            }
        }
    }
}

static void count_darken(ag_colour *out, int count, ag_colour intensity) { *out += 1; }

TEST(an_even_field_skips_the_pass) {
    for (int i = 0; i < LAYOUTS; i++) {
        _Alignas(4) ag_colour calls[2] = {0};
        ag_layout layout = layout_at(i);
        ag_scanline_pass(layout, &(ag_band){calls, 0, 0, 10}, 2, AG_SCANLINES_USUAL,
                         &(ag_kernels){.darken = count_darken});
        assert_int_equal(calls[0], AG_SCANLINES * ((int[]){5, 0, 10})[layout.rows]);
    }
}

/* Everything opaque that the engine draws, in a layer's own pixels. */
static void draw_things(ag_list *on, int intensity) {
    static ag_colour texels[2][16];
    ag_random random = 9;
    for (int i = 0; i < 16; i++) {
        texels[0][i] = pattern(i, 0);
    }
    ag_darken(texels[1], texels[0], 16, intensity);
    ag_draw_clear(on, AG_RGB(200, 180, 90));
    for (int i = 0; i < 12; i++) {
        const ag_image image = {texels[0],  4,           4, i % 4 ? 4 : 0, i % 2 ? texels[1] : NULL,
                                i % 3 == 0, texels[0][1]};
        ag_corner corners[3];
        for (int k = 0; k < 3; k++) {
            ag_vec3 some = ag_random_in_cube(&random);
            corners[k] = (ag_corner){ag_point_at(40 + some.x * 45, 20 + some.y * 25),
                                     ag_v2(some.z * 9, (float)k), 2 + some.z, pattern(i, k)};
        }
        ag_draw_surface(
            on, corners, 3,
            &(ag_surface){i % 3, &(ag_image){texels[0], 4, 4, 4, .dim_pixels = image.dim_pixels},
                          i % 5 ? 0 : 70});
        ag_draw_line(on, corners[0].at, corners[1].at, pattern(i, 3), AG_SOLID);
        ag_draw_image(on, &image, i * 6, i * 3, AG_SOLID);
    }
}

TEST(a_layer_is_the_same_by_inks_and_by_the_pass_and_labels_stay_bright) {
    static ag_colour bare[HEIGHT][WIDTH];
    sheet_begin();
    draw_things(&list, 0);
    sheet_paint();
    memcpy(bare, painted, sizeof bare);
    /* The list is used again and again, so this switches the effect off and on. */
    for (int trial = 0; trial < LAYOUTS * 2 * 4; trial++) {
        const ag_layer_desc desc = {layout_at(trial / 8), ((int[]){112, 0, 255, 31})[trial % 4],
                                    trial / 4 % 2, 80, 4000};
        const ag_layout layout = desc.layout;
        sheet_begin();
        ag_list *layer = ag_draw_layer(&list, &desc);
        draw_things(layer, desc.intensity);
        assert_int_equal(layer->dropped, 0);
        assert_in_range(list.data.used, 1, ag_layer_bytes(&desc, WIDTH, HEIGHT));
        for (int i = 0; i < AREA; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            if (holds_row(layout, y)) {
                want(x, y,
                     scanned(bare[y >> (layout.rows != AG_ALL_ROWS)][x >> layout.half_width], y,
                             desc.intensity),
                     AG_SOLID);
            } else if (x == 0 && layout.packed) {
                ag_draw_rect(&list, (ag_rect){0, y, WIDTH, y + 1}, AG_BLACK, AG_SOLID);
            }
        }
        ag_draw_rect(&list, (ag_rect){5, 6, 6, 8}, AG_WHITE, AG_SOLID);
        wanted[6][5] = wanted[7][5] = AG_WHITE;
        sheet_check();
    }
}

TEST(any_game_can_darken_what_it_has_drawn) {
    for (int trial = 0; trial < 8; trial++) {
        sheet_begin_by_chance();
        ag_list_whole_screen(&list);
        int intensity = trial * 50 - 50;
        ag_draw_scanlines(&list, intensity);
        for (int i = 0; i < AREA; i++) {
            wanted[i / WIDTH][i % WIDTH] =
                scanned(ground[i / WIDTH][i % WIDTH], i / WIDTH, ag_clampi(intensity, 0, 255));
        }
        sheet_check();
    }
}

RUN_TESTS(CASE(every_colour_at_every_intensity_follows_the_formula),
          CASE(dimmed_inks_follow_it_at_every_intensity),
          CASE(the_panels_odd_rows_are_dark_in_every_layout_and_the_guards_hold),
          CASE(an_even_field_skips_the_pass),
          CASE(a_layer_is_the_same_by_inks_and_by_the_pass_and_labels_stay_bright),
          CASE(any_game_can_darken_what_it_has_drawn))
