#include "../tanks.h"
#include "shell.h"

/* A name never changes its meaning. */
#define VALUE(name, member, low, high)                                                             \
    { name, AG_FIELD_INT, offsetof(tk_script, member), 0, 1, false, low, high }

enum { FASTEST = TK_BULLET_PX * TK_SUBPIXELS - 1, SLOWEST_TICKS = 3600 };

static const ag_field fields[] = {
    {"controls", AG_FIELD_BITS, offsetof(tk_script, controls), sizeof(uint32_t), 2, false, 0, 0},
    VALUE("running", running, 0, 1),
    VALUE("match", match, 0, 1e9F),
    VALUE("mode", mode, 0, TK_MODES - 1),
    VALUE("seat", seat, 0, 1),
    VALUE("link", link, 0, AG_LINK_STATUSES - 1),
    VALUE("paused", paused, 0, 1),
    VALUE("cursor", cursor, 0, 15),
    VALUE("beeps", beeps, 0, 1e9F),
    VALUE("skill", skill, 0, TK_SKILLS - 1),
    VALUE("device", device, 0, AG_DEVICE_COUNT - 1),
    VALUE("wires", wires, 0, 255),
    VALUE("can_quit", can_quit, 0, 1),
    VALUE("typing", typing, 0, 1),
    VALUE("tank_speed", tuning.tank_speed, 0, FASTEST),
    VALUE("bullet_speed", tuning.bullet_speed, 0, FASTEST),
    VALUE("shot_gap_ticks", tuning.shot_gap_ticks, 0, SLOWEST_TICKS),
    VALUE("reload_ticks", tuning.reload_ticks, 0, SLOWEST_TICKS),
};

const ag_schema tk_script_schema = {fields, AG_COUNT(fields), sizeof(tk_script)};

static void start(void *state, const ag_start *how) { tk_director_start(state, how); }

static void direct(void *state, const ag_input *input, ag_requests *requests) {
    tk_direct(state, input, requests);
}

static void step(void *any, ag_content content, ag_cues *cues) {
    tk_state *state = any;
    (void)content;
    if (state->match_shown != state->script.match) {
        state->match_shown = state->script.match;
        tk_match_start(&state->match, &state->script.tuning);
        tk_show_start(&state->show);
    }
    if (state->script.running) {
        tk_match_step(&state->match, state->script.controls);
    }
    tk_present(state, cues);
}

static uint32_t hash(const void *state) { return tk_match_hash(&((const tk_state *)state)->match); }

static const char *scene_now(const void *any) {
    static const char *const phases[] = {"ready", "countdown", "fight", "fight", "result"};
    const tk_state *state = any;
    return tk_menu_is_open(&state->script) ? "menu" : phases[state->match.phase];
}

static void draw(const void *state, ag_content content, void *art, ag_list *list, int view) {
    (void)content;
    tk_draw(state, art, list, view == 1);
}

const ag_game tk_game = {
    .name = "tanks",
    .summary = "a tank duel for one or two",
    .rules_version = TK_RULES_VERSION,
    .scenes = tk_scene_names,
    .script = &tk_script_schema,
    .state_bytes = sizeof(tk_state),
    .sounds = tk_sounds,
    .sound_count = TK_SOUNDS,
    .start = start,
    .direct = direct,
    .step = step,
    .hash = hash,
    .scene_now = scene_now,
    .usual_size_px = 5 * TK_COLUMNS,
    .least_size_px = 2 * TK_COLUMNS,
    .most_size_px = 2160,
    .screen = tk_screen_for,
    .art_bytes = tk_art_bytes,
    .art_init = tk_art_init,
    .draw = draw,
    .views = 2,
    .versus = &tk_versus,
};
