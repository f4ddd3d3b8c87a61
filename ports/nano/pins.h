/* The wiring, as docs/nano.md draws it. */
#ifndef NANO_PINS_H
#define NANO_PINS_H

#include <avr/io.h>

enum {
    B_PANEL_RESET = 1 << PB0,
    B_PANEL_DATA = 1 << PB1, /* low for a command */
    B_PANEL_SELECT = 1 << PB2,
    B_MOSI = 1 << PB3,
    B_SCK = 1 << PB5,

    C_PAUSE = 1 << PC0,
    C_RIGHT = 1 << PC2,
    C_SDA = 1 << PC4,
    C_SCL = 1 << PC5,

    D_LEFT = 1 << PD2,
    D_DOWN = 1 << PD3,
    D_UP = 1 << PD4,
    D_JUMP = 1 << PD5,
    D_BUZZER = 1 << PD6, /* Timer 0's output A */
    D_SLASH = 1 << PD7,
};

#endif
