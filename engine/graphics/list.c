#include "item.h"

/* A line's kernel may look this many rows past the line's end. */
enum { SPARE_ROWS = 8 };

static int bin_rows(const ag_list_desc *desc) {
    return ag_maxi(desc->band_rows, (desc->height_px + AG_MAX_BINS - 1) / AG_MAX_BINS);
}

static uint32_t bins_per_row(const ag_list_desc *desc) {
    return (uint32_t)((0x10000 + bin_rows(desc) - 1) / bin_rows(desc));
}

static int bin_count(const ag_list_desc *desc) {
    return (int)((uint32_t)(desc->height_px - 1) * bins_per_row(desc) >> 16) + 1;
}

static size_t bin_bytes(int bins, int items) {
    return (size_t)bins * (size_t)((items + 31) / 32) * sizeof(uint32_t);
}

size_t ag_list_bytes(const ag_list_desc *desc) {
    enum { ROUNDING_BYTES = 4 * 8 };
    return (size_t)desc->max_items * sizeof(ag_item) + bin_bytes(bin_count(desc), desc->max_items) +
           (size_t)desc->height_px + SPARE_ROWS + desc->data_bytes + ROUNDING_BYTES;
}

void ag_list_init(ag_list *list, const ag_list_desc *desc, void *memory) {
    ag_pool pool = ag_pool_over(memory, ag_list_bytes(desc));
    *list = (ag_list){
        .width_px = desc->width_px,
        .height_px = desc->height_px,
        .count = desc->max_items, /* so that beginning clears every bin */
        .last_viewport = AG_MAX_VIEWPORTS - 1,
        .max_items = desc->max_items,
        .bin_count = bin_count(desc),
        .bins_per_row = bins_per_row(desc),
    };
    list->items = ag_pool_take(&pool, (size_t)desc->max_items * sizeof(ag_item));
    list->bins = ag_pool_take(&pool, bin_bytes(list->bin_count, desc->max_items));
    list->row_is_dim = ag_pool_take(&pool, (size_t)desc->height_px + SPARE_ROWS);
    list->data = ag_pool_over(ag_pool_take(&pool, desc->data_bytes), desc->data_bytes);
    ag_list_dim_rows(list, 3, 1, 0);
    ag_list_begin(list);
}

static void find_plain_area(ag_list *list) {
    ag_rect area = ag_list_inset(list, AG_SMOOTH_MARGIN);
    bool thin = list->line_width <= AG_THIN_WIDTH;
    list->plain_corner = (ag_point){area.left, area.top};
    list->plain_width = thin ? (unsigned)ag_maxi(area.right - area.left, 0) : 0;
    list->plain_height = (unsigned)ag_maxi(area.bottom - area.top, 0);
}

static void set_clip(ag_list *list, ag_rect clip) {
    list->clip = list->viewports[list->viewport] = clip;
    find_plain_area(list);
}

void ag_list_begin(ag_list *list) {
    __builtin_memset(list->bins, 0, bin_bytes(list->bin_count, list->count));
    list->count = 0;
    list->dropped = 0;
    list->wanted_field = list->field = AG_ALL_ROWS;
    list->data.used = 0;
    list->line_width = AG_SUBPIXELS;
    list->pen_px = 1;
    list->viewport = 0;
    set_clip(list, (ag_rect){0, 0, list->width_px, list->height_px});
}

void ag_list_viewport(ag_list *list, ag_rect area) {
    ag_rect clip;
    clip.left = ag_clampi(area.left, 0, list->width_px);
    clip.top = ag_clampi(area.top, 0, list->height_px);
    clip.right = ag_clampi(area.right, clip.left, list->width_px);
    clip.bottom = ag_clampi(area.bottom, clip.top, list->height_px);
    if (list->viewport == list->last_viewport) {
        list->dropped++;
        return;
    }
    list->viewport++;
    set_clip(list, clip);
}

void ag_list_whole_screen(ag_list *list) { ag_list_viewport(list, list->viewports[0]); }

static void set_line_width(ag_list *list, int subpixels) {
    list->line_width = subpixels;
    list->pen_px = (subpixels + AG_SUBPIXELS / 2) / AG_SUBPIXELS;
    find_plain_area(list);
}

void ag_list_line_width(ag_list *list, float width_px) {
    set_line_width(list, ag_round(ag_clamp(width_px, 1, 100) * AG_SUBPIXELS));
}

void ag_list_branch(ag_list *branch, const ag_list *list, int viewport, int line_width) {
    *branch = (ag_list){.width_px = list->width_px,
                        .height_px = list->height_px,
                        .viewport = viewport,
                        .last_viewport = viewport};
    const size_t steady = offsetof(ag_list, items);
    __builtin_memcpy((char *)branch + steady, (const char *)list + steady, sizeof *list - steady);
    set_clip(branch, list->viewports[viewport]);
    set_line_width(branch, line_width);
}

void ag_list_dim_rows(ag_list *list, int pitch_px, int dim_px, int intensity) {
    pitch_px = ag_clampi(pitch_px, 1, AG_MAX_SIZE_PX);
    intensity = ag_clampi(intensity, 0, 255);
    if (pitch_px == list->dim_pitch_px && dim_px == list->dim_rows_px &&
        intensity == list->dim_intensity) {
        return;
    }
    list->dim_pitch_px = pitch_px;
    list->dim_rows_px = dim_px;
    list->dim_intensity = intensity;
    list->last_ink = list->last_ink_dimmed = AG_BLACK;
    uint8_t *is_dim = list->row_is_dim;
    const int rows = list->height_px + SPARE_ROWS;
    __builtin_memset(is_dim, 0, (size_t)rows);
    for (int first = pitch_px - ag_clampi(dim_px, 0, pitch_px); first < ag_mini(pitch_px, rows);
         first++) {
        for (int y = first; y < rows; y += pitch_px) {
            is_dim[y] = 1;
        }
    }
    for (int value = 0; intensity > 0 && value < AG_COUNT(list->dim_green); value++) {
        int dimmed = (value * (255 - intensity) + 127) / 255;
        list->dim_green[value] = AG_565(0, dimmed, 0);
        if (value < AG_COUNT(list->dim_red)) {
            list->dim_red[value] = AG_565(dimmed, 0, 0);
            list->dim_blue[value] = AG_565(0, 0, dimmed);
        }
    }
}

void *ag_list_add_data(ag_list *list, ag_item_kind kind, int top, int bottom, size_t bytes) {
    void *data = ag_pool_take(&list->data, bytes);
    if (!data) {
        list->dropped++;
        return NULL;
    }
    ag_item *item = ag_list_add(list, kind, top, bottom, AG_BLACK, AG_SOLID);
    if (!item) {
        return NULL;
    }
    item->data = data;
    return data;
}

/* Of 32 items. Some that were set aside for later may never have been drawn. */
static uint32_t items_in_use(const ag_list *list, int first) {
    const uint32_t *bins = list->bins + first / 32 * list->bin_count;
    uint32_t in_use = 0;
    for (int bin = 0; bin < list->bin_count; bin++) {
        in_use |= bins[bin];
    }
    return in_use;
}

ag_load ag_list_load(const ag_list *list) {
    ag_load load = {0};
    uint32_t in_use = 0;
    for (int i = 0; i < list->count; i++) {
        in_use = i % 32 ? in_use >> 1 : items_in_use(list, i);
        if (!(in_use & 1)) {
            continue;
        }
        const ag_item *item = &list->items[i];
        if (item->kind >= AG_ITEM_SHALLOW_LINE && item->kind <= AG_ITEM_WIDE_LINE) {
            float slope = (float)item->line.slope * 0x1p-16F;
            int length_px = ag_round((float)item->line.steps * ag_sqrt(1 + slope * slope));
            load.line_px += length_px;
            load.smooth_line_px += ag_item_style(item) == AG_SMOOTH ? length_px : 0;
        }
        load.glyphs += item->kind == AG_ITEM_GLYPH;
    }
    return load;
}
