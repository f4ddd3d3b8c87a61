#include "phantom.h"

#include "view/view.h"

static void start(void *state, const ag_start *how) { ph_director_start(state, how); }

static void direct(void *state, const ag_input *input, ag_requests *requests) {
    ph_direct(state, input, requests);
}

static void step(void *state, ag_content content, ag_cues *cues) {
    (void)content;
    ph_state *game = state;
    ph_show_step(&game->show, &game->flight, &game->script, cues);
}

static uint32_t hash(const void *state) {
    return ph_flight_hash(&((const ph_state *)state)->flight);
}

static bool accepts(ag_content content) {
    return content.count == sizeof(ph_canopy_drawing) &&
           __builtin_memcmp(content.bytes, PH_DRAWING_TAG, sizeof PH_DRAWING_TAG - 1) == 0;
}

static const char *scene_now(const void *state) { return ph_scene_now(state); }

static void art_init(void *art, int size_px) { ph_art_init(art, size_px); }
static void use_glow(void *art, const ag_glow *baked) { ph_art_use_canopy(art, baked); }
static void draw(const void *state, ag_content content, void *art, ag_list *list, int view) {
    ph_art_use_drawing(art, content.count ? (const ph_canopy_drawing *)content.bytes : NULL);
    ph_draw_frame(state, art, list, view == 1);
}

const ag_game ph_game = {
    .name = "phantom",
    .summary = "a tournament of missile duels",
    .rules_version = 1,
    .save_version = PH_SAVE_VERSION,
    .scenes = ph_scene_names,
    .showcase_scene = PH_SCREEN_FLIGHT,
    .script = &ph_script_schema,
    .state_bytes = sizeof(ph_state),
    .sounds = ph_sounds,
    .sound_count = PH_SOUNDS,
    .start = start,
    .direct = direct,
    .step = step,
    .hash = hash,
    .accepts = accepts,
    .scene_now = scene_now,
    .usual_size_px = 480,
    .least_size_px = 240,
    .most_size_px = 2160,
    .screen = ph_screen_for,
    .art_bytes = ph_art_bytes,
    .art_init = art_init,
    .use_glow = use_glow,
    .draw = draw,
    .views = 2,
    .versus = &ph_versus,
};
