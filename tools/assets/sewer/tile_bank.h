/* Gathers tiles, keeping one of each that are alike or flips of each other, and packs them into a
 * sw_tileset. It holds more than a tileset can, so that an error can give the count. */
#ifndef TOOLS_TILE_BANK_H
#define TOOLS_TILE_BANK_H

#include "picture.h"
#include "sewer/content/pack.h"

enum { TILE_AREA = SW_TILE_PX * SW_TILE_PX };

typedef struct {
    uint32_t pixels[TILE_AREA];
    uint32_t traits;
} full_tile;

/* A cell of a map's layer, or with no layer, a tile's top left pixel in an image. */
typedef struct {
    const char *path, *layer;
    int x, y;
} tile_origin;

typedef struct {
    full_tile *tiles;
    tile_origin *origins;
    int count;
    int *slots; /* a hash table of places in `tiles`, plus 1 */
    size_t slot_count;
    picture_palette order; /* colours keep this order */
} tile_bank;

full_tile tile_cut(const picture *image, int left_px, int top_px);
/* `flips` are SW_FLIP_X and SW_FLIP_Y. */
full_tile tile_flipped(const full_tile *tile, int flips);
/* The flips that make `tile` look like `wanted`, or -1. */
int tile_flips_to(const full_tile *tile, const full_tile *wanted);
/* Paints the opaque pixels of a cell. */
void tile_draw(picture *image, int left_px, int top_px, const sw_tileset *tileset, uint8_t cell);

tile_bank tile_bank_new(size_t most_tiles);
void tile_bank_free(tile_bank *bank);
/* Returns the cell that shows it, which is good if tile_bank_pack succeeds. */
uint8_t tile_bank_add(tile_bank *bank, const full_tile *tile, tile_origin origin);
/* Gives it the next number, even if there is one like it. */
void tile_bank_append(tile_bank *bank, const full_tile *tile, tile_origin origin);
void tile_bank_follow(tile_bank *bank, const picture_palette *palette);
bool tile_bank_pack(const tile_bank *bank, sw_tileset *tileset, dk_error *error);

/* Fails with the origin, and then the message. */
__attribute__((format(printf, 3, 4))) bool tile_fail(dk_error *error, tile_origin origin,
                                                     const char *format, ...);

#endif
