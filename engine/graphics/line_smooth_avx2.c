/* Smooth lines, eight steps at a time. Spare lanes repeat the last step, so they store the same
 * pixels again, and no loop needs a tail. */
#include "line.h"

#ifdef AG_HAS_AVX2_KERNELS
#define AVX2 __attribute__((target("avx2")))

#include <immintrin.h>

enum { LANES = 8 };

typedef uint32_t lanes __attribute__((vector_size(LANES * 4)));
typedef uint16_t halves __attribute__((vector_size(LANES * 4)));
typedef uint32_t __attribute__((may_alias, aligned(2))) loose_pair;

static const lanes first_steps = {0, 1, 2, 3, 4, 5, 6, 7};

AVX2 static inline lanes each(uint32_t value) { return (lanes){0} + value; }

AVX2 static inline lanes least(lanes a, lanes b) {
    return (lanes)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

/* The two pixels that start at each index. */
AVX2 static inline lanes pairs_at(const ag_colour *pixels, lanes index) {
    return (lanes)_mm256_i32gather_epi32((const void *)pixels, (__m256i)index, 2);
}

AVX2 static inline lanes flags_at(const uint8_t *row_is_dim, lanes row) {
    return (lanes)_mm256_i32gather_epi32((const void *)row_is_dim, (__m256i)row, 1);
}

AVX2 static inline lanes inks_by(lanes inks, lanes is_dim) {
    return (lanes)_mm256_permutevar8x32_epi32((__m256i)inks, (__m256i)is_dim);
}

AVX2 static inline lanes joined(lanes low, lanes high) {
    return (lanes)_mm256_blend_epi16((__m256i)low, (__m256i)high, 0xAA);
}

AVX2 static inline lanes inks_of(const ag_item *item) {
    lanes both = (lanes)_mm256_castsi128_si256(
        _mm_insert_epi16(_mm_cvtsi32_si128(item->ink), item->line.dim_ink, 2));
    return ((both | both << 16) & AG_SPREAD_CHANNELS) >> 3;
}

/* ag_lit, but the pixel comes back in both halves of its lane. */
AVX2 static inline lanes lit(lanes doubled, lanes light) {
    lanes sum = (doubled & AG_SPREAD_CHANNELS) + light;
    lanes carries = sum & AG_SPREAD_CARRIES;
    lanes full = carries - (carries >> 5);
    sum = (sum | full | full >> 1) & AG_SPREAD_CHANNELS;
    return sum | (lanes)__builtin_shufflevector((halves)sum, (halves)sum, 1, 0, 3, 2, 5, 4, 7, 6, 9,
                                                8, 11, 10, 13, 12, 15, 14);
}

AVX2 static inline lanes low_doubled(lanes pairs) {
    return (lanes)__builtin_shufflevector((halves)pairs, (halves)pairs, 0, 0, 2, 2, 4, 4, 6, 6, 8,
                                          8, 10, 10, 12, 12, 14, 14);
}

AVX2 static inline lanes high_doubled(lanes pairs) {
    return (lanes)__builtin_shufflevector((halves)pairs, (halves)pairs, 1, 1, 3, 3, 5, 5, 7, 7, 9,
                                          9, 11, 11, 13, 13, 15, 15);
}

AVX2 void ag_steep_smooth_avx2(const ag_painter *painter, const ag_item *item, int top,
                               int bottom) {
    const lanes inks = inks_of(item);
    const lanes start = each(ag_steep_place(painter, &item->line, top));
    const lanes stride = each(ag_steep_stride(painter, &item->line));
    const lanes last = each((uint32_t)(bottom - top - 1));
    const uint8_t *is_dim = painter->row_is_dim + top;
    ag_colour *pixels = painter->pixels;
    lanes steps = first_steps;
    for (; top < bottom; top += LANES, steps += LANES) {
        lanes step = least(steps, last);
        lanes place = start + step * stride;
        lanes index = place >> 16;
        lanes ink = inks_by(inks, flags_at(is_dim, step));
        lanes pairs = pairs_at(pixels, index);
        pairs = joined(lit(low_doubled(pairs), AG_NEAR_LIGHT(ink, AG_LINE_LEVEL(place))),
                       lit(high_doubled(pairs), AG_FAR_LIGHT(ink, AG_LINE_LEVEL(place))));
#pragma GCC unroll 8
        for (int i = 0; i < LANES; i++) {
            *(loose_pair *)(pixels + index[i]) = pairs[i];
        }
    }
}

AVX2 void ag_shallow_smooth_avx2(const ag_painter *painter, const ag_item *item, int from, int to) {
    const ag_line_item *line = &item->line;
    const lanes inks = inks_of(item);
    const lanes start = each((uint32_t)(line->minor - painter->top * 0x10000));
    const lanes slope = each((uint32_t)line->slope);
    const lanes direction = each((uint32_t)line->direction);
    const lanes major = each((uint32_t)line->major);
    const lanes stride = each((uint32_t)painter->stride_px);
    const lanes last = each((uint32_t)(to - 1));
    const uint8_t *is_dim = painter->row_is_dim + painter->top;
    ag_colour *upper = painter->pixels;
    ag_colour *lower = upper + painter->stride_px;
    lanes steps = first_steps + (uint32_t)from;
    for (; from < to; from += LANES, steps += LANES) {
        lanes step = least(steps, last);
        lanes minor = start + step * slope;
        lanes index = (minor >> 16) * stride + step * direction + major;
        lanes flags = flags_at(is_dim, minor >> 16);
        /* Each pair reaches toward the other row, so that neither leaves the band. */
        halves both =
            (halves)joined(lit(low_doubled(pairs_at(upper, index)),
                               AG_NEAR_LIGHT(inks_by(inks, flags), AG_LINE_LEVEL(minor))),
                           lit(high_doubled(pairs_at(lower - 1, index)),
                               AG_FAR_LIGHT(inks_by(inks, flags >> 8), AG_LINE_LEVEL(minor))));
#pragma GCC unroll 8
        for (int i = 0; i < LANES; i++) {
            upper[index[i]] = both[2 * i];
            lower[index[i]] = both[2 * i + 1];
        }
    }
}
#endif
