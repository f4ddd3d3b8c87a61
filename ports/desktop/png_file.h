/* Writing pictures. */
#ifndef DESKTOP_PNG_FILE_H
#define DESKTOP_PNG_FILE_H

#include "error.h"
#include <stdint.h>

/* From RGB565 in the processor's own byte order. */
bool dk_write_png(const char *path, const uint16_t *pixels, int width_px, int height_px,
                  dk_error *error);

#endif
