/* A Pmod OLEDrgb, at its pins. It decodes pictures, and holds its driver to the SSD1331's clock
 * limit and the module's power-up sequence. It knows only the commands that set up and send. */
#ifndef BASYS3_MODELS_OLED_H
#define BASYS3_MODELS_OLED_H

#include "fpga.h"
#include "picoseconds.h"

enum { OLED_WIDTH_PX = 96, OLED_HEIGHT_PX = 64 };

/* It starts zeroed. */
typedef struct {
    uint8_t pixels[OLED_HEIGHT_PX][OLED_WIDTH_PX][2]; /* RGB565, high byte first */
    const char *complaint;                            /* the first rule broken, or NULL */

    uint8_t pins, byte, command[5];
    int bits, command_bytes, half;
    int left, right, top, bottom, x, y;
    bool was_reset, in_reading_order, on;
    picoseconds rose, reset_fell, vcc_rose, busy_until;
} oled;

/* Call it when a pin changes. Returns whether that completed a picture. */
bool oled_pins(oled *panel, uint8_t pins, picoseconds now);

#endif
