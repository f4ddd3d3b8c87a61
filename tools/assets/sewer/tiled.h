/* A Tiled map with its groups flattened, its cells decoded, and its tilesets and templates read.
 * It knows nothing of Sewer, and opens no image. */
#ifndef TOOLS_TILED_H
#define TOOLS_TILED_H

#include "document.h"
#include <stdint.h>

enum {
    TILED_MOST_CELLS = 1 << 22, /* in all layers together */
    TILED_MOST_LAYERS = 256,
    TILED_MOST_FILES = 128, /* tilesets and templates */
    TILED_MOST_OBJECTS = 4096,
    TILED_MOST_TILES = 1 << 16, /* in a tileset */
    TILED_MOST_PLACE = 1 << 24, /* from the origin, in cells or pixels */
};

#define TILED_FLIP_X 0x80000000U
#define TILED_FLIP_Y 0x40000000U
#define TILED_FLIP_DIAGONAL 0x20000000U
#define TILED_NUMBER 0x0FFFFFFFU

typedef struct {
    const char *path; /* of the file that holds it */
    const cJSON *node;
    uint32_t first_gid;
    int tile_width_px, tile_height_px, margin_px, spacing_px;
    const cJSON **tiles; /* by id; NULL for those with nothing said of them */
    uint32_t tile_room;
} tiled_tileset;

/* A finite layer is one chunk. */
typedef struct tiled_chunk {
    struct tiled_chunk *next;
    int x, y, width, height;
    uint32_t gids[];
} tiled_chunk;

/* It has what its groups pass down. */
typedef struct {
    const char *name;
    bool hidden, has_image;
    double offset_x_px, offset_y_px;
    const char *effect; /* the name of an opacity, a tint or a parallax that it has, or NULL */
    tiled_chunk *chunks;
} tiled_layer;

typedef struct {
    const tiled_layer *layer;
    const cJSON *own, *template, *tile; /* where its values are looked for, in this order */
    int id;
    bool hidden, rotated;
    uint32_t flips;
    double left_px, top_px, width_px, height_px;
} tiled_object;

typedef struct {
    const char *path;
    const cJSON *node;
    bool infinite;
    int width, height, tile_width_px, tile_height_px;
    int tileset_count, layer_count, object_count;
    tiled_tileset tilesets[TILED_MOST_FILES];
    tiled_layer layers[TILED_MOST_LAYERS]; /* from the back */
    tiled_object objects[TILED_MOST_OBJECTS];

    struct {
        char *path;
        cJSON *root;
    } files[TILED_MOST_FILES + 1];
    int file_count;
} tiled_map;

tiled_map *tiled_read(const char *path, dk_error *error);
void tiled_free(tiled_map *map);

/* NULL if the gid is below them all. */
const tiled_tileset *tiled_tileset_of(const tiled_map *map, uint32_t gid);
const cJSON *tiled_tile(const tiled_tileset *tileset, uint32_t id);
/* The object's own, or else its template's. */
const char *tiled_object_text(const tiled_object *object, const char *key);
const cJSON *tiled_object_property(const tiled_object *object, const char *name);
/* Where a file is that `holder` names. Free it. */
char *tiled_path(const char *holder, const char *named);

#endif
