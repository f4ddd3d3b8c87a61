#include "afterglow/font.h"
#include "sheet.h"
#include <stdlib.h>
#include <string.h>

static ag_colour plain_blend(ag_colour from, ag_colour to, int level) {
    int green = (ag_green(from) * (32 - level) + ag_green(to) * level) / 32;
    return AG_565((ag_red(from) * (32 - level) + ag_red(to) * level) / 32, green,
                  (ag_blue(from) * (32 - level) + ag_blue(to) * level) / 32);
}

static void want_glyph(const ag_bitmap_font *bitmap, int index, int left, int top, ag_colour ink) {
    int glyph_px = bitmap->width_px * bitmap->height_px;
    for (int i = 0; i < glyph_px; i++) {
        int x = left + i % bitmap->width_px;
        int y = top + i / bitmap->width_px;
        if (in_viewport(x, y)) {
            int level = (bitmap->coverage[index * glyph_px + i] * 32 + 127) / 255;
            wanted[y][x] = plain_blend(wanted[y][x], shown_on_row(ink, y), level);
        }
    }
}

TEST(letters_blend_by_their_coverage) {
    enum { LETTERS = 3 };
    static uint8_t coverage[LETTERS * AG_FONT_MAX_PX * AG_FONT_MAX_PX];
    for (int trial = 0; trial < 200; trial++) {
        sheet_begin_by_chance();
        ag_bitmap_font bitmap = {coverage, 1 + trial % 23, 1 + trial % 19, 2 + trial % 17,
                                 'A',      LETTERS};
        bitmap.width_px = trial % 50 ? bitmap.width_px : AG_FONT_MAX_PX;
        bitmap.height_px = trial % 100 ? bitmap.height_px : AG_FONT_MAX_PX;
        for (int i = 0; i < LETTERS * bitmap.width_px * bitmap.height_px; i++) {
            coverage[i] = ag_clampi(any_between(trial % 3 ? -500 : 200, 700), 0, 255);
        }
        ag_font font;
        ag_pool pool =
            ag_pool_over(malloc(ag_bitmap_font_bytes(&bitmap)), ag_bitmap_font_bytes(&bitmap));
        assert_true(ag_font_from_bitmap(&font, &bitmap, &pool));
        for (int row = 0; row < 12; row++) {
            ag_point at = any_point(-400);
            ag_colour ink = any_colour();
            ag_draw_text(&list, &font, at.x / 16, at.y / 16, "ABc b", ink);
            static const int indices[] = {0, 1, 2, -1, 1};
            for (int i = 0; i < AG_COUNT(indices); i++) {
                if (indices[i] >= 0) {
                    want_glyph(&bitmap, indices[i], at.x / 16 + i * font.advance_px, at.y / 16,
                               ink);
                }
            }
        }
        sheet_check();
        free(pool.memory);
    }
}

static void paint_letter(const ag_font *font, char c) {
    sheet_begin();
    ag_draw_glyph(&list, font, 2, 2, c, AG_WHITE);
    sheet_paint();
}

TEST(the_stroke_font_fits_its_memory_at_any_size) {
    for (int height_px = AG_FONT_MIN_PX - 1; height_px < 2 * AG_FONT_MAX_PX;
         height_px += 1 + height_px / 16 * (height_px / 16)) {
        size_t bytes = ag_font_bytes(height_px);
        ag_font font;
        ag_pool pool = ag_pool_over(malloc(bytes), bytes - 1);
        assert_false(ag_font_init(&font, height_px, height_px, &pool));
        pool.bytes = bytes;
        assert_true(
            ag_font_init(&font, height_px, height_px % 2 ? 1000 : height_px * 2 / 3, &pool));
        assert_in_range(pool.used, 1, bytes);
        free(pool.memory);
    }
}

TEST(every_letter_is_unlike_the_others_and_inside_its_box) {
    static ag_colour seen['_' - ' ' + 1][16][WIDTH];
    ag_font font;
    ag_pool pool = ag_pool_over(malloc(ag_font_bytes(10)), ag_font_bytes(10));
    assert_true(ag_font_init(&font, 10, 9, &pool));
    for (int i = 0; i < AG_COUNT(seen); i++) {
        paint_letter(&font, (char)(' ' + i));
        memcpy(seen[i], painted, sizeof seen[i]);
        for (int other = 0; other < i; other++) {
            assert_true(memcmp(seen[i], seen[other], sizeof seen[i]) != 0);
        }
        for (int y = 2; y < 2 + font.height_px; y++) {
            memset(painted[y] + 2, 0, font.width_px * sizeof(ag_colour));
        }
        assert_memory_equal(painted, ground, sizeof ground);
    }
    for (const char *pair = "qQ\n?\x7F?\xC3?"; *pair; pair += 2) {
        paint_letter(&font, pair[0]);
        assert_memory_equal(painted, seen[pair[1] - ' '], sizeof seen[0]);
    }
    free(pool.memory);
}

RUN_TESTS(CASE(letters_blend_by_their_coverage), CASE(the_stroke_font_fits_its_memory_at_any_size),
          CASE(every_letter_is_unlike_the_others_and_inside_its_box))
