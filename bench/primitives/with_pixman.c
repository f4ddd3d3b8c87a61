/* pixman, into a whole RGB565 image. It has no lines, so a line is two thin triangles. */
#include "work.h"

#include <pixman.h>

static pixman_image_t *target, *source;

static bool prepare(const work *w, uint16_t *screen) {
    static _Alignas(4) uint8_t coverage[LETTER_HEIGHT][LETTERS * LETTER_WIDTH];
    target = pixman_image_create_bits(PIXMAN_r5g6b5, SIZE_PX, SIZE_PX, (void *)screen, SIZE_PX * 2);
    if (w->job == TEXT) {
        make_letters(coverage);
        source = pixman_image_create_bits(PIXMAN_a8, LETTERS * LETTER_WIDTH, LETTER_HEIGHT,
                                          (void *)coverage, sizeof coverage[0]);
    } else {
        int width = w->job == CUBE ? TEXTURE_PX : SPRITE_WIDTH;
        int height = w->job == CUBE ? TEXTURE_PX : SPRITE_HEIGHT;
        source =
            pixman_image_create_bits(PIXMAN_r5g6b5, width, height, (void *)w->image, width * 2);
        pixman_image_set_repeat(source, w->job == CUBE ? PIXMAN_REPEAT_NORMAL : PIXMAN_REPEAT_NONE);
    }
    return target && source;
}

static pixman_point_fixed_t point(double x, double y) {
    return (pixman_point_fixed_t){pixman_double_to_fixed(x), pixman_double_to_fixed(y)};
}

static void fill(pixman_image_t *with, pixman_format_code_t edges,
                 const pixman_triangle_t *triangles, int count) {
    pixman_composite_triangles(PIXMAN_OP_OVER, with, target, edges, 0, 0, 0, 0, count, triangles);
}

static void draw_shape(const shape *s, job which) {
    pixman_image_t *ink = pixman_image_create_solid_fill(
        &(pixman_color_t){s->colour & 0xF800, (uint16_t)(s->colour << 5 & 0xFC00),
                          (uint16_t)(s->colour << 11), 0xFFFF});
    pixman_triangle_t parts[2] = {
        {point(s->x[0], s->y[0]), point(s->x[1], s->y[1]), point(s->x[2], s->y[2])}};
    if (which != TRIANGLES) {
        int steep = ag_absi(s->y[1] - s->y[0]) > ag_absi(s->x[1] - s->x[0]);
        parts[0].p3 = point(s->x[1] + steep, s->y[1] + !steep);
        parts[1] =
            (pixman_triangle_t){parts[0].p1, parts[0].p3, point(s->x[0] + steep, s->y[0] + !steep)};
    }
    fill(ink, which == SMOOTH_LINES ? PIXMAN_a8 : PIXMAN_a1, parts, which == TRIANGLES ? 1 : 2);
    pixman_image_unref(ink);
}

/* Half of a face: `corner` and its two neighbours, which lie a texture's side along u and v. */
static void draw_half(ag_vec2 corner, ag_vec2 along_u, ag_vec2 along_v) {
    struct pixman_f_transform map = {
        {{(along_u.x - corner.x) / TEXTURE_PX, (along_v.x - corner.x) / TEXTURE_PX, corner.x},
         {(along_u.y - corner.y) / TEXTURE_PX, (along_v.y - corner.y) / TEXTURE_PX, corner.y},
         {0, 0, 1}}};
    struct pixman_f_transform inverse;
    pixman_transform_t fixed;
    pixman_f_transform_invert(&inverse, &map);
    pixman_transform_from_pixman_f_transform(&fixed, &inverse);
    pixman_image_set_transform(source, &fixed);
    fill(source, PIXMAN_a1,
         &(pixman_triangle_t){point(corner.x, corner.y), point(along_u.x, along_u.y),
                              point(along_v.x, along_v.y)},
         1);
}

static void draw_text(const work *w) {
    pixman_image_t *ink =
        pixman_image_create_solid_fill(&(pixman_color_t){0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF});
    for (int row = 0; row < TEXT_ROWS; row++) {
        for (int i = 0; i < TEXT_COLUMNS; i++) {
            pixman_image_composite32(
                PIXMAN_OP_OVER, ink, source, target, 0, 0, (w->text[row][i] - 'A') * LETTER_WIDTH,
                0, text_left() + i * LETTER_ADVANCE, text_top(row), LETTER_ADVANCE, LETTER_HEIGHT);
        }
    }
    pixman_image_unref(ink);
}

// NOLINTNEXTLINE(readability-non-const-parameter): every renderer has this signature
static uint64_t draw(const work *w, uint16_t *screen) {
    (void)screen;
    uint64_t began = clock_ns();
    if (w->job == TEXT) {
        draw_text(w);
    } else if (w->job == ADD) {
        pixman_image_composite32(PIXMAN_OP_ADD, source, NULL, target, 0, 0, 0, 0, SPRITE_LEFT,
                                 SPRITE_TOP, SPRITE_WIDTH, SPRITE_HEIGHT);
    } else if (w->job == CUBE) {
        for (int i = 0; i < w->face_count; i++) {
            draw_half(w->faces[i][1], w->faces[i][2], w->faces[i][0]);
            draw_half(w->faces[i][3], w->faces[i][0], w->faces[i][2]);
        }
    } else {
        for (int i = 0; i < SHAPES; i++) {
            draw_shape(&w->shapes[i], w->job);
        }
    }
    return clock_ns() - began;
}

const renderer with_pixman = {"pixman", prepare, draw};
