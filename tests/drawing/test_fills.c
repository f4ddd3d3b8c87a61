#include "sheet.h"
#include <math.h>
#include <stdlib.h>

static ag_style any_area_style(void) {
    static const ag_style styles[] = {AG_SOLID, AG_SOLID, AG_ADD, AG_DARKEN};
    return styles[any_between(0, 3)];
}

TEST(rectangles_of_every_width_and_place) {
    for (int width_px = -1; width_px <= WIDTH + 4; width_px++) {
        sheet_begin_by_chance();
        for (int i = 0; i < 24; i++) {
            int left = i % 2 ? i / 2 - 4 : any_between(-4, WIDTH);
            int top = any_between(-4, HEIGHT);
            int rows = any_between(0, i < 3 ? 50 : 6);
            ag_colour ink = any_colour();
            ag_style style = any_area_style();
            ag_draw_rect(&list, (ag_rect){left, top, left + width_px, top + rows}, ink, style);
            for (int at = 0; at < width_px * rows; at++) {
                want(left + at % width_px, top + at / width_px, ink, style);
            }
        }
        sheet_check();
    }
}

TEST(points_are_as_wide_as_the_pen) {
    for (int trial = 0; trial < 30; trial++) {
        sheet_begin_by_chance();
        int size_px = trial % 2 ? 1 : 3;
        ag_list_line_width(&list, (float)size_px);
        for (int i = 0; i < 200; i++) {
            ag_point at = any_point(-50);
            ag_colour ink = any_colour();
            ag_draw_point(&list, at, ink);
            for (int k = 0; k < size_px * size_px; k++) {
                want((at.x >> 4) + k % size_px - size_px / 2,
                     (at.y >> 4) + k / size_px - size_px / 2, ink, AG_ADD);
            }
        }
        sheet_check();
    }
}

/* How far a pixel's centre is inside a clockwise polygon, in pixels. */
static double depth_in(const ag_point *corners, int count, int x, int y) {
    double least = 1e9;
    for (int i = 0; i < count; i++) {
        ag_point a = corners[i];
        double across = (double)corners[(i + 1) % count].x - a.x;
        double down = (double)corners[(i + 1) % count].y - a.y;
        double inside = across * (y * 16 + 8.0 - a.y) - down * (x * 16 + 8.0 - a.x);
        least = fmin(least, inside / 16 / sqrt(across * across + down * down));
    }
    return least;
}

TEST(polygons_cover_the_centres_that_are_inside) {
    int covered = 0;
    for (int trial = 0; trial < 240; trial++) {
        sheet_begin_by_chance();
        /* The largest reach far past the screen, and are trimmed before they are cut up. */
        int count = any_between(3, AG_MAX_CORNERS);
        double radius = trial % 8 ? any_between(100, 900) : 300000;
        double turn = ag_random_between(&chance, 0, AG_TAU);
        ag_point near = any_point(0);
        ag_point corners[AG_MAX_CORNERS];
        ag_point backward[AG_MAX_CORNERS];
        for (int i = 0; i < count; i++) {
            double angle = turn + AG_TAU * (double)i / count;
            backward[count - 1 - i] = corners[i] = (ag_point){
                near.x + (int)(radius * (cos(angle) - 0.999 * cos(turn))),
                near.y + (int)(radius * (sin(angle) - 0.999 * sin(turn))) / (1 + trial % 3)};
        }
        ag_colour ink = any_colour();
        ag_style style = any_area_style();
        ag_draw_polygon(&list, trial % 5 < 2 ? backward : corners, count, ink, style);
        sheet_paint();
        for (int i = 0; i < AREA; i++) {
            double depth = depth_in(corners, count, i % WIDTH, i / WIDTH);
            if (depth > 0) {
                want(i % WIDTH, i / WIDTH, ink, style);
                covered++;
            }
            if (fabs(depth) > (trial % 8 ? 0.003 : 0.13)) {
                assert_int_equal(painted[i / WIDTH][i % WIDTH], wanted[i / WIDTH][i % WIDTH]);
            }
        }
    }
    assert_true(covered > 100000);
}

TEST(triangles_that_share_edges_cover_each_pixel_once) {
    enum { CELLS = 9 };
    for (int trial = 0; trial < 150; trial++) {
        sheet_begin_by_chance();
        ag_point nodes[CELLS + 1][CELLS + 1];
        for (int i = 0; i < (CELLS + 1) * (CELLS + 1); i++) {
            int x = i % (CELLS + 1) * 320 - 200 + any_between(-70, 70);
            int y = i / (CELLS + 1) * 176 - 200 + any_between(-35, 35);
            /* On pixel centres, every tie has to be broken. */
            nodes[i / (CELLS + 1)][i % (CELLS + 1)] =
                trial % 2 ? (ag_point){x, y} : (ag_point){(x & ~15) + 8, (y & ~15) + 8};
        }
        ag_colour ink = AG_565(1, 1, 1) | any_colour();
        ag_style style = trial % 3 ? AG_ADD : AG_SOLID;
        for (int i = 0; i < CELLS * CELLS; i++) {
            const ag_point *above = &nodes[i / CELLS][i % CELLS];
            const ag_point *below = &nodes[i / CELLS + 1][i % CELLS];
            ag_draw_polygon(&list, (ag_point[]){above[0], above[1], below[i % 2]}, 3, ink, style);
            ag_draw_polygon(&list, (ag_point[]){below[0], below[1], above[1 - i % 2]}, 3, ink,
                            style);
        }
        for (int i = 0; i < AREA; i++) {
            want(i % WIDTH, i / WIDTH, ink, style);
        }
        sheet_check();
    }
}

TEST(any_corners_at_all_stay_in_the_viewport) {
    int kept = 0;
    for (int trial = 0; trial < 200; trial++) {
        sheet_begin_by_chance();
        for (int i = 0; i < 12; i++) {
            ag_point corners[AG_MAX_CORNERS];
            for (int k = 0; k < AG_MAX_CORNERS; k++) {
                corners[k] =
                    trial % 2 && any_between(0, 1) ? any_far_point() : any_point(-trial % 3 * 9);
            }
            ag_draw_polygon(&list, corners, i + 1, any_colour(), i % 2 ? AG_SOLID : AG_ADD);
        }
        kept += list.count;
        sheet_paint();
    }
    assert_true(kept > 2000);
}

TEST(a_full_list_leaves_shapes_out_and_counts_them) {
    sheet_begin();
    for (int i = 0; i < list.max_items + 5; i++) {
        ag_draw_rect(&list, (ag_rect){i % WIDTH, i / WIDTH, i % WIDTH + 1, i / WIDTH + 1}, AG_WHITE,
                     AG_SOLID);
    }
    ag_draw_line(&list, (ag_point){8, 900}, (ag_point){900, 900}, AG_WHITE, AG_SMOOTH);
    ag_draw_polygon(&list, (ag_point[]){{0, 600}, {900, 600}, {0, 900}}, 3, AG_WHITE, AG_SOLID);
    assert_int_equal(list.dropped, 7);
    sheet_paint();
    for (int i = 0; i < AREA; i++) {
        assert_int_equal(painted[i / WIDTH][i % WIDTH], i < list.max_items ? AG_WHITE : AG_BLACK);
    }
}

RUN_TESTS(CASE(rectangles_of_every_width_and_place), CASE(points_are_as_wide_as_the_pen),
          CASE(polygons_cover_the_centres_that_are_inside),
          CASE(triangles_that_share_edges_cover_each_pixel_once),
          CASE(any_corners_at_all_stay_in_the_viewport),
          CASE(a_full_list_leaves_shapes_out_and_counts_them))
