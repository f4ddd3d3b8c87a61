#include "at24c128.h"

#include <string.h>

#define PROGRAMMING_S 0.010

static uint8_t *page_of(at24c128 *chip) { return chip->memory + (chip->at & -AT24_PAGE_BYTES); }

void at24_start(at24c128 *chip) {
    chip->taken = 0;
    chip->dirty = false;
}

void at24_stop(at24c128 *chip, double now_s) {
    if (chip->dirty && !chip->protected) {
        memcpy(page_of(chip), chip->page, AT24_PAGE_BYTES);
        chip->busy_until_s = now_s + PROGRAMMING_S;
    }
    chip->dirty = chip->selected = false;
}

bool at24_take(at24c128 *chip, uint8_t byte, double now_s) {
    int place = chip->taken++;
    if (place == 0) {
        chip->selected = chip->address && byte >> 1 == chip->address && now_s >= chip->busy_until_s;
    } else if (chip->selected && place <= 2) {
        chip->at = (chip->at << 8 | byte) % AT24_BYTES;
        memcpy(chip->page, page_of(chip), AT24_PAGE_BYTES);
    } else if (chip->selected) {
        chip->page[chip->at % AT24_PAGE_BYTES] = byte;
        chip->at = (chip->at & -AT24_PAGE_BYTES) | (chip->at + 1) % AT24_PAGE_BYTES;
        chip->dirty = true;
    }
    return chip->selected;
}

uint8_t at24_give(at24c128 *chip) {
    uint8_t byte = chip->selected ? chip->memory[chip->at] : UINT8_MAX;
    chip->at = (chip->at + 1) % AT24_BYTES;
    return byte;
}
