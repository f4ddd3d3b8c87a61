/* Checksums: a quick hash to compare states, pictures and sound, and a CRC for stored bytes. */
#ifndef AFTERGLOW_HASH_H
#define AFTERGLOW_HASH_H

#include "afterglow/maths.h"
#include <stddef.h>

AG_BEGIN_C

#define AG_HASH_START 0x41474C57U

/* Recordings store hashes made with this, so it can never change. */
static inline uint32_t ag_hash_word(uint32_t hash, uint32_t word) {
    hash = (hash ^ word) * 0x9E3779B1U;
    return hash << 13 | hash >> 19;
}

static inline uint32_t ag_hash_int(uint32_t hash, int value) {
    return ag_hash_word(hash, (uint32_t)value);
}

static inline uint32_t ag_hash_float(uint32_t hash, float value) {
    return ag_hash_word(hash, ag_float_bits(value));
}

static inline uint32_t ag_hash_vec3(uint32_t hash, ag_vec3 v) {
    return ag_hash_float(ag_hash_float(ag_hash_float(hash, v.x), v.y), v.z);
}

/* Hashes pixels or samples. `values` is aligned to four bytes. */
uint32_t ag_hash_halfwords(uint32_t hash, const uint16_t *values, int count);

/* The CRC-32 of zip and PNG. `crc` is that of the bytes before these, or 0. */
uint32_t ag_crc32(uint32_t crc, const uint8_t *bytes, size_t count);

AG_END_C

#endif
