/* Shapes right across the largest screen, where fixed point has the least room. */
#include "afterglow/image.h"
#include "sheet.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = AG_MAX_SIZE_PX, END = SIZE * AG_SUBPIXELS - 1, ROWS = 40 };

typedef enum { SOLID_LINE, SMOOTH_LINE, WIDE_LINE, POLYGON, SURFACE, SHAPES } shape;

static _Alignas(4) ag_colour band[ROWS][SIZE];

static void draw(ag_list *on, shape which, ag_point from, ag_point to) {
    static const ag_colour white = AG_WHITE;
    static const ag_image texture = {&white, 1, 1, .stride_px = 1};
    ag_list_line_width(on, which == WIDE_LINE ? 100 : 1);
    if (which < POLYGON) {
        ag_draw_line(on, from, to, AG_WHITE, which == SMOOTH_LINE ? AG_SMOOTH : AG_SOLID);
    } else if (which == POLYGON) {
        ag_draw_polygon(on, (ag_point[]){from, to, {from.x, to.y}}, 3, AG_WHITE, AG_SOLID);
    } else {
        ag_draw_surface(on, (ag_corner[]){{.at = from}, {.at = to}, {.at = {from.x, to.y}}}, 3,
                        &(ag_surface){AG_AFFINE, &texture, 0});
    }
}

TEST(a_long_edge_keeps_its_place_to_the_end) {
    const ag_list_desc desc = {SIZE, SIZE, 8, 256, 1};
    void *memory = malloc(ag_list_bytes(&desc));
    ag_list large;
    ag_list_init(&large, &desc, memory);
    for (int trial = 0; trial < SHAPES * 12; trial++) {
        const shape which = trial % SHAPES;
        const int inset = trial / SHAPES < 2 ? 0 : any_between(0, 9000);
        const ag_point from = {trial % 2 ? END : 0, trial % 3 ? 0 : inset};
        const ag_point to = {abs(END - from.x - (trial % 3 ? inset : 0)), END};
        ag_list_begin(&large);
        draw(&large, which, from, to);
        const int top = which == WIDE_LINE ? SIZE - 150 : SIZE - ROWS;
        memset(band, 0, sizeof band);
        ag_paint(&large, &(ag_band){band[0], SIZE, top, ROWS},
                 trial % 4 ? ag_kernels_best() : ag_kernels_at(0));
        const double reach_px = which == WIDE_LINE ? 50 : 0.5;
        for (int y = 0; y < ROWS - 1; y++) {
            int lit = 0;
            for (int x = 0; x < SIZE; x++) {
                double aside = ((x * 16.0 + 8 - from.x) * (to.y - from.y) -
                                ((top + y) * 16.0 + 8 - from.y) * (to.x - from.x)) /
                               hypot(to.x - from.x, to.y - from.y) / (trial % 2 ? -16 : 16);
                if (which >= POLYGON ? fabs(aside) > 0.07 : fabs(aside) > reach_px + 0.6) {
                    assert_int_equal(band[y][x],
                                     which >= POLYGON && aside < 0 ? AG_WHITE : AG_BLACK);
                }
                lit += band[y][x] != AG_BLACK;
            }
            assert_true(lit >= 2 * reach_px);
        }
    }
    free(memory);
}

RUN_TESTS(CASE(a_long_edge_keeps_its_place_to_the_end))
