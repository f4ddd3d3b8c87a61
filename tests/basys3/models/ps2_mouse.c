#include "ps2_mouse.h"

#include <string.h>

enum { FRAME_QUARTERS = 11 * 4 };
#define SELF_TEST (300 * MS)
#define DEBOUNCE MS

void ps2_mouse_plug(ps2_mouse *mouse, int clock_hz, picoseconds now) {
    *mouse = (ps2_mouse){.quarter_bit = SECOND / clock_hz / 4, .tested_at = now + SELF_TEST};
}

static void say(ps2_mouse *mouse, const uint8_t *bytes, int count) {
    memcpy(mouse->message, bytes, (size_t)count);
    mouse->message_bytes = count;
    mouse->sent_bytes = 0;
}

static void obey(ps2_mouse *mouse, picoseconds now) {
    int command = mouse->frame & 0xFF;
    if (!__builtin_parity((unsigned)mouse->frame & 0x1FF) || !(mouse->frame & 0x200)) {
        mouse->complaint = "a bad parity or stop bit";
    } else if (command == 0xFF) {
        mouse->reporting = false;
        mouse->tested_at = now + SELF_TEST;
    } else if (command == 0xF4) {
        mouse->reporting = true;
    } else {
        mouse->complaint = "an unknown command";
    }
    say(mouse, (const uint8_t[]){0xFA}, 1);
}

static void find_news(ps2_mouse *mouse, picoseconds now) {
    bool changed = mouse->buttons != mouse->reported;
    mouse->changed_for = changed ? mouse->changed_for + mouse->quarter_bit : 0;
    if (mouse->tested_at && now >= mouse->tested_at) {
        mouse->tested_at = 0;
        say(mouse, (const uint8_t[]){0xAA, 0x00}, 2);
    } else if (mouse->reporting && (mouse->moving || mouse->changed_for >= DEBOUNCE) &&
               now - mouse->reported_at >= 10 * MS) {
        /* Every byte of travel turns up, among them those that look like answers and buttons. */
        mouse->travel = mouse->travel * 1664525 + 1013904223;
        uint8_t x = (uint8_t)(mouse->travel >> 24), y = (uint8_t)(mouse->travel >> 16);
        uint8_t first = (uint8_t)(8 | mouse->buttons | x >> 7 << 4 | y >> 7 << 5);
        say(mouse, (const uint8_t[]){first, x, y}, 3);
        mouse->reported = mouse->buttons;
        mouse->reported_at = now;
    }
}

static void idle(ps2_mouse *mouse, bool clock, bool data, picoseconds now) {
    mouse->quarter = 0;
    if (!clock) {
        mouse->inhibited_for += mouse->quarter_bit;
        return;
    }
    if (!data) {
        if (mouse->inhibited_for + mouse->quarter_bit < 100 * US && !mouse->tested_at) {
            mouse->complaint = "a request without the clock held low first";
        }
        mouse->doing = PS2_RECEIVING;
        mouse->frame = 0;
    } else if (mouse->sent_bytes < mouse->message_bytes) {
        uint8_t byte = mouse->message[mouse->sent_bytes];
        int parity = __builtin_parity(byte) == mouse->spoil_next_byte;
        mouse->frame = 1 << 10 | parity << 9 | byte << 1;
        mouse->spoil_next_byte = false;
        mouse->doing = PS2_SENDING;
    } else {
        find_news(mouse, now);
    }
    mouse->inhibited_for = 0;
}

/* A bit's quarters: data changes; the clock falls; nothing; the clock rises. */
void ps2_mouse_step(ps2_mouse *mouse, bool clock, bool data, picoseconds now) {
    mouse->next_step = now + (mouse->quarter_bit ? mouse->quarter_bit : MS);
    if (!mouse->quarter_bit) {
        return;
    }
    if (mouse->doing == PS2_IDLE) {
        idle(mouse, clock, data, now);
        return;
    }
    bool sending = mouse->doing == PS2_SENDING;
    int bit = mouse->quarter / 4, part = mouse->quarter % 4;
    if (mouse->quarter++ == FRAME_QUARTERS) {
        mouse->pull_data = false;
        mouse->doing = PS2_IDLE;
        if (sending) {
            mouse->sent_bytes++;
        } else {
            obey(mouse, now);
        }
    } else if (part < 2 && !clock) { /* the host has cut in */
        mouse->pull_data = false;
        mouse->doing = PS2_IDLE;
        mouse->sent_bytes = 0;
        mouse->inhibited_for = 2 * mouse->quarter_bit; /* unseen while the mouse pulled too */
    } else if (part == 0) {
        mouse->pull_data = sending ? !(mouse->frame >> bit & 1) : bit == 10;
    } else {
        mouse->pull_clock = part != 3;
        mouse->frame |= (!sending && part == 3 && data) << bit;
    }
}
