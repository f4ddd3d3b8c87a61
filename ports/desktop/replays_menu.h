/* Lists a game's kept runs, plays them, and saves them as video. */
#ifndef DESKTOP_REPLAYS_MENU_H
#define DESKTOP_REPLAYS_MENU_H

#include "home.h"
#include "window.h"

/* Until the player leaves it. `left_out` is a run not to list, or NULL. */
void dk_run_replays_menu(dk_window *window, const dk_home *home, const char *left_out);

#endif
