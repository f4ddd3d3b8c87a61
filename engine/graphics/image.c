/* Sprites. */
#include "afterglow/image.h"

#include "item.h"

/* The part of an image that shows, and where. */
typedef struct {
    ag_image image;
    int left;
} sprite;

enum { SCRATCH_PX = 64 };

void ag_darken(ag_colour *out, const ag_colour *pixels, int count, int intensity) {
    ag_kernels_best()->copy(out, pixels, count);
    ag_kernels_best()->darken(out, count, (ag_colour)ag_clampi(intensity, 0, 255));
}

static inline ag_image part_of(ag_image image, int left, int top, int width_px, int height_px) {
    int skipped = top * image.stride_px + left;
    image.pixels += skipped;
    image.dim_pixels = image.dim_pixels ? image.dim_pixels + skipped : NULL;
    image.width_px = width_px;
    image.height_px = height_px;
    return image;
}

ag_image ag_image_cell(const ag_image *sheet, int cell_width_px, int cell_height_px, int index) {
    int columns = cell_width_px > 0 && cell_height_px > 0 ? sheet->width_px / cell_width_px : 0;
    if (index < 0 || columns <= 0 || index / columns >= sheet->height_px / cell_height_px) {
        return (ag_image){0};
    }
    return part_of(*sheet, index % columns * cell_width_px, index / columns * cell_height_px,
                   cell_width_px, cell_height_px);
}

void ag_draw_image(ag_list *list, const ag_image *image, int left, int top, ag_style style) {
    if (left >= list->clip.right || top >= list->clip.bottom) {
        return;
    }
    ag_rect area =
        ag_list_clipped(list, (ag_rect){left, top, left + image->width_px, top + image->height_px});
    if (area.left >= area.right || area.top >= area.bottom) {
        return;
    }
    bool plain = style == AG_SOLID && !image->keyed && (image->dim_pixels || !list->dim_intensity);
    ag_item_kind kind = plain ? AG_ITEM_IMAGE : AG_ITEM_MIXED_IMAGE;
    sprite *placed = ag_list_add_data(list, kind, area.top, area.bottom, sizeof *placed);
    if (placed) {
        list->items[list->count - 1].mode |= (uint8_t)style;
        *placed = (sprite){part_of(*image, area.left - left, area.top - top, area.right - area.left,
                                   area.bottom - area.top),
                           area.left};
    }
}

void ag_paint_image(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const sprite *placed = item->data;
    const ag_image *image = &placed->image;
    const ag_colour *sources[2] = {image->pixels, image->pixels};
    if (painter->list->dim_intensity) {
        sources[1] = image->dim_pixels;
    }
    if (image->stride_px == 0) {
        /* Rows that are a pitch apart are dim alike. */
        int pitch_px = sources[0] == sources[1] ? 1 : painter->list->dim_pitch_px;
        for (int y = top; y < ag_mini(top + pitch_px, bottom); y++) {
            painter->kernels->copy_down(ag_painter_row(painter, y) + placed->left,
                                        sources[painter->row_is_dim[y]], image->width_px,
                                        (bottom - y + pitch_px - 1) / pitch_px,
                                        pitch_px * painter->stride_px);
        }
        return;
    }
    for (int y = top; y < bottom; y++) {
        painter->kernels->copy(ag_painter_row(painter, y) + placed->left,
                               sources[painter->row_is_dim[y]] + (y - item->top) * image->stride_px,
                               image->width_px);
    }
}

/* `shown` is `pixels`, or their dimmed copy. A keyed and added run fits the scratch. */
static void mix_run(const ag_kernels *kernels, ag_colour *out, const ag_colour *shown,
                    const ag_colour *pixels, int count, const ag_image *image, bool added) {
    if (image->keyed && added) {
        _Alignas(4) ag_colour light[SCRATCH_PX] = {0};
        kernels->copy_keyed(light, shown, pixels, count, image->key);
        kernels->add_pixels(out, light, count);
    } else if (image->keyed) {
        kernels->copy_keyed(out, shown, pixels, count, image->key);
    } else {
        (added ? kernels->add_pixels : kernels->copy)(out, shown, count);
    }
}

void ag_paint_mixed_image(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const sprite *placed = item->data;
    const ag_image *image = &placed->image;
    const ag_kernels *kernels = painter->kernels;
    const bool added = ag_item_style(item) != AG_SOLID;
    const int intensity = painter->list->dim_intensity;
    for (int y = top; y < bottom; y++) {
        bool dim = intensity && painter->row_is_dim[y];
        bool too_bright = dim && !image->dim_pixels;
        int skipped = (y - item->top) * image->stride_px;
        int run_px = too_bright || (added && image->keyed) ? SCRATCH_PX : image->width_px;
        ag_colour *out = ag_painter_row(painter, y) + placed->left;
        for (int x = 0; x < image->width_px; x += run_px) {
            _Alignas(4) ag_colour darkened[SCRATCH_PX];
            int count = ag_mini(image->width_px - x, run_px);
            const ag_colour *pixels = image->pixels + skipped + x;
            const ag_colour *shown = pixels;
            if (too_bright) {
                kernels->copy(darkened, pixels, count);
                kernels->darken(darkened, count, (ag_colour)intensity);
                shown = darkened;
            } else if (dim) {
                shown = image->dim_pixels + skipped + x;
            }
            mix_run(kernels, out + x, shown, pixels, count, image, added);
        }
    }
}
