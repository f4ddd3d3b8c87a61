#include "png_file.h"

#include "files.h"
#include <png.h>
#include <stdlib.h>

bool dk_write_png(const char *path, const uint16_t *pixels, int width_px, int height_px,
                  dk_error *error) {
    dk_output output;
    if (!dk_output_open(&output, path, error)) {
        return false;
    }
    size_t count = (size_t)width_px * (size_t)height_px;
    uint8_t(*rgb)[3] = dk_zeroed(count * sizeof *rgb);
    for (size_t i = 0; i < count; i++) {
        rgb[i][0] = (uint8_t)((pixels[i] >> 11) * 33 >> 2);
        rgb[i][1] = (uint8_t)((pixels[i] >> 5 & 63) * 65 >> 4);
        rgb[i][2] = (uint8_t)((pixels[i] & 31) * 33 >> 2);
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width_px,
                       .height = (png_uint_32)height_px,
                       .format = PNG_FORMAT_RGB};
    bool written = png_image_write_to_stdio(&image, output.file, 0, rgb, 0, NULL) ||
                   dk_fail(error, "%s: %s", path, image.message);
    free(rgb);
    return dk_output_close(&output, written, error);
}
