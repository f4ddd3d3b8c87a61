/* Memory, and the little of a C library that the compiler cannot supply. */
#include "web.h"

enum { PAGE_BYTES = 65536, ALIGNMENT = 16 };

extern uint8_t heap_base[] __asm__("__heap_base");
static size_t taken;

ag_pool spare_memory(size_t bytes) {
    uint8_t *memory = heap_base + taken;
    size_t pages = ((uintptr_t)memory + bytes) / PAGE_BYTES + 1;
    size_t had = __builtin_wasm_memory_size(0);
    if (pages > had && __builtin_wasm_memory_grow(0, pages - had) == SIZE_MAX) {
        __builtin_trap();
    }
    return ag_pool_over(__builtin_memset(memory, 0, bytes), bytes);
}

void *take(size_t bytes) {
    ag_pool pool = spare_memory((bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT);
    taken += pool.bytes;
    return pool.memory;
}

int memcmp(const void *a, const void *b, size_t bytes) {
    const uint8_t *left = a;
    const uint8_t *right = b;
    for (size_t i = 0; i < bytes; i++) {
        if (left[i] != right[i]) {
            return left[i] - right[i];
        }
    }
    return 0;
}
