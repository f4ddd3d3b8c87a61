/* Reads a PNG's stored values, with no correction for gamma or a colour profile. */
#ifndef TOOLS_PNG_IMAGE_H
#define TOOLS_PNG_IMAGE_H

#include "desktop/error.h"
#include <stdint.h>

enum { STORED_IMAGE_MOST_PX = 4096 }; /* on a side */

typedef struct {
    int width_px, height_px;
    uint8_t (*pixels)[4]; /* red, green, blue and alpha; free them */
    int palette_count;    /* 0 unless the image is indexed */
    uint8_t palette[256][4];
} stored_image;

bool stored_image_read(const char *path, stored_image *image, dk_error *error);

#endif
