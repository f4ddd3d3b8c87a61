/* The font: capitals, digits and punctuation, drawn as strokes.
 *
 * Strokes are turned into anti-aliased pixels once for each size, snapped to the pixel grid, so
 * that text is crisp at any size and cheap in every frame. Small letters show as capitals, and
 * anything else that the font lacks as a question mark. A font may be made from a picture instead.
 */
#ifndef AFTERGLOW_FONT_H
#define AFTERGLOW_FONT_H

#include "afterglow/list.h"

AG_BEGIN_C

/* A font has places for the characters from the space to 127. */
enum { AG_FONT_GLYPHS = 96, AG_FONT_MIN_PX = 5, AG_FONT_MAX_PX = 250 };

typedef struct {
    int width_px, height_px; /* of a capital */
    int advance_px;
    const uint8_t *glyphs[AG_FONT_GLYPHS];
} ag_font;

/* The most that ag_font_init takes from its pool. */
size_t ag_font_bytes(int height_px);
/* False when the pool is too small. */
bool ag_font_init(ag_font *font, int height_px, int advance_px, ag_pool *pool);

/* A font as `afterglow image` bakes it. */
typedef struct {
    const uint8_t *coverage; /* from 0 to 255: glyph after glyph, and in each, row after row */
    int width_px, height_px; /* up to AG_FONT_MAX_PX */
    int advance_px;
    int first_char, count;
} ag_bitmap_font;

size_t ag_bitmap_font_bytes(const ag_bitmap_font *bitmap);
/* False when the pool is too small, or the glyphs too large. */
bool ag_font_from_bitmap(ag_font *font, const ag_bitmap_font *bitmap, ag_pool *pool);

/* From the first letter's left edge to the last one's right. */
int ag_text_width_px(const ag_font *font, const char *text);

/* Positions are the top left corner, in pixels. The font must outlive the painting. */
void ag_draw_glyph(ag_list *list, const ag_font *font, int left, int top, char c, ag_colour ink);
void ag_draw_text(ag_list *list, const ag_font *font, int left, int top, const char *text,
                  ag_colour ink);

/* A letter's strokes on a grid 4 wide and 6 high, for lettering drawn as lines. */
enum { AG_GLYPH_MAX_STROKES = 16 };

typedef struct {
    uint8_t from_x, from_y, to_x, to_y;
} ag_stroke;

int ag_glyph_strokes(char c, ag_stroke strokes[AG_GLYPH_MAX_STROKES]);

AG_END_C

#endif
