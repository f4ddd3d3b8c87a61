/* A soft sky all round the camera, for little more than the cost of clearing the screen.
 *
 * The sky is one brightness for each direction, shown through a ramp of colours. It is looked up
 * at nodes 16 pixels by 12 apart and interpolated for each cell of 4 by 3. A cell's pixels come
 * from a table, already dithered and dimmed. So it suits clouds: draw stars as points. */
#ifndef AFTERGLOW_SKY_H
#define AFTERGLOW_SKY_H

#include "afterglow/camera.h"

AG_BEGIN_C

enum {
    AG_SKY_SPAN = 128, /* the sphere is unfolded as an octahedron on a square of this many steps */
    AG_SKY_LEVELS = 64,
};

typedef struct {
    uint8_t texels[AG_SKY_SPAN + 1][AG_SKY_SPAN + 1]; /* in quarters of a level */
} ag_sky_map;

/* For each level, a pair of pixels for a cell's first row, its second, and a dim row. */
typedef struct {
    uint32_t pairs[3][AG_SKY_LEVELS];
    uint32_t unused[8]; /* a vector kernel may read this far */
} ag_sky_ramp;

typedef struct {
    const ag_sky_map *map; /* NULL for an even sky of brightness 0 */
    const ag_sky_ramp *ramp;
    /* From 0 to 1: trades the map for a brightness that rises toward the edges of the view. */
    float vignette;
} ag_sky;

/* `brightness` is given unit vectors, and answers from 0 to 1. */
void ag_sky_map_fill(ag_sky_map *map, float (*brightness)(const void *user, ag_vec3 direction),
                     const void *user);

/* The brightness that a map holds for a unit vector. */
float ag_sky_map_at(const ag_sky_map *map, ag_vec3 toward);

/* `stops` are at least two evenly spaced colours, with channels from 0 to 255 in x, y and z. The
 * ramp takes the list's dim rows, so make it again if they change. */
void ag_sky_ramp_fill(ag_sky_ramp *ramp, const ag_vec3 *stops, int count, const ag_list *list);

/* What a sky of this size takes from the list's data. */
size_t ag_sky_data_bytes(int width_px, int height_px);

/* Fills the camera's area, whose left edge must be even. The map and the ramp must outlive the
 * painting. Looking up the nodes is a chore (chores.h). */
void ag_draw_sky(const ag_camera *camera, const ag_sky *sky);

AG_END_C

#endif
