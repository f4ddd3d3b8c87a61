#include "afterglow/image.h"
#include "sheet.h"
#include <stdlib.h>

static void want_sprite(const ag_image *image, int left, int top, ag_style style) {
    for (int i = 0; i < image->width_px * image->height_px; i++) {
        int x = i % image->width_px;
        int y = i / image->width_px;
        ag_colour pixel = image->pixels[y * image->stride_px + x];
        if (!image->keyed || pixel != image->key) {
            want(left + x, top + y, pixel, style);
        }
    }
}

TEST(sprites_of_every_width_and_kind) {
    for (int trial = 0; trial < 3 * WIDTH; trial++) {
        sheet_begin_by_chance();
        ag_image image = {
            .width_px = 1 + trial / 3, .height_px = any_between(1, 20), .key = any_colour()};
        image.stride_px = trial % 3 ? image.width_px + any_between(0, 3) : 0;
        int offset = any_between(0, 1); /* off a word's boundary */
        int count = offset + (image.height_px - 1) * image.stride_px + image.width_px;
        ag_colour *pixels = malloc(count * sizeof *pixels);
        ag_colour *dim_pixels = malloc(count * sizeof *pixels);
        for (int i = 0; i < count; i++) {
            pixels[i] = any_between(0, 3) ? any_colour() : image.key;
        }
        ag_darken(dim_pixels, pixels, count, list.dim_intensity);
        image.pixels = pixels + offset;
        for (int kind = 0; kind < 8; kind++) {
            image.keyed = kind & 1;
            image.dim_pixels = kind & 2 ? dim_pixels + offset : NULL;
            int left = any_between(-10, WIDTH - image.width_px + 10);
            int top = any_between(-20, HEIGHT);
            ag_draw_image(&list, &image, left, top, kind & 4 ? AG_ADD : AG_SOLID);
            want_sprite(&image, left, top, kind & 4 ? AG_ADD : AG_SOLID);
        }
        sheet_check();
        free(pixels);
        free(dim_pixels);
    }
}

TEST(adding_pixels_holds_for_every_colour) {
    enum { COLOURS = 65536 };
    static ag_colour light[COLOURS];
    static ag_colour sums[COLOURS];
    for (int k = 0; ag_kernels_at(k); k++) {
        for (unsigned round = 0; round < 8; round++) {
            for (unsigned i = 0; i < COLOURS; i++) {
                sums[i] = i;
                light[i] = (i + round) * 40503;
            }
            ag_kernels_at(k)->add_pixels(sums, light, COLOURS);
            for (int i = 0; i < COLOURS; i++) {
                assert_int_equal(sums[i], plain_add(i, light[i]));
            }
        }
    }
}

TEST(a_sheet_is_cut_into_cells_along_its_rows) {
    static const ag_colour pixels[5][8];
    const ag_image sheet = {pixels[0], 7, 5, .stride_px = 8};
    assert_ptr_equal(ag_image_cell(&sheet, 3, 2, 3).pixels, &pixels[2][3]);
    assert_int_equal(ag_image_cell(&sheet, 3, 2, 3).width_px, 3);
    sheet_begin();
    const ag_image none[] = {ag_image_cell(&sheet, 3, 2, 4), ag_image_cell(&sheet, 3, 2, -1),
                             ag_image_cell(&sheet, 0, 2, 0), ag_image_cell(&sheet, 8, 2, 0)};
    for (int i = 0; i < AG_COUNT(none); i++) {
        ag_draw_image(&list, &none[i], 0, 0, AG_SOLID);
    }
    assert_int_equal(list.count, 0);
}

RUN_TESTS(CASE(sprites_of_every_width_and_kind), CASE(adding_pixels_holds_for_every_colour),
          CASE(a_sheet_is_cut_into_cells_along_its_rows))
