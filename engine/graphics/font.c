/* Makes fonts, from strokes or from a bitmap. */
#include "glyph.h"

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
    return AG_STROKE_GLYPHS * (size_t)(height_px * (widest_px(height_px) / 2 + 6));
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
        if (i < AG_STROKE_GLYPHS) {
            font->glyphs[i] = out;
            out = write_glyph(out, font, (char)(' ' + i));
        } else {
            font->glyphs[i] = font->glyphs[ag_stroke_glyph((char)(' ' + i))];
        }
    }
    ag_pool_take(pool, (size_t)(out - start));
    return true;
}

static bool has_glyph(const ag_bitmap_font *bitmap, int code) {
    return code >= bitmap->first_char && code - bitmap->first_char < bitmap->count;
}

static bool is_usable(const ag_bitmap_font *bitmap) {
    return ag_mini(bitmap->width_px, bitmap->height_px) > 0 &&
           ag_maxi(bitmap->width_px, bitmap->height_px) <= AG_FONT_MAX_PX;
}

/* Returns the bytes that the glyph takes, which is blank if the bitmap lacks it. With no `out`, it
 * only measures. */
static size_t write_bitmap_glyph(uint8_t *out, const ag_bitmap_font *bitmap, int code) {
    size_t bytes = 0;
    for (int y = 0; y < bitmap->height_px; y++) {
        uint8_t levels[AG_FONT_MAX_PX] = {0};
        for (int x = 0; has_glyph(bitmap, code) && x < bitmap->width_px; x++) {
            int at = ((code - bitmap->first_char) * bitmap->height_px + y) * bitmap->width_px + x;
            levels[x] = (uint8_t)((bitmap->coverage[at] * AG_FULL_LEVEL + 127) / 255);
        }
        uint8_t discarded[2 * (AG_FONT_MAX_PX + 1)];
        uint8_t *row = out ? out + bytes : discarded;
        bytes += (size_t)(write_row(row, levels, bitmap->width_px) - row);
    }
    return bytes;
}

/* The question mark is always made, to stand for what is missing. */
static bool is_made(const ag_bitmap_font *bitmap, int code) {
    return code == '?' || has_glyph(bitmap, code);
}

size_t ag_bitmap_font_bytes(const ag_bitmap_font *bitmap) {
    size_t bytes = 0;
    for (int code = ' '; is_usable(bitmap) && code < ' ' + AG_FONT_GLYPHS; code++) {
        bytes += is_made(bitmap, code) ? write_bitmap_glyph(NULL, bitmap, code) : 0;
    }
    return (bytes + 7) / 8 * 8;
}

bool ag_font_from_bitmap(ag_font *font, const ag_bitmap_font *bitmap, ag_pool *pool) {
    uint8_t *out = is_usable(bitmap) ? ag_pool_take(pool, ag_bitmap_font_bytes(bitmap)) : NULL;
    if (!out) {
        return false;
    }
    *font = (ag_font){bitmap->width_px, bitmap->height_px, bitmap->advance_px, {0}};
    for (int i = 0; i < AG_FONT_GLYPHS; i++) {
        if (is_made(bitmap, ' ' + i)) {
            font->glyphs[i] = out;
            out += write_bitmap_glyph(out, bitmap, ' ' + i);
        }
    }
    for (int i = 0; i < AG_FONT_GLYPHS; i++) {
        const uint8_t *capital = font->glyphs[ag_stroke_glyph((char)(' ' + i))];
        if (!font->glyphs[i]) {
            font->glyphs[i] = capital ? capital : font->glyphs['?' - ' '];
        }
    }
    return true;
}
