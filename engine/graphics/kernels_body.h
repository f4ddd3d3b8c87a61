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

static void fill(ag_colour *out, int count, ag_colour ink) {
#if WORD_PIXELS == 2
    if (count <= 0) {
        return;
    }
    /* Writing both ends first leaves only whole, aligned pairs, with no test for odd ones. */
    out[0] = out[count - 1] = ink;
    word *words = (word *)(out + LEAD_IN(out));
    unsigned pairs = (unsigned)(count - LEAD_IN(out)) / 2;
    word inks = EACH(ink);
    for (unsigned i = pairs % 4; i > 0; i--) {
        *words++ = inks;
    }
    for (unsigned i = pairs / 4; i > 0; i--, words += 4) {
        words[0] = words[1] = words[2] = words[3] = inks;
    }
#else
    /* Stores that overlap cover any length in a few instructions. */
    word inks = EACH(ink);
    if (count >= WORD_PIXELS) {
        for (int i = 0; i < count - WORD_PIXELS; i += WORD_PIXELS) {
            *(word *)(out + i) = inks;
        }
        *(word *)(out + count - WORD_PIXELS) = inks;
    } else if (count >= 4) {
        uint64_t four = ink * 0x0001000100010001U;
        for (int i = 0; i < count - 4; i += 4) {
            __builtin_memcpy(out + i, &four, sizeof four);
        }
        __builtin_memcpy(out + count - 4, &four, sizeof four);
    } else if (count > 0) {
        out[0] = out[count / 2] = out[count - 1] = ink;
    }
#endif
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

const ag_kernels KERNELS = {KERNELS_NAME, fill, add,        darken,     glow,          sky,
                            to_native,    copy, copy_keyed, add_pixels, fill_trapezoid};
