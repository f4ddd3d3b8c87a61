/* Chores: the parts of submit that can be left for another core, or until their rows are due.
 *
 * A sky's look-ups are one, and ag_draw_later makes one of a game's own drawing. A chore has its
 * place in the list from the start, so the picture is the same whenever it is done. It is done on
 * the spot unless the port has set the list's `put_off`. */
#ifndef AFTERGLOW_CHORES_H
#define AFTERGLOW_CHORES_H

#include "afterglow/list.h"

AG_BEGIN_C

enum {
    AG_CHORE_DONE = AG_MAX_SIZE_PX + 1, /* as a number of rows */
    AG_LATER_DATA_BYTES = 24 + 4 * sizeof(void *),
};

/* It lies in the list's data. Finish it before the state or the art changes, or the list begins
 * again. One core at a time may step it, while another draws, or paints rows that are ready. */
typedef struct ag_chore {
    /* Does a little more, and returns how many rows from the screen's top no longer wait for it. */
    int (*step)(struct ag_chore *chore);
    int dropped; /* the list counts these only for a chore that is done on the spot */
} ag_chore;

/* Drawing that shows only from `top` down, within the current viewport. */
typedef struct {
    void (*draw)(ag_list *list, const void *data);
    const void *data; /* it is copied, but what it points to must outlive the painting */
    size_t data_bytes;
    int top;
    int max_items; /* set aside for it, in whole 32s */
} ag_later;

/* Takes two viewports, and AG_LATER_DATA_BYTES more of the list's data than `data_bytes`. The list
 * that `draw` is given has no data or viewports to spare, so it cannot take skies or images. */
void ag_draw_later(ag_list *list, const ag_later *later);

AG_END_C

#endif
