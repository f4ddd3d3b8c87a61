#include "map_tiles.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

enum { MOST_HELD_PX = 1 << 26 };

/* In the order of their bits. */
static const char *const trait_names[] = {"solid", "ladder", "hazard", "ledge", "ripple"};

/* A tileset has one image, or one for each tile. */
typedef struct held_image {
    struct held_image *next;
    const cJSON *holder;
    picture image;
} held_image;

struct map_tiles {
    const tiled_map *map;
    tile_bank *bank;
    held_image *images;
    size_t held_px;
};

map_tiles *map_tiles_new(const tiled_map *map, tile_bank *bank) {
    map_tiles *tiles = dk_zeroed(sizeof *tiles);
    *tiles = (map_tiles){.map = map, .bank = bank};
    return tiles;
}

void map_tiles_free(map_tiles *tiles) {
    for (held_image *held; (held = tiles->images); free(held)) {
        tiles->images = held->next;
        free(held->image.pixels);
    }
    free(tiles);
}

static const picture *image_of(map_tiles *tiles, const tiled_tileset *tileset, const cJSON *holder,
                               dk_error *cause) {
    for (const held_image *held = tiles->images; held; held = held->next) {
        if (held->holder == holder) {
            return &held->image;
        }
    }
    const char *key = document_text(holder, "transparentcolor");
    char *path = tiled_path(tileset->path, document_text(holder, "image"));
    uint32_t clear = PICTURE_CLEAR;
    picture image;
    bool read = (!*key || picture_parse_colour(key, &clear) ||
                 dk_fail(cause, "%s: \"%s\" is not a colour", tileset->path, key)) &&
                (tiles->held_px < MOST_HELD_PX ||
                 dk_fail(cause, "the tilesets' images have over %d pixels", MOST_HELD_PX)) &&
                picture_read(path, &image, cause);
    free(path);
    if (!read) {
        return NULL;
    }
    picture_make_clear(&image, clear);
    tile_bank_follow(tiles->bank, &image.palette);
    held_image *held = dk_zeroed(sizeof *held);
    *held = (held_image){tiles->images, holder, image};
    tiles->images = held;
    tiles->held_px += picture_area(&image);
    return &held->image;
}

static double number_or(const cJSON *node, const char *key, double usual) {
    const cJSON *value = cJSON_GetObjectItem(node, key);
    return value ? document_number(value) : usual;
}

static bool not_in(const tiled_tileset *tileset, uint32_t id, dk_error *cause) {
    return dk_fail(cause, "tileset \"%s\" has no tile %u", document_text(tileset->node, "name"),
                   id);
}

static bool wrong_size(const tiled_tileset *tileset, double width_px, double height_px,
                       dk_error *cause) {
    return dk_fail(cause, "a tile of \"%s\" is %gx%g pixels, and Sewer's are 8x8",
                   document_text(tileset->node, "name"), width_px, height_px);
}

static bool cut_from_collection(map_tiles *tiles, const tiled_tileset *tileset, uint32_t id,
                                full_tile *tile, dk_error *cause) {
    const cJSON *node = tiled_tile(tileset, id);
    if (!*document_text(node, "image")) {
        return not_in(tileset, id, cause);
    }
    const picture *image = image_of(tiles, tileset, node, cause);
    if (!image) {
        return false;
    }
    double x = number_or(node, "x", 0);
    double y = number_or(node, "y", 0);
    double width_px = number_or(node, "width", image->width_px);
    double height_px = number_or(node, "height", image->height_px);
    if (width_px != SW_TILE_PX || height_px != SW_TILE_PX) {
        return wrong_size(tileset, width_px, height_px, cause);
    }
    if (!(x >= 0 && y >= 0 && x + width_px <= image->width_px &&
          y + height_px <= image->height_px)) {
        return not_in(tileset, id, cause);
    }
    *tile = tile_cut(image, (int)x, (int)y);
    return true;
}

static bool cut(map_tiles *tiles, const tiled_tileset *tileset, uint32_t id, full_tile *tile,
                dk_error *cause) {
    if (!*document_text(tileset->node, "image")) {
        return cut_from_collection(tiles, tileset, id, tile, cause);
    }
    if (tileset->tile_width_px != SW_TILE_PX || tileset->tile_height_px != SW_TILE_PX) {
        return wrong_size(tileset, tileset->tile_width_px, tileset->tile_height_px, cause);
    }
    const picture *image = image_of(tiles, tileset, tileset->node, cause);
    if (!image) {
        return false;
    }
    int pitch_px = SW_TILE_PX + tileset->spacing_px;
    int columns = (image->width_px - tileset->margin_px + tileset->spacing_px) / pitch_px;
    int rows = (image->height_px - tileset->margin_px + tileset->spacing_px) / pitch_px;
    if (columns <= 0 || (int)id / columns >= rows) {
        return not_in(tileset, id, cause);
    }
    *tile = tile_cut(image, tileset->margin_px + (int)id % columns * pitch_px,
                     tileset->margin_px + (int)id / columns * pitch_px);
    return true;
}

/* A trait is a property that is true, or the tile's class. */
static bool read_traits(const cJSON *node, uint32_t *traits, dk_error *cause) {
    for (size_t i = 0; i < sizeof trait_names / sizeof *trait_names; i++) {
        const cJSON *value = document_property(node, trait_names[i]);
        double truth = value ? document_number(value)
                             : strcasecmp(document_text(node, "class"), trait_names[i]) == 0 ||
                                   strcasecmp(document_text(node, "type"), trait_names[i]) == 0;
        if (__builtin_isnan(truth)) {
            return dk_fail(cause, "the tile's property \"%s\" is neither true nor false",
                           trait_names[i]);
        }
        *traits |= (uint32_t)(truth != 0) << i;
    }
    return true;
}

/* Looks in the tile's own tileset, from the tile onward, since a match is most often near. */
static bool has_match(map_tiles *tiles, const tiled_tileset *tileset, uint32_t id,
                      const full_tile *wanted) {
    bool sheet = *document_text(tileset->node, "image");
    dk_error unused;
    for (uint32_t i = id, tried = 0; tried < TILED_MOST_TILES; tried++) {
        full_tile other;
        bool exists = cut(tiles, tileset, i, &other, &unused);
        if (exists && tile_flips_to(&other, wanted) >= 0) {
            return true;
        }
        i = !exists && (sheet || i >= tileset->tile_room) ? 0 : i + 1;
        if (i == id) {
            break;
        }
    }
    return false;
}

static bool transpose(map_tiles *tiles, const tiled_tileset *own, uint32_t id, full_tile *tile,
                      dk_error *cause) {
    full_tile plain = *tile;
    for (int i = 0; i < TILE_AREA; i++) {
        tile->pixels[i] = plain.pixels[i % SW_TILE_PX * SW_TILE_PX + i / SW_TILE_PX];
    }
    bool matched = has_match(tiles, own, id, tile);
    for (int i = 0; !matched && i < tiles->map->tileset_count; i++) {
        matched = has_match(tiles, &tiles->map->tilesets[i], 0, tile);
    }
    return matched || dk_fail(cause,
                              "tile %u is turned by a quarter (a diagonal flip), and no tile "
                              "matches it; a cell can only be flipped sideways or upside down",
                              id);
}

bool map_tiles_get(map_tiles *tiles, uint32_t gid, full_tile *tile, dk_error *cause) {
    const tiled_tileset *tileset = tiled_tileset_of(tiles->map, gid);
    if (!tileset) {
        return dk_fail(cause, "no tileset has tile %u", gid & TILED_NUMBER);
    }
    uint32_t id = (gid & TILED_NUMBER) - tileset->first_gid;
    const cJSON *node = tiled_tile(tileset, id);
    const cJSON *offset = cJSON_GetObjectItem(tileset->node, "tileoffset");
    if (number_or(offset, "x", 0) != 0 || number_or(offset, "y", 0) != 0) {
        return dk_fail(cause, "its tileset has a drawing offset, which a level cannot hold");
    }
    if (cJSON_HasObjectItem(node, "animation")) {
        return dk_fail(cause,
                       "tile %u is animated, which a level cannot hold (but see the "
                       "property \"ripple\")",
                       id);
    }
    if (!cut(tiles, tileset, id, tile, cause) || !read_traits(node, &tile->traits, cause) ||
        (gid & TILED_FLIP_DIAGONAL && !transpose(tiles, tileset, id, tile, cause))) {
        return false;
    }
    *tile = tile_flipped(tile, map_flips(gid));
    return true;
}
