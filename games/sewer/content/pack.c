#include "pack.h"

#include "afterglow/hash.h"

enum { ERASED = 0xFF, PIECE_BYTES = 32 };

void sw_pack_level(const sw_pack *pack, uint8_t number, sw_level *level) {
    sw_pack_read(pack, (uint16_t)(SW_LEVELS_AT + number * sizeof *level), level, sizeof *level);
}

uint32_t sw_pack_crc(const sw_pack *pack, uint16_t bytes) {
    uint8_t piece[PIECE_BYTES];
    sw_pack_read(pack, 0, piece, offsetof(sw_pack_head, crc));
    uint32_t crc = ag_crc32(0, piece, offsetof(sw_pack_head, crc));
    for (uint16_t at = sizeof(sw_pack_head); at < bytes; at += PIECE_BYTES) {
        uint8_t count = (uint8_t)(bytes - at < PIECE_BYTES ? bytes - at : PIECE_BYTES);
        sw_pack_read(pack, at, piece, count);
        crc = ag_crc32(crc, piece, count);
    }
    return crc;
}

static bool level_is_sound(const sw_pack *pack, uint8_t number, uint16_t bytes) {
    sw_level level;
    sw_pack_level(pack, number, &level);
    if (level.columns == 0 || level.columns > SW_MAX_COLUMNS || level.tune >= SW_LEVEL_TUNES ||
        level.thing_count > SW_MAX_THINGS || sw_u16(level.at) > bytes ||
        sw_text_at(&level, level.text_count) > bytes) {
        return false;
    }
    uint8_t starts = 0;
    for (uint8_t i = 0; i < level.thing_count; i++) {
        sw_thing thing;
        sw_pack_read(pack, (uint16_t)(sw_things_at(&level) + i * sizeof thing), &thing,
                     sizeof thing);
        uint8_t kind = thing.kind & SW_NUMBER;
        if (kind >= SW_KINDS || thing.column >= level.columns || thing.row >= SW_ROWS ||
            (kind == SW_SIGN && thing.text >= level.text_count)) {
            return false;
        }
        starts = (uint8_t)(starts + (kind == SW_START));
    }
    return starts == 1;
}

sw_pack_status sw_pack_check(const sw_pack *pack) {
    sw_pack_head head;
    if (pack->count < SW_LEVELS_AT) {
        return SW_PACK_DAMAGED;
    }
    sw_pack_read(pack, 0, &head, sizeof head);
    if (__builtin_memcmp(head.magic, SW_PACK_MAGIC, sizeof head.magic) != 0) {
        return head.magic[0] == ERASED ? SW_PACK_BLANK : SW_PACK_DAMAGED;
    }
    if (head.version > SW_PACK_VERSION) {
        return SW_PACK_NEWER;
    }
    uint16_t bytes = sw_u16(head.bytes);
    bool sound =
        head.level_count > 0 && head.level_count <= SW_MAX_LEVELS && bytes <= pack->count &&
        bytes <= SW_PACK_MAX_BYTES && bytes >= SW_LEVELS_AT + head.level_count * sizeof(sw_level) &&
        sw_pack_crc(pack, bytes) == ((uint32_t)sw_u16(head.crc + 2) << 16 | sw_u16(head.crc));
    for (uint8_t i = 0; sound && i < head.level_count; i++) {
        sound = level_is_sound(pack, i, bytes);
    }
    return sound ? SW_PACK_OK : SW_PACK_DAMAGED;
}
