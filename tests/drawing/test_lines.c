#include "sheet.h"
#include <math.h>
#include <stdlib.h>

static ag_colour less(ag_colour a, ag_colour b) {
    int green = ag_green(a) - ag_green(b);
    return AG_565(ag_red(a) - ag_red(b), green, ag_blue(a) - ag_blue(b));
}

/* `place` is 16.16, along the line's shorter axis. */
static void want_step(bool steep, int major, int place, ag_colour ink, ag_style style) {
    if (style != AG_SMOOTH) {
        want(steep ? place >> 16 : major, steep ? major : place >> 16, ink, style);
        return;
    }
    place -= 0x8000;
    for (int far = 0; far < 2; far++) {
        int x = steep ? (place >> 16) + far : major;
        int y = steep ? major : (place >> 16) + far;
        ag_colour shown = shown_on_row(ink, y);
        ag_colour share = plain_scale(shown, place >> 13 & 7, 0, 8);
        wanted[y][x] = plain_add(wanted[y][x], far ? share : less(shown, share));
    }
}

/* A step for each pixel centre that the line crosses along its longer axis. */
static void want_line(ag_point from, ag_point to, ag_colour ink, ag_style style) {
    ag_point upper = to.y < from.y ? to : from;
    ag_point lower = to.y < from.y ? from : to;
    bool steep = lower.y - upper.y > abs(lower.x - upper.x);
    int start = steep ? upper.y : upper.x;
    int end = steep ? lower.y : lower.x;
    int change = steep ? lower.x - upper.x : lower.y - upper.y;
    for (int major = 0; major < WIDTH; major++) {
        int centre = major * 16 + 8;
        if (centre >= ag_mini(start, end) && centre < ag_maxi(start, end)) {
            int slope = ag_mini(abs(change) * 0x10000 / abs(end - start), 0xFFFF);
            int moved = slope * abs(centre - start) / 16;
            want_step(steep, major,
                      (steep ? upper.x : upper.y) * 0x1000 + (change < 0 ? -moved : moved), ink,
                      style);
        }
    }
}

/* Lengths of every order, with level, upright and diagonal lines among them. */
static ag_point any_end_for(ag_point from) {
    ag_point to = any_point(8);
    int shorter = 1 << any_between(0, 4);
    to = (ag_point){from.x + (to.x - from.x) / shorter, from.y + (to.y - from.y) / shorter};
    int side = ag_mini(abs(to.x - from.x), abs(to.y - from.y));
    const ag_point ends[] = {
        {from.x, to.y},
        {to.x, from.y},
        {from.x + (to.x < from.x ? -side : side), from.y + (to.y < from.y ? -side : side)}};
    int choice = any_between(0, 7);
    return choice < AG_COUNT(ends) ? ends[choice] : to;
}

TEST(thin_lines_equal_their_plain_twin) {
    for (int trial = 0; trial < 400; trial++) {
        sheet_begin_by_chance();
        ag_colour ink = any_colour();
        for (int i = 0; i < 60; i++) {
            ag_point from = any_point(8);
            from =
                i % 4 ? from : (ag_point){(from.x - 8) / 16 * 16 + 8, (from.y - 8) / 16 * 16 + 8};
            ag_point to = any_end_for(from);
            ag_style style = any_between(AG_SOLID, AG_SMOOTH);
            ink = i % 3 ? ink : any_colour();
            ag_draw_line(&list, from, to, ink, style);
            want_line(from, to, ink, style);
        }
        sheet_check();
    }
}

TEST(smooth_lines_add_to_every_colour) {
    for (int trial = 0; trial < 120; trial++) {
        sheet_begin();
        for (int i = 0; i < AREA; i++) {
            ground[i / WIDTH][i % WIDTH] = wanted[i / WIDTH][i % WIDTH] =
                (trial * AREA + i) * 40503U;
        }
        for (int x = 8; x < (WIDTH - 2) * 16; x += 32) {
            ag_point ends[] = {{x, 8}, {x + 16, HEIGHT * 16 - 9}};
            if (trial % 2) {
                int y = 8 + x % ((HEIGHT - 2) * 16);
                ends[0] = (ag_point){8, y};
                ends[1] = (ag_point){WIDTH * 16 - 9, y + 15};
            }
            ag_colour ink = any_colour();
            ag_draw_line(&list, ends[0], ends[1], ink, AG_SMOOTH);
            want_line(ends[0], ends[1], ink, AG_SMOOTH);
        }
        sheet_check();
    }
}

/* In pixels: how far a pixel's centre is from the line, and how far beyond its nearer end. */
static void place_by(ag_point from, ag_point to, int x, int y, double *aside, double *beyond) {
    double length = hypot(to.x - from.x, to.y - from.y);
    double along_x = (to.x - from.x) / length;
    double along_y = (to.y - from.y) / length;
    double along = (x * 16 + 8 - from.x) * along_x + (y * 16 + 8 - from.y) * along_y;
    *aside = fabs((x * 16 + 8 - from.x) * along_y - (y * 16 + 8 - from.y) * along_x) / 16;
    *beyond = fmax(-along, along - length) / 16;
}

TEST(clipped_and_wide_lines_lie_where_they_should) {
    int on_line = 0;
    for (int trial = 0; trial < 300; trial++) {
        sheet_begin();
        ag_list_viewport(&list,
                         (ag_rect){trial % 5, trial % 7, WIDTH - trial % 3, HEIGHT - trial % 4});
        int width_px = trial % 2 ? 1 : any_between(2, 6);
        ag_list_line_width(&list, (float)width_px);
        ag_point from = any_point(-1000);
        ag_point to = any_point(-1000);
        ag_draw_line(&list, from, to, AG_WHITE, trial % 3);
        sheet_paint();
        for (int i = 0; i < AREA; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            double aside;
            double beyond;
            place_by(from, to, x, y, &aside, &beyond);
            bool well_inside =
                in_viewport(x - width_px, y - width_px) && in_viewport(x + width_px, y + width_px);
            if (aside > width_px / 2.0 + 0.7 || beyond > width_px / 2.0 + 1) {
                assert_int_equal(painted[y][x], AG_BLACK);
            } else if (aside < width_px / 2.0 - 0.3 && beyond < -width_px && well_inside) {
                assert_true(ag_green(painted[y][x]) >= 32);
                on_line++;
            }
        }
    }
    assert_true(on_line > 10000);
}

TEST(joined_lines_shine_once_where_they_meet) {
    for (int trial = 0; trial < 100; trial++) {
        sheet_begin();
        ag_point from = {8, 600};
        for (int x = 100; from.x < 2200; x += any_between(40, 200)) {
            ag_point to = {x, ag_clampi(from.y + any_between(-40, 40), 8, 1100)};
            ag_draw_line(&list, from, to, AG_565(0, 31, 0), trial % 2 ? AG_ADD : AG_SMOOTH);
            from = to;
        }
        sheet_paint();
        for (int x = 0; x < 2200 / 16; x++) {
            int light = 0;
            for (int y = 0; y < HEIGHT; y++) {
                light += ag_green(painted[y][x]);
            }
            assert_int_equal(light, 31);
        }
    }
}

TEST(lines_from_anywhere_stay_in_the_viewport) {
    int kept = 0;
    for (int trial = 0; trial < 300; trial++) {
        sheet_begin_by_chance();
        if (trial % 10 == 0) {
            ag_list_viewport(&list, (ag_rect){9, 9, 9 + trial / 10 % 3, 9 + trial / 30 % 3});
        }
        ag_list_line_width(&list, trial % 4 ? 1 : ag_random_between(&chance, 0, 12));
        for (int i = 0; i < 60; i++) {
            ag_point from = i % 2 ? any_far_point() : any_point(-20);
            ag_point to = i % 3 ? any_point(-20) : any_far_point();
            ag_draw_line(&list, from, to, any_colour(), i % 7 % 3);
        }
        kept += list.count;
        sheet_paint();
    }
    assert_true(kept > 9000);
}

RUN_TESTS(CASE(thin_lines_equal_their_plain_twin), CASE(smooth_lines_add_to_every_colour),
          CASE(clipped_and_wide_lines_lie_where_they_should),
          CASE(joined_lines_shine_once_where_they_meet),
          CASE(lines_from_anywhere_stay_in_the_viewport))
