/* One Tiled map, made into one level. */
#ifndef TOOLS_LEVEL_H
#define TOOLS_LEVEL_H

#include "tile_bank.h"
#include "tiled.h"

typedef struct {
    sw_level head; /* but for `at` */
    int rows;      /* the map's own, which are the lowest; its top row is repeated above them */
    uint8_t cells[SW_MAX_COLUMNS][SW_ROWS];
    sw_thing things[SW_MAX_THINGS];
    char texts[SW_MAX_THINGS][SW_TEXT_CHARS];
    dk_error warning; /* what the maker should know of a level that did bake; may be empty */
} level;

/* `out` is zeroed. The bank keeps pointers into the map. */
bool level_from_map(const tiled_map *map, tile_bank *bank, level *out, dk_error *error);

/* As Tiled's objects name them. */
extern const char *const level_kind_names[SW_KINDS];

#endif
