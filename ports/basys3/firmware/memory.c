/* The four functions that a C compiler may call even with no library. */
#include <stddef.h>
#include <stdint.h>

typedef uint32_t __attribute__((may_alias)) word;

void *memcpy(void *to, const void *from, size_t count) {
    uint8_t *out = to;
    const uint8_t *in = from, *end = in + count;
    if (((uintptr_t)out | (uintptr_t)in) % sizeof(word) == 0) {
        const uint8_t *words_end = end - count % sizeof(word);
#pragma GCC unroll 4
        for (; in != words_end; in += sizeof(word), out += sizeof(word)) {
            *(word *)out = *(const word *)in;
        }
    }
    while (in != end) {
        *out++ = *in++;
    }
    return to;
}

void *memmove(void *to, const void *from, size_t count) {
    if ((uintptr_t)to - (uintptr_t)from >= count) {
        return memcpy(to, from, count); /* which here copies upwards */
    }
    while (count--) {
        ((uint8_t *)to)[count] = ((const uint8_t *)from)[count];
    }
    return to;
}

void *memset(void *to, int value, size_t count) {
    uint8_t *out = to, *end = out + count;
    if ((uintptr_t)out % sizeof(word) == 0) {
        for (; out != end - count % sizeof(word); out += sizeof(word)) {
            *(word *)out = (uint8_t)value * 0x01010101U;
        }
    }
    while (out != end) {
        *out++ = (uint8_t)value;
    }
    return to;
}

int memcmp(const void *a, const void *b, size_t count) {
    for (const uint8_t *x = a, *y = b; count--; x++, y++) {
        if (*x != *y) {
            return *x - *y;
        }
    }
    return 0;
}
