/* What making a font and painting it share.
 *
 * A glyph lists only the pixels that it inks, in pairs of bytes. Those that it covers wholly are
 * *cores*, and the rest are *edges*, which blend. Each row is:
 *
 *   how many pairs of cores, how many edges
 *   x, x        for each pair of cores; an odd one is given twice
 *   x, level    for each edge */
#ifndef AFTERGLOW_GLYPH_H
#define AFTERGLOW_GLYPH_H

#include "afterglow/font.h"

enum { AG_STROKE_GLYPHS = 64 };

/* Which of the stroke font's glyphs shows a character. */
int ag_stroke_glyph(char c);

#endif
