/* Tanks on a Basys 3: the glue between its devices and the game. */
#include "board.h"
#include "mouse.h"
#include "panel.h"

#include "afterglow/input.h"
#include "tanks/console/console.h"

enum { TICK_CYCLES = BOARD_CLOCK_HZ / 60 };

static bool has_come(uint32_t cycle) { return (int32_t)(BOARD->cycles - cycle) >= 0; }

static uint32_t read_controls(mouse *m) {
    uint32_t buttons = BOARD->buttons, clicks = mouse_buttons(m);
    return (buttons & BUTTON_CENTRE ? TK_READY : 0U) | (buttons & BUTTON_UP ? TK_FORWARD : 0U) |
           (buttons & BUTTON_DOWN ? TK_BACK : 0U) | (buttons & BUTTON_LEFT ? TK_LEFT : 0U) |
           (buttons & BUTTON_RIGHT ? TK_RIGHT : 0U) | (clicks & AG_MOUSE_LEFT ? TK_FIRE : 0U) |
           (clicks & AG_MOUSE_RIGHT ? TK_MODIFIER : 0U);
}

static void tick(tk_console *console, uint32_t bytes_waiting, uint32_t controls) {
    while (bytes_waiting--) {
        tk_console_receive(console, (uint8_t)BOARD->serial);
    }
    uint8_t frame[AG_FRAME_BYTES];
    size_t count = tk_console_tick(console, controls, frame);
    /* The next packet repeats whatever one with no room would have said. */
    if (count <= BOARD->serial_room) {
        for (size_t i = 0; i < count; i++) {
            BOARD->serial = frame[i];
        }
    }
}

static void show_digits(const uint8_t segments[TK_DIGITS]) {
    uint32_t digits = 0;
    for (int i = 0; i < TK_DIGITS; i++) {
        digits = digits << 8 | segments[i];
    }
    BOARD->digits = digits;
}

static void show_picture(const tk_sight *sight) {
    static _Alignas(4) ag_colour pixels[PANEL_WIDTH_PX * PANEL_HEIGHT_PX];
    tk_paint((tk_picture){pixels, PANEL_HEIGHT_PX}, sight);
    panel_send(pixels);
}

int main(void) {
    static tk_console console;
    static mouse m;
    panel_start();
    uint32_t switches = ~0U, leds = 0, due = BOARD->cycles;
    for (uint32_t ticks = 0;; ticks++, due += TICK_CYCLES) {
        while (!has_come(due)) {
        }
        /* Only what has come by now is read, so that no flood of bytes can hold a tick up. */
        uint32_t bytes_waiting = BOARD->serial_waiting;
        BOARD->leds = leds | LED_WORKING;
        uint32_t now_switched = BOARD->switches;
        if (now_switched != switches) {
            switches = now_switched;
            tk_console_start(&console, !(switches & SWITCH_COMPUTER), ticks);
        }
        tick(&console, bytes_waiting, read_controls(&m));
        tk_sight sight = tk_console_sight(&console);
        tk_readout readout = tk_read_out(&sight);
        show_digits(readout.digits);
        /* A board that is behind drops pictures, never ticks. */
        if (!has_come(due + TICK_CYCLES)) {
            show_picture(&sight);
        }
        BOARD->leds = leds = readout.leds;
    }
}
