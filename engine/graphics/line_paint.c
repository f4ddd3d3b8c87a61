/* Paints the part of a line that is in a band. Every step's place is worked out from the line's
 * start, so the pixels do not depend on where bands begin. */
#include "item.h"

/* A line's ink on a bright row and on a dim one, and which rows are which. */
typedef struct {
    uint32_t inks[2];
    const uint8_t *row_is_dim; /* from the first row to paint */
    int stride_px;
} pen;

/* Smooth lines keep their ink three bits down, ready to multiply. */
static inline uint32_t share(uint32_t ink, uint32_t level) {
    return ink * level >> 2 & AG_SPREAD_CHANNELS;
}

static inline pen pen_for(const ag_painter *painter, const ag_item *item, int top) {
    pen p = {{item->ink, ag_dimmed(painter->list, item->ink)},
             painter->list->row_is_dim + top,
             painter->stride_px};
    if (ag_item_style(item) != AG_SOLID) {
        int shift = ag_item_style(item) == AG_SMOOTH ? 3 : 0;
        p.inks[0] = ag_spread((ag_colour)p.inks[0]) >> shift;
        p.inks[1] = ag_spread((ag_colour)p.inks[1]) >> shift;
    }
    return p;
}

static inline void plot(ag_colour *pixel, uint32_t ink, bool solid) {
    *pixel = solid ? (ag_colour)ink : ag_lit(*pixel, ink);
}

static inline void steep_crisp(ag_colour *row, int rows, int32_t x, int32_t slope, const pen *p,
                               bool solid) {
    const uint8_t *is_dim = p->row_is_dim;
    int stride_px = p->stride_px;
    for (; rows > 0; rows--, row += stride_px, x += slope) {
        plot(row + (x >> 16), p->inks[*is_dim++], solid);
    }
}

AG_KERNEL void steep_solid(ag_colour *row, int rows, int32_t x, int32_t slope, const pen *p) {
    steep_crisp(row, rows, x, slope, p, true);
}

AG_KERNEL void steep_added(ag_colour *row, int rows, int32_t x, int32_t slope, const pen *p) {
    steep_crisp(row, rows, x, slope, p, false);
}

AG_KERNEL void steep_smooth(ag_colour *row, int rows, int32_t x, int32_t slope, const pen *p) {
    const uint8_t *is_dim = p->row_is_dim;
    int stride_px = p->stride_px;
    for (; rows > 0; rows--, row += stride_px, x += slope) {
        uint32_t ink = p->inks[*is_dim++];
        uint32_t right = share(ink, (uint32_t)x >> 11 & 31);
        ag_colour *pixel = row + (x >> 16);
        pixel[0] = ag_lit(pixel[0], ink * 8 - right);
        pixel[1] = ag_lit(pixel[1], right);
    }
}

void ag_paint_steep_line(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    static void (*const kernels[])(ag_colour *, int, int32_t, int32_t, const pen *) = {
        steep_solid, steep_added, steep_smooth, steep_added};
    const ag_line_item *line = &item->line;
    pen p = pen_for(painter, item, top);
    kernels[ag_item_style(item)](ag_painter_row(painter, top), bottom - top,
                                 line->minor + line->slope * (top - line->major), line->slope, &p);
}

/* The shallow kernels take only the fraction of y, and move down a row when it overflows. */
static inline void shallow_crisp(ag_colour *pixel, int steps, uint32_t y, uint32_t slope,
                                 int direction, const pen *p, bool solid) {
    const uint8_t *is_dim = p->row_is_dim;
    uint32_t ink = p->inks[*is_dim];
    for (int at = 0; steps > 0; steps--, at += direction) {
        plot(pixel + at, ink, solid);
        y += slope;
        if (y >> 16) {
            y &= 0xFFFF;
            at += p->stride_px;
            ink = p->inks[*++is_dim];
        }
    }
}

AG_KERNEL void shallow_solid(ag_colour *pixel, int steps, uint32_t y, uint32_t slope, int direction,
                             const pen *p) {
    shallow_crisp(pixel, steps, y, slope, direction, p, true);
}

AG_KERNEL void shallow_added(ag_colour *pixel, int steps, uint32_t y, uint32_t slope, int direction,
                             const pen *p) {
    shallow_crisp(pixel, steps, y, slope, direction, p, false);
}

AG_KERNEL void shallow_smooth(ag_colour *pixel, int steps, uint32_t y, uint32_t slope,
                              int direction, const pen *p) {
    const uint8_t *is_dim = p->row_is_dim;
    uint32_t upper = p->inks[is_dim[0]];
    uint32_t lower = p->inks[is_dim[1]];
    int stride_px = p->stride_px;
    for (; steps > 0; steps--, pixel += direction) {
        uint32_t level = y >> 11;
        pixel[0] = ag_lit(pixel[0], share(upper, 32 - level));
        pixel[stride_px] = ag_lit(pixel[stride_px], share(lower, level));
        y += slope;
        if (y >> 16) {
            y &= 0xFFFF;
            pixel += stride_px;
            upper = lower;
            lower = p->inks[(++is_dim)[1]];
        }
    }
}

/* The steps whose other pixel is in the band above or below. `level` is 16.16 of full. */
AG_KERNEL void shallow_half(ag_colour *pixel, int steps, int32_t level, int32_t slope,
                            int direction, uint32_t ink) {
    for (int at = 0; steps > 0; steps--, at += direction, level += slope) {
        pixel[at] = ag_lit(pixel[at], share(ink, (uint32_t)level >> 11));
    }
}

/* How many of the line's steps come before it reaches row y. */
static inline int steps_above(const ag_line_item *line, int y) {
    int32_t drop = y * 0x10000 - line->minor;
    if (drop <= 0) {
        return 0;
    }
    return line->slope ? ag_mini((drop + line->slope - 1) / line->slope, line->steps) : line->steps;
}

/* Paints the halves that the band's edges cut off, and narrows the range to the steps left. */
AG_KERNEL void smooth_edges(const ag_painter *painter, const ag_item *item, const pen *p, int *from,
                            int *to) {
    const ag_line_item *line = &item->line;
    const uint8_t *is_dim = painter->list->row_is_dim;
    if (item->top < painter->top) {
        int step = steps_above(line, painter->top - 1);
        *from = steps_above(line, painter->top);
        if (step < *from) {
            shallow_half(painter->pixels + line->major + step * line->direction, *from - step,
                         (line->minor + line->slope * step) & 0xFFFF, line->slope, line->direction,
                         p->inks[is_dim[painter->top]]);
        }
    }
    if (item->bottom > painter->bottom) {
        int last_row = painter->bottom - 1;
        int end = steps_above(line, painter->bottom);
        *to = steps_above(line, last_row);
        if (*to < end) {
            /* Rounded so that it is exactly 32 less the lower pixel's level. */
            int32_t level = 0x107FF - ((line->minor + line->slope * *to) & 0xFFFF);
            shallow_half(ag_painter_row(painter, last_row) + line->major + *to * line->direction,
                         end - *to, level, -line->slope, line->direction,
                         p->inks[is_dim[last_row]]);
        }
    }
}

void ag_paint_shallow_line(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    static void (*const kernels[])(ag_colour *, int, uint32_t, uint32_t, int, const pen *) = {
        shallow_solid, shallow_added, shallow_smooth, shallow_added};
    const ag_line_item *line = &item->line;
    pen p = pen_for(painter, item, top);
    int from = 0;
    int to = line->steps;
    if (top != item->top || bottom != item->bottom) {
        if (ag_item_style(item) == AG_SMOOTH) {
            smooth_edges(painter, item, &p, &from, &to);
        } else {
            from = steps_above(line, top);
            to = steps_above(line, bottom);
        }
        if (from >= to) {
            return;
        }
    }
    /* No step skips a row, so the first one left is on `top`. */
    kernels[ag_item_style(item)](ag_painter_row(painter, top) + line->major +
                                     from * line->direction,
                                 to - from, (uint32_t)(line->minor + line->slope * from) & 0xFFFF,
                                 (uint32_t)line->slope, line->direction, &p);
}

/* Lights as much of pixel `at` as lies between two 16.16 coordinates. */
static inline void cover(ag_colour *pixel, int at, int32_t near, int32_t far, ag_colour ink,
                         bool solid) {
    int32_t covered = ag_mini(far, (at + 1) * 0x10000) - ag_maxi(near, at * 0x10000);
    if (!solid) {
        *pixel = ag_lit(*pixel, ag_spread_fade(ag_spread(ink), (uint32_t)covered >> 11));
    } else if (at * 0x10000 + 0x8000 >= near && at * 0x10000 + 0x8000 < far) {
        *pixel = ink;
    }
}

void ag_paint_wide_line(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const ag_line_item line = item->line;
    const ag_colour inks[2] = {item->ink, ag_dimmed(painter->list, item->ink)};
    const uint8_t *is_dim = painter->list->row_is_dim;
    const ag_rect clip = *ag_item_clip(painter, item);
    bool solid = ag_item_style(item) == AG_SOLID;
    int32_t thickness = line.thickness * 0x1000;
    if (line.steep) {
        for (int y = top; y < bottom; y++) {
            ag_colour *row = ag_painter_row(painter, y);
            int32_t near = line.minor + line.slope * (y - line.major);
            int end = ag_mini((near + thickness + 0xFFFF) >> 16, clip.right);
            for (int x = ag_maxi(near >> 16, clip.left); x < end; x++) {
                cover(row + x, x, near, near + thickness, inks[is_dim[y]], solid);
            }
        }
        return;
    }
    int end_step = steps_above(&line, bottom);
    for (int step = steps_above(&line, top - (thickness >> 16) - 1); step < end_step; step++) {
        int32_t near = line.minor + line.slope * step;
        int x = line.major + step * line.direction;
        int end = ag_mini((near + thickness + 0xFFFF) >> 16, bottom);
        for (int y = ag_maxi(near >> 16, top); y < end; y++) {
            cover(ag_painter_row(painter, y) + x, y, near, near + thickness, inks[is_dim[y]],
                  solid);
        }
    }
}
