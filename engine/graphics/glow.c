/* Draws a glow, and the veil over its regions. */
#include "glow_strip.h"

typedef struct {
    const ag_glow *glow;
    int32_t left,
        middle_source; /* 16.16: the first strip's edge, and the glow's row, at mid-height */
    int32_t roll;      /* 16.16 */
    int32_t bow,
        bow_step;   /* 8.24: the edge's change with the square of the row; each strip's extra */
    int32_t squash; /* 0.32: how rows spread with the square of the way from the middle */
    bool flaring;
    uint8_t flares[AG_GLOW_REGIONS];
    ag_glow_ink inks[][2]; /* for each step of flaring that is used: bright rows, then dim */
} placed_glow;

void ag_glow_prepare_ink(ag_glow_ink *ink, ag_colour colour) {
    const ag_colour over_half = AG_565(16, 32, 16);
    for (int shade = 0; shade < AG_GLOW_SHADES; shade++) {
        ink->by_shade[shade] = ag_fade(colour, shade);
    }
    ink->may_overflow = colour & over_half ? AG_WHITE : over_half;
    ink->red = (uint16_t)ag_red(colour);
    ink->green = (uint16_t)ag_green(colour);
    ink->blue = (uint16_t)(ag_blue(colour) * 8);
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
    placed->left = ag_to_int(ag_clamp(pose->shift_px.x, -limit_px, limit_px) * 0x1p16F) +
                   (list->width_px - glow->size_px + 1) * 0x8000;
    placed->middle_source = (glow->size_px + 1) * 0x8000 -
                            ag_to_int(ag_clamp(pose->shift_px.y, -limit_px, limit_px) * 0x1p16F);
    placed->roll = ag_to_int(ag_clamp(pose->roll, -0.1F, 0.1F) * 0x1p16F);
    float radius_px = (float)ag_maxi(glow->size_px, list->height_px) / 2;
    float curve = ag_clamp(pose->bend, -0.06F, 0.06F) / (radius_px * radius_px);
    placed->bow = ag_to_int(curve * (AG_GLOW_STRIP_PX - limit_px) * 0x1p23F);
    placed->bow_step = ag_to_int(curve * AG_GLOW_STRIP_PX * 0x1p24F);
    placed->squash =
        ag_to_int(curve * (0x1p32F / 3)); /* any more would show steps between strips */
    placed->flaring = steps > 1;
    for (int region = 0; region < glow->region_count; region++) {
        placed->flares[region] = pose->flares[region] % AG_GLOW_FLARES;
    }
    for (int step = 0; step < steps; step++) {
        ag_colour ink =
            ag_blend(pose->ink, pose->flare, step * AG_FULL_LEVEL / (AG_GLOW_FLARES - 1));
        ag_glow_prepare_ink(&placed->inks[step][0], ink);
        ag_glow_prepare_ink(&placed->inks[step][1], ag_dimmed(list, ink));
    }
}

enum { ROWS_AT_ONCE = 32, SPAN_ROOM_PX = 16 };

/* Rows are counted from the middle of the screen. Each of these is in whole steps from strip to
 * strip, so that neighbours meet exactly. */
static void place_rows(const ag_painter *painter, const placed_glow *placed, int top, int count,
                       ag_glow_row *rows) {
    for (int i = 0; i < count; i++) {
        int y = top + i - painter->list->height_px / 2;
        rows[i] = (ag_glow_row){
            .pixels = ag_painter_row(painter, top + i),
            .ink = &placed->inks[0][painter->list->row_is_dim[top + i]],
            .left = placed->left + ((placed->bow * y >> 8) - placed->roll) * y,
            .pitch = AG_GLOW_STRIP_PX * 0x10000 + (placed->bow_step * y >> 8) * y,
        };
    }
}

/* For how many rows a place in 16.16 moves on by one whole row a time, when it moves by `step`. */
static int rows_in_step(int32_t source, int32_t step, int most) {
    int32_t drift = step - 0x10000;
    if ((source ^ (source + drift * (most - 1))) >> 16 == 0) {
        return most;
    }
    return (drift > 0 ? ~source & 0xFFFF : source & 0xFFFF) / ag_absi(drift) + 1;
}

static void light_rows(const ag_painter *painter, const placed_glow *placed, int top, int count) {
    const ag_glow *glow = placed->glow;
    const int size_px = glow->size_px;
    ag_glow_row rows[ROWS_AT_ONCE];
    place_rows(painter, placed, top, count, rows);
    ag_glow_strip strip = {.shades = glow->shades,
                           .flares = placed->flares,
                           .width_px = painter->list->width_px,
                           .band_end = ag_painter_row(painter, painter->bottom - 1) +
                                       painter->list->width_px};
    const uint32_t *first_run = glow->first_run;
    int y = top - painter->list->height_px / 2;
    for (int x = (AG_GLOW_STRIP_PX - size_px) / 2; /* of the strip's middle, from the glow's */
         strip.index < ag_glow_strips(size_px);
         strip.index++, x += AG_GLOW_STRIP_PX, first_run += size_px) {
        int32_t step = 0x10000 - ((placed->squash * x >> 8) * x >> 8);
        int32_t source = placed->middle_source - placed->roll * x + step * y;
        for (int done = 0, some; done < count; done += some, source += step * some) {
            some = rows_in_step(source, step, count - done);
            strip.first_row = source >> 16;
            strip.runs = glow->runs + first_run[ag_clampi(strip.first_row, 0, size_px)];
            strip.runs_end = glow->runs + first_run[ag_clampi(strip.first_row + some, 0, size_px)];
            if (strip.runs == strip.runs_end) {
                continue;
            }
            /* Its edge wanders by less than half a pixel a row. */
            int left = (rows[count / 2].left + rows[count / 2].pitch * strip.index) >> 16;
            int margin = ROWS_AT_ONCE / 4;
            strip.plain = !placed->flaring && left >= margin &&
                          left + margin + AG_GLOW_LONGEST_PX + SPAN_ROOM_PX <= strip.width_px;
            strip.rows = rows + done;
            painter->kernels->glow(&strip);
        }
    }
}

void ag_paint_glow(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    for (; top < bottom; top += ROWS_AT_ONCE) {
        light_rows(painter, item->data, top, ag_mini(bottom - top, ROWS_AT_ONCE));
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
AG_KERNEL void dither_span(ag_colour *row, int left, int right, int y, int dot_px, ag_veil veil) {
    static const uint8_t order[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const uint8_t *thresholds = order[y / dot_px % 4];
    const int period = 4 * dot_px;
    for (int dot = 0, start = left - left % period; dot < 4; dot++, start += dot_px) {
        for (int x = start; thresholds[dot] < veil.cover && x < start + dot_px; x++) {
            int first = x < left ? x + period : x;
            ag_colour *pixel = row + first;
            for (int count = (right - first + period - 1) / period; count > 0; count--) {
                *pixel = veil.ink;
                pixel += period;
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
