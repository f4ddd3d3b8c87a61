/* The little that a program needs to run alike on this computer and on an emulated processor. */
#ifndef BENCH_SYSTEM_H
#define BENCH_SYSTEM_H

#include <stdint.h>

/* Reads the file named "input". Returns its size, or -1. */
int system_read_input(void *into, int most_bytes);
void system_print(const char *text);

/* On Xtensa it ticks 64 times in 25 instructions. Elsewhere it stands still. */
uint32_t system_clock(void);

static inline uint32_t system_instructions(uint32_t clock_ticks) {
    return clock_ticks / 64 * 25 + (clock_ticks % 64 * 25 + 32) / 64;
}

#endif
