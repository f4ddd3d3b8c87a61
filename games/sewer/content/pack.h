/* A *pack* is the image of the 16 KB EEPROM: a tileset and the levels made of it.
 * docs/sewer-pack.ksy describes it. Every field is made of bytes, so these structs are its layout
 * on any processor. */
#ifndef SEWER_PACK_H
#define SEWER_PACK_H

#include "rom.h"

enum {
    SW_PACK_VERSION = 1,
    SW_PACK_MAX_BYTES = 16384,
    SW_TILE_PX = 8,
    SW_TILE_BYTES = 32,
    SW_MAX_TILES = 64,
    SW_COLOURS = 16,
    SW_NO_CLEAR = 255,
    SW_ROWS = 16,
    SW_MAX_COLUMNS = 250, /* so that sixteenths of a pixel fit 16 bits */
    SW_MAX_LEVELS = 16,
    SW_MAX_THINGS = 64,
    SW_TEXT_CHARS = 18,
    SW_LEVEL_TUNES = 4,
};

/* A cell, a sprite and a thing are each a number of six bits and two flips. */
enum { SW_NUMBER = 0x3F, SW_FLIP_Y = 0x40, SW_FLIP_X = 0x80 };

/* A tile's traits. A ledge holds from above only, and a ripple mirrors itself now and then. */
enum { SW_SOLID = 1, SW_LADDER = 2, SW_HAZARD = 4, SW_LEDGE = 8, SW_RIPPLE = 16 };

/* Packs store these numbers: add only at the end. */
enum {
    SW_START,
    SW_END,
    SW_CHECKPOINT,
    SW_SIGN,
    SW_COIN,
    SW_HEALTH,
    SW_KEY,
    SW_SPRING,
    SW_RAFT,
    SW_LIFT,
    SW_SLIME,
    SW_BUG,
    SW_RAT,
    SW_BAT,
    SW_FISH,
    SW_DRIP,
    SW_KING,
    SW_KINDS
};

typedef struct {
    uint8_t count;
    uint8_t clear; /* the colour that is transparent, or SW_NO_CLEAR */
    uint8_t palette[SW_COLOURS][3];
    uint8_t traits[SW_MAX_TILES];
    uint8_t pixels[SW_MAX_TILES][SW_TILE_BYTES]; /* by rows; the high half of a byte is its left */
} sw_tileset;

typedef struct {
    uint8_t magic[4];
    uint8_t version, level_count;
    uint8_t bytes[2];
    uint8_t crc[4]; /* CRC-32 of all but these four bytes */
} sw_pack_head;

/* At `at` lie its cells, in columns of SW_ROWS; then its things; then its signs' texts. */
typedef struct {
    char name[SW_TEXT_CHARS]; /* padded with zeros */
    uint8_t at[2];
    uint8_t columns, thing_count, text_count, tune;
    uint8_t backdrop[3]; /* shows through clear pixels */
} sw_level;

typedef struct {
    uint8_t kind; /* and flips; SW_FLIP_X faces left */
    uint8_t column, row;
    uint8_t text; /* a sign's, among the level's */
} sw_thing;

enum {
    SW_TILESET_AT = sizeof(sw_pack_head),
    SW_LEVELS_AT = SW_TILESET_AT + sizeof(sw_tileset),
};

#define SW_PACK_MAGIC "SEWR"

static inline uint16_t sw_u16(const uint8_t bytes[2]) {
    return (uint16_t)((uint16_t)bytes[1] << 8 | bytes[0]);
}

static inline uint16_t sw_things_at(const sw_level *level) {
    return (uint16_t)(sw_u16(level->at) + (unsigned)level->columns * SW_ROWS);
}

static inline uint16_t sw_text_at(const sw_level *level, uint8_t text) {
    return (uint16_t)(sw_things_at(level) + level->thing_count * sizeof(sw_thing) +
                      (unsigned)text * SW_TEXT_CHARS);
}

/* The colour at a place in a tile, after the flips of `cell`. */
static inline uint8_t sw_tile_pixel(const uint8_t *tile, uint8_t cell, int x, int y) {
    x ^= cell & SW_FLIP_X ? SW_TILE_PX - 1 : 0;
    y ^= cell & SW_FLIP_Y ? SW_TILE_PX - 1 : 0;
    return tile[y * (SW_TILE_PX / 2) + x / 2] >> (x & 1 ? 0 : 4) & 15;
}

typedef struct {
    const uint8_t *bytes; /* NULL on a port that keeps the pack outside memory */
    uint16_t count;
} sw_pack;

/* The rules read a pack through these three alone. pack_memory.c has them for a pack in memory, and
 * the Nano has its own. A column is good until the next call. */
void sw_pack_read(const sw_pack *pack, uint16_t at, void *out, uint8_t count);
const uint8_t *sw_pack_column(const sw_pack *pack, const sw_level *level, uint8_t column);
uint8_t sw_pack_traits(const sw_pack *pack, uint8_t cell);

typedef enum { SW_PACK_OK, SW_PACK_BLANK, SW_PACK_NEWER, SW_PACK_DAMAGED } sw_pack_status;

/* Only a pack that passes may be played. */
sw_pack_status sw_pack_check(const sw_pack *pack);
uint32_t sw_pack_crc(const sw_pack *pack, uint16_t bytes);
void sw_pack_level(const sw_pack *pack, uint8_t number, sw_level *level);

/* Baked from assets/sewer. */
extern const sw_pack sw_own_pack;

#endif
