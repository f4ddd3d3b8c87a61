#include "afterglow/save.h"

#include "afterglow/hash.h"
#include "bytes.h"

static const char magic[] = "\211AGS\r\n\032\n";

enum { FORMAT = 1, HEADER_BYTES = AG_MAGIC_BYTES + 4 };

size_t ag_save_write(const ag_schema *schema, const void *values, int version,
                     uint8_t out[AG_SAVE_MAX_BYTES]) {
    __builtin_memcpy(out, magic, AG_MAGIC_BYTES);
    uint8_t *at = ag_put_le(ag_put_le(out + AG_MAGIC_BYTES, 2, FORMAT), 2, (uint32_t)version);
    for (const ag_field *field = schema->fields; field < schema->fields + schema->count; field++) {
        if (!field->saved) {
            continue;
        }
        if (at - out + ag_text_length(field->name) + 2 + field->count * 4 + AG_CRC_BYTES >
            AG_SAVE_MAX_BYTES) {
            return 0;
        }
        at = ag_put_le(ag_put_name(at, field->name), 1, field->count);
        for (int i = 0; i < field->count; i++) {
            at = ag_put_le(at, 4, ag_field_get(field, values, i));
        }
    }
    return (size_t)(ag_put_le(at, AG_CRC_BYTES, ag_crc32(0, out, (size_t)(at - out))) - out);
}

/* With no `values`, it only checks. */
static bool read_entries(const ag_schema *schema, void *values, const uint8_t *at,
                         const uint8_t *end) {
    while (at < end) {
        if (end - at < *at + 2 || end - at < *at + 2 + at[*at + 1] * 4) {
            return false;
        }
        const ag_field *field = ag_field_named(schema, at + 1, *at);
        int count = at[*at + 1];
        at += *at + 2;
        for (int i = 0; i < count; i++, at += 4) {
            if (!field || !field->saved || i >= field->count) {
                continue;
            }
            if (!ag_field_allows(field, ag_get_le(at, 4))) {
                return false;
            }
            if (values) {
                ag_field_set(field, values, i, ag_get_le(at, 4));
            }
        }
    }
    return true;
}

ag_file_status ag_save_read(const ag_schema *schema, void *values, int version,
                            const uint8_t *bytes, size_t count) {
    if (!ag_starts_like(bytes, count, magic)) {
        return AG_FILE_FOREIGN;
    }
    if (count < HEADER_BYTES + AG_CRC_BYTES) {
        return AG_FILE_DAMAGED;
    }
    const uint8_t *end = bytes + count - AG_CRC_BYTES;
    if (ag_get_le(end, AG_CRC_BYTES) != ag_crc32(0, bytes, count - AG_CRC_BYTES)) {
        return AG_FILE_DAMAGED;
    }
    if (ag_get_le(bytes + AG_MAGIC_BYTES, 2) > FORMAT ||
        ag_get_le(bytes + AG_MAGIC_BYTES + 2, 2) > (uint32_t)version) {
        return AG_FILE_NEWER;
    }
    if (!read_entries(schema, NULL, bytes + HEADER_BYTES, end)) {
        return AG_FILE_DAMAGED;
    }
    read_entries(schema, values, bytes + HEADER_BYTES, end);
    return AG_FILE_OK;
}
