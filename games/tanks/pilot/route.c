#include "route.h"

#include "afterglow/maths.h"

/* Cell (1, 1) is a tank in the top left corner, so a ring of blocked cells lies round the rest. */
enum {
    CELL_PX = 4,
    CELL = CELL_PX * TK_SUBPIXELS,
    ORIGIN = TK_TANK_REACH - CELL,
    LAST_COLUMN = 1 + (TK_ARENA_WIDTH_PX - TK_TANK_PX) / CELL_PX,
    LAST_ROW = 1 + (TK_ARENA_HEIGHT_PX - TK_TANK_PX) / CELL_PX,
    UNREACHED = 254,
    BLOCKED = 255,
};

_Static_assert(LAST_COLUMN + 2 <= TK_ROUTE_COLUMNS && LAST_ROW + 2 <= TK_ROUTE_ROWS, "the ring");

static int cell_near(tk_point at) {
    return ag_clampi((at.y - ORIGIN + CELL / 2) / CELL, 1, LAST_ROW) * TK_ROUTE_COLUMNS +
           ag_clampi((at.x - ORIGIN + CELL / 2) / CELL, 1, LAST_COLUMN);
}

/* Marks each cell at which a tank would overlap the box. */
static void mark(tk_route *route, int left, int top, int right, int bottom, uint8_t as) {
    int first_column = ag_maxi((left - TK_TANK_REACH - ORIGIN) / CELL + 1, 1);
    int last_column = ag_mini((right + TK_TANK_REACH - ORIGIN - 1) / CELL, LAST_COLUMN);
    int last_row = ag_mini((bottom + TK_TANK_REACH - ORIGIN - 1) / CELL, LAST_ROW);
    for (int row = ag_maxi((top - TK_TANK_REACH - ORIGIN) / CELL + 1, 1); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            route->steps[row * TK_ROUTE_COLUMNS + column] = as;
        }
    }
}

void tk_route_begin(tk_route *route, const tk_map *map, tk_point avoid) {
    __builtin_memset(route->steps, BLOCKED, sizeof route->steps);
    route->queued = route->spread = 0;
    mark(route, 0, 0, TK_ARENA_WIDTH_PX * TK_SUBPIXELS, TK_ARENA_HEIGHT_PX * TK_SUBPIXELS,
         UNREACHED);
    for (const tk_wall *wall = map->walls; wall < map->walls + map->wall_count; wall++) {
        mark(route, wall->left * TK_SUBPIXELS, wall->top * TK_SUBPIXELS, wall->right * TK_SUBPIXELS,
             wall->bottom * TK_SUBPIXELS, BLOCKED);
    }
    mark(route, avoid.x - TK_TANK_REACH, avoid.y - TK_TANK_REACH, avoid.x + TK_TANK_REACH,
         avoid.y + TK_TANK_REACH, BLOCKED);
}

static void reach(tk_route *route, int cell, int steps) {
    if (route->steps[cell] == UNREACHED && steps < UNREACHED) {
        route->steps[cell] = (uint8_t)steps;
        route->queue[route->queued++] = (uint16_t)cell;
    }
}

void tk_route_add_goal(tk_route *route, tk_point at) { reach(route, cell_near(at), 0); }

bool tk_route_spread(tk_route *route, int cells) {
    for (; cells > 0 && route->spread != route->queued; cells--) {
        int cell = route->queue[route->spread++];
        int steps = route->steps[cell] + 1;
        reach(route, cell - 1, steps);
        reach(route, cell + 1, steps);
        reach(route, cell - TK_ROUTE_COLUMNS, steps);
        reach(route, cell + TK_ROUTE_COLUMNS, steps);
    }
    return route->spread == route->queued;
}

bool tk_route_next(const tk_route *route, tk_point from, tk_point *to) {
    int here = cell_near(from);
    int best = here;
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            int cell = here + row * TK_ROUTE_COLUMNS + column;
            best = route->steps[cell] < route->steps[best] ? cell : best;
        }
    }
    *to = (tk_point){ORIGIN + best % TK_ROUTE_COLUMNS * CELL,
                     ORIGIN + best / TK_ROUTE_COLUMNS * CELL};
    return route->steps[best] < UNREACHED && best != here;
}
