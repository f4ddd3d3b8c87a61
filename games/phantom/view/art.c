/* What is too slow to make in every frame: fonts, the sky and the canopy's runs. */
#include "view.h"

/* In layout units. At size 240 they halve to whole pixels. */
static const struct { int height, advance; } font_sizes[PH_FONTS] = {{12, 10}, {17, 14}, {28, 24}};

enum { SMALLEST_LEGIBLE_PX = 7, TINT_STEPS = 48, MENU_SKY_KIND = PH_NEBULA, MENU_SKY_SEED = 12 };

static int font_height_px(int font, int size_px) {
    return ag_maxi((font_sizes[font].height * size_px + 240) / 480, SMALLEST_LEGIBLE_PX);
}

ag_list_desc ph_screen_for(int size_px) {
    return (ag_list_desc){.width_px = size_px,
                          .height_px = size_px,
                          .max_items = size_px <= 480 ? 1248 : 4000,
                          .data_bytes = ag_sky_data_bytes(size_px, size_px) +
                                        ag_sky_data_bytes(size_px / 3, size_px / 7) +
                                        AG_GLOW_DATA_BYTES + AG_LATER_DATA_BYTES + sizeof(ph_view),
                          .band_rows = 30};
}

static size_t own_bytes(void) { return (sizeof(ph_art) + 7) & ~(size_t)7; }

size_t ph_art_bytes(int size_px) {
    size_t bytes =
        own_bytes() + ag_glow_bake_bytes() + (size_px == 480 ? 0 : ag_glow_bytes(size_px));
    for (int font = 0; font < PH_FONTS; font++) {
        bytes += ag_font_bytes(font_height_px(font, size_px));
    }
    return bytes;
}

void ph_art_init(ph_art *art, int size_px) {
    __builtin_memset(art, 0, sizeof *art);
    art->size_px = size_px;
    ag_pool pool = ag_pool_over((uint8_t *)art + own_bytes(), ph_art_bytes(size_px) - own_bytes());
    for (int font = 0; font < PH_FONTS; font++) {
        ag_font_init(&art->fonts[font], font_height_px(font, size_px),
                     font_sizes[font].advance * size_px / 480, &pool);
    }
    art->drawing_memory =
        ag_pool_over(ag_pool_take(&pool, ag_glow_bake_bytes()), ag_glow_bake_bytes());
    art->canopy_memory = pool;
}

void ph_art_use_canopy(ph_art *art, const ag_glow *baked) {
    art->guest_canopy = baked;
    art->fitted_from = NULL;
}

void ph_art_use_drawing(ph_art *art, const ph_canopy_drawing *drawing) {
    bool in_use = art->guest_canopy == &art->drawing;
    if (drawing &&
        (!in_use || __builtin_memcmp(drawing->crc, art->drawing_crc, sizeof drawing->crc) != 0)) {
        ag_pool pool = art->drawing_memory;
        __builtin_memcpy(art->drawing_crc, drawing->crc, sizeof drawing->crc);
        ag_glow_bake(&art->drawing, drawing->shades, drawing->regions, &pool);
        ph_art_use_canopy(art, &art->drawing);
    } else if (!drawing && in_use) {
        ph_art_use_canopy(art, NULL);
    }
}

const ag_glow *ph_art_prepare_canopy(ph_art *art, int ship) {
    const ag_glow *baked = art->guest_canopy ? art->guest_canopy : ph_canopies[ship];
    if (baked && baked != art->fitted_from) {
        ag_pool pool = art->canopy_memory;
        art->fitted_from = ag_glow_fit(&art->canopy, baked, art->size_px, &pool) ? baked : NULL;
    }
    return baked && art->fitted_from ? &art->canopy : NULL;
}

void ph_art_prepare_sky(ph_art *art, const ph_script *script, float redness, bool darkened,
                        const ag_list *list) {
    bool menu_sky =
        script->sortie.stage == PH_STAGE_SKY || script->sortie.stage == PH_STAGE_ATTRACT;
    int kind = menu_sky ? MENU_SKY_KIND : script->sortie.sky;
    uint32_t seed = menu_sky ? MENU_SKY_SEED : script->sortie.setup.seed;
    if (!art->has_sky || kind != art->sky_kind || seed != art->sky_seed) {
        ph_make_sky(&art->sky, art->stars, kind, seed);
        art->has_sky = true;
        art->sky_kind = kind;
        art->sky_seed = seed;
        art->ramp_tint = -1;
    }
    int tint = menu_sky ? TINT_STEPS + 1 : ag_round(ag_saturate(redness) * TINT_STEPS);
    if (tint == art->ramp_tint && darkened == art->ramp_darkened) {
        return;
    }
    art->ramp_tint = tint;
    art->ramp_darkened = darkened;
    ag_vec3 stops[PH_SKY_STOPS];
    ph_sky_colours(stops, kind, seed);
    for (int i = 0; i < PH_SKY_STOPS; i++) {
        float height = (float)i / (PH_SKY_STOPS - 1);
        /* Menus are amber on blue. Red stays under half, where the canopy's kernel is quickest. */
        ag_vec3 cool = {1 + 62 * height * height, 3 + 52 * height * height + 16 * height,
                        10 + 122 * height};
        ag_vec3 red = {10 + 116 * ag_min(height * 1.25F, 1), 14 * height * height, 3 + 8 * height};
        stops[i] = menu_sky ? cool : ag_mix3(stops[i], red, (float)tint / TINT_STEPS);
        stops[i] = ag_scale(stops[i], darkened ? 0.35F : 1);
    }
    ag_sky_ramp_fill(&art->ramp, stops, PH_SKY_STOPS, list);
}
