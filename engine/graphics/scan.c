#include "afterglow/scan.h"

#include "item.h"

/* Of the first row that the layout holds. */
static int parity(ag_layout layout) { return layout.rows == AG_ODD_ROWS; }

static int stored_x(ag_layout layout, int x) { return layout.half_width ? (x + 1) >> 1 : x; }

/* The first stored row that is at or below a row of the panel. */
static int stored_y(ag_layout layout, int y) {
    return layout.rows == AG_ALL_ROWS ? y : (y + 1 - parity(layout)) >> 1;
}

static int panel_y(ag_layout layout, int y) {
    return layout.rows == AG_ALL_ROWS ? y : 2 * y + parity(layout);
}

ag_rect ag_layout_rect(ag_layout layout, ag_rect on_panel) {
    return (ag_rect){stored_x(layout, on_panel.left), stored_y(layout, on_panel.top),
                     stored_x(layout, on_panel.right), stored_y(layout, on_panel.bottom)};
}

/* A stored pixel's centre stands for the centre of the first of the panel's pixels that it fills.
 */
ag_point ag_layout_point(ag_layout layout, ag_point on_panel) {
    const int half_px = AG_SUBPIXELS / 2;
    if (layout.half_width) {
        on_panel.x = (on_panel.x + half_px) >> 1;
    }
    if (layout.rows != AG_ALL_ROWS) {
        on_panel.y = (on_panel.y + half_px - parity(layout) * AG_SUBPIXELS) >> 1;
    }
    return on_panel;
}

void ag_layout_camera(ag_layout layout, ag_camera *camera) {
    ag_rect area = camera->area;
    ag_point centre =
        ag_layout_point(layout, (ag_point){(area.left + area.right) * AG_SUBPIXELS / 2,
                                           (area.top + area.bottom) * AG_SUBPIXELS / 2});
    camera->basis.right = ag_scale(camera->basis.right, layout.half_width ? 0.5F : 1);
    camera->basis.up = ag_scale(camera->basis.up, layout.rows == AG_ALL_ROWS ? 1 : 0.5F);
    camera->area = ag_layout_rect(layout, area);
    ag_camera_begin(camera);
    camera->centre_sub = ag_v2((float)centre.x, (float)centre.y);
}

ag_band ag_layout_band(ag_layout layout, const ag_band *panel) {
    int top = stored_y(layout, panel->top);
    ag_band stored = {panel->pixels, panel->stride_px, top,
                      stored_y(layout, panel->top + panel->rows) - top};
    if (layout.rows != AG_ALL_ROWS && !layout.packed && stored.rows > 0) {
        stored.pixels += (panel_y(layout, top) - panel->top) * panel->stride_px;
        stored.stride_px *= 2;
    }
    return stored;
}

void ag_scanline_pass(ag_layout layout, const ag_band *stored, int width_px, int intensity,
                      const ag_kernels *kernels) {
    if (!AG_SCANLINES || intensity <= 0 || layout.rows == AG_EVEN_ROWS) {
        return;
    }
    int step = layout.rows == AG_ALL_ROWS ? 2 : 1;
    for (int y = !(panel_y(layout, stored->top) & 1); y < stored->rows; y += step) {
        kernels->darken(stored->pixels + y * stored->stride_px, width_px,
                        (ag_colour)ag_mini(intensity, AG_SCANLINES_BLACK));
    }
}

/* From the right, so that `out` may be `pixels`. */
AG_KERNEL void widen(ag_colour *out, const ag_colour *pixels, int width_px) {
    enum { TURN_PX = 16 }; /* as stored */
    unsigned turns = (unsigned)width_px / (2 * TURN_PX);
    for (unsigned x = (unsigned)width_px; x-- > turns * 2 * TURN_PX;) {
        out[x] = pixels[x / 2];
    }
    uint32_t doubler = 0x10001;
    AG_OPAQUE(doubler); /* one multiply, and not a shift and an add */
    ag_pixel_pair *pairs = (ag_pixel_pair *)out + turns * TURN_PX;
    for (pixels += turns * TURN_PX; turns > 0; turns--) {
        pixels -= TURN_PX;
        pairs -= TURN_PX;
#pragma GCC unroll 16
        for (int i = TURN_PX - 1; i >= 0; i--) {
            pairs[i] = pixels[i] * doubler;
        }
    }
}

void ag_scan_out(ag_layout layout, const ag_band *stored, const ag_band *panel, int width_px) {
    /* From the bottom, so that a packed row moves before another lands on it. */
    int first = stored_y(layout, panel->top);
    for (int y = stored_y(layout, panel->top + panel->rows) - 1; y >= first; y--) {
        const ag_colour *from = stored->pixels + (y - stored->top) * stored->stride_px;
        ag_colour *out = panel->pixels + (panel_y(layout, y) - panel->top) * panel->stride_px;
        if (layout.half_width) {
            widen(out, from, width_px);
        } else if (out != from) {
            ag_kernels_best()->copy(out, from, width_px);
        }
    }
}

typedef struct {
    int width_px, intensity;
} pass;

static void paint_pass(const void *data, const ag_band *rows, const ag_kernels *kernels) {
    const pass *asked = data;
    ag_scanline_pass((ag_layout){0}, rows, asked->width_px, asked->intensity, kernels);
}

void ag_draw_scanlines(ag_list *list, int intensity) {
    pass *asked = ag_draw_custom(list, 0, list->height_px, paint_pass, sizeof *asked);
    if (asked) {
        *asked = (pass){list->width_px, intensity};
    }
}

typedef struct {
    ag_list picture;
    ag_layout layout;
    int panel_width_px, pass_intensity;
    _Alignas(8) uint8_t memory[];
} placed_layer;

static void paint_layer(const void *data, const ag_band *rows, const ag_kernels *kernels) {
    const placed_layer *layer = data;
    const ag_band stored = ag_layout_band(layer->layout, rows);
    ag_paint(&layer->picture, &stored, kernels);
    ag_scanline_pass(layer->layout, &stored, layer->picture.width_px, layer->pass_intensity,
                     kernels);
    ag_scan_out(layer->layout, &stored, rows, layer->panel_width_px);
}

static ag_list_desc picture_of(const ag_layer_desc *layer, int width_px, int height_px) {
    enum { USUAL_BAND_ROWS = 32 };
    return (ag_list_desc){stored_x(layer->layout, width_px),
                          ag_maxi(stored_y(layer->layout, height_px), 1), layer->max_items,
                          layer->data_bytes, stored_y(layer->layout, USUAL_BAND_ROWS)};
}

size_t ag_layer_bytes(const ag_layer_desc *layer, int width_px, int height_px) {
    enum { CUSTOM_BYTES = 16 }; /* what ag_draw_custom adds, with rounding */
    ag_list_desc desc = picture_of(layer, width_px, height_px);
    return CUSTOM_BYTES + sizeof(placed_layer) + ag_list_bytes(&desc);
}

ag_list *ag_draw_layer(ag_list *list, const ag_layer_desc *layer) {
    ag_list_desc desc = picture_of(layer, list->width_px, list->height_px);
    placed_layer *placed = ag_draw_custom(list, 0, list->height_px, paint_layer,
                                          sizeof *placed + ag_list_bytes(&desc));
    if (!placed) {
        return NULL;
    }
    placed->layout = layer->layout;
    placed->panel_width_px = list->width_px;
    placed->pass_intensity = layer->by_inks ? 0 : layer->intensity;
    ag_list_init(&placed->picture, &desc, placed->memory);
    if (AG_SCANLINES && layer->by_inks && layer->layout.rows != AG_EVEN_ROWS) {
        ag_list_dim_rows(&placed->picture, layer->layout.rows == AG_ALL_ROWS ? 2 : 1, 1,
                         layer->intensity);
    }
    return &placed->picture;
}
