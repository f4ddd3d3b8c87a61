#include "progress.h"

#include "afterglow/hash.h"
#include <avr/eeprom.h>

enum { SLOT_BYTES = 32, SLOTS = (E2END + 1) / SLOT_BYTES };

static uint8_t *slot;

/* A set of levels is known by its first one's name, so that mending a map keeps its progress. */
__attribute__((noinline)) void progress_load(sw_progress *progress, const sw_pack *pack) {
    sw_level first;
    sw_pack_level(pack, 0, &first);
    slot = (uint8_t *)((uint8_t)ag_crc32(0, (uint8_t *)first.name, sizeof first.name) % SLOTS *
                       SLOT_BYTES);
    for (uint8_t i = 0; i < sizeof *progress; i++) {
        uint8_t value = (uint8_t)~eeprom_read_byte(slot + i);
        ((uint8_t *)progress)[i] = value <= (i ? SW_MAX_THINGS : SW_MAX_LEVELS) ? value : 0;
    }
}

void progress_keep(const sw_progress *progress) {
    static uint8_t next;
    if (eeprom_is_ready()) {
        next = next + 1U < sizeof *progress ? next + 1 : 0;
        eeprom_update_byte(slot + next, (uint8_t) ~((const uint8_t *)progress)[next]);
    }
}
