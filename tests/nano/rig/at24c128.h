/* An AT24C128, a byte at a time. It programs as slowly as the slowest 5 V part. */
#ifndef RIG_AT24C128_H
#define RIG_AT24C128_H

#include <stdbool.h>
#include <stdint.h>

enum { AT24_BYTES = 16384, AT24_PAGE_BYTES = 64 };

typedef struct {
    int address; /* of seven bits; 0 if there is no chip */
    bool protected;
    uint8_t memory[AT24_BYTES];

    bool selected, dirty;
    int taken; /* since the start condition */
    uint16_t at;
    uint8_t page[AT24_PAGE_BYTES];
    double busy_until_s;
} at24c128;

void at24_start(at24c128 *chip);
void at24_stop(at24c128 *chip, double now_s);
/* Returns whether it acknowledges. */
bool at24_take(at24c128 *chip, uint8_t byte, double now_s);
uint8_t at24_give(at24c128 *chip);

#endif
