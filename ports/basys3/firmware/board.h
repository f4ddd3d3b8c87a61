/* The devices of rtl/system.v, as a program sees them. Use whole words. */
#ifndef BASYS3_BOARD_H
#define BASYS3_BOARD_H

#include <stdint.h>

enum { BOARD_CLOCK_HZ = 12500000, BOARD_CYCLES_PER_MS = BOARD_CLOCK_HZ / 1000 };

enum { BUTTON_CENTRE = 1, BUTTON_UP = 2, BUTTON_LEFT = 4, BUTTON_RIGHT = 8, BUTTON_DOWN = 16 };
enum { SWITCH_USB = 1, SWITCH_COMPUTER = 2 };
enum { LED_HALTED = 1, LED_WORKING = 2 };
enum { PANEL_AWAKE = 1, PANEL_LIGHT_SUPPLY = 2, PANEL_LOGIC_SUPPLY = 4 };
enum { MOUSE_DAMAGED = 0x100 };

/* Reading a queue takes its oldest byte, or gives a negative number if it is empty. What is
 * written to a queue with no room is dropped. */
typedef struct {
    uint32_t cycles;   /* since configuration; it wraps after 343 s */
    uint32_t buttons;  /* those that are down, or have gone down since the last read */
    uint32_t switches; /* SWITCH_USB acts by itself */
    uint32_t leds;     /* but for LED_HALTED, which acts by itself */
    uint32_t digits;   /* a byte each, the rightmost lowest; segment a is bit 0 */
    int32_t serial;    /* a queue each way */
    uint32_t serial_room, serial_waiting;
    int32_t mouse;       /* a queue to read; a byte that is written is sent at once */
    uint32_t mouse_busy; /* a byte is on the wire */
    uint32_t panel_power;
    uint32_t panel_command; /* one byte, into the same queue as... */
    uint32_t panel_pixels;  /* ...two pixels */
    uint32_t panel_room;
} board_devices;

#define BOARD ((volatile board_devices *)0x00200000)

#endif
