/* Turns a map's gids into tiles, reading each tileset's image when it is first needed. */
#ifndef TOOLS_MAP_TILES_H
#define TOOLS_MAP_TILES_H

#include "tile_bank.h"
#include "tiled.h"

typedef struct map_tiles map_tiles;

/* The images' palettes are given to `bank` to follow. */
map_tiles *map_tiles_new(const tiled_map *map, tile_bank *bank);
void map_tiles_free(map_tiles *tiles);
/* With its flips applied. The error is the cause alone. */
bool map_tiles_get(map_tiles *tiles, uint32_t gid, full_tile *tile, dk_error *cause);

static inline int map_flips(uint32_t gid) {
    return (gid & TILED_FLIP_X ? SW_FLIP_X : 0) | (gid & TILED_FLIP_Y ? SW_FLIP_Y : 0);
}

#endif
