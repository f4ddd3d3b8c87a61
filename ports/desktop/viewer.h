/* Shows a recording, with pause, step, speed, chapters, seeking and the game's other cameras. */
#ifndef DESKTOP_VIEWER_H
#define DESKTOP_VIEWER_H

#include "tape.h"
#include "window.h"

/* Until the viewer leaves or closes the window. */
void dk_view_tape(dk_window *window, dk_tape *tape, uint32_t from_frame);

/* As 1:05, or 1:01:05. */
ag_text dk_ticks_as_time(uint32_t ticks);

#endif
