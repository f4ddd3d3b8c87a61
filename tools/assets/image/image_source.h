/* Turns a PNG's pixels into an ag_image or an ag_bitmap_font, and writes either as C. */
#ifndef TOOLS_IMAGE_SOURCE_H
#define TOOLS_IMAGE_SOURCE_H

#include "afterglow/font.h"
#include "afterglow/image.h"
#include "assets/png_image.h"
#include <stdio.h>

/* Pixels less than half opaque take a key colour that the rest do not use. Free `pixels`. False if
 * there is no such colour. */
bool image_bake(const stored_image *stored, ag_image *image);

/* The glyphs lie in a grid of cells, along its rows. Ink is whatever differs from the commonest
 * colour. Free `coverage`. False if there is no ink. */
bool image_bake_font(const stored_image *stored, int cell_width_px, int cell_height_px,
                     int first_char, ag_bitmap_font *font);

/* `name` is a C identifier, and `linkage` is "" or "static ". */
void image_print(FILE *out, const char *linkage, const char *name, const ag_image *image);
void image_print_font(FILE *out, const char *linkage, const char *name, const ag_bitmap_font *font);

#endif
