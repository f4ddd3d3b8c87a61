/* How things look: colours, models, skies and canopies. */
#ifndef PHANTOM_LOOKS_H
#define PHANTOM_LOOKS_H

#include "../script.h"
#include "afterglow/glow.h"
#include "afterglow/sky.h"

/* The instruments have one colour, and show importance by brightness, inverse and blink. */
typedef struct {
    const char *name;
    ag_colour instruments, canopy, wall, rock;
} ph_palette;

extern const ph_palette ph_palettes[PH_PALETTES];
extern const ag_colour ph_trail_colours[PH_TRAIL_COLOURS];

/* Models reach about 100 from their middles. */
enum { PH_MODEL_RADIUS = 100, PH_ROCK_MODELS = 3 };
extern const ag_mesh ph_ship_models[PH_SHIP_KINDS];
extern const ag_mesh ph_rock_models[PH_ROCK_MODELS];

enum { PH_NEBULA, PH_GALAXY, PH_CLUSTER };
enum { PH_SKY_STOPS = 6, PH_STARS = 380 };

/* Two stars: one in a direction, as a vector 127 long, and one opposite. */
typedef struct {
    int16_t x, y, z;
    ag_colour inks[2];
} ph_star;

void ph_make_sky(ag_sky_map *map, ph_star stars[PH_STARS], int kind, uint32_t seed);
void ph_sky_colours(ag_vec3 stops[PH_SKY_STOPS], int kind, uint32_t seed);

/* Baked by the build from assets/canopy. NULL for a ship with no drawing. */
extern const ag_glow *const ph_canopies[PH_SHIP_KINDS];

/* A player's own canopy, as the game's content: the images that ag_glow_bake takes. */
#define PH_DRAWING_TAG "CNP1"
typedef struct {
    char tag[4];
    uint8_t crc[4]; /* of the images: it tells one drawing from the next */
    uint8_t shades[AG_GLOW_BAKED_PX * AG_GLOW_BAKED_PX];
    uint8_t regions[AG_GLOW_BAKED_PX * AG_GLOW_BAKED_PX];
} ph_canopy_drawing;

#endif
