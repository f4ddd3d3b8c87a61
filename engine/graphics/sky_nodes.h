/* A sky as the display list holds it. */
#ifndef AFTERGLOW_SKY_NODES_H
#define AFTERGLOW_SKY_NODES_H

#include "afterglow/sky.h"
#include "item.h"

/* A block is the four cells between two nodes of a row. */
enum { CELLS_PER_NODE = 4, BLOCK_PX = 16 };

typedef struct {
    const ag_sky_ramp *ramp;
    int left, top, width_px;
    int cell_px; /* a cell's height: the dim rows' pitch */
    int columns;
    uint16_t levels[]; /* 8.8 places on the ramp */
} sky_nodes;

/* One row of cells, as two bright rows of pixels and a dim one. */
typedef struct ag_sky_cells {
    const uint16_t *above, *below; /* nodes */
    uint32_t down;                 /* from those above, in quarters */
    const ag_sky_ramp *ramp;
    ag_pixel_pair *out;
    int stride_pairs, blocks;
} ag_sky_cells;

/* In 1024ths of a level. */
static inline int32_t level_at(const ag_sky_cells *cells, int node) {
    int32_t above = cells->above[node];
    return above * CELLS_PER_NODE + (cells->below[node] - above) * (int32_t)cells->down;
}

/* The levels of a block's cells, after the first. They serve for vectors too. */
#define SECOND_CELL(from, to) ((2 * (from) + ((from) + (to))) >> 12)
#define THIRD_CELL(from, to) (((from) + (to)) >> 11)
#define FOURTH_CELL(from, to) ((2 * (to) + ((from) + (to))) >> 12)

enum { SKY_SPARE_BITS = 5, SKY_SPARE_NODES = 7 };

/* A place on the map, as fractions with one denominator, which loses SKY_SPARE_BITS in dividing so
 * that the numerators fit 31 bits. Within an octant of the sphere all three are linear in the
 * direction, so they step evenly along a row of the screen. */
typedef struct ag_sky_place {
    int32_t u, v, size;
} ag_sky_place;

static inline void put_cell(ag_pixel_pair *out, uint32_t pair) {
    out[0] = pair;
    out[1] = pair;
}

#endif
