/* The glow's kernel. Part of kernels_body.h. */

static inline void light_pixel(ag_colour *out, uint32_t ink, uint32_t may_overflow) {
    uint32_t pixel = *out;
    if (__builtin_expect((pixel & may_overflow) != 0, 0)) {
        *out = ag_lit((ag_colour)pixel, ag_spread((ag_colour)ink));
        __asm__("" ::: "memory"); /* or the two stores are merged, and the usual one pays for it */
    } else {
        /* Green's halves are at opposite ends of the pixel, so its carry goes round the end. */
        uint32_t sum = pixel + ink;
        *out = (ag_colour)(sum + (sum >> 16));
    }
}

#if WORD_PIXELS > 2
static inline word least(word a, word b) {
#if defined(__clang__) && __clang_major__ >= 14
    return __builtin_elementwise_min(a, b);
#else /* GCC makes one instruction of this loop. Clang leaves it a loop in WebAssembly. */
    word result;
    for (int i = 0; i < WORD_PIXELS; i++) {
        result[i] = a[i] < b[i] ? a[i] : b[i];
    }
    return result;
#endif
}

static inline word widened(const uint8_t *bytes) {
#ifdef __AVX2__ /* GCC would do it in halves */
    return (word)_mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)bytes));
#else
    typedef uint8_t narrow __attribute__((vector_size(WORD_PIXELS), aligned(1), may_alias));
    return __builtin_convertvector(*(const narrow *)bytes, word);
#endif
}

/* Read from `count` before its zeros, this masks off the lanes past a span's end. */
__extension__ static const uint16_t span_lanes[AG_GLOW_LONGEST_PX + WORD_PIXELS] = {
    [0 ... AG_GLOW_LONGEST_PX - 1] = UINT8_MAX};

/* Adds to the channel that `mask` picks out, where it lies. */
static inline word raised(word pixels, word light, uint16_t mask) {
    return least((pixels & EACH(mask)) + (light & EACH(mask)), EACH(mask));
}
#endif

__attribute__((always_inline)) static inline void
glow_span(ag_colour *out, int count, const uint8_t *shades, const ag_glow_ink *ink, int room) {
#if WORD_PIXELS > 2
    if (room >= count + WORD_PIXELS) {
        const uint16_t *keep = span_lanes + AG_GLOW_LONGEST_PX - count;
        const word red = EACH(ink->red);
        const word green = EACH(ink->green);
        const word blue = EACH(ink->blue);
        ptrdiff_t i = 0;
        do {
            word shade = widened(shades + i) & *(const word *)(keep + i);
            word pixels = *(word *)(out + i);
            *(word *)(out + i) = raised(pixels, shade * red >> 2, 0x00F8) |
                                 swapped(raised(swapped(pixels), shade * green, 0x07E0)) |
                                 raised(pixels, shade * blue, 0x1F00);
            i += WORD_PIXELS;
        } while (i < count);
        return;
    }
#endif
    (void)room;
    const ag_colour *inks = ink->by_shade;
    uint32_t may_overflow = ink->may_overflow;
    /* Runs are short, so one jump into straight code beats a loop with its odds and ends. */
#define LIGHT(i) light_pixel(out + (i), inks[shades[i]], may_overflow)
#define LIGHT_FROM(n)                                                                              \
    __attribute__((fallthrough));                                                                  \
    case n:                                                                                        \
        LIGHT((n)-1)
#define LIGHT_FOUR_FROM(n)                                                                         \
    LIGHT_FROM(n);                                                                                 \
    LIGHT_FROM((n)-1);                                                                             \
    LIGHT_FROM((n)-2);                                                                             \
    LIGHT_FROM((n)-3)
    for (;; count -= 25, out += 25, shades += 25) {
        switch (count) {
        default:
            LIGHT(24);
            LIGHT_FOUR_FROM(24);
            LIGHT_FOUR_FROM(20);
            LIGHT_FOUR_FROM(16);
            LIGHT_FOUR_FROM(12);
            LIGHT_FOUR_FROM(8);
            LIGHT_FOUR_FROM(4);
            __attribute__((fallthrough));
        case 0:
            break;
        }
        if (count <= 25) {
            break;
        }
    }
#undef LIGHT_FOUR_FROM
#undef LIGHT_FROM
#undef LIGHT
}

AG_KERNEL void plain_glow(const ag_glow_strip *strip) { ag_light_strip(strip, glow_span, true); }
AG_KERNEL void any_glow(const ag_glow_strip *strip) { ag_light_strip(strip, glow_span, false); }

static void glow(const ag_glow_strip *strip) { (strip->plain ? plain_glow : any_glow)(strip); }
