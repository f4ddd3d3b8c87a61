/* Boxes and letters on a small picture. All of it clips. */
#ifndef TANKS_PIXELS_H
#define TANKS_PIXELS_H

#include "afterglow/colour.h"

enum { TK_COLUMNS = 96, TK_LETTER_ROWS = 5 };

typedef struct {
    ag_colour *pixels; /* TK_COLUMNS to a row, aligned to four bytes */
    int rows;
} tk_picture;

static inline void tk_dot(tk_picture picture, int x, int y, ag_colour ink) {
    if ((unsigned)x < TK_COLUMNS && (unsigned)y < (unsigned)picture.rows) {
        picture.pixels[y * TK_COLUMNS + x] = ink;
    }
}

void tk_box(tk_picture picture, int left, int top, int width, int height, ag_colour ink);
/* Leaves whole rows a quarter as bright. */
void tk_dim(tk_picture picture, int top, int rows);

/* Centred on `middle`, with each dot `zoom` pixels wide, over a shadow. Small letters show as
 * capitals. */
void tk_text(tk_picture picture, int middle, int top, int zoom, const char *text, ag_colour ink);
int tk_text_columns(const char *text);
/* Broken into lines at spaces, and centred on the picture's width. */
void tk_paragraph(tk_picture picture, int top, const char *text, ag_colour ink);

#endif
