/* Hands out pieces of a block that the caller owns. Nothing is freed: start the pool again. */
#ifndef AFTERGLOW_POOL_H
#define AFTERGLOW_POOL_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *memory; /* aligned to 8 bytes */
    size_t bytes, used;
} ag_pool;

static inline ag_pool ag_pool_over(void *memory, size_t bytes) {
    ag_pool pool = {(uint8_t *)memory, bytes, 0};
    return pool;
}

/* Aligned to 8 bytes and not cleared. NULL when the pool is full. */
static inline void *ag_pool_take(ag_pool *pool, size_t bytes) {
    bytes = (bytes + 7) & ~(size_t)7;
    if (bytes > pool->bytes - pool->used) {
        return NULL;
    }
    pool->used += bytes;
    return pool->memory + pool->used - bytes;
}

#endif
