#include "basys3.h"

#include <err.h>
#include <stdlib.h>
#include <unistd.h>

basys3 *basys3_power_on(int ppm, picoseconds now) {
    basys3 *board = calloc(1, sizeof *board);
    board->now = board->usb.next_out = now;
    board->period = 80 * NS - 80 * NS * ppm / 1000000;
    board->in = (fpga_inputs){.cable_rx = 1, .usb_rx = 1, .ps2_clock = 1, .ps2_data = 1};
    board->out = (fpga_outputs){.segments_n = 0xFF, .anodes_n = 0xF, .cable_tx = 1, .usb_tx = 1};
    board->usb.sending_bit = board->usb.receiving_bit = 2 * US;
    board->taps[0].receiving_bit = board->taps[1].receiving_bit = 25 * board->period;
    board->chip = fpga_configure(ppm | 1);
    return board;
}

basys3 *basys3_with_tanks(int ppm, picoseconds now) {
    if (chdir(FIRMWARE_FOLDER) != 0) {
        err(1, "%s", FIRMWARE_FOLDER);
    }
    return basys3_power_on(ppm, now);
}

void basys3_free(basys3 *board) {
    fpga_free(board->chip);
    free(board);
}

void basys3_press(basys3 *board, uint8_t buttons) {
    if (buttons != board->pressed) {
        board->bouncing = buttons ^ board->pressed;
        board->pressed = buttons;
        board->bounce_until = board->now + 2 * MS;
    }
}

static void watch_digits(basys3 *board, uint8_t segments_before) {
    unsigned lit = ~board->out.anodes_n & 0xFU;
    if (!lit) {
        return;
    }
    int digit = __builtin_ctz(lit);
    if (lit & (lit - 1) || segments_before != board->out.segments_n) {
        board->complaint = "one digit's segments showed on another";
    } else if (board->digit_lit[digit] && board->now - board->digit_lit[digit] > 16 * MS) {
        board->complaint = "the digits flicker";
    }
    board->digit_lit[digit] = board->now;
    board->digits &= ~(0xFFU << 8 * digit);
    board->digits |= (~board->out.segments_n & 0xFFU) << 8 * digit;
}

void basys3_cycle(basys3 *board) {
    picoseconds now = board->now += board->period;
    fpga_inputs *in = &board->in;
    const fpga_outputs *out = &board->out;
    bool rebounding = now < board->bounce_until && (board->bounce_until - now) / (170 * US) % 2;
    in->buttons = rebounding ? board->pressed ^ board->bouncing : board->pressed;
    in->ps2_clock = !out->ps2_pull_clock && !board->mouse.pull_clock;
    in->ps2_data = !out->ps2_pull_data && !board->mouse.pull_data;
    if (now >= board->mouse.next_step) {
        ps2_mouse_step(&board->mouse, in->ps2_clock, in->ps2_data, now);
    }
    in->usb_rx = serial_port_step(&board->usb, out->usb_tx, now);
    bool on_usb = in->switches & SWITCH_USB;
    serial_port_listen(&board->taps[0], on_usb ? in->usb_rx : in->cable_rx, now);
    serial_port_listen(&board->taps[1], on_usb ? out->usb_tx : out->cable_tx, now);

    uint16_t leds = out->leds;
    uint8_t segments_n = out->segments_n, anodes_n = out->anodes_n;
    fpga_cycle(board->chip, in, &board->out);
    if (segments_n != out->segments_n || anodes_n != out->anodes_n) {
        watch_digits(board, segments_n);
    }
    if (out->oled != board->panel.pins && oled_pins(&board->panel, out->oled, now) &&
        board->on_frame) {
        board->on_frame(board);
    }
    if ((leds ^ out->leds) & LED_WORKING && board->on_work) {
        board->on_work(board, out->leds & LED_WORKING);
    }
}

void basys3_run(basys3 *board, picoseconds time) {
    for (picoseconds end = board->now + time; board->now < end;) {
        basys3_cycle(board);
    }
}

const char *basys3_complaint(const basys3 *board) {
    return basys3_halted(board)     ? "the processor has halted"
           : board->panel.complaint ? board->panel.complaint
           : board->mouse.complaint ? board->mouse.complaint
                                    : board->complaint;
}
