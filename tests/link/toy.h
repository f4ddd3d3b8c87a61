/* The smallest rules there can be: the state is a hash of every input so far. */
#ifndef TESTS_TOY_H
#define TESTS_TOY_H

#include "afterglow/hash.h"
#include "afterglow/link.h"

static inline uint32_t toy_next(uint32_t state, const uint32_t inputs[2]) {
    return ag_hash_word(ag_hash_word(state, inputs[0]), inputs[1]);
}

static void toy_begin(void *state, const ag_link *link) { *(uint32_t *)state = link->seed; }

static void toy_advance(void *state, const uint32_t inputs[2], const ag_link *link) {
    *(uint32_t *)state = toy_next(*(uint32_t *)state, inputs);
}

static uint32_t toy_hash(const void *state) { return *(const uint32_t *)state; }

static const ag_link_rules toy_rules = {"toy",     4,           1U << 31, sizeof(uint32_t),
                                        toy_begin, toy_advance, toy_hash};

/* Appends the CRC, so that a made-up packet gets past it. Returns the new size. */
static inline size_t seal(uint8_t *packet, size_t count) {
    uint32_t crc = ag_crc32(0, packet, count);
    for (int i = 0; i < 4; i++) {
        packet[count++] = (uint8_t)(crc >> 8 * i);
    }
    return count;
}

#endif
