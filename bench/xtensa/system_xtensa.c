/* system.h over QEMU's semihosting, and what GCC expects of a C library. */
#include "../portable/system.h"

#include "afterglow/text.h"
#include <stddef.h>

enum { SYS_EXIT = 1, SYS_READ = 3, SYS_WRITE, SYS_OPEN };

typedef uint32_t __attribute__((may_alias)) word;

int sim_call(int number, intptr_t a, intptr_t b, intptr_t c);
int main(void);

int system_read_input(void *into, int most_bytes) {
    int file = sim_call(SYS_OPEN, (intptr_t) "input", 0, 0);
    return file < 0 ? -1 : sim_call(SYS_READ, file, (intptr_t)into, most_bytes);
}

void system_print(const char *text) {
    sim_call(SYS_WRITE, 1, (intptr_t)text, ag_text_length(text));
}

void rt_start(void) { sim_call(SYS_EXIT, main(), 0, 0); }

void rt_fault(int cause, int address) {
    system_print(ag_format("exception %d at address %d\n", cause, address).chars);
    sim_call(SYS_EXIT, 99, 0, 0);
}

/* A word at a time where they can, as the chip's own ROM does. */
void *memcpy(void *to, const void *from, size_t count) {
    size_t words = ((uintptr_t)to | (uintptr_t)from) % 4 ? 0 : count / 4;
    for (size_t i = 0; i < words; i++) {
        ((word *)to)[i] = ((const word *)from)[i];
    }
    for (size_t i = words * 4; i < count; i++) {
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    }
    return to;
}

void *memset(void *to, int value, size_t count) {
    size_t words = (uintptr_t)to % 4 ? 0 : count / 4;
    for (size_t i = 0; i < words; i++) {
        ((word *)to)[i] = (uint8_t)value * 0x01010101U;
    }
    for (size_t i = words * 4; i < count; i++) {
        ((uint8_t *)to)[i] = (uint8_t)value;
    }
    return to;
}

void *memmove(void *to, const void *from, size_t count) {
    if ((uintptr_t)to <= (uintptr_t)from) {
        return memcpy(to, from, count);
    }
    while (count--) {
        ((uint8_t *)to)[count] = ((const uint8_t *)from)[count];
    }
    return to;
}

int memcmp(const void *a, const void *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        int difference = ((const uint8_t *)a)[i] - ((const uint8_t *)b)[i];
        if (difference) {
            return difference;
        }
    }
    return 0;
}
