/* Finds the way round walls: a grid of places where a tank fits, each with its distance from the
 * nearest goal. */
#ifndef TANKS_ROUTE_H
#define TANKS_ROUTE_H

#include "../rules/rules.h"

enum { TK_ROUTE_COLUMNS = 32, TK_ROUTE_ROWS = 37, TK_ROUTE_QUEUE = 256 };

typedef struct {
    uint8_t steps[TK_ROUTE_ROWS * TK_ROUTE_COLUMNS];
    uint16_t queue[TK_ROUTE_QUEUE]; /* a wave's front is far shorter than this */
    uint8_t queued, spread;
} tk_route;

/* Plan in this order. The other tank, at `avoid`, counts as a wall. */
void tk_route_begin(tk_route *route, const tk_map *map, tk_point avoid);
void tk_route_add_goal(tk_route *route, tk_point at);
/* Works on up to `cells` more, so that no tick bears the whole cost. True once it is done. */
bool tk_route_spread(tk_route *route, int cells);

/* Where to drive next. False at a goal, or if none can be reached. */
bool tk_route_next(const tk_route *route, tk_point from, tk_point *to);

#endif
