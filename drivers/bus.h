/* The buses that drivers talk over. A port fills them in, and so do the chip models in tests/. */
#ifndef DRIVERS_BUS_H
#define DRIVERS_BUS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    DRV_SPI_QUEUE = 16,        /* transfers that may wait to be collected */
    DRV_SPI_COPIED_BYTES = 4,  /* up to this many are copied when they are queued */
    DRV_SPI_MOST_BYTES = 32768 /* in one transfer */
};

/* One period of chip select. */
typedef struct {
    bool has_header; /* 32 bits go first, on one line */
    uint32_t header;
    bool quad;       /* the bytes go on four lines */
    bool is_command; /* holds the D/C line low, where there is one */
    /* Unless they are copied: aligned to 4, in memory that DMA can read, and left untouched until
     * the transfer is collected. */
    const uint8_t *bytes;
    size_t count;
} drv_transfer;

typedef enum {
    DRV_SENT,
    DRV_SPOILT, /* it ended, but DMA fell behind the wire */
    DRV_LATE,   /* it has not ended, and still owns its bytes */
} drv_outcome;

typedef struct {
    void *user;
    /* Returns at once. */
    bool (*queue)(void *user, const drv_transfer *transfer);
    /* Waits for the oldest transfer. */
    drv_outcome (*collect)(void *user, int wait_ms);
    void (*hold_reset)(void *user, bool held);
    void (*set_backlight)(void *user, uint8_t level);
    void (*sleep_ms)(void *user, int ms);
} drv_spi;

/* One chip on an I2C bus. */
typedef struct {
    void *user;
    /* Writes, and then reads if `in_count` is not 0, with no other user of the bus between them.
     * False on no acknowledgement, or after a short time. */
    bool (*exchange)(void *user, const uint8_t *out, size_t out_count, uint8_t *in,
                     size_t in_count);
    void (*hold_reset)(void *user, bool held);
    void (*sleep_ms)(void *user, int ms);
} drv_i2c;

static inline bool drv_read(const drv_i2c *bus, uint8_t first_register, uint8_t *in, size_t count) {
    return bus->exchange(bus->user, &first_register, 1, in, count);
}

static inline bool drv_write(const drv_i2c *bus, uint8_t to_register, uint8_t value) {
    return bus->exchange(bus->user, (const uint8_t[]){to_register, value}, 2, NULL, 0);
}

#endif
