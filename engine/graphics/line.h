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

/* Where a steep line is on row y, as a 16.16 index into the painter's pixels. One addition of
 * ag_steep_stride moves it both down and across. */
static inline uint32_t ag_steep_place(const ag_painter *painter, const ag_line_item *line, int y) {
    return (uint32_t)((y - painter->top) * painter->stride_px) * 0x10000 +
           (uint32_t)(line->minor + line->slope * (y - line->major));
}

static inline uint32_t ag_steep_stride(const ag_painter *painter, const ag_line_item *line) {
    return (uint32_t)painter->stride_px * 0x10000 + (uint32_t)line->slope;
}

/* A smooth line keeps its ink spread and three bits down, ready to multiply. Of a step's two
 * pixels, the far one takes ink * level / 32, and the near one takes the rest. These are macros so
 * that they serve for vectors of steps too. */
#define AG_LINE_INK(colour) (ag_spread(colour) >> 3)
#define AG_LINE_LEVEL(minor) ((minor) >> 11 & 31)
#define AG_FAR_LIGHT(ink, level) ((ink) * (level) >> 2 & AG_SPREAD_CHANNELS)
#define AG_NEAR_LIGHT(ink, level) ((ink)*8 - AG_FAR_LIGHT(ink, level))

#ifdef AG_HAS_AVX2_KERNELS
void ag_steep_smooth_avx2(const ag_painter *painter, const ag_item *item, int top, int bottom);
/* Paints steps `from` to `to`, of which both pixels are in the band. */
void ag_shallow_smooth_avx2(const ag_painter *painter, const ag_item *item, int from, int to);
#endif

#endif
