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
    [AG_ITEM_WIDE_LINE] = {ag_paint_wide_line, AG_STAGE_LINES},
    [AG_ITEM_TRAPEZOID] = {ag_paint_trapezoid, AG_STAGE_FILLS},
    [AG_ITEM_POINT] = {ag_paint_point, AG_STAGE_POINTS},
    [AG_ITEM_GLYPH] = {ag_paint_glyph, AG_STAGE_GLYPHS},
    [AG_ITEM_CUSTOM] = {ag_paint_custom, AG_STAGE_CUSTOM},
};

/* Inlined into each caller, so that the plain one pays nothing for the others. */
__attribute__((always_inline)) static inline void paint(const ag_list *list, const ag_band *band,
                                                        const ag_kernels *kernels,
                                                        uint32_t (*clock)(void), uint32_t *spent,
                                                        int only_stage) {
    int band_bottom = ag_mini(band->top + band->rows, list->height_px);
    const ag_painter painter = {list,      kernels,    band->pixels, band->stride_px,
                                band->top, band_bottom};
    if (band_bottom <= band->top) {
        return;
    }
    uint32_t first_bin = (uint32_t)band->top * list->bins_per_row >> 16;
    uint32_t last_bin = (uint32_t)(band_bottom - 1) * list->bins_per_row >> 16;
    const uint32_t *bins = list->bins;
    for (int group = 0; group < list->count; group += 32, bins += list->bin_count) {
        uint32_t waiting = 0;
        for (uint32_t bin = first_bin; bin <= last_bin; bin++) {
            waiting |= bins[bin];
        }
        const ag_item *items = &list->items[group];
        while (waiting) {
            int index = __builtin_clz(waiting);
            waiting ^= 0x80000000U >> index;
            const ag_item *item = &items[index];
            int top = ag_maxi(item->top, painter.top);
            int bottom = ag_mini(item->bottom, painter.bottom);
            if (top < bottom && (only_stage < 0 || (int)kinds[item->kind].stage == only_stage)) {
                uint32_t before = clock ? clock() : 0;
                kinds[item->kind].paint(&painter, item, top, bottom);
                if (clock) {
                    spent[kinds[item->kind].stage] += clock() - before;
                }
            }
        }
    }
}

void ag_paint(const ag_list *list, const ag_band *band, const ag_kernels *kernels) {
    paint(list, band, kernels, NULL, NULL, -1);
}

void ag_paint_timed(const ag_list *list, const ag_band *band, const ag_kernels *kernels,
                    uint32_t (*clock)(void), uint32_t spent[AG_STAGE_COUNT]) {
    paint(list, band, kernels, clock, spent, -1);
}

void ag_paint_stage(const ag_list *list, const ag_band *band, const ag_kernels *kernels,
                    ag_stage stage) {
    paint(list, band, kernels, NULL, NULL, (int)stage);
}
