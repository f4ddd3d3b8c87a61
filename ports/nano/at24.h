/* The AT24C128, on the two-wire bus at 400 kHz. No step waits for ever. */
#ifndef NANO_AT24_H
#define NANO_AT24_H

#include <stdbool.h>
#include <stdint.h>

/* Frees the bus, and looks at each of the eight addresses that the chip can be strapped to. */
void at24_find(void);
/* Whether the chip has answered everything since at24_find. If not, reads give zeros. */
bool at24_is_there(void);
void at24_read(uint16_t at, uint8_t *out, uint8_t count);
/* Within one page. It returns once the chip has finished programming. */
void at24_write(uint16_t at, const uint8_t *bytes, uint8_t count);

#endif
