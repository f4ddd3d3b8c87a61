/* The pack, as the Nano holds it. Levels stay in the EEPROM, with the columns near the view cached.
 * The bus is too slow to paint from, so the firmware carries a copy of the pack's tileset. */
#ifndef NANO_STORE_H
#define NANO_STORE_H

#include "sewer/content/pack.h"

extern const __flash sw_tileset store_tileset;

/* Whether the EEPROM's tileset is the firmware's. */
bool store_has_our_tiles(void);
/* Call it when the EEPROM may have changed. */
void store_forget(void);

#endif
