/* Paints the game into the pixels of a canvas. */
#include "picture.h"

#include "afterglow/paint.h"

enum { WORD_PIXELS = 8 };

typedef uint16_t word __attribute__((vector_size(WORD_PIXELS * 2), aligned(2), may_alias));

static struct {
    ag_list_desc desc;
    ag_list list;
    void *art;
    ag_band band;
    uint32_t *rgba;
} screen;

/* Returns the width to show the picture at. */
EXPORT int picture_fit(int room_width_px, int room_height_px) {
    const ag_game *game = show.game;
    ag_fit fit = ag_game_fit(game, room_width_px, room_height_px);
    ag_list_desc desc = game->screen(fit.size_px);
    if (desc.width_px != screen.desc.width_px) {
        int stride_px = (desc.width_px + 1) & ~1;
        size_t band_bytes = (size_t)(stride_px * desc.band_rows) * sizeof(ag_colour);
        size_t rgba_bytes =
            (size_t)(desc.width_px * desc.height_px + WORD_PIXELS) * sizeof *screen.rgba;
        size_t art_bytes = game->art_bytes(desc.width_px);
        size_t padding_bytes = 32; /* the pool rounds each piece up */
        ag_pool pool = spare_memory(rgba_bytes + band_bytes + art_bytes + ag_list_bytes(&desc) +
                                    padding_bytes);
        screen.desc = desc;
        screen.rgba = ag_pool_take(&pool, rgba_bytes);
        screen.band = (ag_band){.pixels = ag_pool_take(&pool, band_bytes), .stride_px = stride_px};
        screen.art = ag_pool_take(&pool, art_bytes);
        game->art_init(screen.art, desc.width_px);
        ag_list_init(&screen.list, &desc, ag_pool_take(&pool, ag_list_bytes(&desc)));
    }
    return fit.shown_width_px;
}

EXPORT int picture_width(void) { return screen.desc.width_px; }
EXPORT int picture_height(void) { return screen.desc.height_px; }
EXPORT int picture_usual_width(void) { return show.game->usual_size_px; }

EXPORT void picture_draw(int view) {
    ag_list_begin(&screen.list);
    show.game->draw(show.state, show.content, screen.art, &screen.list, view);
}

EXPORT void picture_draw_meters(float frames_per_s, float frame_ms) {
    if (show.game->draw_meters) {
        show.game->draw_meters(show.state, screen.art, &screen.list,
                               (ag_meters){frames_per_s, frame_ms});
    }
}

/* A channel's top bits fill its low ones, so that white stays white. It takes whole words, so it
 * may write into the next row. */
static void widen(uint32_t *rgba, const ag_colour *pixels, int count) {
    for (int x = 0; x < count; x += WORD_PIXELS) {
        word panel = *(const word *)(pixels + x);
        word red = (panel & 0xF8) | (panel & 0xE0) >> 5;
        word green = panel << 13 | panel >> 13 << 10 | (panel & 6) << 7;
        word blue = (panel >> 5 & 0xF8) | (panel >> 10 & 7);
        word first = red | green;
        word last = blue | 0xFF00;
        word *out = (word *)(rgba + x);
        out[0] = __builtin_shufflevector(first, last, 0, 8, 1, 9, 2, 10, 3, 11);
        out[1] = __builtin_shufflevector(first, last, 4, 12, 5, 13, 6, 14, 7, 15);
    }
}

uint32_t *picture_paint(ag_digest *digest) {
    const ag_kernels *kernels = ag_kernels_best();
    const ag_list_desc *desc = &screen.desc;
    ag_band *band = &screen.band;
    for (band->top = 0; band->top < desc->height_px; band->top += desc->band_rows) {
        band->rows = ag_mini(desc->band_rows, desc->height_px - band->top);
        ag_paint(&screen.list, band, kernels);
        if (digest) {
            ag_digest_band(digest, &screen.list, band);
        }
        for (int row = 0; row < band->rows; row++) {
            widen(screen.rgba + (band->top + row) * desc->width_px,
                  band->pixels + row * band->stride_px, desc->width_px);
        }
    }
    return screen.rgba;
}
