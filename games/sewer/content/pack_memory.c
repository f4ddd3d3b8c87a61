#include "pack.h"

void sw_pack_read(const sw_pack *pack, uint16_t at, void *out, uint8_t count) {
    __builtin_memcpy(out, pack->bytes + at, count);
}

const uint8_t *sw_pack_column(const sw_pack *pack, const sw_level *level, uint8_t column) {
    return pack->bytes + sw_u16(level->at) + column * SW_ROWS;
}

uint8_t sw_pack_traits(const sw_pack *pack, uint8_t cell) {
    return pack->bytes[SW_TILESET_AT + offsetof(sw_tileset, traits) + (cell & SW_NUMBER)];
}
