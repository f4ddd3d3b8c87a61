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

#endif
