/* Plays as the computer's routes never do: it dithers, dies and pauses, in each open level. */
#ifndef RIG_MONKEY_H
#define RIG_MONKEY_H

#include "desktop/tape.h"

typedef struct {
    int ticks_left;
    uint32_t noise;
    int buttons;
} monkey;

/* Moves the state of a tape that has ended on by a tick. False when it has no ticks left. */
bool monkey_step(monkey *self, dk_tape *tape);

#endif
