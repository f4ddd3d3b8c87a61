/* Paints one-pixel, anti-aliased lines. Each step shares its light between two pixels. */
#include "line.h"

/* A smooth line keeps its ink spread and three bits down, ready to multiply. Of a step's two
 * pixels, the far one takes ink * level / 8, and the near one takes the rest. Eight levels leave
 * the product in place, and in RGB565 they look the same as thirty-two. */
static inline uint32_t line_ink(ag_colour colour) { return ag_spread(colour) >> 3; }
static inline uint32_t level_at(uint32_t minor) { return minor >> 13 & 7; }

static inline uint32_t far_light(uint32_t ink, uint32_t level) {
    return ink * level & AG_SPREAD_CHANNELS;
}

static inline uint32_t near_light(uint32_t ink, uint32_t level) {
    return ink * 8 - far_light(ink, level);
}

/* The top bit of each channel. */
enum { HALF_BRIGHT = AG_565(16, 32, 16) };

/* A pixel with none of these bits has room for the whole of the ink. */
static inline uint32_t may_overflow_with(uint32_t ink) {
    uint32_t over_half = ink & HALF_BRIGHT;
    return over_half & ink << 1 ? 0xFFFF : HALF_BRIGHT | over_half >> 1;
}

/* Where no channel can overflow, the pixel need not be spread. Adding the sum's halves gathers the
 * light's channels, and brings green's carry round. */
AG_INLINE void add_light(ag_colour *pixel, uint32_t light, uint32_t may_overflow) {
    uint32_t sum = *pixel;
    if (AG_RARELY(sum & may_overflow)) {
        sum = ag_spread_add(sum * 0x10001U & AG_SPREAD_CHANNELS, light);
    } else {
        sum += light;
    }
    *pixel = (ag_colour)(sum + (sum >> 16));
}

void ag_paint_steep_line(const ag_painter *painter, const ag_item *item, int top, int bottom) {
#ifdef AG_HAS_AVX2_KERNELS
    if (painter->kernels == &ag_kernels_avx2) {
        ag_steep_smooth_avx2(painter, item, top, bottom);
        return;
    }
#endif
    const uint32_t inks[2] = {line_ink(item->ink), line_ink(item->line.dim_ink)};
    const uint32_t may_overflow = may_overflow_with(item->ink);
    const uint32_t stride = ag_steep_stride(painter, &item->line);
    uint32_t place = ag_steep_place(painter, &item->line, top);
    ag_colour *pixels = painter->pixels;
    const uint8_t *is_dim = painter->row_is_dim + top;
    for (int steps = bottom - top; steps > 0; steps--, place += stride) {
        uint32_t ink = inks[*is_dim++];
        ag_colour *pixel = pixels + (place >> 16);
        add_light(pixel, near_light(ink, level_at(place)), may_overflow);
        add_light(pixel + 1, far_light(ink, level_at(place)), may_overflow);
    }
}

/* Only the fraction of y is kept, at the top of a word: the line moves down when it carries. */
AG_INLINE void shallow_steps(const ag_painter *painter, const ag_item *item, int from, int to,
                             int direction) {
    const ag_line_item *line = &item->line;
    const uint32_t inks[2] = {line_ink(item->ink), line_ink(line->dim_ink)};
    const uint32_t may_overflow = may_overflow_with(item->ink);
    const int32_t minor = line->minor + line->slope * from;
    const uint32_t slope = (uint32_t)line->slope << 16;
    const int stride_px = painter->stride_px;
    uint32_t fraction = (uint32_t)minor << 16;
    ag_colour *pixel = ag_painter_row(painter, minor >> 16) + (line->major + from * direction);
    const uint8_t *is_dim = painter->row_is_dim + (minor >> 16);
    uint32_t upper = inks[is_dim[0]];
    uint32_t lower = inks[is_dim[1]];
    for (int steps = to - from; steps > 0; steps--, pixel += direction) {
        add_light(pixel, near_light(upper, fraction >> 29), may_overflow);
        add_light(pixel + stride_px, far_light(lower, fraction >> 29), may_overflow);
        fraction += slope;
        if (fraction < slope) {
            pixel += stride_px;
            upper = lower;
            lower = inks[(++is_dim)[1]];
        }
    }
}

/* Paints one pixel each of the steps that straddle an edge of the band, those on row y. */
AG_INLINE void half_steps(const ag_painter *painter, const ag_item *item, int from, int to, int y,
                          bool near) {
    const ag_line_item *line = &item->line;
    const uint32_t ink = line_ink(painter->row_is_dim[y] ? line->dim_ink : item->ink);
    const int direction = line->direction;
    ag_colour *row = ag_painter_row(painter, y);
    uint32_t minor = (uint32_t)(line->minor + line->slope * from);
    for (int x = line->major + from * direction; from < to; from++, x += direction) {
        uint32_t level = level_at(minor);
        row[x] = ag_lit(row[x], near ? near_light(ink, level) : far_light(ink, level));
        minor += (uint32_t)line->slope;
    }
}

/* Each returns where the steps that are whole in the band begin or end. */
AG_KERNEL int top_edge(const ag_painter *painter, const ag_item *item) {
    int from = ag_steps_above(&item->line, painter->top);
    half_steps(painter, item, ag_steps_above(&item->line, painter->top - 1), from, painter->top,
               false);
    return from;
}

AG_KERNEL int bottom_edge(const ag_painter *painter, const ag_item *item) {
    int to = ag_steps_above(&item->line, painter->bottom - 1);
    half_steps(painter, item, to, ag_steps_above(&item->line, painter->bottom), painter->bottom - 1,
               true);
    return to;
}

void ag_paint_shallow_line(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    int from = top == item->top ? 0 : top_edge(painter, item);
    int to = bottom == item->bottom ? item->line.steps : bottom_edge(painter, item);
    if (from >= to) {
        return;
    }
#ifdef AG_HAS_AVX2_KERNELS
    if (painter->kernels == &ag_kernels_avx2) {
        ag_shallow_smooth_avx2(painter, item, from, to);
        return;
    }
#endif
    if (item->line.direction > 0) { /* a constant direction frees a register */
        shallow_steps(painter, item, from, to, 1);
    } else {
        shallow_steps(painter, item, from, to, -1);
    }
}
