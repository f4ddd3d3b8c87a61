/* Draws a glow, and the veil over its regions. */
#include "item.h"

typedef struct {
    const ag_glow *glow;
    ag_vec2 shift_px;
    float roll, bend;
    uint8_t flares[AG_GLOW_REGIONS];
    ag_glow_ink inks[][2]; /* for each step of flaring that is used: bright rows, then dim */
} placed_glow;

static void prepare_ink(ag_glow_ink *ink, ag_colour colour) {
    const ag_colour over_half = AG_565(16, 32, 16);
    for (int shade = 0; shade < AG_GLOW_SHADES; shade++) {
        ink->by_shade[shade] = ag_fade(colour, shade);
    }
    ink->may_overflow = colour & over_half ? AG_WHITE : over_half;
    ink->red = (uint16_t)ag_red(colour);
    ink->green = (uint16_t)ag_green(colour);
    ink->blue = (uint16_t)ag_blue(colour);
}

void ag_draw_glow(ag_list *list, const ag_glow *glow, const ag_glow_pose *pose) {
    int steps = 1;
    for (int region = 0; region < glow->region_count; region++) {
        steps = ag_maxi(steps, pose->flares[region] % AG_GLOW_FLARES + 1);
    }
    placed_glow *placed = ag_list_add_data(list, AG_ITEM_GLOW, 0, list->height_px,
                                           sizeof *placed + (size_t)steps * sizeof placed->inks[0]);
    if (!placed) {
        return;
    }
    float limit_px = (float)glow->size_px;
    placed->glow = glow;
    placed->shift_px = ag_v2(ag_clamp(pose->shift_px.x, -limit_px, limit_px),
                             ag_clamp(pose->shift_px.y, -limit_px, limit_px));
    placed->roll = ag_clamp(pose->roll, -0.1F, 0.1F);
    placed->bend = ag_clamp(pose->bend, -0.06F, 0.06F);
    for (int region = 0; region < glow->region_count; region++) {
        placed->flares[region] = pose->flares[region] % AG_GLOW_FLARES;
    }
    for (int step = 0; step < steps; step++) {
        ag_colour ink =
            ag_blend(pose->ink, pose->flare, step * AG_FULL_LEVEL / (AG_GLOW_FLARES - 1));
        prepare_ink(&placed->inks[step][0], ink);
        prepare_ink(&placed->inks[step][1], ag_dimmed(list, ink));
    }
}

/* Where a strip lands. Rows are counted from the middle of the screen. */
typedef struct {
    const uint32_t *first_run;
    int32_t row, row_step; /* 16.16: the glow's row at the screen's middle, and its change */
    int32_t left, lean;    /* 16.16: the strip's left edge there, and its change with each row */
    int32_t bow, bow_step; /* 8.24: its change with the square of the row; the next strip's extra */
} placed_strip;

static inline int strip_left(const placed_strip *strip, int32_t bow, int row) {
    return (strip->left + ((bow * row >> 8) + strip->lean) * row) >> 16;
}

AG_KERNEL void paint_strip(const ag_painter *painter, const placed_glow *placed,
                           const placed_strip *strip, int top, int bottom) {
    const ag_glow *glow = placed->glow;
    int middle = painter->list->height_px / 2;
    int width_px = painter->list->width_px;
    int32_t source = strip->row + strip->row_step * (top - middle);
    for (int y = top; y < bottom; y++, source += strip->row_step) {
        const uint32_t *first = strip->first_run + (source >> 16);
        if (first[0] == first[1]) {
            continue;
        }
        int left = strip_left(strip, strip->bow, y - middle);
        ag_colour *row = ag_painter_row(painter, y);
        const ag_glow_run *end = glow->runs + first[1];
        for (const ag_glow_run *run = glow->runs + first[0]; run != end; run++) {
            int x = left + run->x;
            int right = x + run->length;
            if (run->joined) { /* stretch or shrink it to meet the next strip */
                right += strip_left(strip, strip->bow + strip->bow_step, y - middle) - left;
            }
            int start = ag_maxi(x, 0);
            int count = ag_mini(right, width_px) - start;
            if (count > 0) {
                painter->kernels->glow(
                    row + start, count, glow->shades + run->first_shade + (start - x),
                    &placed->inks[placed->flares[run->region]][painter->list->row_is_dim[y]],
                    width_px - start);
            }
        }
    }
}

void ag_paint_glow(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const placed_glow *placed = item->data;
    int size_px = placed->glow->size_px;
    int strips = ag_glow_strips(size_px);
    int middle = painter->list->height_px / 2;
    float radius_px = (float)ag_maxi(size_px, painter->list->height_px) / 2;
    float curve = placed->bend / (radius_px * radius_px);
    /* Each of these is in whole steps from strip to strip, so that neighbours meet exactly. */
    int32_t squash = ag_to_int(curve * 0x1p32F);
    int32_t roll = ag_to_int(placed->roll * 0x1p16F);
    int32_t shift_y = ag_to_int(placed->shift_px.y * 0x1p16F);
    int x = (AG_GLOW_STRIP_PX - size_px) / 2; /* of the strip's middle, from the glow's */
    placed_strip strip = {
        .first_run = placed->glow->first_run,
        .left = ag_to_int(placed->shift_px.x * 0x1p16F) +
                (painter->list->width_px - size_px + 1) * 0x8000,
        .lean = -roll,
        .bow = ag_to_int(curve * (float)x * 0x1p24F),
        .bow_step = ag_to_int(curve * AG_GLOW_STRIP_PX * 0x1p24F),
    };
    for (int i = 0; i < strips; i++, x += AG_GLOW_STRIP_PX) {
        strip.row = size_px * 0x8000 + 0x8000 - shift_y - roll * x;
        strip.row_step = 0x10000 - (squash * x * x >> 16);
        int first = top;
        int end = bottom;
        while (first < end && strip.row + strip.row_step * (first - middle) < 0) {
            first++;
        }
        while (first < end && (strip.row + strip.row_step * (end - 1 - middle)) >> 16 >= size_px) {
            end--;
        }
        if (first < end &&
            strip.first_run[(strip.row + strip.row_step * (first - middle)) >> 16] !=
                strip.first_run[((strip.row + strip.row_step * (end - 1 - middle)) >> 16) + 1]) {
            paint_strip(painter, placed, &strip, first, end);
        }
        strip.first_run += size_px;
        strip.left += AG_GLOW_STRIP_PX * 0x10000;
        strip.bow += strip.bow_step;
    }
}

typedef struct {
    const ag_glow *glow;
    ag_veil veils[AG_GLOW_REGIONS];
} placed_veil;

void ag_draw_veil(ag_list *list, const ag_glow *glow, const ag_veil veils[AG_GLOW_REGIONS]) {
    placed_veil *placed = ag_list_add_data(list, AG_ITEM_VEIL, 0, list->height_px, sizeof *placed);
    if (placed) {
        placed->glow = glow;
        __builtin_memcpy(placed->veils, veils, sizeof placed->veils);
    }
}

/* Dots are `dot_px` square, so that the pattern keeps its look on a large screen. */
static void dither_span(ag_colour *row, int left, int right, int y, int dot_px, ag_veil veil) {
    static const uint8_t order[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const uint8_t *thresholds = order[y / dot_px % 4];
    int period = 4 * dot_px;
    for (int x = left; x < ag_mini(left + period, right); x++) {
        if (thresholds[x / dot_px % 4] < veil.cover) {
            for (int at = x; at < right; at += period) {
                row[at] = veil.ink;
            }
        }
    }
}

void ag_paint_veil(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const placed_veil *placed = item->data;
    const ag_glow *glow = placed->glow;
    const ag_list *list = painter->list;
    int margin_x = (glow->size_px - list->width_px) / 2;
    int margin_y = (glow->size_px - list->height_px) / 2;
    int dot_px = ag_maxi(1, (glow->size_px + AG_GLOW_BAKED_PX / 4) / (AG_GLOW_BAKED_PX / 2));
    for (int y = top; y < bottom; y++) {
        int source =
            ag_clampi((y + margin_y) * AG_GLOW_BAKED_PX / glow->size_px, 0, AG_GLOW_BAKED_PX - 1);
        const ag_glow_stretch *stretch = glow->stretches + glow->first_stretch[source];
        ag_colour *row = ag_painter_row(painter, y);
        for (int x = 0; x < list->width_px; stretch++) {
            int end = stretch->end_x == AG_GLOW_BAKED_PX
                          ? list->width_px
                          : ag_clampi(stretch->end_x * glow->size_px / AG_GLOW_BAKED_PX - margin_x,
                                      x, list->width_px);
            ag_veil veil = placed->veils[stretch->region];
            veil.ink = list->row_is_dim[y] ? ag_dimmed(list, veil.ink) : veil.ink;
            if (veil.cover >= AG_VEIL_OPAQUE) {
                painter->kernels->fill(row + x, end - x, veil.ink);
            } else if (veil.cover > 0) {
                dither_span(row, x, end, y, dot_px, veil);
            }
            x = end;
        }
    }
}
