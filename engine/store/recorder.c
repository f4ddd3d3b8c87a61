#include "recording_format.h"

enum { FLUSH_BYTES = 1000 };

static void write_bytes(ag_recorder *recorder, const uint8_t *bytes, size_t count) {
    recorder->failed =
        recorder->failed || (count > 0 && !recorder->sink(recorder->user, bytes, count));
}

static void write_block(ag_recorder *recorder, int type, const uint8_t *payload, size_t count) {
    uint8_t lead[BLOCK_LEAD_BYTES] = {(uint8_t)type};
    ag_put_le(lead + 1, 3, (uint32_t)count);
    lead[4] = lead_check(lead);
    uint8_t crc[AG_CRC_BYTES];
    ag_put_le(crc, AG_CRC_BYTES, ag_crc32(ag_crc32(0, lead, sizeof lead), payload, count));
    write_bytes(recorder, lead, sizeof lead);
    write_bytes(recorder, payload, count);
    write_bytes(recorder, crc, sizeof crc);
}

static void flush_ticks(ag_recorder *recorder) {
    if (recorder->block_ticks > 0) {
        recorder->block[0] = (uint8_t)recorder->block_ticks;
        ag_put_le(recorder->block + 1, 4, recorder->state_hash);
        write_block(recorder, BLOCK_TICKS, recorder->block, (recorder->block_bits + 7) / 8);
    }
    recorder->block_ticks = 0;
    recorder->block_bits = (size_t)TICKS_LEAD_BYTES * 8;
}

static void put_bit(ag_recorder *recorder, uint32_t bit) {
    size_t at = recorder->block_bits++;
    uint8_t *byte = &recorder->block[at / 8];
    *byte = (uint8_t)((at % 8 ? *byte : 0) | bit << (7 - at % 8));
}

/* Elias's gamma code, for numbers from 1: small ones take few bits. */
static void put_number(ag_recorder *recorder, uint32_t number) {
    int top_bit = 31 - __builtin_clz(number);
    for (int i = 0; i < top_bit; i++) {
        put_bit(recorder, 0);
    }
    for (int i = top_bit; i >= 0; i--) {
        put_bit(recorder, number >> i & 1);
    }
}

void ag_recorder_begin(ag_recorder *recorder, const char *game, int rules_version,
                       const ag_schema *schema, ag_sink *sink, void *user) {
    __builtin_memset(recorder, 0, sizeof *recorder);
    recorder->schema = schema;
    recorder->sink = sink;
    recorder->user = user;
    write_bytes(recorder, (const uint8_t *)RECORDING_MAGIC, AG_MAGIC_BYTES);
    uint8_t *at = ag_put_le(recorder->block, 2, AG_RECORDING_FORMAT);
    at = ag_put_name(ag_put_le(at, 2, (uint32_t)rules_version), game);
    write_block(recorder, BLOCK_HEADER, recorder->block, (size_t)(at - recorder->block));

    int values = 0;
    at = recorder->block;
    for (const ag_field *field = schema->fields; field < schema->fields + schema->count; field++) {
        values += field->count;
        if (values > AG_SCRIPT_MAX_VALUES ||
            at + UINT8_MAX + 2 > recorder->block + sizeof recorder->block) {
            recorder->failed = true;
            return;
        }
        at = ag_put_le(ag_put_name(at, field->name), 1, field->count);
    }
    write_block(recorder, BLOCK_NAMES, recorder->block, (size_t)(at - recorder->block));
    flush_ticks(recorder);
}

void ag_recorder_content(ag_recorder *recorder, const uint8_t *bytes, size_t count) {
    flush_ticks(recorder);
    recorder->failed = recorder->failed || count > AG_RECORDING_MAX_CONTENT_BYTES;
    write_block(recorder, BLOCK_CONTENT, bytes, count);
}

void ag_recorder_chapter(ag_recorder *recorder, const char *title) {
    flush_ticks(recorder);
    write_block(recorder, BLOCK_CHAPTER, (const uint8_t *)title, (size_t)ag_text_length(title));
}

void ag_recorder_tick(ag_recorder *recorder, const void *script, uint32_t state_hash) {
    if (recorder->failed || recorder->ticks == AG_RECORDING_MAX_TICKS) {
        return;
    }
    const ag_schema *schema = recorder->schema;
    int slot = 0;
    int last_changed = -1;
    for (const ag_field *field = schema->fields; field < schema->fields + schema->count; field++) {
        for (int i = 0; i < field->count; i++, slot++) {
            uint32_t change = ag_field_get(field, script, i) - recorder->last[slot];
            if (change) {
                put_number(recorder, (uint32_t)(slot - last_changed) + 1);
                put_number(recorder, change << 1 ^ (0U - (change >> 31)));
                recorder->last[slot] += change;
                last_changed = slot;
            }
        }
    }
    put_number(recorder, 1);
    recorder->state_hash = state_hash;
    recorder->ticks++;
    if (++recorder->block_ticks == TICKS_PER_BLOCK || recorder->block_bits / 8 > FLUSH_BYTES) {
        flush_ticks(recorder);
    }
}

void ag_recorder_end(ag_recorder *recorder) {
    flush_ticks(recorder);
    write_block(recorder, BLOCK_END, NULL, 0);
}
