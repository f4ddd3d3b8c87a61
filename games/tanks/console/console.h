/* Tanks for a machine with only the 96x64 screen, buttons and a serial line, such as the Basys 3.
 * It has no menus, sound or recorder, and uses no floating point and no display list.
 *
 * Sixty times a second: tk_console_receive each byte that has come, tk_console_tick, send the
 * frame, and show tk_console_sight with tk_paint and tk_read_out. */
#ifndef TANKS_CONSOLE_H
#define TANKS_CONSOLE_H

#include "../pilot/pilot.h"
#include "../view/view.h"
#include "afterglow/framing.h"

/* It must stay where it was started. */
typedef struct {
    bool linked;
    uint32_t ticks, ended_ticks;
    tk_match match, confirmed;
    tk_show show;
    tk_pilot computer;
    ag_link link;
    ag_frame_reader reader;
} tk_console;

/* Over the line, or else against the computer. Two machines may be given the same seed. */
void tk_console_start(tk_console *console, bool linked, uint32_t seed);
void tk_console_receive(tk_console *console, uint8_t byte);
/* Returns the size of the frame to send, which may be 0. A link that has ended shows why for a
 * few seconds, and then seeks again. */
size_t tk_console_tick(tk_console *console, uint32_t controls, uint8_t frame[AG_FRAME_BYTES]);
tk_sight tk_console_sight(const tk_console *console);

#endif
