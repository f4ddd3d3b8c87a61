/* The display list: the first of drawing's two stages.
 *
 * Each ag_draw_ call clips a shape, sets it up in fixed point and notes which bands it touches.
 * No pixel is written until ag_paint (paint.h) fills a band from the list. Later shapes cover
 * earlier ones. A frame starts with whatever the band held, so begin with a clear or a sky.
 *
 * When the list is full, further shapes are left out and counted in `dropped`. */
#ifndef AFTERGLOW_LIST_H
#define AFTERGLOW_LIST_H

#include "afterglow/colour.h"
#include "afterglow/maths.h"
#include "afterglow/pool.h"

AG_BEGIN_C

enum {
    AG_MAX_SIZE_PX = 4000,
    AG_SUBPIXELS = 16,
    AG_MAX_VIEWPORTS =
        16, /* in one frame; past that, the last stays in force and `dropped` counts */
    AG_MAX_CORNERS = 12,
    AG_MAX_BINS = 32,
};

/* A place on the screen in sixteenths of a pixel. The top left pixel's centre is (8, 8). */
typedef struct {
    int x, y;
} ag_point;

/* In pixels. `right` and `bottom` are just outside. */
typedef struct {
    int left, top, right, bottom;
} ag_rect;

typedef enum {
    AG_SOLID,  /* replaces what is there */
    AG_ADD,    /* adds light */
    AG_SMOOTH, /* adds light; lines are anti-aliased */
    AG_DARKEN, /* for areas: keeps (255 - ink) / 255 of what is there, with ink from 0 to 255 */
} ag_style;

typedef struct {
    int width_px, height_px; /* up to AG_MAX_SIZE_PX */
    int max_items;           /* 24 bytes each. A line or a letter takes one, a triangle two. */
    size_t data_bytes;       /* for skies, glows, images and layers: see their headers */
    int band_rows;           /* the usual band's height. It affects speed, never pixels. */
} ag_list_desc;

/* The whole screen, or one of its two *fields*. */
typedef enum { AG_ALL_ROWS, AG_EVEN_ROWS, AG_ODD_ROWS } ag_rows;

struct ag_chore;

/* Callers may read the first group of fields. */
typedef struct {
    int width_px, height_px;
    int count, dropped;
    ag_rect clip; /* the current viewport */
    /* A port whose panel keeps its picture may ask for one field, and for the other next time. A
     * game that then draws no more says so in `field`, and the port sends only those rows. */
    ag_rows wanted_field, field;
    /* A port may set this to take chores (chores.h), or return false to have one done on the spot.
     * `ready_rows`, from the screen's top, can be painted without it. */
    bool (*put_off)(void *port, struct ag_chore *chore, int ready_rows);
    void *port;

    ag_pool data;
    int viewport, last_viewport;
    int line_width, pen_px; /* in subpixels; and as wide as a point or a solid line is */
    /* In subpixels: where a line's ends may lie for it to need neither clipping nor widening. */
    ag_point plain_corner;
    unsigned plain_width, plain_height;
    ag_colour last_ink, last_ink_dimmed;
    ag_rect viewports[AG_MAX_VIEWPORTS];

    /* Drawing changes nothing from here on, so a chore on another core may copy it. */
    struct ag_item *items;
    int max_items;
    uint32_t *bins; /* a bit for each item in each bin */
    int bin_count;
    uint32_t bins_per_row; /* 16.16 */
    uint8_t *row_is_dim;
    int dim_pitch_px, dim_rows_px, dim_intensity;
    ag_colour dim_red[32], dim_green[64], dim_blue[32]; /* as they show on a dim row */
} ag_list;

/* What a finished list holds, for benchmarks and telemetry. */
typedef struct {
    int line_px, smooth_line_px, glyphs;
} ag_load;

size_t ag_list_bytes(const ag_list_desc *desc);
/* `memory` holds ag_list_bytes(desc) and is aligned to 8. */
void ag_list_init(ag_list *list, const ag_list_desc *desc, void *memory);
/* Empties the list, and resets the viewport and the line width. */
void ag_list_begin(ag_list *list);
ag_load ag_list_load(const ag_list *list);

/* Clips what follows to `area`. */
void ag_list_viewport(ag_list *list, ag_rect area);
void ag_list_whole_screen(ag_list *list);
/* For the lines and points that follow. Up to 1.25 px they take the fast, one-pixel path. */
void ag_list_line_width(ag_list *list, float width_px);

/* Dims the last `dim_px` rows of every `pitch_px`, for the whole frame and until changed, from
 * intensity 0 (not at all) to 255 (black). It costs almost nothing: inks are dimmed before they
 * are used. Call it before drawing. */
void ag_list_dim_rows(ag_list *list, int pitch_px, int dim_px, int intensity);

/* From pixels. */
static inline ag_point ag_point_at(float x_px, float y_px) {
    ag_point point = {ag_to_int(x_px * AG_SUBPIXELS), ag_to_int(y_px * AG_SUBPIXELS)};
    return point;
}

void ag_draw_clear(ag_list *list, ag_colour ink);
void ag_draw_rect(ag_list *list, ag_rect area, ag_colour ink, ag_style style);
/* A dot of light, as wide as a line. */
void ag_draw_point(ag_list *list, ag_point at, ag_colour ink);

/* The two halves of ag_draw_line. */
void ag_draw_smooth_line(ag_list *list, ag_point from, ag_point to, ag_colour ink);
void ag_draw_crisp_line(ag_list *list, ag_point from, ag_point to, ag_colour ink, bool added);

/* One end is left out, so that joined lines of light do not shine twice where they meet. */
static inline void ag_draw_line(ag_list *list, ag_point from, ag_point to, ag_colour ink,
                                ag_style style) {
    if (style == AG_SMOOTH) {
        ag_draw_smooth_line(list, from, to, ink);
    } else {
        ag_draw_crisp_line(list, from, to, ink, style != AG_SOLID);
    }
}

/* Convex, in either winding, with 3 to AG_MAX_CORNERS corners. It covers the pixels whose centres
 * are inside, so polygons that share an edge leave no gap and no overlap. */
void ag_draw_polygon(ag_list *list, const ag_point *corners, int count, ag_colour ink,
                     ag_style style);

AG_END_C

#endif
