/* Fonts, stripes and textures, with the dimmed copies that make scanlines free. */
#include "view.h"

enum { SMALL_PX = 7, LARGE_PX = 10, FACE_PIXELS = TC_FACES * TC_TEXELS };

static int pixel_count(int zoom) { return FACE_PIXELS + TC_STRIPES * TC_WIDTH * zoom; }

static size_t pixel_bytes(int zoom) { return 2 * (size_t)pixel_count(zoom) * sizeof(ag_colour); }

size_t tc_art_bytes(int zoom) {
    return sizeof(tc_art) + 8 + pixel_bytes(zoom) + ag_font_bytes(SMALL_PX * zoom) +
           ag_font_bytes(LARGE_PX * zoom);
}

void tc_art_init(tc_art *art, int zoom) {
    ag_pool pool = ag_pool_over(art, tc_art_bytes(zoom));
    ag_pool_take(&pool, sizeof *art);
    *art = (tc_art){.zoom = zoom, .intensity = -1};
    art->pixels = ag_pool_take(&pool, pixel_bytes(zoom));
    ag_font_init(&art->small, SMALL_PX * zoom, 6 * zoom, &pool);
    ag_font_init(&art->large, LARGE_PX * zoom, 9 * zoom + 1, &pool);
    for (int face = 0; face < TC_FACES; face++) {
        ag_colour *texels = art->pixels + face * TC_TEXELS;
        for (int i = 0; i < TC_TEXELS; i++) {
            texels[i] = tc_face_colour(face, i % TC_TEXTURE_PX, i / TC_TEXTURE_PX);
        }
        art->faces[face] = (ag_image){texels, TC_TEXTURE_PX, TC_TEXTURE_PX, TC_TEXTURE_PX,
                                      .dim_pixels = texels + pixel_count(zoom)};
    }
    __builtin_memset(art->pixels + FACE_PIXELS, 0,
                     (size_t)(pixel_count(zoom) - FACE_PIXELS) * sizeof(ag_colour));
    tc_art_prepare(art, false, AG_SCANLINES_USUAL);
}

static void make_stripes(tc_art *art) {
    int panel_px = TC_WIDTH * art->zoom;
    int step = art->half_width ? 2 : 1;
    for (int stripe = 0; stripe < TC_STRIPES; stripe++) {
        ag_colour *row = art->pixels + FACE_PIXELS + stripe * panel_px;
        for (int x = 0; x < panel_px; x += step) {
            bool in_outline = x == 0 || x == panel_px - 1;
            row[x / step] =
                in_outline ? AG_WHITE : tc_stripe_colour((tc_stripe)stripe, x, art->zoom);
        }
        art->stripes[stripe] =
            (ag_image){row, panel_px / step, 1, 0, .dim_pixels = row + pixel_count(art->zoom)};
    }
}

void tc_art_prepare(tc_art *art, bool half_width, int intensity) {
    bool new_stripes = half_width != art->half_width || art->intensity < 0;
    if (new_stripes) {
        art->half_width = half_width;
        make_stripes(art);
    }
    if (new_stripes || intensity != art->intensity) {
        int count = pixel_count(art->zoom);
        art->intensity = intensity;
        ag_darken(art->pixels + count, art->pixels, count, intensity);
    }
}
