/* The computer's driver. It has a player's controls and no more: it drives to a place with a line
 * of fire, turns an eighth at a time, steps aside from bullets, and backs off to reload. */
#ifndef TANKS_PILOT_H
#define TANKS_PILOT_H

#include "afterglow/random.h"
#include "route.h"

typedef enum { TK_EASY, TK_FAIR, TK_HARD, TK_SKILLS } tk_skill;

typedef struct {
    tk_skill skill;
    ag_random random;
    int plan_ticks, turn_ticks, fire_ticks; /* until it may do each again */
    int aimed_ticks, threatened_ticks, idle_ticks;
    int way, way_ticks; /* a dodge or a wander that it is held to */
    int heading;        /* along the route, kept while a new one is planned */
    tk_route route;
} tk_pilot;

void tk_pilot_start(tk_pilot *pilot, tk_skill skill, uint32_t seed);
/* Returns this tick's controls. Between matches it says that it is ready. */
uint32_t tk_pilot_drive(tk_pilot *pilot, const tk_match *match, int seat);

#endif
