/* Pictures: as sprites, and as textures on polygons. Polygons may be shaded from their corners'
 * colours instead.
 *
 * An image is only pointed to, so its pixels must stay as they are until painting is over. Each
 * call here takes up to AG_IMAGE_DATA_BYTES of the list's data for each sprite or triangle. */
#ifndef AFTERGLOW_IMAGE_H
#define AFTERGLOW_IMAGE_H

#include "afterglow/paint.h"

AG_BEGIN_C

enum { AG_IMAGE_DATA_BYTES = 80, AG_MAX_TEXTURE_PX = 256 };

typedef struct {
    const ag_colour *pixels;
    int width_px, height_px;
    int stride_px; /* 0 repeats the first row all the way down */
    /* The same pixels after ag_darken, for the list's dim rows. With NULL, those rows look the
     * same and cost more. */
    const ag_colour *dim_pixels;
    /* A keyed sprite leaves out its pixels of the colour `key`. Textures have no key. */
    bool keyed;
    ag_colour key;
} ag_image;

/* One picture from a sheet of them, counting along its rows. It is empty if there is no such. */
ag_image ag_image_cell(const ag_image *sheet, int cell_width_px, int cell_height_px, int index);

/* Copies pixels as a dim row of this intensity shows them. */
void ag_darken(ag_colour *out, const ag_colour *pixels, int count, int intensity);

/* `style` is AG_SOLID, or AG_ADD to add the image's light. */
void ag_draw_image(ag_list *list, const ag_image *image, int left, int top, ag_style style);

typedef enum {
    AG_AFFINE,      /* the nearest texel, stepped evenly across the screen */
    AG_PERSPECTIVE, /* the nearest texel, put right for depth every sixteen pixels */
    AG_COLOURS,     /* the corners' colours, blended across the screen */
} ag_shading;

typedef struct {
    ag_shading shading;
    /* Its sides are powers of two up to AG_MAX_TEXTURE_PX, its stride is its width, and it repeats.
     * A polygon with any other texture is left out, and counted in `dropped`. */
    const ag_image *texture;
    int darkness; /* from 0, as it is, to 255, black */
} ag_surface;

typedef struct {
    ag_point at;
    ag_vec2 texel; /* the texture's top left corner is (0, 0), and its top right (width, 0) */
    float depth;   /* above 0; only AG_PERSPECTIVE reads it */
    ag_colour colour;
} ag_corner;

/* Covers just the pixels that ag_draw_polygon would, with triangles that fan out from the first
 * corner. */
void ag_draw_surface(ag_list *list, const ag_corner *corners, int count, const ag_surface *surface);

AG_END_C

#endif
