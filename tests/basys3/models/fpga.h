/* ports/basys3/rtl/system.v as Verilator builds it. Nothing but its pins can be reached. */
#ifndef BASYS3_MODELS_FPGA_H
#define BASYS3_MODELS_FPGA_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t buttons, switches;
    bool cable_rx, usb_rx, ps2_clock, ps2_data;
} fpga_inputs;

/* The panel's pins are bits of one byte. */
enum {
    OLED_CS_N = 1,
    OLED_SCK = 2,
    OLED_MOSI = 4,
    OLED_DC = 8,
    OLED_RESET_N = 16,
    OLED_VCC_ENABLE = 32,
    OLED_PMOD_ENABLE = 64,
};

typedef struct {
    uint16_t leds;
    uint8_t segments_n, anodes_n, oled;
    bool cable_tx, usb_tx, ps2_pull_clock, ps2_pull_data;
} fpga_outputs;

typedef struct fpga fpga;

/* Its RAM takes firmware.hex from the working folder. Whatever the design gives no first value
 * starts at random, by `seed`, which is not 0. */
fpga *fpga_configure(int seed);
void fpga_free(fpga *chip);
void fpga_cycle(fpga *chip, const fpga_inputs *in, fpga_outputs *out);

#endif
