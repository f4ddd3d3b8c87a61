/* Items that a game paints for itself. */
#include "item.h"

typedef struct {
    ag_custom_painter *painter;
    _Alignas(8) uint8_t data[];
} custom;

void *ag_draw_custom(ag_list *list, int top, int bottom, ag_custom_painter *painter, size_t bytes) {
    top = ag_maxi(top, 0);
    bottom = ag_mini(bottom, list->height_px);
    if (top >= bottom) {
        return NULL;
    }
    custom *own = ag_list_add_data(list, AG_ITEM_CUSTOM, top, bottom, sizeof(custom) + bytes);
    if (!own) {
        return NULL;
    }
    own->painter = painter;
    return own->data;
}

void ag_paint_custom(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const custom *own = item->data;
    const ag_band rows = {ag_painter_row(painter, top), painter->stride_px, top, bottom - top};
    own->painter(own->data, &rows, painter->kernels);
}
