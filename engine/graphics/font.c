/* Turns strokes into pixels, and paints them.
 *
 * A glyph lists only the pixels that it inks, in pairs of bytes. Those that it covers wholly are
 * *cores*, and the rest are *edges*, which blend. Each row is:
 *
 *   how many pairs of cores, how many edges
 *   x, x        for each pair of cores; an odd one is given twice
 *   x, level    for each edge */
#include "item.h"

#include "afterglow/font.h"

enum { GRID_WIDTH = 4, GRID_HEIGHT = 6 };

/* Coverage this near to none or to all is taken as that. It is crisper, and quicker. */
enum { SNAP_LEVELS = 6 };

typedef struct {
    ag_vec2 from, along;
    float per_length2;
} segment;

static int widest_px(int height_px) { return (height_px * 3 + 2) / 4; }

size_t ag_font_bytes(int height_px) {
    height_px = ag_clampi(height_px, AG_FONT_MIN_PX, AG_FONT_MAX_PX);
    return AG_FONT_GLYPHS * (size_t)(height_px * (widest_px(height_px) / 2 + 6));
}

/* Puts a grid line where a stroke of this weight has a crisp edge, keeping the letter symmetric. */
static float snapped(int grid, int grid_span, int size_px, float weight_px) {
    bool mirrored = grid * 2 > grid_span;
    float from_edge = (float)(mirrored ? grid_span - grid : grid);
    float at =
        (float)ag_to_int(from_edge * ((float)size_px - weight_px) / (float)grid_span + 0.45F);
    return mirrored ? (float)size_px - at - weight_px / 2 : at + weight_px / 2;
}

static int segments_of(const ag_font *font, char c, float weight_px, segment *segments) {
    ag_stroke strokes[AG_GLYPH_MAX_STROKES];
    int count = ag_glyph_strokes(c, strokes);
    for (int i = 0; i < count; i++) {
        ag_vec2 from = {snapped(strokes[i].from_x, GRID_WIDTH, font->width_px, weight_px),
                        snapped(strokes[i].from_y, GRID_HEIGHT, font->height_px, weight_px)};
        ag_vec2 along = {snapped(strokes[i].to_x, GRID_WIDTH, font->width_px, weight_px) - from.x,
                         snapped(strokes[i].to_y, GRID_HEIGHT, font->height_px, weight_px) -
                             from.y};
        segments[i] = (segment){from, along, 1 / (along.x * along.x + along.y * along.y + 1e-6F)};
    }
    return count;
}

/* Raises each pixel of row y to what the segment covers of it. */
static void stroke_row(uint8_t *coverage, int width_px, int y, const segment *s, float weight_px) {
    float reach = weight_px / 2 + 0.5F;
    float down = (float)y + 0.5F - s->from.y;
    if (down < ag_min(s->along.y, 0) - reach || down > ag_max(s->along.y, 0) + reach) {
        return;
    }
    int end = ag_mini(ag_to_int(s->from.x + ag_max(s->along.x, 0) + reach) + 1, width_px);
    for (int x = ag_maxi(ag_to_int(s->from.x + ag_min(s->along.x, 0) - reach), 0); x < end; x++) {
        float across = (float)x + 0.5F - s->from.x;
        float t = ag_saturate((across * s->along.x + down * s->along.y) * s->per_length2);
        float distance = ag_length2d(ag_v2(across - s->along.x * t, down - s->along.y * t));
        int level = ag_round(ag_saturate(reach - distance) * AG_FULL_LEVEL);
        level = level >= AG_FULL_LEVEL - SNAP_LEVELS ? AG_FULL_LEVEL : level;
        coverage[x] = (uint8_t)ag_maxi(coverage[x], level <= SNAP_LEVELS ? 0 : level);
    }
}

/* Bold, so that dim rows cannot break a letter, but with room left between three stems. */
static int weight_px_of(const ag_font *font) {
    return ag_maxi(1, ag_mini((font->height_px + 4) / 7, (font->width_px + 1) / 4));
}

/* Returns the end of what it wrote. */
static uint8_t *write_row(uint8_t *row, const uint8_t *coverage, int width_px) {
    uint8_t *out = row + 2;
    for (int x = 0; x < width_px; x++) {
        if (coverage[x] == AG_FULL_LEVEL) {
            *out++ = (uint8_t)x;
        }
    }
    if ((out - row) % 2) {
        *out = out[-1];
        out++;
    }
    row[0] = (uint8_t)((out - row) / 2 - 1);
    row[1] = 0;
    for (int x = 0; x < width_px; x++) {
        if (coverage[x] % AG_FULL_LEVEL) {
            *out++ = (uint8_t)x;
            *out++ = coverage[x];
            row[1]++;
        }
    }
    return out;
}

static uint8_t *write_glyph(uint8_t *out, const ag_font *font, char c) {
    float weight_px = (float)weight_px_of(font);
    segment segments[AG_GLYPH_MAX_STROKES];
    int count = segments_of(font, c, weight_px, segments);
    for (int y = 0; y < font->height_px; y++) {
        uint8_t coverage[AG_FONT_MAX_PX] = {0};
        for (int i = 0; i < count; i++) {
            stroke_row(coverage, font->width_px, y, &segments[i], weight_px);
        }
        out = write_row(out, coverage, font->width_px);
    }
    return out;
}

bool ag_font_init(ag_font *font, int height_px, int advance_px, ag_pool *pool) {
    if (pool->bytes - pool->used < ag_font_bytes(height_px)) {
        return false;
    }
    font->height_px = ag_clampi(height_px, AG_FONT_MIN_PX, AG_FONT_MAX_PX);
    font->advance_px = advance_px;
    font->width_px = ag_clampi(advance_px - (advance_px + 5) / 6, 3, widest_px(font->height_px));
    uint8_t *start = ag_pool_take(pool, 0);
    uint8_t *out = start;
    for (int i = 0; i < AG_FONT_GLYPHS; i++) {
        font->glyphs[i] = out;
        out = write_glyph(out, font, (char)(' ' + i));
    }
    ag_pool_take(pool, (size_t)(out - start));
    return true;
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
            (ag_glyph_item){font->glyphs[ag_glyph_index(c)], (int16_t)left, (int16_t)top,
                            left < list->clip.left || left + font->width_px > list->clip.right,
                            ag_list_dim_ink(list, ink)};
    }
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
