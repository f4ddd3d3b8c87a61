/* A window that lists games, and shows the computer playing the one that is picked out. */
#ifndef DESKTOP_LAUNCHER_H
#define DESKTOP_LAUNCHER_H

#include "afterglow/game.h"
#include "error.h"

/* `games` ends with NULL. `*chosen` is the one to pick out at first, or NULL, and becomes the one
 * to play, or NULL if the player left. False if there could be no window. */
bool dk_choose_game(const ag_game *const *games, const ag_game **chosen, dk_error *error);

#endif
