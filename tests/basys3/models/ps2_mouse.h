/* A PS/2 mouse, at its two wires. It is silent until told to report, as a real one is. */
#ifndef BASYS3_MODELS_PS2_MOUSE_H
#define BASYS3_MODELS_PS2_MOUSE_H

#include "picoseconds.h"

#include <stdbool.h>

enum { PS2_LEFT = 1, PS2_RIGHT = 2 };

/* Zeroed, it is not plugged in. */
typedef struct {
    uint8_t buttons;       /* for the hand to set */
    bool moving;           /* it then reports 100 times a second */
    bool spoil_next_byte;  /* with the wrong parity */
    bool reporting;        /* the host has told it to */
    const char *complaint; /* the first rule that the host broke, or NULL */
    bool pull_clock, pull_data;
    picoseconds next_step;

    picoseconds quarter_bit, tested_at, reported_at, inhibited_for, changed_for;
    enum { PS2_IDLE, PS2_SENDING, PS2_RECEIVING } doing;
    int quarter, frame;
    uint8_t message[3], reported;
    int message_bytes, sent_bytes;
    uint32_t travel;
} ps2_mouse;

/* `clock_hz` is from 10,000 to 16,700 by the usual account, and up to 30,000 by another. */
void ps2_mouse_plug(ps2_mouse *mouse, int clock_hz, picoseconds now);
/* Call it at `next_step`, with the levels on the wires. */
void ps2_mouse_step(ps2_mouse *mouse, bool clock, bool data, picoseconds now);

#endif
