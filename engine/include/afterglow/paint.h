/* Painting bands: the second of drawing's two stages.
 *
 * Painting only reads the list, so any number of threads may paint different bands at once. The
 * pixels are the same whatever the bands' heights and whichever kernels are used. */
#ifndef AFTERGLOW_PAINT_H
#define AFTERGLOW_PAINT_H

#include "afterglow/list.h"

AG_BEGIN_C

/* Some whole rows of the screen. */
typedef struct {
    ag_colour *pixels; /* aligned to 4 bytes */
    int stride_px;     /* even, and at least the screen's width */
    int top, rows;
} ag_band;

struct ag_glow_strip;
struct ag_item;
struct ag_painter;
struct ag_sky_cells;
struct ag_sky_place;

/* The loops over spans of pixels, built once for each instruction set. */
typedef struct {
    const char *name;
    void (*fill)(ag_colour *out, int count, ag_colour ink);
    void (*add)(ag_colour *out, int count, ag_colour ink);
    /* Each channel becomes (channel * (255 - intensity) + 127) / 255. */
    void (*darken)(ag_colour *out, int count, ag_colour intensity);
    /* The inner loops of a glow and a sky, which are the engine's own business. */
    void (*glow)(const struct ag_glow_strip *strip);
    void (*sky)(const struct ag_sky_cells *cells);
    void (*sky_nodes)(uint16_t *out, int count, const uint8_t *texels,
                      const struct ag_sky_place *start, const struct ag_sky_place *step);
    /* To RGB565 in the processor's own byte order, as a desktop wants it. */
    void (*to_native)(uint16_t *out, const ag_colour *pixels, int count);
    void (*copy)(ag_colour *out, const ag_colour *pixels, int count); /* with no overlap */
    /* Copies to each of `rows` rows, at least one. The stride is even. */
    void (*copy_down)(ag_colour *out, const ag_colour *pixels, int count, int rows, int stride_px);
    /* Copies `shown` wherever `pixels` is not the key. */
    void (*copy_keyed)(ag_colour *out, const ag_colour *shown, const ag_colour *pixels, int count,
                       ag_colour key);
    void (*add_pixels)(ag_colour *out, const ag_colour *light, int count);
    void (*fill_trapezoid)(const struct ag_painter *painter, const struct ag_item *item, int top,
                           int bottom);
} ag_kernels;

/* Those that this processor can run: 0 is plain C, later ones are faster, and then comes NULL. */
const ag_kernels *ag_kernels_at(int index);
const ag_kernels *ag_kernels_best(void);

void ag_paint(const ag_list *list, const ag_band *band, const ag_kernels *kernels);

/* Paints `rows`, a part of a band, by a game's own method. It may write every pixel of them. */
typedef void ag_custom_painter(const void *data, const ag_band *rows, const ag_kernels *kernels);

/* Appends an item that covers rows `top` to `bottom` and is painted by `painter`. Returns `bytes`
 * of the list's data for the caller to fill, having taken 8 more; or NULL when the list is full. */
void *ag_draw_custom(ag_list *list, int top, int bottom, ag_custom_painter *painter, size_t bytes);

typedef enum {
    AG_STAGE_SKY,
    AG_STAGE_GLOW,
    AG_STAGE_LINES,
    AG_STAGE_FILLS,
    AG_STAGE_POINTS,
    AG_STAGE_GLYPHS,
    AG_STAGE_CUSTOM,
    AG_STAGE_COUNT
} ag_stage;

extern const char *const ag_stage_names[AG_STAGE_COUNT];

/* Paints as ag_paint does, and adds to `spent` how far `clock` moved in each stage. */
void ag_paint_timed(const ag_list *list, const ag_band *band, const ag_kernels *kernels,
                    uint32_t (*clock)(void), uint32_t spent[AG_STAGE_COUNT]);

/* Paints one stage's items alone, to see what it covers. */
void ag_paint_stage(const ag_list *list, const ag_band *band, const ag_kernels *kernels,
                    ag_stage stage);

AG_END_C

#endif
