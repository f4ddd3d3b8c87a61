/* Little-endian numbers and short names, as the stored formats hold them. */
#ifndef AFTERGLOW_BYTES_H
#define AFTERGLOW_BYTES_H

#include "afterglow/text.h"
#include <stddef.h>
#include <stdint.h>

enum { AG_MAGIC_BYTES = 8, AG_CRC_BYTES = 4 };

static inline uint32_t ag_get_le(const uint8_t *at, int bytes) {
    uint32_t value = 0;
    while (bytes-- > 0) {
        value = value << 8 | at[bytes];
    }
    return value;
}

/* These return the byte after what they wrote. */
static inline uint8_t *ag_put_le(uint8_t *at, int bytes, uint32_t value) {
    for (; bytes > 0; bytes--, value >>= 8) {
        *at++ = (uint8_t)value;
    }
    return at;
}

/* A byte of length, and then the characters. */
static inline uint8_t *ag_put_name(uint8_t *at, const char *name) {
    uint8_t length = (uint8_t)ag_text_length(name);
    *at++ = length;
    __builtin_memcpy(at, name, length);
    return at + length;
}

/* Whether the bytes that there are agree with a format's first eight. */
static inline bool ag_starts_like(const uint8_t *bytes, size_t count, const char *magic) {
    for (size_t i = 0; i < count && i < AG_MAGIC_BYTES; i++) {
        if (bytes[i] != (uint8_t)magic[i]) {
            return false;
        }
    }
    return true;
}

#endif
