/* A glow: a square drawing that adds its light to the picture, such as a cockpit's canopy.
 *
 * It is stored as runs of shades in upright strips. Sliding each run sideways and each strip up or
 * down makes it swing, roll and bend without resampling, as long as the movement is slight.
 * A glow is a fifteenth larger than the screen, so that its edges stay out of sight.
 *
 * It is also divided into numbered regions, which a *veil* can uncover one at a time. */
#ifndef AFTERGLOW_GLOW_H
#define AFTERGLOW_GLOW_H

#include "afterglow/list.h"

AG_BEGIN_C

enum {
    AG_GLOW_BAKED_PX = 512, /* for a screen of 480 */
    AG_GLOW_STRIP_PX = 64,
    AG_GLOW_OVERLAP_PX = 5, /* shades kept past a strip's edge, for when strips move apart */
    AG_GLOW_SHADES = 32,
    AG_GLOW_REGIONS = 32,
    AG_GLOW_FLARES = 4,
    AG_GLOW_DATA_BYTES = 1024, /* the most that a glow and a veil take from the list's data */
};

typedef struct {
    uint32_t first_shade;
    uint8_t x, length; /* within the strip */
    uint8_t row;       /* its low byte */
    uint8_t region;
} ag_glow_run;

/* Whether it goes on in the next strip. */
static inline bool ag_glow_run_joins(const ag_glow_run *run) {
    return run->x + run->length == AG_GLOW_STRIP_PX;
}

/* Part of a row of the region map. A row's last one ends at AG_GLOW_BAKED_PX. */
typedef struct {
    uint16_t end_x, region;
} ag_glow_stretch;

typedef struct {
    int size_px;
    const uint32_t *first_run; /* for [strip * size_px + row], and one more to end the last */
    const ag_glow_run *runs;
    const uint8_t *shades;
    uint32_t shade_bytes;

    int region_count;
    const uint32_t *first_stretch; /* for each of AG_GLOW_BAKED_PX rows, and one more */
    const ag_glow_stretch *stretches;
} ag_glow;

static inline int ag_glow_strips(int size_px) {
    return (size_px + AG_GLOW_STRIP_PX - 1) / AG_GLOW_STRIP_PX;
}

/* The most that baking, and fitting for a screen, take from a pool. */
size_t ag_glow_bake_bytes(void);
size_t ag_glow_bytes(int screen_px);

/* From two images, AG_GLOW_BAKED_PX square: shades below AG_GLOW_SHADES, and regions below
 * AG_GLOW_REGIONS. False when the pool is too small. */
bool ag_glow_bake(ag_glow *glow, const uint8_t *shades, const uint8_t *regions, ag_pool *pool);

/* Makes a baked glow's runs again for another screen. At 480 it takes no memory. `baked` must
 * outlive the result. False when the pool is too small. */
bool ag_glow_fit(ag_glow *glow, const ag_glow *baked, int screen_px, ag_pool *pool);

typedef struct {
    ag_colour ink;   /* at the brightest shade; fastest when no channel is over half */
    ag_colour flare; /* the ink at the last step of flaring */
    ag_vec2 shift_px;
    float roll; /* clockwise, up to about 0.03 */
    float bend; /* how far the corners move outward, as a share, up to about 0.05 */
    uint8_t flares[AG_GLOW_REGIONS]; /* for each region, below AG_GLOW_FLARES */
} ag_glow_pose;

/* Centred on the screen, whatever the viewport. The glow must outlive the painting. */
void ag_draw_glow(ag_list *list, const ag_glow *glow, const ag_glow_pose *pose);

enum { AG_VEIL_OPAQUE = 16 };

typedef struct {
    ag_colour ink;
    uint8_t cover; /* how many pixels in each 16 take the ink, in a dither */
} ag_veil;

/* Covers each of the glow's regions in its own way. */
void ag_draw_veil(ag_list *list, const ag_glow *glow, const ag_veil veils[AG_GLOW_REGIONS]);

AG_END_C

#endif
