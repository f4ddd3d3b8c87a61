/* Turns keys, fingers and tilt into a tick's input, and notices when nobody is there. */
#ifndef FIRMWARE_HANDS_H
#define FIRMWARE_HANDS_H

#include "afterglow/input.h"
#include "afterglow/list.h"
#include "senses.h"

/* It starts zeroed. */
typedef struct {
    bool going_home; /* in this tick: the menu key has been held */
    uint32_t idle_ticks;
    /* Set it to give the game nothing until all that is down now has been let go. */
    bool ignoring;

    int menu_key_ticks;
    ag_vec2 resting_tilt;
} fw_hands;

bool fw_key_is_down(const fw_board *board, fw_key key);
/* `picture` is where on the panel the game draws. */
ag_input fw_hands_read(fw_hands *hands, const fw_board *board, const fw_sensed *sensed,
                       ag_rect picture);

#endif
