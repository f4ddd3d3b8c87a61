#include "png_image.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

static void give_up(png_structp png, png_const_charp cause) {
    dk_fail(png_get_error_ptr(png), "not a whole PNG image (%s)", cause);
    png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp cause) {
    (void)png;
    (void)cause;
}

static void keep_palette(png_structp png, png_infop info, stored_image *image) {
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int alpha_count = 0;
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE) {
        png_get_PLTE(png, info, &colours, &image->palette_count);
        png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    }
    for (int i = 0; i < image->palette_count; i++) {
        memcpy(image->palette[i], &colours[i], sizeof *colours);
        image->palette[i][3] = i < alpha_count ? alphas[i] : UINT8_MAX;
    }
}

/* libpng's simple reader would apply gamma, and so reorder or merge stored values. */
static bool decode(png_structp png, png_infop info, stored_image *image, dk_error *cause) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    image->width_px = (int)png_get_image_width(png, info);
    image->height_px = (int)png_get_image_height(png, info);
    if (image->width_px > STORED_IMAGE_MOST_PX || image->height_px > STORED_IMAGE_MOST_PX) {
        return dk_fail(cause, "%dx%d is over the limit of %d pixels a side", image->width_px,
                       image->height_px, STORED_IMAGE_MOST_PX);
    }
    keep_palette(png, info, image);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    image->pixels =
        dk_zeroed((size_t)image->width_px * (size_t)image->height_px * sizeof *image->pixels);
    for (int row = 0; row < passes * image->height_px; row++) {
        png_read_row(png, image->pixels[(ptrdiff_t)(row % image->height_px) * image->width_px],
                     NULL);
    }
    return true;
}

bool stored_image_read(const char *path, stored_image *image, dk_error *error) {
    *image = (stored_image){0};
    FILE *file = fopen(path, "rb");
    if (!file) {
        return dk_fail(error, "%s: %s", path, strerror(errno));
    }
    dk_error cause = {"out of memory"};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &cause, give_up, ignore);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    bool read = info && decode(png, info, image, &cause);
    png_destroy_read_struct(&png, &info, NULL);
    fclose(file);
    if (!read) {
        free(image->pixels);
    }
    return read || dk_fail(error, "%s: %s", path, cause.text);
}
