/* Names for the values in a struct, so that files can hold them by name and outlive its layout.
 * Every value is 32 bits wide. */
#ifndef AFTERGLOW_FIELDS_H
#define AFTERGLOW_FIELDS_H

#include "afterglow/maths.h"
#include <stddef.h>

AG_BEGIN_C

typedef enum { AG_FIELD_INT, AG_FIELD_FLOAT, AG_FIELD_BITS } ag_field_type;

/* One name for `count` values that lie `stride` bytes apart. */
typedef struct {
    const char *name; /* up to 255 characters */
    ag_field_type type;
    uint16_t offset, stride;
    uint8_t count;
    bool saved;      /* whether it belongs in the player's save */
    float low, high; /* a file with a value outside these is refused; AG_FIELD_BITS has no range */
} ag_field;

typedef struct {
    const ag_field *fields;
    int count;
    size_t struct_bytes;
} ag_schema;

/* NULL if there is none. `name` need not end in a zero. */
const ag_field *ag_field_named(const ag_schema *schema, const uint8_t *name, size_t length);
bool ag_field_allows(const ag_field *field, uint32_t value);

static inline uint32_t ag_field_get(const ag_field *field, const void *values, int index) {
    uint32_t value;
    const uint8_t *at = (const uint8_t *)values + field->offset + index * field->stride;
    __builtin_memcpy(&value, __builtin_assume_aligned(at, 4), sizeof value);
    return value;
}

static inline void ag_field_set(const ag_field *field, void *values, int index, uint32_t value) {
    uint8_t *at = (uint8_t *)values + field->offset + index * field->stride;
    __builtin_memcpy(__builtin_assume_aligned(at, 4), &value, sizeof value);
}

/* The first field with a value out of range, or NULL. */
const ag_field *ag_schema_check(const ag_schema *schema, const void *values);

/* Why a recording or a save could not be read. */
typedef enum {
    AG_FILE_OK,
    AG_FILE_FOREIGN,
    AG_FILE_NEWER,
    AG_FILE_DAMAGED,
    AG_FILE_EMPTY,
} ag_file_status;

AG_END_C

#endif
