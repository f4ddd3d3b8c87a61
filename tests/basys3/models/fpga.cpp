#include "Vsystem.h"

extern "C" {
#include "fpga.h"
}

struct fpga {
    VerilatedContext context;
    std::unique_ptr<Vsystem> pins;
};

fpga *fpga_configure(int seed) {
    auto *chip = new fpga;
    chip->context.threads(1);
    chip->context.randReset(2);
    chip->context.randSeed(seed);
    chip->pins = std::make_unique<Vsystem>(&chip->context);
    return chip;
}

void fpga_free(fpga *chip) {
    Verilated::threadContextp(&chip->context);
    delete chip;
}

void fpga_cycle(fpga *chip, const fpga_inputs *in, fpga_outputs *out) {
    Vsystem &pins = *chip->pins;
    pins.buttons = in->buttons;
    pins.switches = in->switches;
    pins.cable_rx = in->cable_rx;
    pins.usb_rx = in->usb_rx;
    pins.ps2_clock = in->ps2_clock;
    pins.ps2_data = in->ps2_data;
    pins.clock = 0;
    pins.eval();
    pins.clock = 1;
    pins.eval();
    out->leds = pins.leds;
    out->segments_n = pins.segments_n;
    out->anodes_n = pins.anodes_n;
    out->oled = static_cast<uint8_t>(
        pins.oled_cs_n * OLED_CS_N | pins.oled_sck * OLED_SCK | pins.oled_mosi * OLED_MOSI |
        pins.oled_dc * OLED_DC | pins.oled_reset_n * OLED_RESET_N |
        pins.oled_vcc_enable * OLED_VCC_ENABLE | pins.oled_pmod_enable * OLED_PMOD_ENABLE);
    out->cable_tx = pins.cable_tx;
    out->usb_tx = pins.usb_tx;
    out->ps2_pull_clock = pins.ps2_pull_clock;
    out->ps2_pull_data = pins.ps2_pull_data;
}
