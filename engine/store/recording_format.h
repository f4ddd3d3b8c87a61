/* What the recorder and the reader agree on. docs/formats.md is the description. */
#ifndef AFTERGLOW_RECORDING_FORMAT_H
#define AFTERGLOW_RECORDING_FORMAT_H

#include "afterglow/hash.h"
#include "afterglow/recording.h"
#include "bytes.h"

#define RECORDING_MAGIC "\211AGR\r\n\032\n"

enum {
    BLOCK_HEADER = 'H',
    BLOCK_NAMES = 'N',
    BLOCK_CONTENT = 'F',
    BLOCK_CHAPTER = 'C',
    BLOCK_TICKS = 'T',
    BLOCK_END = 'E',

    BLOCK_LEAD_BYTES = 5, /* the type, three of length, and a check of those */
    TICKS_LEAD_BYTES = 5, /* the number of ticks, and the state's hash */
    TICKS_PER_BLOCK = 60,
};

/* Tells a damaged length from a file that was cut short. */
static inline uint8_t lead_check(const uint8_t *lead) {
    return (uint8_t) ~(lead[0] + lead[1] + lead[2] + lead[3]);
}

#endif
