#include "panel.h"

#include "board.h"

#include <stddef.h>

/* The values are those that the module's maker gives. */
/* clang-format off */
static const uint8_t set_up[] = {
    0xFD, 0x12,                         /* unlock */
    0xAE,                               /* off */
    0xA0, 0x72,                         /* RGB565, in reading order */
    0xA1, 0x00, 0xA2, 0x00,             /* no start line or offset */
    0xA4, 0xA8, 0x3F,                   /* a normal picture of 64 rows */
    0xAD, 0x8E, 0xB0, 0x0B,             /* the module's supply, and no power saving */
    0xB1, 0x31, 0xB3, 0xF0,             /* phase lengths and clock */
    0x8A, 0x64, 0x8B, 0x78, 0x8C, 0x64, /* pre-charge speeds */
    0xBB, 0x3A, 0xBE, 0x3E,             /* pre-charge and deselect levels */
    0x87, 0x06,                         /* master current */
    0x81, 0x91, 0x82, 0x50, 0x83, 0x7D, /* contrasts */
    0x2E,                               /* no scrolling */
    0x25, 0, 0, PANEL_WIDTH_PX - 1, PANEL_HEIGHT_PX - 1, /* clear */
};
/* clang-format on */
static const uint8_t display_on[] = {0xAF};
static const uint8_t whole_screen[] = {0x15, 0, PANEL_WIDTH_PX - 1, 0x75, 0, PANEL_HEIGHT_PX - 1};

static void wait_for_room(size_t entries) {
    while (BOARD->panel_room < entries) {
    }
}

static void command(const uint8_t *bytes, size_t count) {
    wait_for_room(count);
    for (size_t i = 0; i < count; i++) {
        BOARD->panel_command = bytes[i];
    }
}

/* One more, for the last bytes to go and for a fast oscillator. */
static void wait_ms(uint32_t ms) {
    uint32_t from = BOARD->cycles;
    while (BOARD->cycles - from < (ms + 1) * BOARD_CYCLES_PER_MS) {
    }
}

void panel_start(void) {
    BOARD->panel_power = PANEL_LOGIC_SUPPLY | PANEL_AWAKE;
    wait_ms(20);
    BOARD->panel_power = PANEL_LOGIC_SUPPLY;
    wait_ms(1);
    BOARD->panel_power = PANEL_LOGIC_SUPPLY | PANEL_AWAKE;
    wait_ms(2);
    command(set_up, sizeof set_up);
    wait_ms(5);
    BOARD->panel_power = PANEL_LOGIC_SUPPLY | PANEL_AWAKE | PANEL_LIGHT_SUPPLY;
    wait_ms(25);
    command(display_on, sizeof display_on);
    wait_ms(100);
}

void panel_send(const ag_colour *pixels) {
    command(whole_screen, sizeof whole_screen);
    const ag_pixel_pair *pairs = (const ag_pixel_pair *)pixels;
    for (int row = 0; row < PANEL_HEIGHT_PX; row++, pairs += PANEL_WIDTH_PX / 2) {
        wait_for_room(PANEL_WIDTH_PX / 2);
#pragma GCC unroll 48
        for (int i = 0; i < PANEL_WIDTH_PX / 2; i++) {
            BOARD->panel_pixels = pairs[i];
        }
    }
}
