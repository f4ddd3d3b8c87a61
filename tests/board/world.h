/* What the chip models share: the time of whoever is calling them, and a place to complain. */
#ifndef TESTS_BOARD_WORLD_H
#define TESTS_BOARD_WORLD_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { US_PER_MS = 1000 };

typedef struct {
    uint64_t now_us;
    char complaint[128]; /* the first rule that was broken, or empty */
} world;

/* The rest is a format and its values. */
#define REQUIRE(where, condition, ...)                                                             \
    ((condition) || (where)->complaint[0]                                                          \
         ? (void)0                                                                                 \
         : (void)snprintf((where)->complaint, sizeof(where)->complaint, __VA_ARGS__))

#endif
