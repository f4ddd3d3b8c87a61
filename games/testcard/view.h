/* How the test card is drawn. */
#ifndef TESTCARD_VIEW_H
#define TESTCARD_VIEW_H

#include "afterglow/font.h"
#include "afterglow/image.h"
#include "afterglow/scan.h"
#include "testcard.h"

/* Most of the card is stripes that are the same all the way down, so each is one row of pixels. */
typedef enum {
    TC_CASTELLATIONS,
    TC_BARS,
    TC_REVERSED_BARS,
    TC_RED_RAMP,
    TC_GREEN_RAMP,
    TC_BLUE_RAMP,
    TC_GREY_RAMP,
    TC_GRATINGS,
    TC_HUES,
    TC_STRIPES
} tc_stripe;

enum { TC_FACES = 6, TC_TEXTURE_PX = 32, TC_TEXELS = TC_TEXTURE_PX * TC_TEXTURE_PX };

/* In units. */
enum {
    TC_BAR_WIDTH = 60,
    TC_BARS_BOTTOM = 134, /* up from the bottom of the screen */
    TC_MARGIN = 5,
    TC_CELL_WIDTH = 94,
    TC_CELL_HEIGHT = 28
};

typedef struct {
    int zoom;
    ag_font small, large;
    ag_image stripes[TC_STRIPES], faces[TC_FACES];
    ag_colour *pixels; /* of all those; the dimmed copies follow */
    bool half_width;   /* what the stripes were made for */
    int intensity;     /* and the dimmed copies */

    int triangles; /* in the latest frame */
    struct {
        ag_meters shown;
        int frames, triangles; /* since those were measured */
        float triangles_per_frame;
    } tally;
} tc_art;

size_t tc_art_bytes(int zoom);
void tc_art_init(tc_art *art, int zoom);
/* Makes again whatever was made for other settings. */
void tc_art_prepare(tc_art *art, bool half_width, int intensity);

/* In the panel's pixels. */
ag_colour tc_stripe_colour(tc_stripe stripe, int x, int zoom);
ag_colour tc_face_colour(int face, int x, int y);

size_t tc_picture_bytes(int width_px, int height_px);
void tc_draw_picture(const tc_state *state, tc_art *art, ag_list *list);
void tc_draw_labels(const tc_state *state, const tc_art *art, ag_list *list);
void tc_draw_counters(tc_art *art, ag_list *list, ag_meters meters);

#endif
