/* RGB565 in the panel's byte order, high byte first, so that a band goes to the wire untouched.
 * Read as a little-endian word, a pixel is gggbbbbb rrrrrGGG, where GGG is green's top half. */
#ifndef AFTERGLOW_COLOUR_H
#define AFTERGLOW_COLOUR_H

#include <stdint.h>

typedef uint16_t ag_colour;
/* Two pixels, read or written at once, where they are aligned to 4 bytes. */
typedef uint32_t __attribute__((may_alias)) ag_pixel_pair;

/* From channels of 0 to 31, 0 to 63 and 0 to 31. */
#define AG_565(r, g, b) ((ag_colour)((r) << 3 | (g) >> 3 | ((g)&7) << 13 | (b) << 8))
/* From channels of 0 to 255. */
#define AG_RGB(r, g, b) AG_565((r) >> 3, (g) >> 2, (b) >> 3)

enum { AG_BLACK = 0, AG_WHITE = 0xFFFF, AG_FULL_LEVEL = 32 };

static inline int ag_red(ag_colour c) { return c >> 3 & 31; }
static inline int ag_green(ag_colour c) { return (c & 7) << 3 | c >> 13; }
static inline int ag_blue(ag_colour c) { return c >> 8 & 31; }

/* A pixel beside a copy of itself has green whole in the middle. Masked, that is a *spread*
 * colour: three channels with room between them, so that one add or multiply serves all three. */
#define AG_SPREAD_CHANNELS 0x1F07E0F8U
#define AG_SPREAD_CARRIES 0x20080100U

static inline uint32_t ag_spread(ag_colour c) { return c * 0x10001U & AG_SPREAD_CHANNELS; }
static inline ag_colour ag_unspread(uint32_t spread) { return (ag_colour)(spread | spread >> 16); }

/* Scales by level / 32. */
static inline uint32_t ag_spread_fade(uint32_t spread, uint32_t level) {
    return (spread >> 3) * level >> 2 & AG_SPREAD_CHANNELS;
}

/* Each channel stops at its maximum. */
static inline uint32_t ag_spread_add(uint32_t spread, uint32_t light) {
    uint32_t sum = spread + light;
    if (__builtin_expect((sum & AG_SPREAD_CARRIES) != 0, 0)) {
        uint32_t carries = sum & AG_SPREAD_CARRIES;
        uint32_t full = carries - (carries >> 5);
        sum = (sum | full | full >> 1) & AG_SPREAD_CHANNELS;
    }
    return sum;
}

/* Adds spread light to a pixel. */
static inline ag_colour ag_lit(ag_colour pixel, uint32_t light) {
    return ag_unspread(ag_spread_add(ag_spread(pixel), light));
}

/* `level` runs from 0, black, to AG_FULL_LEVEL, unchanged. */
static inline ag_colour ag_fade(ag_colour c, int level) {
    return ag_unspread(ag_spread_fade(ag_spread(c), (uint32_t)level));
}

/* `level` runs from 0, all `from`, to AG_FULL_LEVEL, all `to`. */
static inline ag_colour ag_blend(ag_colour from, ag_colour to, int level) {
    uint32_t start = ag_spread(from) >> 3;
    uint32_t sum = start * AG_FULL_LEVEL + ((ag_spread(to) >> 3) - start) * (uint32_t)level;
    return ag_unspread(sum >> 2 & AG_SPREAD_CHANNELS);
}

#endif
