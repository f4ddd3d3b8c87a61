#include "recording_format.h"

typedef struct {
    int type;
    size_t payload, bytes, next;
} block;

/* The lead must be there. */
static block block_at(const uint8_t *bytes, size_t at) {
    size_t length = ag_get_le(bytes + at + 1, 3);
    return (block){bytes[at], at + BLOCK_LEAD_BYTES, length,
                   at + BLOCK_LEAD_BYTES + length + AG_CRC_BYTES};
}

/* Keeps only printable ASCII, so that a name from a file is safe to show anywhere. */
static ag_text plain_text(const uint8_t *bytes, size_t count) {
    ag_text text = {{0}};
    for (size_t i = 0; i < count && i < AG_TEXT_CHARS; i++) {
        text.chars[i] = (char)(bytes[i] >= ' ' && bytes[i] <= '~' ? bytes[i] : '?');
    }
    return text;
}

static ag_file_status read_block(ag_recording *recording, block b, int number) {
    const uint8_t *payload = recording->bytes + b.payload;
    if (number == 0) {
        if (b.type == BLOCK_HEADER && b.bytes >= 2 && ag_get_le(payload, 2) > AG_RECORDING_FORMAT) {
            return AG_FILE_NEWER;
        }
        if (b.type != BLOCK_HEADER || b.bytes < 5 || b.bytes != 5U + payload[4]) {
            return AG_FILE_DAMAGED;
        }
        recording->rules_version = (int)ag_get_le(payload + 2, 2);
        recording->game = plain_text(payload + 5, payload[4]);
        return AG_FILE_OK;
    }
    bool good = b.type == BLOCK_CHAPTER || b.type == BLOCK_CONTENT || b.type == BLOCK_END;
    if (number == 1) {
        good = b.type == BLOCK_NAMES;
    } else if (b.type == BLOCK_TICKS && b.bytes > TICKS_LEAD_BYTES) {
        recording->ticks += payload[0];
        good = payload[0] > 0 && payload[0] <= TICKS_PER_BLOCK &&
               recording->ticks <= AG_RECORDING_MAX_TICKS;
    }
    recording->has_content |= b.type == BLOCK_CONTENT;
    recording->cut_off = b.type != BLOCK_END;
    return good ? AG_FILE_OK : AG_FILE_DAMAGED;
}

/* A power cut can leave a file longer than what reached the disk, and the rest reads as zeros. */
static bool only_zeros(const uint8_t *bytes, size_t from, size_t count) {
    while (from < count && bytes[from] == 0) {
        from++;
    }
    return from == count;
}

ag_file_status ag_recording_open(ag_recording *recording, const uint8_t *bytes, size_t count) {
    __builtin_memset(recording, 0, sizeof *recording);
    recording->bytes = bytes;
    recording->cut_off = true;
    if (!ag_starts_like(bytes, count, RECORDING_MAGIC)) {
        return AG_FILE_FOREIGN;
    }
    size_t at = AG_MAGIC_BYTES;
    for (int number = 0; recording->cut_off && at + BLOCK_LEAD_BYTES <= count; number++) {
        block b = block_at(bytes, at);
        bool lead_is_good = bytes[at + 4] == lead_check(bytes + at);
        if (lead_is_good && b.next > count) {
            break;
        }
        if (!lead_is_good || ag_get_le(bytes + b.next - AG_CRC_BYTES, AG_CRC_BYTES) !=
                                 ag_crc32(0, bytes + at, BLOCK_LEAD_BYTES + b.bytes)) {
            if (only_zeros(bytes, lead_is_good ? b.next - AG_CRC_BYTES : at + 4, count)) {
                break;
            }
            return AG_FILE_DAMAGED;
        }
        ag_file_status status = read_block(recording, b, number);
        if (status != AG_FILE_OK) {
            return status;
        }
        at = b.next;
    }
    recording->count = at;
    return recording->ticks > 0 ? AG_FILE_OK : AG_FILE_EMPTY;
}

static bool bind_names(ag_recording *recording, const ag_schema *schema) {
    block names = block_at(recording->bytes, block_at(recording->bytes, AG_MAGIC_BYTES).next);
    const uint8_t *at = recording->bytes + names.payload;
    recording->schema = schema;
    recording->slot_count = 0;
    for (const uint8_t *end = at + names.bytes; at < end; at += *at + 2) {
        if (end - at < *at + 2 || recording->slot_count + at[*at + 1] > AG_SCRIPT_MAX_VALUES) {
            return false;
        }
        const ag_field *field = ag_field_named(schema, at + 1, *at);
        for (int i = 0; i < at[*at + 1]; i++, recording->slot_count++) {
            recording->slots[recording->slot_count].field =
                field && i < field->count ? field : NULL;
            recording->slots[recording->slot_count].index = i;
        }
    }
    return true;
}

ag_file_status ag_recording_bind(ag_recording *recording, const ag_schema *schema,
                                 int rules_version, void *scratch) {
    if (recording->rules_version > rules_version) {
        return AG_FILE_NEWER;
    }
    ag_playhead head = {0};
    __builtin_memset(scratch, 0, schema->struct_bytes);
    /* The first tick must give every value that may not be zero. After it, changes are checked. */
    if (!bind_names(recording, schema) || !ag_recording_next(recording, &head, scratch) ||
        ag_schema_check(schema, scratch)) {
        return AG_FILE_DAMAGED;
    }
    while (head.tick < recording->ticks) {
        if (!ag_recording_next(recording, &head, scratch)) {
            return AG_FILE_DAMAGED;
        }
    }
    return AG_FILE_OK;
}

static void enter_next_ticks(const ag_recording *recording, ag_playhead *head) {
    while (head->ticks_left == 0) {
        block b = block_at(recording->bytes, head->next_block ? head->next_block : AG_MAGIC_BYTES);
        head->next_block = b.next;
        if (b.type == BLOCK_TICKS) {
            head->block = b.payload;
            head->ticks_left = recording->bytes[b.payload];
            head->bit = (size_t)TICKS_LEAD_BYTES * 8;
        } else if (b.type == BLOCK_CHAPTER) {
            head->chapter++;
            head->title = b.payload;
            head->title_bytes = b.bytes;
        } else if (b.type == BLOCK_CONTENT) {
            head->content = b.payload;
            head->content_bytes = b.bytes;
        }
    }
}

/* A gamma code, or 0 if the block ends first. */
static uint32_t get_number(const ag_recording *recording, ag_playhead *head) {
    const uint8_t *payload = recording->bytes + head->block;
    size_t end = (head->next_block - AG_CRC_BYTES - head->block) * 8;
    uint32_t number = 0;
    for (int bits_left = 1; bits_left <= 32 && head->bit < end;) {
        number = number << 1 | ((uint32_t)payload[head->bit / 8] >> (7 - head->bit % 8) & 1);
        head->bit++;
        bits_left += number ? -1 : 1;
        if (bits_left == 0) {
            return number;
        }
    }
    return 0;
}

static bool has_slot(const ag_recording *recording, const ag_field *field, int index) {
    for (int slot = 0; slot < recording->slot_count; slot++) {
        if (recording->slots[slot].field == field && recording->slots[slot].index == index) {
            return true;
        }
    }
    return false;
}

/* A value that was added since the recording stays 0, unless its range forbids that. */
static void fill_in_later_values(const ag_recording *recording, void *script) {
    const ag_schema *schema = recording->schema;
    for (const ag_field *field = schema->fields; field < schema->fields + schema->count; field++) {
        for (int i = 0; i < field->count && !ag_field_allows(field, 0); i++) {
            if (!has_slot(recording, field, i)) {
                ag_field_set(field, script, i,
                             field->type == AG_FIELD_FLOAT ? ag_float_bits(field->low)
                                                           : (uint32_t)ag_to_int(field->low));
            }
        }
    }
}

bool ag_recording_next(const ag_recording *recording, ag_playhead *head, void *script) {
    if (head->tick >= recording->ticks) {
        return false;
    }
    if (head->tick == 0) {
        fill_in_later_values(recording, script);
    }
    enter_next_ticks(recording, head);
    int slot = -1;
    for (uint32_t skip = get_number(recording, head); skip != 1;
         skip = get_number(recording, head)) {
        uint32_t folded = get_number(recording, head);
        if (skip == 0 || folded == 0 || skip > (uint32_t)(recording->slot_count - slot)) {
            return false;
        }
        slot += (int)skip - 1;
        const ag_field *field = recording->slots[slot].field;
        if (field) {
            int index = recording->slots[slot].index;
            uint32_t value =
                ag_field_get(field, script, index) + (folded >> 1 ^ (0U - (folded & 1)));
            if (!ag_field_allows(field, value)) {
                return false;
            }
            ag_field_set(field, script, index, value);
        }
    }
    head->ticks_left--;
    head->tick++;
    return true;
}

bool ag_recording_checksum(const ag_recording *recording, const ag_playhead *head, uint32_t *hash) {
    if (head->tick == 0 || head->ticks_left > 0) {
        return false;
    }
    *hash = ag_get_le(recording->bytes + head->block + 1, 4);
    return true;
}

ag_text ag_recording_title(const ag_recording *recording, const ag_playhead *head) {
    return plain_text(recording->bytes + head->title, head->title_bytes);
}
