/* A duel between two people, as the link runs it: choosing ships, the launch, the flight, a pause
 * that holds both, and any number of rematches. It is all that a rollback restores. */
#ifndef PHANTOM_DUEL_H
#define PHANTOM_DUEL_H

#include "../show/show.h"
#include "afterglow/link.h"

enum {
    /* Longer than any rollback, so that a launch, once seen, is never taken back. */
    PH_SEAL_TICKS = AG_LINK_ROLLBACK_TICKS + 24,
    PH_RESUME_TICKS = 90,
    PH_EVENT_KINDS = PH_EVENT_RING_MISSED + 1,
};

/* What one player wants on one tick. Between flights it is a choice, and in them the controls. */
typedef struct {
    bool choosing, ready, pausing;
    int32_t ship, arena; /* only side 0's arena counts */
    ph_controls controls;
} ph_wish;

enum { PH_WISH_PRESS_BITS = PH_FIRE << 27 };

uint32_t ph_wish_pack(const ph_wish *wish);
/* Any bits make a wish that the rules can take. */
ph_wish ph_wish_unpack(uint32_t bits);

void ph_profile_write(uint8_t profile[AG_LINK_PROFILE_BYTES], const ph_entrant *pilot);

typedef struct {
    ph_flight flight;
    /* These three are what a script needs to move a flight as the last tick did. The stage is
     * PH_STAGE_SKY between flights, and the number counts from 0. */
    ph_sortie sortie;
    ph_controls controls[2];
    ph_terms terms;

    ag_random random;
    int32_t stage_ticks;
    /* A rollback skips the events of the ticks that it runs again, so they are counted too. */
    uint8_t event_counts[2][PH_EVENT_KINDS];
    ph_event last_events[2][PH_EVENT_KINDS];
} ph_duel;

void ph_duel_start(ph_duel *duel, const ph_tuning *tuning, uint32_t seed,
                   const uint8_t profiles[2][AG_LINK_PROFILE_BYTES]);
/* `kill`, if there is one, is shown each tick that is flown. */
void ph_duel_step(ph_duel *duel, const ph_tuning *tuning, const uint32_t inputs[2],
                  ph_kill_cam *kill);

#endif
