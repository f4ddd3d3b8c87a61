/* A PNG or a BMP as plain colours, with its palette if it has one. */
#ifndef TOOLS_PICTURE_H
#define TOOLS_PICTURE_H

#include "desktop/error.h"
#include <stdint.h>

/* A colour is 0xAARRGGBB, and whatever is wholly transparent is PICTURE_CLEAR. */
#define PICTURE_CLEAR 0U
#define PICTURE_OPAQUE 0xFF000000U

typedef struct {
    int count;
    uint32_t colours[256];
} picture_palette;

typedef struct {
    int width_px, height_px;
    uint32_t *pixels; /* free them */
    picture_palette palette;
} picture;

picture picture_blank(int width_px, int height_px);
bool picture_read(const char *path, picture *image, dk_error *error);
bool picture_write_png(const char *path, const picture *image, dk_error *error);

/* From RRGGBB or AARRGGBB, with or without a #. It is made opaque. */
bool picture_parse_colour(const char *text, uint32_t *colour);
void picture_make_clear(picture *image, uint32_t colour);
/* Makes each pixel clear or opaque, and leaves at most `most` colours, clear among them. */
void picture_quantize(picture *image, int most);

static inline uint32_t picture_colour(const uint8_t rgb[3], uint8_t alpha) {
    return alpha ? (uint32_t)alpha << 24 | (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2])
                 : PICTURE_CLEAR;
}

static inline void picture_channels(uint32_t colour, uint8_t rgb[3]) {
    for (int i = 0; i < 3; i++) {
        rgb[i] = (uint8_t)(colour >> (16 - 8 * i));
    }
}

static inline size_t picture_area(const picture *image) {
    return (size_t)image->width_px * (size_t)image->height_px;
}

#endif
