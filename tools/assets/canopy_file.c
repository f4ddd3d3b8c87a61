#include "canopy_file.h"

#include "afterglow/hash.h"
#include "png_image.h"
#include <stdlib.h>
#include <string.h>

enum { BAKED = AG_GLOW_BAKED_PX, VALUES = 256, RED = 0, GREEN = 1, ALPHA = 3 };

/* The source pixels that a baked one covers, along one axis. */
typedef struct {
    int first, end;
} extent;

static extent covered(int baked, int size_px) {
    return (extent){baked * size_px / BAKED, ((baked + 1) * size_px + BAKED - 1) / BAKED};
}

static uint64_t overlap(int baked, int source, int size_px) {
    return (uint64_t)(ag_mini((baked + 1) * size_px, (source + 1) * BAKED) -
                      ag_maxi(baked * size_px, source * BAKED));
}

/* The mean over its area. What is transparent is not drawn. */
static uint8_t shade_at(const stored_image *image, int x, int y) {
    int size_px = image->width_px;
    extent across = covered(x, size_px);
    extent down = covered(y, size_px);
    uint64_t sum = 0;
    for (int row = down.first; row < down.end; row++) {
        for (int column = across.first; column < across.end; column++) {
            const uint8_t *pixel = image->pixels[row * size_px + column];
            sum +=
                overlap(x, column, size_px) * overlap(y, row, size_px) * pixel[RED] * pixel[ALPHA];
        }
    }
    uint64_t full = (uint64_t)size_px * (uint64_t)size_px * UINT8_MAX * UINT8_MAX;
    return (uint8_t)((sum * (AG_GLOW_SHADES - 1) + full / 2) / full);
}

static uint8_t order_at(const stored_image *image, int x, int y) {
    int size_px = image->width_px;
    const uint8_t *pixel = image->pixels[(2 * y + 1) * size_px / (2 * BAKED) * size_px +
                                         (2 * x + 1) * size_px / (2 * BAKED)];
    return pixel[ALPHA] ? pixel[GREEN] : 0;
}

/* A value is a region if it fills some square of 3x3, which a brush's soft edge does not. Of more
 * than there can be, the largest are taken. */
static void choose_regions(const uint8_t *orders, bool chosen[VALUES]) {
    int area[VALUES] = {0};
    for (int y = 1; y < BAKED - 1; y++) {
        for (int x = 1; x < BAKED - 1; x++) {
            bool even = true;
            for (int i = 0; even && i < 9; i++) {
                even = orders[(y + i / 3 - 1) * BAKED + x + i % 3 - 1] == orders[y * BAKED + x];
            }
            area[orders[y * BAKED + x]] += even;
        }
    }
    for (int region = 0; region < AG_GLOW_REGIONS; region++) {
        int largest = 0;
        for (int value = 0; value < VALUES; value++) {
            largest = area[value] > area[largest] ? value : largest;
        }
        chosen[largest] |= area[largest] > 0 || region == 0;
        area[largest] = 0;
    }
}

/* Any other value joins the region with the nearest. */
static void number_regions(uint8_t *orders) {
    bool chosen[VALUES] = {0};
    choose_regions(orders, chosen);
    uint8_t regions[VALUES];
    for (int value = 0; value < VALUES; value++) {
        int distance = VALUES;
        for (int other = 0, region = 0; other < VALUES; region += chosen[other++]) {
            if (chosen[other] && abs(other - value) < distance) {
                distance = abs(other - value);
                regions[value] = (uint8_t)region;
            }
        }
    }
    for (int i = 0; i < BAKED * BAKED; i++) {
        orders[i] = regions[orders[i]];
    }
}

static ph_canopy_drawing *drawing_of(const stored_image *image) {
    ph_canopy_drawing *drawing = dk_zeroed(sizeof *drawing);
    for (int i = 0; i < BAKED * BAKED; i++) {
        drawing->shades[i] = shade_at(image, i % BAKED, i / BAKED);
        drawing->regions[i] = order_at(image, i % BAKED, i / BAKED);
    }
    number_regions(drawing->regions);
    memcpy(drawing->tag, PH_DRAWING_TAG, sizeof drawing->tag);
    uint32_t crc = ag_crc32(ag_crc32(0, drawing->shades, sizeof drawing->shades), drawing->regions,
                            sizeof drawing->regions);
    memcpy(drawing->crc, &crc, sizeof crc);
    return drawing;
}

ph_canopy_drawing *canopy_read(const char *path, dk_error *error) {
    stored_image image;
    if (!stored_image_read(path, &image, error)) {
        return NULL;
    }
    bool square = image.width_px == image.height_px ||
                  dk_fail(error, "%s: a canopy must be square, and this is %dx%d", path,
                          image.width_px, image.height_px);
    ph_canopy_drawing *drawing = square ? drawing_of(&image) : NULL;
    free(image.pixels);
    return drawing;
}

ag_glow *canopy_bake(const char *path, dk_error *error) {
    ph_canopy_drawing *drawing = canopy_read(path, error);
    if (!drawing) {
        return NULL;
    }
    size_t bytes = sizeof(ag_glow) + 8 + ag_glow_bake_bytes();
    ag_pool pool = ag_pool_over(dk_zeroed(bytes), bytes);
    ag_glow *glow = ag_pool_take(&pool, sizeof *glow);
    ag_glow_bake(glow, drawing->shades, drawing->regions, &pool);
    free(drawing);
    return glow;
}
