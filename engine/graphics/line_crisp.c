/* Paints one-pixel lines that are not anti-aliased. */
#include "line.h"

/* How a loop inks a pixel. Each is a constant where it is used, so each gets a loop of its own. */
typedef enum { ONE_INK, TWO_INKS, ADDED } manner;

AG_INLINE void plot(ag_colour *pixel, const ag_item *item, ag_colour ink, const uint8_t *is_dim,
                    manner how) {
    ink = how != ONE_INK && *is_dim ? item->line.dim_ink : ink;
    *pixel = how == ADDED ? ag_lit(*pixel, ag_spread(ink)) : ink;
}

AG_INLINE void steep(const ag_painter *painter, const ag_item *item, int top, int bottom,
                     manner how) {
    ag_colour *pixels = painter->pixels;
    const ag_colour ink = item->ink;
    const uint8_t *is_dim = painter->row_is_dim + top;
    uint32_t place = ag_steep_place(painter, &item->line, top);
    const uint32_t stride = ag_steep_stride(painter, &item->line);
    unsigned steps = (unsigned)(bottom - top);
    for (; how == ONE_INK && steps >= 4; steps -= 4) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++, place += stride) {
            pixels[place >> 16] = ink;
        }
    }
    for (; steps > 0; steps--, place += stride) {
        plot(pixels + (place >> 16), item, ink, is_dim++, how);
    }
}

AG_KERNEL void steep_in_one_ink(const ag_painter *painter, const ag_item *item, int top,
                                int bottom) {
    steep(painter, item, top, bottom, ONE_INK);
}

AG_KERNEL void steep_by_row(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    if (ag_item_style(item) == AG_SOLID) {
        steep(painter, item, top, bottom, TWO_INKS);
    } else {
        steep(painter, item, top, bottom, ADDED);
    }
}

static inline bool has_one_ink(const ag_item *item) {
    return item->ink == item->line.dim_ink && ag_item_style(item) == AG_SOLID;
}

void ag_paint_steep_crisp_line(const ag_painter *painter, const ag_item *item, int top,
                               int bottom) {
    if (!has_one_ink(item)) {
        steep_by_row(painter, item, top, bottom);
#ifdef AG_HAS_AVX2_KERNELS
    } else if (painter->kernels == &ag_kernels_avx2) {
        ag_steep_solid_avx2(painter, item, top, bottom);
#endif
    } else {
        steep_in_one_ink(painter, item, top, bottom);
    }
}

/* Only the fraction of y is kept, at the top of a word: the line moves down when it carries. */
typedef struct {
    ag_colour *pixel;
    const uint8_t *is_dim;
    uint32_t fraction, slope;
    ptrdiff_t stride_px;
} walk;

AG_INLINE void step_across(walk *w, int direction) {
    w->fraction += w->slope;
    if (AG_RARELY(w->fraction < w->slope)) {
        w->pixel += w->stride_px;
        w->is_dim++;
    }
    w->pixel += direction;
}

AG_INLINE void walk_across(walk w, unsigned steps, int direction, const ag_item *item, manner how) {
    const ag_colour ink = item->ink;
    for (; how == ONE_INK && steps >= 4; steps -= 4) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            *w.pixel = ink;
            step_across(&w, direction);
        }
    }
    for (; steps > 0; steps--) {
        plot(w.pixel, item, ink, w.is_dim, how);
        step_across(&w, direction);
    }
}

AG_INLINE void shallow(const ag_painter *painter, const ag_item *item, int top, int bottom,
                       manner how) {
    const ag_line_item *line = &item->line;
    int from = ag_crisp_steps_above(item, top);
    int to = ag_crisp_steps_above(item, bottom);
    walk w = {ag_painter_row(painter, top) + (line->major + from * line->direction),
              painter->row_is_dim + top, (uint32_t)(line->minor + line->slope * from) << 16,
              (uint32_t)line->slope << 16, painter->stride_px};
    walk_across(w, (unsigned)(to - from), line->direction, item, how);
}

AG_KERNEL void shallow_in_one_ink(const ag_painter *painter, const ag_item *item, int top,
                                  int bottom) {
    shallow(painter, item, top, bottom, ONE_INK);
}

AG_KERNEL void shallow_by_row(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    if (ag_item_style(item) == AG_SOLID) {
        shallow(painter, item, top, bottom, TWO_INKS);
    } else {
        shallow(painter, item, top, bottom, ADDED);
    }
}

void ag_paint_shallow_crisp_line(const ag_painter *painter, const ag_item *item, int top,
                                 int bottom) {
    if (!has_one_ink(item)) {
        shallow_by_row(painter, item, top, bottom);
#ifdef AG_HAS_AVX2_KERNELS
    } else if (painter->kernels == &ag_kernels_avx2) {
        ag_shallow_solid_avx2(painter, item, top, bottom);
#endif
    } else {
        shallow_in_one_ink(painter, item, top, bottom);
    }
}
