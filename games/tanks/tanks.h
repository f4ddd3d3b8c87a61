/* Tanks: a duel in a walled arena, on a screen of 96x64.
 *
 *   rules/    the match                     pilot/    the computer's driver
 *   show/     sparks and cameras            view/     the picture, LEDs and digits
 *   console/  those four on a bare board    shell/    those four as an ag_game: menus, controls,
 *                                                     sound, and the panel beside the picture
 *
 * Only shell/ uses floating point. */
#ifndef TANKS_H
#define TANKS_H

#include "afterglow/game.h"

extern const ag_game tk_game;

#endif
