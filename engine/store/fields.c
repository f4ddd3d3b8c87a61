#include "afterglow/fields.h"

const ag_field *ag_field_named(const ag_schema *schema, const uint8_t *name, size_t length) {
    for (const ag_field *field = schema->fields; field < schema->fields + schema->count; field++) {
        size_t same = 0;
        while (same < length && field->name[same] && (uint8_t)field->name[same] == name[same]) {
            same++;
        }
        if (same == length && !field->name[same]) {
            return field;
        }
    }
    return NULL;
}

bool ag_field_allows(const ag_field *field, uint32_t value) {
    float number = field->type == AG_FIELD_FLOAT ? ag_bits_float(value) : (float)(int32_t)value;
    return field->type == AG_FIELD_BITS || (number >= field->low && number <= field->high);
}

const ag_field *ag_schema_check(const ag_schema *schema, const void *values) {
    for (const ag_field *field = schema->fields; field < schema->fields + schema->count; field++) {
        for (int i = 0; i < field->count; i++) {
            if (!ag_field_allows(field, ag_field_get(field, values, i))) {
                return field;
            }
        }
    }
    return NULL;
}
