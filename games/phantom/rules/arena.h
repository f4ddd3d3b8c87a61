/* The closed spaces that flights take place in. A new shape is one more row of ph_arenas. */
#ifndef PHANTOM_ARENA_H
#define PHANTOM_ARENA_H

#include "afterglow/maths.h"
#include "tuning.h"

typedef enum { PH_TORUS, PH_SPHERE, PH_BOX, PH_ARENA_KINDS } ph_arena_kind;

typedef struct {
    float clearance; /* to the nearest wall; negative outside */
    ag_vec3 inward;
} ph_wall;

/* A wall is a row of hoops joined by rails. A hoop is a circle or a square, stretched on two axes.
 */
typedef struct {
    ag_vec3 centre, across, up;
} ph_hoop;

typedef struct {
    int first, last;
} ph_hoop_range;

typedef struct {
    const char *name;
    ph_wall (*wall)(const ph_world_tuning *world, ag_vec3 at);
    /* A point inside, from one in the cube from -1 to 1. Its z runs the length of the arena. */
    ag_vec3 (*inside)(const ph_world_tuning *world, ag_vec3 share);
    /* A point on the arena's middle line, this far from its middle. */
    ag_vec3 (*midline)(const ph_world_tuning *world, float distance);
    float rock_share; /* a small arena has fewer */

    ph_hoop (*hoop)(const ph_world_tuning *world, int index);
    /* The hoops that may be within `sight` of a point. */
    ph_hoop_range (*hoops_near)(const ph_world_tuning *world, ag_vec3 at, float sight);
    bool square;
    float sight; /* how far away the wall can be seen */
} ph_arena;

extern const ph_arena ph_arenas[PH_ARENA_KINDS];

#endif
