/* Flat drawing in a game's own units, optionally bent as if on curved glass.
 *
 * The canvas does the bending, so that code which draws an instrument knows nothing of it. Lines
 * are cut into short pieces, boxes become strips, and letters move but keep their shape. */
#ifndef AFTERGLOW_CANVAS_H
#define AFTERGLOW_CANVAS_H

#include "afterglow/font.h"

AG_BEGIN_C

typedef struct {
    ag_list *list;
    float px_per_unit;
    ag_vec2 middle; /* of the layout, in units; bending is about this point */
    ag_vec2 shift;  /* in units */
    float bend;     /* how far a point midway along an edge moves outward, as a share; 0 is flat */
    float per_radius2;
} ag_canvas;

/* In units. */
typedef struct {
    float left, top, width, height;
} ag_box;

typedef enum { AG_LEFT, AG_CENTRE, AG_RIGHT } ag_align;

static inline bool ag_box_holds(ag_box box, ag_vec2 at) {
    return at.x >= box.left && at.x < box.left + box.width && at.y >= box.top &&
           at.y < box.top + box.height;
}

/* A flat canvas on which the screen is `width_units` across. */
ag_canvas ag_canvas_over(ag_list *list, float width_units);
ag_point ag_canvas_place(const ag_canvas *canvas, ag_vec2 at);
/* The pixels of a box whose middle moves with the canvas while its shape stays flat. */
ag_rect ag_canvas_rect(const ag_canvas *canvas, ag_box box);

/* Lines are anti-aliased light. */
void ag_canvas_line(const ag_canvas *canvas, ag_vec2 from, ag_vec2 to, ag_colour ink);
void ag_canvas_path(const ag_canvas *canvas, const ag_vec2 *points, int count, ag_colour ink);
void ag_canvas_frame(const ag_canvas *canvas, ag_box box, ag_colour ink);
/* Part of an ellipse, in turns clockwise from the top. */
void ag_canvas_arc(const ag_canvas *canvas, ag_vec2 centre, ag_vec2 radii, float from_turns,
                   float to_turns, ag_colour ink);
void ag_canvas_circle(const ag_canvas *canvas, ag_vec2 centre, float radius, ag_colour ink);

void ag_canvas_fill(const ag_canvas *canvas, ag_box box, ag_colour ink, ag_style style);
/* A small convex shape: only its corners are bent. */
void ag_canvas_polygon(const ag_canvas *canvas, const ag_vec2 *corners, int count, ag_colour ink,
                       ag_style style);

/* `at` is level with the middle of the letters. */
void ag_canvas_text(const ag_canvas *canvas, const ag_font *font, ag_vec2 at, ag_align align,
                    const char *text, ag_colour ink);
float ag_canvas_text_width(const ag_canvas *canvas, const ag_font *font, const char *text);

AG_END_C

#endif
