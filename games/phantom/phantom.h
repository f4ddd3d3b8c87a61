/* PHANTOM: a tournament of missile duels.
 *
 *   rules/       the flight itself            pilot/      the computer's pilots
 *   tournament/  the draw, money and title    menu/       what is on each page, and where
 *   director/    input into the script        show/       effects and sound
 *   view/        drawing                      content/    words, sounds, tunes, models and skies
 *   duel/        two people over a link */
#ifndef PHANTOM_H
#define PHANTOM_H

#include "afterglow/game.h"
#include "director/director.h"
#include "duel/seat.h"
#include "show/show.h"

enum { PH_SAVE_VERSION = 1 };

typedef struct ph_state {
    ph_script script;
    ph_flight flight;
    ph_show show;
    ph_director director;
    ph_seat seat;
} ph_state;

extern const ag_game ph_game;

#endif
