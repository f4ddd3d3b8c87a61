/* A frame's chores (afterglow/chores.h), for whichever core comes to them first. The benchmark's
 * model does them the same way. */
#ifndef FIRMWARE_CHORES_H
#define FIRMWARE_CHORES_H

#include "afterglow/chores.h"

enum { FW_MOST_CHORES = 4 };

/* It starts zeroed. */
typedef struct {
    struct {
        ag_chore *unclaimed; /* NULL while a core is at it, and once it is done */
        int ready_rows;
    } slots[FW_MOST_CHORES];
    int count;
} fw_chores;

/* For the frame's core. False if there is no room. */
bool fw_chores_add(fw_chores *chores, ag_chore *chore, int ready_rows);
/* For the frame's core: does what that many rows wait for, and no more. False if the other core is
 * still at some of it. After AG_CHORE_DONE rows, there is room again. */
bool fw_chores_do(fw_chores *chores, int rows);
/* For the other core: finishes all that it can claim. False if that was none. */
bool fw_chores_help(fw_chores *chores);

#endif
