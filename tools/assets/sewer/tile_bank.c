#include "tile_bank.h"

#include "afterglow/hash.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALL_FLIPS = SW_FLIP_X | SW_FLIP_Y, ALL_COLOURS = 1 << 24 };

bool tile_fail(dk_error *error, tile_origin origin, const char *format, ...) {
    dk_error cause;
    va_list values;
    va_start(values, format);
    vsnprintf(cause.text, sizeof cause.text, format, values);
    va_end(values);
    return origin.layer
               ? dk_fail(error, "%s: layer \"%s\", cell %d,%d: %s", origin.path, origin.layer,
                         origin.x, origin.y, cause.text)
               : dk_fail(error, "%s: pixel %d,%d: %s", origin.path, origin.x, origin.y, cause.text);
}

full_tile tile_cut(const picture *image, int left_px, int top_px) {
    full_tile tile = {0};
    for (int i = 0; i < TILE_AREA; i++) {
        tile.pixels[i] =
            image->pixels[(top_px + i / SW_TILE_PX) * image->width_px + left_px + i % SW_TILE_PX];
    }
    return tile;
}

/* What flips do to the number of a pixel. */
static int mirror(int flips) {
    return (flips & SW_FLIP_X ? SW_TILE_PX - 1 : 0) |
           (flips & SW_FLIP_Y ? TILE_AREA - SW_TILE_PX : 0);
}

full_tile tile_flipped(const full_tile *tile, int flips) {
    full_tile flipped = {.traits = tile->traits};
    for (int i = 0; i < TILE_AREA; i++) {
        flipped.pixels[i] = tile->pixels[i ^ mirror(flips)];
    }
    return flipped;
}

int tile_flips_to(const full_tile *tile, const full_tile *wanted) {
    for (int flips = 0; flips <= ALL_FLIPS; flips += SW_FLIP_Y) {
        int i = 0;
        while (i < TILE_AREA && tile->pixels[i ^ mirror(flips)] == wanted->pixels[i]) {
            i++;
        }
        if (i == TILE_AREA) {
            return flips;
        }
    }
    return -1;
}

void tile_draw(picture *image, int left_px, int top_px, const sw_tileset *tileset, uint8_t cell) {
    for (int i = 0; i < TILE_AREA; i++) {
        int x = i % SW_TILE_PX;
        int y = i / SW_TILE_PX;
        uint8_t ink = sw_tile_pixel(tileset->pixels[cell & SW_NUMBER], cell, x, y);
        if (ink != tileset->clear) {
            image->pixels[(top_px + y) * image->width_px + left_px + x] =
                picture_colour(tileset->palette[ink], UINT8_MAX);
        }
    }
}

tile_bank tile_bank_new(size_t most_tiles) {
    size_t slot_count = 2 * most_tiles + 1;
    return (tile_bank){.tiles = dk_zeroed(most_tiles * sizeof(full_tile)),
                       .origins = dk_zeroed(most_tiles * sizeof(tile_origin)),
                       .slots = dk_zeroed(slot_count * sizeof(int)),
                       .slot_count = slot_count};
}

void tile_bank_free(tile_bank *bank) {
    free(bank->tiles);
    free(bank->origins);
    free(bank->slots);
}

/* The same for a tile and its flips. */
static uint32_t hash_of(const full_tile *tile) {
    uint32_t sum = 0;
    for (int flips = 0; flips <= ALL_FLIPS; flips += SW_FLIP_Y) {
        uint32_t hash = tile->traits;
        for (int i = 0; i < TILE_AREA; i++) {
            hash = ag_hash_word(hash, tile->pixels[i ^ mirror(flips)]);
        }
        sum += hash;
    }
    return sum;
}

void tile_bank_append(tile_bank *bank, const full_tile *tile, tile_origin origin) {
    bank->tiles[bank->count] = *tile;
    bank->origins[bank->count++] = origin;
}

uint8_t tile_bank_add(tile_bank *bank, const full_tile *tile, tile_origin origin) {
    size_t slot = hash_of(tile) % bank->slot_count;
    for (; bank->slots[slot]; slot = (slot + 1) % bank->slot_count) {
        const full_tile *kept = &bank->tiles[bank->slots[slot] - 1];
        int flips = kept->traits == tile->traits ? tile_flips_to(kept, tile) : -1;
        if (flips >= 0) {
            return (uint8_t)((bank->slots[slot] - 1) | flips);
        }
    }
    tile_bank_append(bank, tile, origin);
    bank->slots[slot] = bank->count;
    return (uint8_t)(bank->count - 1);
}

static int place_in(const picture_palette *palette, uint32_t colour) {
    int place = 0;
    while (place < palette->count && palette->colours[place] != colour) {
        place++;
    }
    return place;
}

static void include(picture_palette *palette, uint32_t colour) {
    if (place_in(palette, colour) == palette->count &&
        palette->count < AG_COUNT(palette->colours)) {
        palette->colours[palette->count++] = colour;
    }
}

void tile_bank_follow(tile_bank *bank, const picture_palette *palette) {
    bank->order = bank->order.count ? bank->order : *palette;
    for (int i = 0; i < palette->count; i++) {
        include(&bank->order, palette->colours[i]);
    }
}

static tile_origin origin_of(const tile_bank *bank, int pixel) {
    tile_origin origin = bank->origins[pixel / TILE_AREA];
    origin.x += origin.layer ? 0 : pixel % SW_TILE_PX;
    origin.y += origin.layer ? 0 : pixel % TILE_AREA / SW_TILE_PX;
    return origin;
}

/* In the order of their first use. */
static bool find_colours(const tile_bank *bank, picture_palette *used, dk_error *error) {
    uint8_t *seen = dk_zeroed(ALL_COLOURS / 8 + 1);
    int count = 0;
    int first_extra = 0;
    for (int i = 0; i < bank->count * TILE_AREA; i++) {
        uint32_t colour = bank->tiles[i / TILE_AREA].pixels[i % TILE_AREA];
        uint32_t bit = colour == PICTURE_CLEAR ? ALL_COLOURS : colour % ALL_COLOURS;
        if (colour != PICTURE_CLEAR && colour < PICTURE_OPAQUE) {
            free(seen);
            return tile_fail(error, origin_of(bank, i),
                             "partly transparent, and a pixel can only be clear or opaque "
                             "(afterglow tiles --quantize rounds it)");
        }
        if (!(seen[bit / 8] >> bit % 8 & 1)) {
            seen[bit / 8] |= (uint8_t)(1 << bit % 8);
            include(used, colour);
            first_extra = count++ == SW_COLOURS ? i : first_extra;
        }
    }
    bool has_clear = seen[ALL_COLOURS / 8];
    free(seen);
    return count <= SW_COLOURS ||
           tile_fail(error, origin_of(bank, first_extra),
                     "the 17th of %d colours%s, and the limit is %d "
                     "(afterglow tiles --quantize reduces them)",
                     count, has_clear ? " (transparency is one)" : "", SW_COLOURS);
}

/* Colours keep their very numbers if those fit, and otherwise close ranks. */
static picture_palette arrange(const picture_palette *order, const picture_palette *used) {
    picture_palette all = *order;
    picture_palette ranks = {0};
    bool fit = true;
    for (int i = 0; i < order->count; i++) {
        if (place_in(used, order->colours[i]) < used->count) {
            include(&ranks, order->colours[i]);
        }
    }
    for (int i = 0; i < used->count; i++) {
        include(&all, used->colours[i]);
        include(&ranks, used->colours[i]);
        fit = fit && place_in(&all, used->colours[i]) < SW_COLOURS;
    }
    all.count = ag_mini(all.count, SW_COLOURS);
    return fit ? all : ranks;
}

bool tile_bank_pack(const tile_bank *bank, sw_tileset *tileset, dk_error *error) {
    picture_palette used = {0};
    if (!find_colours(bank, &used, error)) {
        return false;
    }
    if (bank->count > SW_MAX_TILES) {
        return tile_fail(error, bank->origins[SW_MAX_TILES],
                         "the 65th of %d different tiles (flips count as one), and the limit is %d",
                         bank->count, SW_MAX_TILES);
    }
    picture_palette palette = arrange(&bank->order, &used);
    int clear = place_in(&palette, PICTURE_CLEAR);
    *tileset = (sw_tileset){.count = (uint8_t)bank->count,
                            .clear = (uint8_t)(clear < palette.count ? clear : SW_NO_CLEAR)};
    for (int i = 0; i < palette.count; i++) {
        picture_channels(palette.colours[i], tileset->palette[i]);
    }
    for (int t = 0; t < bank->count; t++) {
        tileset->traits[t] = (uint8_t)bank->tiles[t].traits;
        for (int i = 0; i < TILE_AREA; i++) {
            int ink = place_in(&palette, bank->tiles[t].pixels[i]);
            tileset->pixels[t][i / 2] |= (uint8_t)(ink << (i % 2 ? 0 : 4));
        }
    }
    return true;
}
