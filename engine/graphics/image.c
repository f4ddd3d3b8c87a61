/* Sprites. */
#include "afterglow/image.h"

#include "item.h"

/* The part of an image that shows. */
typedef struct {
    const ag_colour *pixels, *dim_pixels;
    int stride_px, left, width_px;
} sprite;

void ag_darken(ag_colour *out, const ag_colour *pixels, int count, int intensity) {
    ag_kernels_best()->copy(out, pixels, count);
    ag_kernels_best()->darken(out, count, (ag_colour)ag_clampi(intensity, 0, 255));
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
    sprite *placed = ag_list_add_data(list, style == AG_SOLID ? AG_ITEM_IMAGE : AG_ITEM_ADDED_IMAGE,
                                      area.top, area.bottom, sizeof *placed);
    if (placed) {
        int skipped = (area.top - top) * image->stride_px + area.left - left;
        *placed = (sprite){image->pixels + skipped,
                           image->dim_pixels ? image->dim_pixels + skipped : NULL, image->stride_px,
                           area.left, area.right - area.left};
    }
}

static void add_darkened(const ag_painter *painter, ag_colour *out, const ag_colour *light,
                         int count) {
    _Alignas(4) ag_colour dim[64];
    for (int x = 0; x < count; x += AG_COUNT(dim)) {
        int part = ag_mini(count - x, AG_COUNT(dim));
        painter->kernels->copy(dim, light + x, part);
        painter->kernels->darken(dim, part, (ag_colour)painter->list->dim_intensity);
        painter->kernels->add_pixels(out + x, dim, part);
    }
}

void ag_paint_image(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const sprite *placed = item->data;
    const bool added = item->kind == AG_ITEM_ADDED_IMAGE;
    const int intensity = painter->list->dim_intensity;
    for (int y = top; y < bottom; y++) {
        bool dim = intensity && painter->row_is_dim[y];
        const ag_colour *from = (dim && placed->dim_pixels ? placed->dim_pixels : placed->pixels) +
                                (y - item->top) * placed->stride_px;
        ag_colour *out = ag_painter_row(painter, y) + placed->left;
        bool too_bright = dim && !placed->dim_pixels;
        if (!added) {
            painter->kernels->copy(out, from, placed->width_px);
            if (too_bright) {
                painter->kernels->darken(out, placed->width_px, (ag_colour)intensity);
            }
        } else if (too_bright) {
            add_darkened(painter, out, from, placed->width_px);
        } else {
            painter->kernels->add_pixels(out, from, placed->width_px);
        }
    }
}
