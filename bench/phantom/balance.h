/* Duels and missile trials between computer pilots, for the balance report and the tests. */
#ifndef BENCH_BALANCE_H
#define BENCH_BALANCE_H

#include "phantom/pilot/pilot.h"

enum { BALANCE_LONGEST_TICKS = 10 * 60 * 60 };

/* Flies a duel to its end, or for BALANCE_LONGEST_TICKS. The seed also picks the arena. */
ph_flight balance_duel(const ph_tuning *tuning, uint32_t seed, const int ships[2],
                       const int ratings[2]);

typedef enum { FLY_STRAIGHT, BREAK_SLOW, BREAK_FAST } evasion;

/* Fires one missile in open space, from a seeded range and angle, and says whether it hit. The seed
 * also picks both ships. A break is one full turn across the missile, held from PH_BREAK_AT_S. */
bool balance_shot_hits(const ph_tuning *tuning, uint32_t seed, evasion how);

/* A model of a first-time player meets the first opponent on the easiest difficulty. It acts on
 * what it saw 0.4 s ago, with keys, follows the arrow, fires when locked and turns from a near
 * wall. It never dodges, rolls, shoots the gun or touches the throttle. */
bool balance_newcomer_wins(const ph_tuning *tuning, uint32_t seed);

/* A model of a quick player who only follows and fires, and never dodges, meets the best pilot. */
bool balance_chaser_wins(const ph_tuning *tuning, uint32_t seed);

#endif
