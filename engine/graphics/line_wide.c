/* Paints lines that are more than a pixel wide. */
#include "line.h"

/* Lights as much of pixel `at` as lies between two 16.16 coordinates. */
static inline void cover(ag_colour *pixel, int at, int32_t near, int32_t far, ag_colour ink,
                         bool solid) {
    int32_t covered = ag_mini(far, (at + 1) * 0x10000) - ag_maxi(near, at * 0x10000);
    if (!solid) {
        *pixel = ag_lit(*pixel, ag_spread_fade(ag_spread(ink), (uint32_t)covered >> 11));
    } else if (at * 0x10000 + 0x8000 >= near && at * 0x10000 + 0x8000 < far) {
        *pixel = ink;
    }
}

void ag_paint_wide_line(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const ag_line_item line = item->line;
    const ag_colour inks[2] = {item->ink, ag_dimmed(painter->list, item->ink)};
    const uint8_t *is_dim = painter->list->row_is_dim;
    const ag_rect clip = *ag_item_clip(painter, item);
    bool solid = ag_item_style(item) == AG_SOLID;
    int32_t thickness = line.thickness * 0x1000;
    if (line.direction == 0) {
        for (int y = top; y < bottom; y++) {
            ag_colour *row = ag_painter_row(painter, y);
            int32_t near = line.minor + line.slope * (y - line.major);
            int end = ag_mini((near + thickness + 0xFFFF) >> 16, clip.right);
            for (int x = ag_maxi(near >> 16, clip.left); x < end; x++) {
                cover(row + x, x, near, near + thickness, inks[is_dim[y]], solid);
            }
        }
        return;
    }
    int end_step = ag_steps_above(&line, bottom);
    for (int step = ag_steps_above(&line, top - (thickness >> 16) - 1); step < end_step; step++) {
        int32_t near = line.minor + line.slope * step;
        int x = line.major + step * line.direction;
        int end = ag_mini((near + thickness + 0xFFFF) >> 16, bottom);
        for (int y = ag_maxi(near >> 16, top); y < end; y++) {
            cover(ag_painter_row(painter, y) + x, y, near, near + thickness, inks[is_dim[y]],
                  solid);
        }
    }
}
