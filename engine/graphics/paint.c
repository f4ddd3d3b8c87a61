#include "item.h"

const char *const ag_stage_names[AG_STAGE_COUNT] = {"sky",    "glow",   "lines", "fills",
                                                    "points", "glyphs", "custom"};

static const struct {
    ag_item_painter *paint;
    ag_stage stage;
} kinds[AG_ITEM_KINDS] = {
    [AG_ITEM_SKY] = {ag_paint_sky, AG_STAGE_SKY},
    [AG_ITEM_GLOW] = {ag_paint_glow, AG_STAGE_GLOW},
    [AG_ITEM_VEIL] = {ag_paint_veil, AG_STAGE_FILLS},
    [AG_ITEM_SHALLOW_LINE] = {ag_paint_shallow_line, AG_STAGE_LINES},
    [AG_ITEM_STEEP_LINE] = {ag_paint_steep_line, AG_STAGE_LINES},
    [AG_ITEM_SHALLOW_CRISP_LINE] = {ag_paint_shallow_crisp_line, AG_STAGE_LINES},
    [AG_ITEM_STEEP_CRISP_LINE] = {ag_paint_steep_crisp_line, AG_STAGE_LINES},
    [AG_ITEM_WIDE_LINE] = {ag_paint_wide_line, AG_STAGE_LINES},
    [AG_ITEM_TRAPEZOID] = {ag_paint_trapezoid, AG_STAGE_FILLS},
    [AG_ITEM_PLAIN_TRAPEZOID] = {ag_paint_plain_trapezoid, AG_STAGE_FILLS},
    [AG_ITEM_SURFACE] = {ag_paint_surface, AG_STAGE_FILLS},
    [AG_ITEM_IMAGE] = {ag_paint_image, AG_STAGE_FILLS},
    [AG_ITEM_MIXED_IMAGE] = {ag_paint_mixed_image, AG_STAGE_FILLS},
    [AG_ITEM_POINT] = {ag_paint_point, AG_STAGE_POINTS},
    [AG_ITEM_GLYPH] = {ag_paint_glyph, AG_STAGE_GLYPHS},
    [AG_ITEM_CUSTOM] = {ag_paint_custom, AG_STAGE_CUSTOM},
};

/* What the callers that measure ask for. */
typedef struct {
    uint32_t (*clock)(void);
    uint32_t *spent;
    ag_stage only_stage; /* when there is no clock */
} probe;

/* Paints those of 32 items that have a bit in `waiting`, the lowest first. */
AG_KERNEL void paint_group(const ag_painter *painter, const ag_item *items, uint32_t waiting) {
    const int band_top = painter->top;
    const int band_bottom = painter->bottom;
    do {
        const ag_item *item = items + (unsigned)__builtin_ctz(waiting);
        int top = ag_maxi(item->top, band_top);
        int bottom = ag_mini(item->bottom, band_bottom);
        if (top < bottom) {
            kinds[item->kind].paint(painter, item, top, bottom);
        }
        waiting &= waiting - 1;
    } while (waiting);
}

static void probe_group(const ag_painter *painter, const ag_item *items, uint32_t waiting,
                        const probe *asked) {
    while (waiting) {
        /* The clock is read once for each run of one stage's items, so it adds little to them. */
        ag_stage stage = kinds[items[__builtin_ctz(waiting)].kind].stage;
        uint32_t run = waiting;
        while (waiting && kinds[items[__builtin_ctz(waiting)].kind].stage == stage) {
            waiting &= waiting - 1;
        }
        if (asked->clock) {
            uint32_t before = asked->clock();
            paint_group(painter, items, run ^ waiting);
            asked->spent[stage] += asked->clock() - before;
        } else if (stage == asked->only_stage) {
            paint_group(painter, items, run ^ waiting);
        }
    }
}

static inline void paint_rows(const ag_painter *painter, const probe *asked) {
    const ag_list *list = painter->list;
    uint32_t first_bin = (uint32_t)painter->top * list->bins_per_row >> 16;
    uint32_t last_bin = (uint32_t)(painter->bottom - 1) * list->bins_per_row >> 16;
    const uint32_t *bins = list->bins + first_bin;
    const ag_item *end = list->items + list->count;
    for (const ag_item *items = list->items; items < end; items += 32, bins += list->bin_count) {
        uint32_t waiting = bins[0];
        for (uint32_t bin = last_bin - first_bin; bin > 0; bin--) {
            waiting |= bins[bin];
        }
        if (asked) {
            probe_group(painter, items, waiting, asked);
        } else if (waiting) {
            paint_group(painter, items, waiting);
        }
    }
}

AG_INLINE void paint(const ag_list *list, const ag_band *band, const ag_kernels *kernels,
                     const probe *asked) {
    int bottom = ag_mini(band->top + band->rows, list->height_px);
    int most_rows = ag_maxi(AG_PAINTER_MAX_PX / band->stride_px, 1);
    for (int top = band->top; top < bottom; top += most_rows) {
        const ag_painter painter = {list,
                                    kernels,
                                    band->pixels + (top - band->top) * band->stride_px,
                                    band->stride_px,
                                    top,
                                    ag_mini(top + most_rows, bottom),
                                    list->row_is_dim};
        paint_rows(&painter, asked);
    }
}

void ag_paint(const ag_list *list, const ag_band *band, const ag_kernels *kernels) {
    paint(list, band, kernels, NULL);
}

void ag_paint_timed(const ag_list *list, const ag_band *band, const ag_kernels *kernels,
                    uint32_t (*clock)(void), uint32_t spent[AG_STAGE_COUNT]) {
    paint(list, band, kernels, &(probe){.clock = clock, .spent = spent});
}

void ag_paint_stage(const ag_list *list, const ag_band *band, const ag_kernels *kernels,
                    ag_stage stage) {
    paint(list, band, kernels, &(probe){.only_stage = stage});
}
