/* One-pixel lines, eight steps at a time. Spare lanes repeat the last step, so they store the same
 * pixels again, and no loop needs a tail. */
#include "line.h"

#ifdef AG_HAS_AVX2_KERNELS
#define AVX2 __attribute__((target("avx2")))

#include <immintrin.h>

enum { LANES = 8 };

typedef uint32_t lanes __attribute__((vector_size(LANES * 4)));
typedef uint16_t halves __attribute__((vector_size(LANES * 4)));
typedef uint32_t __attribute__((may_alias, aligned(2))) loose_pair;

#define EACH(value)                                                                                \
    { value, value, value, value, value, value, value, value }
/* Picks these of each lane's four bytes. */
#define PICK(a, b, c, d)                                                                           \
    {                                                                                              \
        PICK_IN(0, a, b, c, d), PICK_IN(4, a, b, c, d), PICK_IN(8, a, b, c, d),                    \
            PICK_IN(12, a, b, c, d), PICK_IN(0, a, b, c, d), PICK_IN(4, a, b, c, d),               \
            PICK_IN(8, a, b, c, d), PICK_IN(12, a, b, c, d)                                        \
    }
#define PICK_IN(lane, a, b, c, d) (((a) | (b) << 8 | (c) << 16 | (d) << 24) + 0x01010101U * (lane))

typedef struct {
    lanes first_steps, turn_steps, levels, spread, green, low_green, red_and_blue;
    lanes near_order, far_order, reversed;
} constants;

/* GCC would build each of these in a register, at three instructions each for every line. */
static inline const constants *in_memory(void) {
    static const constants all = {{0, 1, 2, 3, 4, 5, 6, 7}, EACH(LANES),      EACH(7),
                                  EACH(AG_SPREAD_CHANNELS), EACH(0x07E007E0), EACH(0xE000E000),
                                  EACH(0x1FF81FF8),         PICK(0, 3, 1, 2), PICK(1, 2, 0, 3),
                                  PICK(3, 2, 1, 0)};
    const constants *hidden = &all;
    AG_OPAQUE(hidden);
    return hidden;
}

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

AVX2 static inline lanes inks_of(const ag_item *item, const constants *k) {
    lanes both = (lanes)_mm256_castsi128_si256(
        _mm_insert_epi16(_mm_cvtsi32_si128(item->ink), item->line.dim_ink, 2));
    return ((both | both << 16) & k->spread) >> 3;
}

AVX2 static inline lanes picked(lanes from, lanes order) {
    return (lanes)_mm256_shuffle_epi8((__m256i)from, (__m256i)order);
}

/* As in line_smooth.c, at the level of a 16.16 coordinate. */
AVX2 static inline lanes far_light(lanes ink, lanes minor, const constants *k) {
    return ink * (minor >> 13 & k->levels) & k->spread;
}

/* ag_lit, for the near and the far pixel in each lane. Red and blue are in bytes of their own,
 * where a sum can stop at its maximum. Green is whole once the bytes are reversed. */
AVX2 static inline lanes lit(lanes pairs, lanes near, lanes far, const constants *k) {
    near = picked(near, k->near_order);
    far = picked(far, k->far_order);
    lanes red_and_blue =
        (lanes)_mm256_adds_epu8((__m256i)(pairs | k->low_green), (__m256i)joined(near, far));
    lanes green = (picked(pairs, k->reversed) & k->green) + joined(far, near);
    green = (lanes)_mm256_min_epu16((__m256i)green, (__m256i)k->green);
    return (red_and_blue & k->red_and_blue) | picked(green, k->reversed);
}

AVX2 void ag_steep_smooth_avx2(const ag_painter *painter, const ag_item *item, int top,
                               int bottom) {
    const constants *k = in_memory();
    const lanes inks = inks_of(item, k);
    const lanes start = each(ag_steep_place(painter, &item->line, top));
    const lanes stride = each(ag_steep_stride(painter, &item->line));
    const lanes last = each((uint32_t)(bottom - top - 1));
    const uint8_t *is_dim = painter->row_is_dim + top;
    ag_colour *pixels = painter->pixels;
    lanes steps = k->first_steps;
    do {
        lanes step = least(steps, last);
        lanes place = start + step * stride;
        lanes index = place >> 16;
        lanes ink = inks_by(inks, flags_at(is_dim, step));
        lanes far = far_light(ink, place, k);
        lanes pairs = lit(pairs_at(pixels, index), ink * 8 - far, far, k);
#pragma GCC unroll 8
        for (int i = 0; i < LANES; i++) {
            *(loose_pair *)(pixels + index[i]) = pairs[i];
        }
        steps += k->turn_steps;
    } while ((top += LANES) < bottom);
}

AVX2 void ag_shallow_smooth_avx2(const ag_painter *painter, const ag_item *item, int from, int to) {
    const constants *k = in_memory();
    const ag_line_item *line = &item->line;
    const lanes inks = inks_of(item, k);
    const lanes start = each((uint32_t)(line->minor - painter->top * 0x10000));
    const lanes slope = each((uint32_t)line->slope);
    const lanes direction = each((uint32_t)line->direction);
    const lanes major = each((uint32_t)line->major);
    const lanes stride = each((uint32_t)painter->stride_px);
    const lanes last = each((uint32_t)(to - 1));
    const uint8_t *is_dim = painter->row_is_dim + painter->top;
    ag_colour *upper = painter->pixels;
    ag_colour *lower = upper + painter->stride_px;
    lanes steps = k->first_steps + (uint32_t)from;
    do {
        AG_OPAQUE(k); /* or they are copied to the stack first */
        lanes step = least(steps, last);
        lanes minor = start + step * slope;
        lanes index = (minor >> 16) * stride + step * direction + major;
        lanes flags = flags_at(is_dim, minor >> 16);
        /* Each pair reaches toward the other row, so that neither leaves the band. */
        lanes pairs = joined(pairs_at(upper, index), pairs_at(lower - 1, index));
        lanes ink = inks_by(inks, flags);
        halves both = (halves)lit(pairs, ink * 8 - far_light(ink, minor, k),
                                  far_light(inks_by(inks, flags >> 8), minor, k), k);
#pragma GCC unroll 8
        for (int i = 0; i < LANES; i++) {
            upper[index[i]] = both[2 * i];
            lower[index[i]] = both[2 * i + 1];
        }
        steps += k->turn_steps;
    } while ((from += LANES) < to);
}

/* Inks the pixel whose index is in the high or the low half of each lane. */
AVX2 static inline void scatter(ag_colour *pixels, lanes indices, int half, ag_colour ink) {
    halves stored = (halves)indices;
    __asm__("" : "+m"(stored)); /* loading each costs less than extracting it */
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++) {
        pixels[stored[2 * i + half]] = ink;
    }
}

AVX2 void ag_steep_solid_avx2(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const constants *k = in_memory();
    const ag_colour ink = item->ink;
    const uint32_t stride = ag_steep_stride(painter, &item->line);
    const lanes start = each(ag_steep_place(painter, &item->line, top));
    const lanes last = each((uint32_t)(bottom - top - 1));
    ag_colour *pixels = painter->pixels;
    lanes steps = k->first_steps;
    do {
        scatter(pixels, start + least(steps, last) * stride, 1, ink);
        steps += k->turn_steps;
    } while ((top += LANES) < bottom);
}

AVX2 void ag_shallow_solid_avx2(const ag_painter *painter, const ag_item *item, int top,
                                int bottom) {
    const constants *k = in_memory();
    const ag_line_item *line = &item->line;
    const ag_colour ink = item->ink;
    int from = ag_crisp_steps_above(item, top);
    const int to = ag_crisp_steps_above(item, bottom);
    const lanes start = each((uint32_t)(line->minor - painter->top * 0x10000));
    const lanes slope = each((uint32_t)line->slope);
    const lanes last = each((uint32_t)(to - 1));
    const lanes stride = each((uint32_t)painter->stride_px);
    const lanes direction = each((uint32_t)line->direction);
    const lanes major = each((uint32_t)line->major);
    ag_colour *pixels = painter->pixels;
    lanes steps = k->first_steps + (uint32_t)from;
    do {
        /* An index fits the low half of its lane, so a product of halves is enough. */
        lanes step = least(steps, last);
        halves row = (halves)((start + step * slope) >> 16);
        scatter(pixels, (lanes)(row * (halves)stride + (halves)step * (halves)direction) + major, 0,
                ink);
        steps += k->turn_steps;
    } while ((from += LANES) < to);
}
#endif
