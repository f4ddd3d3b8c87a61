/* Turns strokes into pixels, and paints them.
 *
 * A glyph is height + 1 offsets, one to the start of each row and one to the end, and then the
 * rows. A row lists only the pixels that it inks, each as x * 64 + coverage. */
#include "item.h"

#include "afterglow/font.h"

enum { GRID_WIDTH = 4, GRID_HEIGHT = 6 };

typedef struct {
    ag_vec2 from, along;
    float per_length2;
} segment;

static int widest_px(int height_px) { return (height_px * 5 + 3) / 7; }

size_t ag_font_bytes(int height_px) {
    height_px = ag_clampi(height_px, AG_FONT_MIN_PX, AG_FONT_MAX_PX);
    return AG_FONT_GLYPHS * ((size_t)(height_px * (widest_px(height_px) + 1) + 1) * 2 + 8);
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
        coverage[x] = (uint8_t)ag_maxi(coverage[x], level < 4 ? 0 : level);
    }
}

/* Returns how many halfwords it wrote. */
static int render_glyph(const ag_font *font, char c, uint16_t *out) {
    float weight_px = (float)ag_maxi(1, (font->height_px + 3) / 8);
    segment segments[AG_GLYPH_MAX_STROKES];
    int count = segments_of(font, c, weight_px, segments);
    int used = font->height_px + 1;
    for (int y = 0; y < font->height_px; y++) {
        uint8_t coverage[AG_FONT_MAX_PX] = {0};
        for (int i = 0; i < count; i++) {
            stroke_row(coverage, font->width_px, y, &segments[i], weight_px);
        }
        out[y] = (uint16_t)used;
        for (int x = 0; x < font->width_px; x++) {
            if (coverage[x]) {
                out[used++] = (uint16_t)(x << 6 | coverage[x]);
            }
        }
    }
    out[font->height_px] = (uint16_t)used;
    return used;
}

bool ag_font_init(ag_font *font, int height_px, int advance_px, ag_pool *pool) {
    if (pool->bytes - pool->used < ag_font_bytes(height_px)) {
        return false;
    }
    font->height_px = ag_clampi(height_px, AG_FONT_MIN_PX, AG_FONT_MAX_PX);
    font->advance_px = advance_px;
    font->width_px = ag_clampi(advance_px - (advance_px + 5) / 6, 3, widest_px(font->height_px));
    for (int i = 0; i < AG_FONT_GLYPHS; i++) {
        uint16_t *glyph = ag_pool_take(pool, 0);
        ag_pool_take(pool, (size_t)render_glyph(font, (char)(' ' + i), glyph) * sizeof *glyph);
        font->glyphs[i] = glyph;
    }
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
        item->glyph = (ag_glyph_item){font->glyphs[ag_glyph_index(c)], (int16_t)left, (int16_t)top,
                                      (int16_t)font->width_px};
    }
}

void ag_draw_text(ag_list *list, const ag_font *font, int left, int top, const char *text,
                  ag_colour ink) {
    for (; *text && left < list->clip.right; text++, left += font->advance_px) {
        ag_draw_glyph(list, font, left, top, *text, ink);
    }
}

static inline void ink_pixel(ag_colour *pixel, int entry, ag_colour ink) {
    *pixel = entry & AG_FULL_LEVEL ? ink : ag_blend(*pixel, ink, entry & 31);
}

void ag_paint_glyph(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const ag_glyph_item *glyph = &item->glyph;
    const ag_colour inks[2] = {item->ink, ag_dimmed(painter->list, item->ink)};
    const ag_rect *clip = ag_item_clip(painter, item);
    const uint16_t *ends = glyph->rows + (top - glyph->top);
    const uint16_t *entry = glyph->rows + *ends;
    const uint8_t *is_dim = painter->list->row_is_dim + top;
    ag_colour *row = ag_painter_row(painter, top);
    int left = glyph->left;
    bool whole = left >= clip->left && left + glyph->width <= clip->right;
    for (int rows = bottom - top; rows > 0; rows--, row += painter->stride_px) {
        ag_colour ink = inks[*is_dim++];
        const uint16_t *end = glyph->rows + *++ends;
        if (whole) {
            for (ag_colour *origin = row + left; entry != end; entry++) {
                ink_pixel(origin + (*entry >> 6), *entry, ink);
            }
        }
        for (; entry != end; entry++) {
            int x = left + (*entry >> 6);
            if (x >= clip->left && x < clip->right) {
                ink_pixel(row + x, *entry, ink);
            }
        }
    }
}
