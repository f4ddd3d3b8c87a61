#include "store.h"

#include "at24.h"
#include <string.h>

enum { HELD_COLUMNS = 32, NO_COLUMN = 255, PIECE_BYTES = 23 };

_Static_assert(SW_TILESET_AT == 12 && sizeof(sw_tileset) == 2162, "tileset.S has these figures");
_Static_assert(sizeof(sw_tileset) % PIECE_BYTES == 0, "it is compared in whole pieces");

static uint16_t held_level;
static uint8_t held_numbers[HELD_COLUMNS];
static uint8_t held_cells[HELD_COLUMNS][SW_ROWS];

void sw_pack_read(const sw_pack *pack, uint16_t at, void *out, uint8_t count) {
    (void)pack;
    at24_read(at, out, count);
}

const uint8_t *sw_pack_column(const sw_pack *pack, const sw_level *level, uint8_t column) {
    (void)pack;
    if (held_level != sw_u16(level->at)) {
        held_level = sw_u16(level->at);
        store_forget();
    }
    uint8_t place = column % HELD_COLUMNS;
    if (held_numbers[place] != column) {
        held_numbers[place] = column;
        at24_read(held_level + (unsigned)column * SW_ROWS, held_cells[place], SW_ROWS);
    }
    return held_cells[place];
}

uint8_t sw_pack_traits(const sw_pack *pack, uint8_t cell) {
    (void)pack;
    return store_tileset.traits[cell & SW_NUMBER];
}

bool store_has_our_tiles(void) {
    const __flash uint8_t *ours = (const __flash uint8_t *)&store_tileset;
    uint8_t differences = 0;
    for (uint16_t at = SW_TILESET_AT; at < SW_LEVELS_AT; at += PIECE_BYTES) {
        uint8_t piece[PIECE_BYTES];
        at24_read(at, piece, PIECE_BYTES);
        for (uint8_t i = 0; i < PIECE_BYTES; i++) {
            differences |= piece[i] ^ *ours++;
        }
    }
    return !differences;
}

void store_forget(void) { memset(held_numbers, NO_COLUMN, sizeof held_numbers); }
