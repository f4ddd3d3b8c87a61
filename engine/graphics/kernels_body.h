/* The span kernels, written once over a *word* of packed pixels.
 *
 * A file defines KERNELS, KERNELS_NAME and WORD_PIXELS, and includes this. Two pixels make a
 * uint32_t; more make a vector, which the compiler turns into SSE2, AVX2, NEON or WebAssembly.
 * Every shift is masked and no sum leaves its lane, so the same expressions serve for both. */
#include "glow_strip.h"
#include "sky_nodes.h"

#if WORD_PIXELS == 2
typedef ag_pixel_pair word;
#define EACH(value) ((uint32_t)(value)*0x10001U)
#define LEAD_IN(out) ((int)((uintptr_t)(out) >> 1 & 1)) /* Xtensa faults on unaligned words */
#else
typedef uint16_t word __attribute__((vector_size(WORD_PIXELS * 2), aligned(2), may_alias));

#define EACH(value) ((word){0} + (uint16_t)(value))
#define LEAD_IN(out) 0
#endif

typedef struct {
    word red, green, blue;
} channels;

static inline channels unpack(word w) {
    return (channels){w >> 3 & EACH(31), (w & EACH(7)) << 3 | (w >> 13 & EACH(7)),
                      w >> 8 & EACH(31)};
}

static inline word pack(channels c) {
    return c.red << 3 | (c.green >> 3 & EACH(7)) | (c.green & EACH(7)) << 13 | c.blue << 8;
}

/* Stops a sum of two channels at the largest value of `bits` bits. */
static inline word capped(word sum, int bits) {
    word carry = sum & EACH(1 << bits);
    return (sum | (carry - (carry >> bits))) & EACH((1 << bits) - 1);
}

static inline word lit(word pixels, channels light) {
    channels c = unpack(pixels);
    return pack((channels){capped(c.red + light.red, 5), capped(c.green + light.green, 6),
                           capped(c.blue + light.blue, 5)});
}

/* (channel * keep + 127) / 255, without dividing. */
static inline word kept(word channel, uint16_t keep) {
    word scaled = channel * keep + EACH(128);
    return (scaled + (scaled >> 8 & EACH(255))) >> 8 & EACH(255);
}

static inline word darkened(word pixels, uint16_t keep) {
    channels c = unpack(pixels);
    return pack((channels){kept(c.red, keep), kept(c.green, keep), kept(c.blue, keep)});
}

static inline ag_colour first_pixel(word w) {
    ag_colour pixel;
    __builtin_memcpy(&pixel, &w, sizeof pixel);
    return pixel;
}

/* Stores that overlap cover any length above 0, with few tests and no loop for what is left over.
 */
AG_INLINE void fill_between(ag_colour *out, ag_colour *end, const word *inks) {
#if WORD_PIXELS == 2
    const word pair = *inks;
    out[0] = end[-1] = (ag_colour)pair;
    word *first = (word *)(out + LEAD_IN(out));
    word *stop = (word *)(end - LEAD_IN(end));
    ptrdiff_t bytes = (char *)stop - (char *)first;
    if (bytes >= 16) {
        if (AG_RARELY(bytes >= 128)) {
            for (unsigned eights = (unsigned)(bytes - 16) / 32; eights > 0; eights--, first += 8) {
                first[0] = first[1] = first[2] = first[3] = pair;
                first[4] = first[5] = first[6] = first[7] = pair;
            }
        }
        stop -= 4;
        AG_OPAQUE(stop); /* Xtensa has no negative offsets */
        stop[0] = stop[1] = stop[2] = stop[3] = pair;
        do {
            first[0] = first[1] = first[2] = first[3] = pair;
            first += 4;
            AG_OPAQUE(first); /* too few turns to be worth counting beforehand */
        } while (first < stop);
    } else if (bytes >= 8) {
        first[0] = first[1] = stop[-1] = pair;
    } else if (bytes > 0) {
        first[0] = pair;
    }
#else
#define BOTH_ENDS(pixels)                                                                          \
    (__builtin_memcpy(out, inks, (pixels) * sizeof *out),                                          \
     __builtin_memcpy(end - (pixels), inks, (pixels) * sizeof *out))
    ptrdiff_t bytes = (char *)end - (char *)out;
    if (bytes > (ptrdiff_t)sizeof(word)) {
        const word each = *inks;
        ag_colour *last = end - WORD_PIXELS;
        do {
            *(word *)out = each;
            out += WORD_PIXELS;
        } while (out < last);
        *(word *)last = each;
    } else if (WORD_PIXELS > 8 && bytes >= 16) {
        BOTH_ENDS(8);
    } else if (bytes >= 8) {
        BOTH_ENDS(4);
    } else {
        out[0] = out[(size_t)bytes / 4] = end[-1] = (*inks)[0];
    }
#endif
}

static void fill(ag_colour *out, int count, ag_colour ink) {
    if (count > 0) {
        const word inks = EACH(ink);
        fill_between(out, out + count, &inks);
    }
}

static void add(ag_colour *out, int count, ag_colour ink) {
    int i = 0;
#if WORD_PIXELS > 2 /* on a plain word, a spread pixel is quicker than three channels */
    for (channels light = unpack(EACH(ink)); i + WORD_PIXELS <= count; i += WORD_PIXELS) {
        *(word *)(out + i) = lit(*(word *)(out + i), light);
    }
#endif
    for (uint32_t light = ag_spread(ink); i < count; i++) {
        out[i] = ag_lit(out[i], light);
    }
}

AG_KERNEL void darken_words(word *words, int count, uint16_t keep) {
#if WORD_PIXELS == 2
    /* Most pictures have runs of one colour, and comparing costs a tenth of working out. */
    word last = 0;
    word result = 0;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        if (AG_RARELY(words[i] != last)) {
            last = words[i];
            result = darkened(last, keep);
        }
        words[i] = result;
    }
#else
    for (int i = 0; i < count; i++) {
        words[i] = darkened(words[i], keep);
    }
#endif
}

static void darken(ag_colour *out, int count, ag_colour intensity) {
    uint16_t keep = (uint16_t)(255 - intensity);
    int i = 0;
    for (; i < count && i < LEAD_IN(out); i++) {
        out[i] = first_pixel(darkened(EACH(out[i]), keep));
    }
    int words = (count - i) / WORD_PIXELS;
    darken_words((word *)(out + i), words, keep);
    i += words * WORD_PIXELS;
    for (; i < count; i++) {
        out[i] = first_pixel(darkened(EACH(out[i]), keep));
    }
}

#if WORD_PIXELS > 2
static inline word swapped(word w) {
#if WORD_PIXELS == 16 /* AVX2 can shuffle bytes, and SSE2 cannot */
    typedef uint8_t bytes __attribute__((vector_size(32)));
    return (word)__builtin_shufflevector((bytes)w, (bytes)w, 1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10,
                                         13, 12, 15, 14, 17, 16, 19, 18, 21, 20, 23, 22, 25, 24, 27,
                                         26, 29, 28, 31, 30);
#else
    return w << 8 | w >> 8;
#endif
}
#endif

static void to_native(uint16_t *out, const ag_colour *pixels, int count) {
    int i = 0;
#if WORD_PIXELS > 2
    for (; i + WORD_PIXELS <= count; i += WORD_PIXELS) {
        *(word *)(out + i) = swapped(*(const word *)(pixels + i));
    }
#endif
    for (; i < count; i++) {
        out[i] = (uint16_t)(pixels[i] << 8 | pixels[i] >> 8);
    }
}

#include "kernels_glow.h"
#include "kernels_shapes.h"
#include "kernels_sky.h"

const ag_kernels KERNELS = {KERNELS_NAME, fill,          add,           darken, glow,
                            sky,          look_up_nodes, to_native,     copy,   copy_down,
                            copy_keyed,   add_pixels,    fill_trapezoid};
