/* A window that shows one game, with its devices, speaker and clock. It takes three keys for
 * itself: F11 or Alt+Enter for the full screen, and F3 for telemetry. */
#ifndef DESKTOP_WINDOW_H
#define DESKTOP_WINDOW_H

#include "costs.h"
#include "devices.h"
#include "error.h"
#include "speaker.h"

typedef struct {
    const ag_game *game;
    dk_screen *screen; /* made again when the window's size changes */
    dk_devices devices;
    dk_speaker *speaker;
    bool closed;
    bool stale;      /* it needs a picture even if nothing has moved */
    dk_costs *costs; /* while telemetry shows */
    ag_meters meters;

    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Rect place;
    ag_pacer pacer;
    uint32_t paced_ns, woke_ns, submitted_ns, update_ns, metered_ns, busy_ns;
    int metered_frames;
    const char *scene;
} dk_window;

/* `size_px` is 0 for one that suits the display. */
dk_window *dk_window_open(const ag_game *game, int size_px, bool full_screen, dk_error *error);
void dk_window_close(dk_window *window);

/* Takes events and sleeps until a tick is due. Returns how many are, or 0 once it is closed. */
int dk_window_wait(dk_window *window);
/* Takes events without waiting. */
void dk_window_poll(dk_window *window);
void dk_window_hold_mouse(dk_window *window, bool hold);

/* A picture is submitted, then perhaps drawn over in `screen->overlay`, then shown. */
void dk_window_submit(dk_window *window, const void *state, ag_content content, int view);
void dk_window_show(dk_window *window);

#endif
