/* Scanlines, and pictures that store fewer pixels than the panel has.
 *
 * A *field* is the panel's even rows or its odd ones. A picture may be one field, and may keep only
 * every second column. *Scan-out* expands it to the panel's pixels. Scanlines darken the panel's
 * odd rows, whichever stored rows those are, so an even field has none and an odd one nothing else.
 *
 * Most games need only ag_draw_layer, or ag_draw_scanlines as the last thing before their labels.
 * The rest is for a port that holds a picture itself. */
#ifndef AFTERGLOW_SCAN_H
#define AFTERGLOW_SCAN_H

#include "afterglow/camera.h"
#include "afterglow/paint.h"

AG_BEGIN_C

/* Define it as 0 to leave scanlines out of the engine. Asking for them then changes nothing. */
#ifndef AG_SCANLINES
#define AG_SCANLINES 1
#endif

/* On a dark row each channel becomes (channel * (255 - intensity) + 127) / 255. */
enum { AG_SCANLINES_OFF = 0, AG_SCANLINES_USUAL = 112, AG_SCANLINES_BLACK = 255 };

typedef struct {
    ag_rows rows;
    bool packed;     /* a field's rows lie side by side, and not each in its place on the panel */
    bool half_width; /* each stored pixel shows in two columns */
} ag_layout;

/* The picture's pixels that lie in some of the panel's. */
ag_rect ag_layout_rect(ag_layout layout, ag_rect on_panel);
ag_point ag_layout_point(ag_layout layout, ag_point on_panel);
/* Use it in place of ag_camera_begin, on a camera that is given in the panel's pixels. */
void ag_layout_camera(ag_layout layout, ag_camera *camera);

/* Where a layout keeps the picture's rows that show in `panel`, in that band's own memory. The
 * result counts the picture's rows, and can be given to ag_paint. */
ag_band ag_layout_band(ag_layout layout, const ag_band *panel);
/* Darkens in place those of a picture's rows that are odd rows of the panel. */
void ag_scanline_pass(ag_layout layout, const ag_band *stored, int width_px, int intensity,
                      const ag_kernels *kernels);
/* Fills the layout's rows of `panel`, which is `width_px` wide. `stored` holds them, either in
 * other memory or where ag_layout_band put them. */
void ag_scan_out(ag_layout layout, const ag_band *stored, const ag_band *panel, int width_px);

/* Darkens the odd rows of all that has been drawn so far. It takes an item and 24 bytes of data. */
void ag_draw_scanlines(ag_list *list, int intensity);

typedef struct {
    ag_layout layout;
    int intensity;
    /* Dims inks and textures instead of making a pass, which costs next to nothing. What is opaque
     * comes out the same. */
    bool by_inks;
    int max_items;
    size_t data_bytes;
} ag_layer_desc;

/* What a layer takes from the data of a list for a panel of this size. */
size_t ag_layer_bytes(const ag_layer_desc *layer, int width_px, int height_px);

/* Appends a picture that covers the layout's rows of the screen, and returns an empty list to draw
 * it in, with the size that the layout stores; or NULL if `list` is full. A packed layer is painted
 * over the other field's rows, so draw it first. */
ag_list *ag_draw_layer(ag_list *list, const ag_layer_desc *layer);

AG_END_C

#endif
