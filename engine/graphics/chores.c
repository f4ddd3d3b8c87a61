/* Starts chores, and sets aside a stretch of the list for drawing that is left for later. */
#include "item.h"

void ag_list_add_chore(ag_list *list, ag_chore *chore, int ready_rows) {
    if (list->put_off && list->put_off(list->port, chore, ready_rows)) {
        return;
    }
    while (chore->step(chore) != AG_CHORE_DONE) {
    }
    list->dropped += chore->dropped;
}

typedef struct {
    ag_chore chore;
    const ag_list *list;
    void (*draw)(ag_list *list, const void *data);
    int first_item, end_item, viewport, line_width;
    _Alignas(8) uint8_t data[];
} stretch;

_Static_assert(sizeof(stretch) + 7 <= AG_LATER_DATA_BYTES, "with the pool's rounding");

static int draw_stretch(ag_chore *chore) {
    const stretch *later = (const stretch *)chore;
    ag_list own;
    ag_list_branch(&own, later->list, later->viewport, later->line_width);
    own.count = later->first_item;
    own.max_items = later->end_item;
    later->draw(&own, later->data);
    chore->dropped = own.dropped;
    return AG_CHORE_DONE;
}

/* Each word of the bins serves 32 items, and two cores must never share one. */
static int whole_words(const ag_list *list, int items) {
    return ag_mini((items + 31) & ~31, list->max_items);
}

/* A band's painter reads the whole of each bin that it touches. */
static int rows_above_bin_of(const ag_list *list, int row) {
    uint32_t bin = (uint32_t)row * list->bins_per_row >> 16;
    return (int)(((bin << 16) + list->bins_per_row - 1) / list->bins_per_row);
}

void ag_draw_later(ag_list *list, const ag_later *later) {
    stretch *kept = ag_pool_take(&list->data, sizeof *kept + later->data_bytes);
    if (!kept || list->viewport + 2 > list->last_viewport) {
        list->dropped++;
        return;
    }
    const ag_rect clip = list->clip;
    ag_list_viewport(list,
                     (ag_rect){clip.left, ag_maxi(clip.top, later->top), clip.right, clip.bottom});
    int first_item = whole_words(list, list->count);
    list->count = whole_words(list, first_item + ag_clampi(later->max_items, 0, list->max_items));
    *kept = (stretch){{draw_stretch, 0}, list,           later->draw,     first_item,
                      list->count,       list->viewport, list->line_width};
    if (later->data_bytes > 0) {
        __builtin_memcpy(kept->data, later->data, later->data_bytes);
    }
    ag_list_add_chore(list, &kept->chore, rows_above_bin_of(list, list->clip.top));
    ag_list_viewport(list, clip);
}
