/* What the painters of lines share. Every step's place is worked out from the line's start, so
 * the pixels do not depend on where bands begin. */
#ifndef AFTERGLOW_LINE_H
#define AFTERGLOW_LINE_H

#include "item.h"
#include "kernels.h"

/* How many of a shallow line's steps come before it reaches row y. */
static inline int ag_steps_above(const ag_line_item *line, int y) {
    int32_t drop = y * 0x10000 - line->minor;
    if (drop <= 0) {
        return 0;
    }
    return line->slope ? ag_mini((drop - 1) / line->slope + 1, line->steps) : line->steps;
}

/* The same, for a crisp line and a row from its top to its bottom. One that crosses a row's edge
 * has a slope, and some steps on each side. */
static inline int ag_crisp_steps_above(const ag_item *item, int y) {
    const ag_line_item *line = &item->line;
    if (y == item->top || y == item->bottom) {
        return y == item->top ? 0 : line->steps;
    }
    return (y * 0x10000 - line->minor - 1) / line->slope + 1;
}

/* Where a steep line is on row y, as a 16.16 index into the painter's pixels. One addition of
 * ag_steep_stride moves it both down and across. */
static inline uint32_t ag_steep_place(const ag_painter *painter, const ag_line_item *line, int y) {
    return (uint32_t)((y - painter->top) * painter->stride_px) * 0x10000 +
           (uint32_t)(line->minor + line->slope * (y - line->major));
}

static inline uint32_t ag_steep_stride(const ag_painter *painter, const ag_line_item *line) {
    return (uint32_t)painter->stride_px * 0x10000 + (uint32_t)line->slope;
}

#ifdef AG_HAS_AVX2_KERNELS
ag_item_painter ag_steep_solid_avx2, ag_shallow_solid_avx2, ag_steep_smooth_avx2;
/* Paints steps `from` to `to`, of which both pixels are in the band. */
void ag_shallow_smooth_avx2(const ag_painter *painter, const ag_item *item, int from, int to);
#endif

#endif
