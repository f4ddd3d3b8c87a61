/* Turns SDL's events from keys, mouse, touch screen and controllers into an ag_input a tick. */
#ifndef DESKTOP_DEVICES_H
#define DESKTOP_DEVICES_H

#include "afterglow/input.h"
#include <SDL.h>

enum { DK_TYPED_CHARS = 32 };

/* It starts zeroed. */
typedef struct {
    SDL_FRect picture; /* where it lies in the window, in shares of the window */
    ag_input now;
    ag_input pressed; /* what has gone down since the last tick, even if it is up again */
    char typed[DK_TYPED_CHARS];
    int typed_count;
    SDL_FingerID fingers[AG_MAX_TOUCHES];
    SDL_JoystickID pad_in_use;
    bool mouse_found;
} dk_devices;

void dk_devices_take(dk_devices *devices, const SDL_Event *event);
ag_input dk_devices_tick(dk_devices *devices);

#endif
