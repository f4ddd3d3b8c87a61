/* Draws and paints letters. */
#include "glyph.h"

#include "afterglow/text.h"
#include "item.h"

static inline unsigned index_of(char c) {
    unsigned index = (unsigned char)c - (unsigned)' ';
    return index < AG_FONT_GLYPHS ? index : '?' - ' ';
}

void ag_draw_glyph(ag_list *list, const ag_font *font, int left, int top, char c, ag_colour ink) {
    int first = ag_maxi(top, list->clip.top);
    int bottom = ag_mini(top + font->height_px, list->clip.bottom);
    if (c == ' ' || first >= bottom || left >= list->clip.right ||
        left + font->width_px <= list->clip.left) {
        return;
    }
    ag_item *item = ag_list_add(list, AG_ITEM_GLYPH, first, bottom, ink, AG_SOLID);
    if (item) {
        item->glyph =
            (ag_glyph_item){font->glyphs[index_of(c)], (int16_t)left, (int16_t)top,
                            left < list->clip.left || left + font->width_px > list->clip.right,
                            ag_list_dim_ink(list, ink)};
    }
}

int ag_text_width_px(const ag_font *font, const char *text) {
    int length = ag_text_length(text);
    return length ? (length - 1) * font->advance_px + font->width_px : 0;
}

void ag_draw_text(ag_list *list, const ag_font *font, int left, int top, const char *text,
                  ag_colour ink) {
    for (; *text && left < list->clip.right; text++, left += font->advance_px) {
        ag_draw_glyph(list, font, left, top, *text, ink);
    }
}

/* With a clip, `row` is the screen's and the pixel may be NULL. Without, it is the glyph's. */
static inline ag_colour *pixel_at(ag_colour *row, int left, int x, const ag_rect *clip) {
    if (!clip) {
        return row + x;
    }
    return left + x >= clip->left && left + x < clip->right ? row + (left + x) : NULL;
}

/* `clip` is NULL, and a constant, unless the viewport's side cuts the glyph. */
AG_INLINE void paint_rows(const ag_painter *painter, const ag_item *item, int top, int bottom,
                          const ag_rect *clip) {
    const ag_colour inks[2] = {item->ink, item->glyph.dim_ink};
    const int left = item->glyph.left;
    const int stride_px = painter->stride_px;
    const uint8_t *at = item->glyph.rows;
    for (int above = top - item->glyph.top; above > 0; above--) {
        at += 2 * (1 + at[0] + at[1]);
    }
    const uint8_t *is_dim = painter->row_is_dim + top;
    const uint8_t *end = painter->row_is_dim + bottom;
    ag_colour *row = ag_painter_row(painter, top);
    if (!clip) {
        row += left;
    }
    do {
        const ag_colour ink = inks[*is_dim];
        unsigned cores = at[0];
        unsigned edges = at[1];
        for (at += 2; cores > 0; cores--, at += 2) {
            ag_colour *one = pixel_at(row, left, at[0], clip);
            ag_colour *other = pixel_at(row, left, at[1], clip);
            if (!clip || one) {
                *one = ink;
            }
            if (!clip || other) {
                *other = ink;
            }
        }
        for (; edges > 0; edges--, at += 2) {
            ag_colour *pixel = pixel_at(row, left, at[0], clip);
            if (!clip || pixel) {
                *pixel = ag_blend(*pixel, ink, at[1]);
            }
        }
        row += stride_px;
    } while (++is_dim != end);
}

AG_KERNEL void paint_cut(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    paint_rows(painter, item, top, bottom, ag_item_clip(painter, item));
}

void ag_paint_glyph(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    if (AG_RARELY(item->glyph.cut)) {
        paint_cut(painter, item, top, bottom);
    } else {
        paint_rows(painter, item, top, bottom, NULL);
    }
}
