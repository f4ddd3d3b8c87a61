#include "afterglow/hash.h"

typedef uint32_t __attribute__((may_alias)) halfword_pair;

uint32_t ag_hash_halfwords(uint32_t hash, const uint16_t *values, int count) {
    /* Four chains, because each multiply would otherwise wait for the last. */
    uint32_t a = hash;
    uint32_t b = 1;
    uint32_t c = 2;
    uint32_t d = 3;
    const halfword_pair *pairs = (const halfword_pair *)values;
    for (int i = 0; i < count / 8; i++, pairs += 4) {
        a = ag_hash_word(a, pairs[0]);
        b = ag_hash_word(b, pairs[1]);
        c = ag_hash_word(c, pairs[2]);
        d = ag_hash_word(d, pairs[3]);
    }
    for (int i = count & ~7; i < count; i++) {
        a = ag_hash_word(a, values[i]);
    }
    return ag_hash_word(ag_hash_word(ag_hash_word(ag_hash_int(a, count), b), c), d);
}

uint32_t ag_crc32(uint32_t crc, const uint8_t *bytes, size_t count) {
    crc = ~crc;
    for (size_t i = 0; i < count; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (0xEDB88320U & (0U - (crc & 1)));
        }
    }
    return ~crc;
}
