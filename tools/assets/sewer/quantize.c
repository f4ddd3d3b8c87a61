/* k-means over a histogram. Each new centre starts where the error is greatest, so that a rare but
 * unlike colour, such as an eye's, survives. */
#include "picture.h"

#include <stdlib.h>

enum { BIN_BITS = 6, BINS = 1 << 3 * BIN_BITS, MOST_CENTRES = 256, ROUNDS = 3 };

typedef struct {
    uint64_t sum[3], pixels;
    uint32_t colour;
    int centre;
} cluster;

static int bin_of(uint32_t colour) {
    uint8_t rgb[3];
    picture_channels(colour, rgb);
    int drop = 8 - BIN_BITS;
    return (rgb[0] >> drop << BIN_BITS | rgb[1] >> drop) << BIN_BITS | rgb[2] >> drop;
}

static void gather(cluster *into, uint32_t colour, uint64_t pixels) {
    uint8_t rgb[3];
    picture_channels(colour, rgb);
    into->pixels += pixels;
    for (int i = 0; i < 3; i++) {
        into->sum[i] += rgb[i] * pixels;
    }
}

static void settle(cluster *each) {
    uint8_t rgb[3];
    for (int i = 0; each->pixels && i < 3; i++) {
        rgb[i] = (uint8_t)((each->sum[i] + each->pixels / 2) / each->pixels);
    }
    each->colour = each->pixels ? picture_colour(rgb, UINT8_MAX) : each->colour;
}

static uint64_t distance(uint32_t a, uint32_t b) {
    static const int weights[3] = {2, 4, 3}; /* blue, green and red, as the eye ranks them */
    int sum = 0;
    for (int i = 0; i < 3; i++, a >>= 8, b >>= 8) {
        int apart = (int)(a & 255) - (int)(b & 255);
        sum += weights[i] * apart * apart;
    }
    return (uint64_t)sum;
}

/* Gives each bin to its nearest centre and moves the centres. Returns the worst-served colour. */
static uint32_t refine(cluster *bins, cluster *centres, int count) {
    uint64_t worst = 0;
    uint32_t worst_colour = centres[0].colour;
    for (int i = 0; i < count; i++) {
        centres[i] = (cluster){.colour = centres[i].colour};
    }
    for (cluster *bin = bins; bin < bins + BINS; bin++) {
        uint64_t least = bin->pixels ? UINT64_MAX : 0;
        for (int i = 0; least && i < count; i++) {
            uint64_t apart = distance(bin->colour, centres[i].colour);
            bin->centre = apart < least ? i : bin->centre;
            least = apart < least ? apart : least;
        }
        gather(&centres[bin->centre], bin->colour, bin->pixels);
        worst_colour = least * bin->pixels > worst ? bin->colour : worst_colour;
        worst = least * bin->pixels > worst ? least * bin->pixels : worst;
    }
    for (int i = 0; i < count; i++) {
        settle(&centres[i]);
    }
    return worst_colour;
}

void picture_quantize(picture *image, int most) {
    cluster *bins = dk_zeroed(BINS * sizeof *bins);
    uint32_t seen[MOST_CENTRES + 1];
    int seen_count = 0;
    bool has_clear = false;
    for (uint32_t *pixel = image->pixels; pixel < image->pixels + picture_area(image); pixel++) {
        *pixel = *pixel >> 31 ? *pixel | PICTURE_OPAQUE : PICTURE_CLEAR;
        has_clear |= *pixel == PICTURE_CLEAR;
        gather(&bins[bin_of(*pixel)], *pixel, *pixel != PICTURE_CLEAR);
        int i = 0;
        while (i < seen_count && seen[i] != *pixel) {
            i++;
        }
        if (i == seen_count && seen_count <= most) {
            seen[seen_count++] = *pixel;
        }
    }
    if (seen_count > most) {
        cluster centres[MOST_CENTRES] = {0};
        int count = most - has_clear;
        for (int i = 0; i < BINS; i++) {
            settle(&bins[i]);
        }
        for (int known = 1; known <= count; known++) {
            for (int round = 0; round < ROUNDS; round++) {
                centres[known].colour = refine(bins, centres, known);
            }
        }
        for (size_t i = 0; i < picture_area(image); i++) {
            uint32_t *pixel = &image->pixels[i];
            *pixel = *pixel == PICTURE_CLEAR ? *pixel : centres[bins[bin_of(*pixel)].centre].colour;
        }
        image->palette.count = 0;
    }
    free(bins);
}
