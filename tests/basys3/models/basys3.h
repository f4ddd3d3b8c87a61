/* A Basys 3 with its panel, a mouse and a computer on its USB port, as a player finds it: there
 * are things to press and things to look at. */
#ifndef BASYS3_MODELS_BASYS3_H
#define BASYS3_MODELS_BASYS3_H

#include "firmware/board.h"
#include "oled.h"
#include "ps2_mouse.h"
#include "serial_port.h"

typedef struct basys3 basys3;

struct basys3 {
    picoseconds now, period;
    fpga_inputs in; /* set `switches` and `cable_rx` here */
    fpga_outputs out;
    oled panel;
    ps2_mouse mouse;
    serial_port usb;
    uint32_t digits;     /* as the eye sees them: a byte each, the rightmost lowest */
    serial_port taps[2]; /* listening to the line in use: into the board, and out of it */
    void (*on_frame)(basys3 *board);             /* these may be NULL */
    void (*on_work)(basys3 *board, bool begins); /* LED 1 has changed */
    void *user;
    const char *complaint; /* about the digits */

    fpga *chip;
    uint8_t pressed, bouncing;
    picoseconds bounce_until, digit_lit[4];
};

/* Its oscillator is off by `ppm`, and it is configured at `now` with the working folder's
 * firmware.hex. */
basys3 *basys3_power_on(int ppm, picoseconds now);
/* The same, having moved to the folder where Tanks is built. */
basys3 *basys3_with_tanks(int ppm, picoseconds now);
void basys3_free(basys3 *board);
/* Holds these buttons and lets the others go. Each contact that moves bounces for 2 ms. */
void basys3_press(basys3 *board, uint8_t buttons);
void basys3_cycle(basys3 *board);
void basys3_run(basys3 *board, picoseconds time);
/* The first rule of any part that the design has broken, or NULL. */
const char *basys3_complaint(const basys3 *board);

static inline bool basys3_halted(const basys3 *board) { return board->out.leds & LED_HALTED; }

#endif
