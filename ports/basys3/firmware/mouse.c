#include "mouse.h"

#include "afterglow/input.h"
#include "board.h"

enum { RESET = 0xFF, ENABLE = 0xF4, ACKNOWLEDGE = 0xFA, PASSED_SELF_TEST = 0xAA };
enum { LEFT = 1, RIGHT = 2, ALWAYS_SET = 8 };

/* How long each phase bears silence. A mouse at rest is silent, so it is asked if it is there. */
static const int patience_ticks[] = {
    [MOUSE_ABSENT] = 0, [MOUSE_RESETTING] = 90, [MOUSE_ENABLING] = 6, [MOUSE_REPORTING] = 30};
enum { PACKET_GAP_TICKS = 2 };

static void ask(mouse *m, uint8_t command) {
    BOARD->mouse = command;
    m->phase = command == RESET ? MOUSE_RESETTING : MOUSE_ENABLING;
    m->quiet_ticks = 0;
    m->packet_bytes = 0;
}

/* Returns whether the mouse must be told to report. That also makes it begin a new packet. */
static bool take(mouse *m, int32_t byte) {
    if (m->phase == MOUSE_ENABLING) {
        m->phase = byte == ACKNOWLEDGE ? MOUSE_REPORTING : MOUSE_ENABLING;
        return false;
    }
    if (byte & MOUSE_DAMAGED || (m->packet_bytes == 0 && !(byte & ALWAYS_SET))) {
        m->held = 0; /* the packet may have said so, and a mouse at rest will not say it again */
        return true;
    }
    if (m->phase == MOUSE_RESETTING && byte == ACKNOWLEDGE) {
        return false;
    }
    m->packet[m->packet_bytes++] = (uint8_t)byte;
    if (m->packet_bytes == 2 && m->packet[0] == PASSED_SELF_TEST && m->packet[1] == 0) {
        m->held = 0; /* it has just been reset or plugged in */
        return true;
    }
    if (m->packet_bytes == (int)sizeof m->packet) {
        m->packet_bytes = 0;
        m->held = (m->packet[0] & LEFT ? AG_MOUSE_LEFT : 0U) |
                  (m->packet[0] & RIGHT ? AG_MOUSE_RIGHT : 0U);
        m->pressed |= m->held;
    }
    return false;
}

uint32_t mouse_buttons(mouse *m) {
    bool enable = false;
    m->pressed = 0;
    m->quiet_ticks++;
    for (int32_t byte; (byte = BOARD->mouse) >= 0;) {
        enable = enable || take(m, byte);
        m->quiet_ticks = m->phase == MOUSE_REPORTING ? 0 : m->quiet_ticks;
    }
    bool overdue = m->quiet_ticks > patience_ticks[m->phase];
    if (m->phase == MOUSE_REPORTING) {
        /* To cut in on a packet would lose it. */
        overdue = overdue && !BOARD->mouse_busy;
        enable = enable || overdue || (m->packet_bytes > 0 && m->quiet_ticks >= PACKET_GAP_TICKS);
    }
    if (enable) {
        ask(m, ENABLE);
    } else if (overdue) {
        m->held = 0;
        ask(m, RESET);
    }
    return m->held | m->pressed;
}
