/* Finds buttons that finish one of Sewer's levels unhurt, by playing the real rules.
 *
 * It goes a leg at a time, each to the nearest coin, key or blow on a king, and last to the door.
 * It never takes a leg back, so a failure suggests that a level is impossible but is no proof. */
#ifndef TOOLS_SOLVER_H
#define TOOLS_SOLVER_H

#include "sewer/rules/rules.h"

enum { SOLVER_STEP_TICKS = 4, SOLVER_MOST_STEPS = 4500 };

typedef struct {
    uint8_t buttons[SOLVER_MOST_STEPS]; /* each held for a step */
    int steps;
    int furthest_column; /* that the hero reached in any try */
    sw_game last;        /* in SW_MODE_CLEAR if it found the way */
} solution;

/* With `greedy` it gathers what coins it can first. */
void solve_level(const sw_pack *pack, uint8_t number, bool greedy, solution *out);

#endif
