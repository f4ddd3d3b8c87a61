/* Seeded random numbers and noise. A stream is one word, so it can live inside a game's state.
 * Give the rules a stream of their own, so that sparks and sound cannot shift a replay. */
#ifndef AFTERGLOW_RANDOM_H
#define AFTERGLOW_RANDOM_H

#include "afterglow/maths.h"

AG_BEGIN_C

/* Any value is a good seed, zero too. */
typedef uint32_t ag_random;

/* Turns neighbouring numbers into unrelated ones, one to one. */
static inline uint32_t ag_scramble(uint32_t v) {
    v = (v ^ v >> 16) * 0x85EBCA6BU;
    v = (v ^ v >> 13) * 0xC2B2AE35U;
    return v ^ v >> 16;
}

/* A separate stream for each `purpose`, from one seed. */
static inline ag_random ag_random_stream(uint32_t seed, uint32_t purpose) {
    return ag_scramble(ag_scramble(seed) + purpose);
}

static inline uint32_t ag_random_bits(ag_random *random) {
    *random += 0x9E3779B9U;
    return ag_scramble(*random);
}

/* 0 to count - 1, for counts up to 65,536. */
static inline int ag_random_below(ag_random *random, int count) {
    return (int)((ag_random_bits(random) >> 16) * (uint32_t)count >> 16);
}

static inline float ag_random_between(ag_random *random, float low, float high) {
    return ag_mix(low, high, (float)(int32_t)(ag_random_bits(random) >> 8) * (1.0F / (1 << 24)));
}

/* A point in the cube from -1 to 1. C leaves the order of a call's arguments open, so never draw
 * twice in one expression. */
ag_vec3 ag_random_in_cube(ag_random *random);
ag_vec3 ag_random_direction(ag_random *random);

/* Smooth noise from 0 to 1, with features about one unit across. Each further octave adds detail
 * at half the size and half the strength. */
float ag_noise(uint32_t seed, ag_vec3 at, int octaves);

AG_END_C

#endif
