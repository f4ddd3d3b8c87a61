#include "picture.h"

#include "assets/png_image.h"
#include "desktop/files.h"
#include <SDL.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_BYTES = 160 << 20, BMP_HEADER_AT = 14, BMP_CORE_HEADER_BYTES = 12 };

picture picture_blank(int width_px, int height_px) {
    picture image = {.width_px = width_px, .height_px = height_px};
    image.pixels = dk_zeroed(picture_area(&image) * sizeof *image.pixels);
    return image;
}

static bool read_png(const char *path, picture *image, dk_error *error) {
    stored_image stored;
    if (!stored_image_read(path, &stored, error)) {
        return false;
    }
    *image = picture_blank(stored.width_px, stored.height_px);
    for (size_t i = 0; i < picture_area(image); i++) {
        image->pixels[i] = picture_colour(stored.pixels[i], stored.pixels[i][3]);
    }
    image->palette.count = stored.palette_count;
    for (int i = 0; i < stored.palette_count; i++) {
        image->palette.colours[i] = picture_colour(stored.palette[i], stored.palette[i][3]);
    }
    free(stored.pixels);
    return true;
}

/* SDL would make room for any size that a header claims. */
static bool bmp_is_too_large(SDL_RWops *bytes) {
    SDL_RWseek(bytes, BMP_HEADER_AT, RW_SEEK_SET);
    bool core = SDL_ReadLE32(bytes) == BMP_CORE_HEADER_BYTES;
    bool too_large = false;
    for (int side = 0; side < 2; side++) {
        long long side_px = core ? SDL_ReadLE16(bytes) : (int32_t)SDL_ReadLE32(bytes);
        too_large = too_large || llabs(side_px) > STORED_IMAGE_MOST_PX;
    }
    SDL_RWseek(bytes, 0, RW_SEEK_SET);
    return too_large;
}

static bool read_bmp(const char *path, dk_bytes file, picture *image, dk_error *error) {
    SDL_RWops *bytes = SDL_RWFromConstMem(file.bytes, (int)file.count);
    if (bmp_is_too_large(bytes)) {
        SDL_RWclose(bytes);
        return dk_fail(error, "%s: over the limit of %d pixels a side", path, STORED_IMAGE_MOST_PX);
    }
    SDL_Surface *stored = SDL_LoadBMP_RW(bytes, true);
    SDL_Surface *plain =
        stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    if (!plain) {
        SDL_FreeSurface(stored);
        return dk_fail(error, "%s: not a whole BMP image (%s)", path, SDL_GetError());
    }
    *image = picture_blank(plain->w, plain->h);
    const uint8_t *rgba = plain->pixels;
    for (size_t i = 0; i < picture_area(image); i++, rgba += 4) {
        image->pixels[i] = picture_colour(rgba, rgba[3]);
    }
    const SDL_Palette *palette = stored->format->palette;
    image->palette.count = palette ? SDL_min(palette->ncolors, 256) : 0;
    for (int i = 0; i < image->palette.count; i++) {
        SDL_Color entry = palette->colors[i];
        image->palette.colours[i] = picture_colour((uint8_t[]){entry.r, entry.g, entry.b}, 255);
    }
    SDL_FreeSurface(stored);
    SDL_FreeSurface(plain);
    return true;
}

bool picture_read(const char *path, picture *image, dk_error *error) {
    dk_bytes file;
    *image = (picture){0};
    if (!dk_read_file(path, MOST_FILE_BYTES, &file, error)) {
        return false;
    }
    bool read = strncmp((char *)file.bytes, "BM", 2) == 0 ? read_bmp(path, file, image, error)
                : png_sig_cmp(file.bytes, 0, file.count) == 0
                    ? read_png(path, image, error)
                    : dk_fail(error, "%s: not a PNG or BMP image", path);
    free(file.bytes);
    return read;
}

bool picture_write_png(const char *path, const picture *image, dk_error *error) {
    dk_output output;
    if (!dk_output_open(&output, path, error)) {
        return false;
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width_px,
                     .height = (png_uint_32)image->height_px,
                     .format = SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB};
    bool written = png_image_write_to_stdio(&png, output.file, 0, image->pixels, 0, NULL) ||
                   dk_fail(error, "%s: %s", path, png.message);
    return dk_output_close(&output, written, error);
}

bool picture_parse_colour(const char *text, uint32_t *colour) {
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    *colour = (uint32_t)strtoul(text, NULL, 16) | PICTURE_OPAQUE;
    return !text[digits] && (digits == 6 || digits == 8);
}

static void clear_among(uint32_t *colours, size_t count, uint32_t colour) {
    for (size_t i = 0; i < count; i++) {
        colours[i] = colours[i] == colour ? PICTURE_CLEAR : colours[i];
    }
}

void picture_make_clear(picture *image, uint32_t colour) {
    clear_among(image->pixels, picture_area(image), colour);
    clear_among(image->palette.colours, (size_t)image->palette.count, colour);
}
