#include "panel.h"

#include "pins.h"
#include <util/delay.h>

enum {
    WAKE = 0x11,
    DISPLAY_ON = 0x29,
    SET_COLUMNS = 0x2A,
    SET_ROWS = 0x2B,
    WRITE = 0x2C,
    SCROLL_AREAS = 0x33,
    ORIENT = 0x36,
    SCROLL_TO = 0x37,
    DEPTH = 0x3A,
    MIRROR_COLUMNS = 0x40,
    SWAP_RED_AND_BLUE = 0x08,
    RGB565 = 0x05,

    RING_LINE = PANEL_ROW_OFFSET + SW_STRIP_PX,
    SETTLE_MS = 150,
};

_Static_assert(RING_LINE + PANEL_RING_PX <= PANEL_LINES, "the row offset is beyond the memory");

/* A command, how many parameters it has, and then they. */
// clang-format off
static const __flash uint8_t setup[] = {
    0xB1, 3, 0x01, 0x2C, 0x2D, /* refresh rate */
    0xB4, 1, 0x07,             /* inversion */
    0xC0, 3, 0xA2, 0x02, 0x84, /* power */
    0xC1, 1, 0xC5,
    0xC2, 2, 0x0A, 0x00,
    0xC5, 1, 0x0E,
    0xE0, 16, 0x02, 0x1C, 0x07, 0x12, 0x37, 0x32, 0x29, 0x2D, /* gamma */
              0x29, 0x25, 0x2B, 0x39, 0x00, 0x01, 0x03, 0x10,
    0xE1, 16, 0x03, 0x1D, 0x07, 0x06, 0x2E, 0x2C, 0x29, 0x2D,
              0x2E, 0x2E, 0x37, 0x3F, 0x00, 0x00, 0x02, 0x10,
    ORIENT, 1, MIRROR_COLUMNS | (PANEL_BGR ? SWAP_RED_AND_BLUE : 0),
    DEPTH, 1, RGB565,
    SCROLL_AREAS, 6, 0, RING_LINE, 0, PANEL_RING_PX, 0, PANEL_LINES - RING_LINE - PANEL_RING_PX,
    SCROLL_TO, 2, 0, RING_LINE,
};
// clang-format on

static uint16_t colours[2 * SW_COLOURS];

/* Waiting comes before a byte and not after, so that the next is made ready while one is sent. */
__attribute__((always_inline)) static inline void put(uint8_t byte) {
    loop_until_bit_is_set(SPSR, SPIF);
    SPDR = byte;
}

static void command(uint8_t code) {
    loop_until_bit_is_set(SPSR, SPIF);
    PORTB &= (uint8_t)~B_PANEL_DATA;
    SPDR = code;
    loop_until_bit_is_set(SPSR, SPIF);
    PORTB |= B_PANEL_DATA;
}

static void put_word(uint8_t low) {
    put(0);
    put(low);
}

static void settle(void) { _delay_ms(SETTLE_MS); }

void panel_init(void) {
    PORTB = B_PANEL_SELECT;
    DDRB = B_PANEL_RESET | B_PANEL_DATA | B_PANEL_SELECT | B_MOSI | B_SCK;
    SPCR = 1 << SPE | 1 << MSTR;
    SPSR = 1 << SPI2X;
    SPDR = 0; /* heard by nobody, and leaves SPIF set for the first wait */
    _delay_ms(1);
    PORTB = B_PANEL_RESET;
    settle();
    command(WAKE);
    settle();
    for (const __flash uint8_t *next = setup; next < setup + sizeof setup;) {
        command(*next++);
        for (uint8_t count = *next++; count > 0; count--) {
            put(*next++);
        }
    }
}

void panel_light(void) { command(DISPLAY_ON); }

void panel_scroll(uint8_t ring_line) {
    command(SCROLL_TO);
    put_word(RING_LINE + ring_line);
}

void panel_open(uint8_t line, uint8_t top_px, uint8_t bottom_px) {
    command(SET_COLUMNS);
    put_word(PANEL_COLUMN_OFFSET + top_px);
    put_word((uint8_t)(PANEL_COLUMN_OFFSET + bottom_px - 1));
    command(SET_ROWS);
    put_word(PANEL_ROW_OFFSET + line);
    put_word(PANEL_LINES - 1);
    command(WRITE);
}

void panel_send(const uint8_t *inks, uint8_t count) {
    do {
        uint16_t colour = colours[*inks++];
        put((uint8_t)(colour >> 8));
        put((uint8_t)colour);
    } while (--count);
}

void panel_set_ink(uint8_t ink, uint8_t red, uint8_t green, uint8_t blue) {
    colours[ink] = (uint16_t)((unsigned)(red >> 3) << 11 | (unsigned)(green >> 2) << 5 | blue >> 3);
}
