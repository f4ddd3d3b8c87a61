/* One player's seat at a linked duel: it turns the script into wishes, and a duel back into the
 * script and the flight that the show and the view know. */
#ifndef PHANTOM_SEAT_H
#define PHANTOM_SEAT_H

#include "afterglow/versus.h"
#include "duel.h"

typedef struct {
    ph_duel present;
    int32_t first_sortie;        /* the script's number for the duel's 0 */
    int32_t launched, chaptered; /* the duel's last flights that have been */
    int32_t stage, screen;       /* this player's own, as the director left them */
    ag_once noticed[2][PH_EVENT_KINDS];
} ph_seat;

extern const ag_versus ph_versus;

#endif
