#include "afterglow/hash.h"
#include "view.h"

enum { MOST_ZOOM = 4, INTENSITY_STEP = 16, LABEL_ITEMS = 224 };

#define FIELD(name, member, high)                                                                  \
    { name, AG_FIELD_INT, offsetof(tc_script, member), 0, 1, false, 0, high }

static const ag_field fields[] = {
    FIELD("mode", settings[TC_MODE], TC_MODES - 1),
    FIELD("intensity", settings[TC_INTENSITY], AG_SCANLINES_BLACK),
    FIELD("method", settings[TC_METHOD], TC_METHODS - 1),
    FIELD("layout", settings[TC_LAYOUT], TC_LAYOUTS - 1),
    FIELD("cube", settings[TC_CUBE], TC_CUBES - 1),
    FIELD("chosen", chosen, TC_SETTINGS - 1),
    FIELD("labels_hidden", labels_hidden, 1),
};

static const ag_schema schema = {fields, AG_COUNT(fields), sizeof(tc_script)};

static const char *const scenes[] = {"card", "off", "on", NULL}; /* in the order of the modes */

static void start(void *state, const ag_start *how) {
    tc_script *script = state;
    script->settings[TC_MODE] = how->scene;
    script->settings[TC_INTENSITY] = AG_SCANLINES_USUAL;
}

/* Every setting goes round, so that one key can reach all of its values. */
static void change(tc_script *script, int setting, int step) {
    int32_t *value = &script->settings[setting];
    script->chosen = setting;
    if (setting == TC_INTENSITY) {
        int notch = ag_wrapi((*value + 1) / INTENSITY_STEP + step, 256 / INTENSITY_STEP + 1);
        *value = ag_mini(notch * INTENSITY_STEP, AG_SCANLINES_BLACK);
    } else {
        *value = ag_wrapi(*value + step, ag_to_int(fields[setting].high) + 1);
    }
}

static void click(tc_script *script, ag_vec2 at, int height) {
    int setting = ag_floor((at.x * TC_WIDTH - TC_MARGIN) / TC_CELL_WIDTH);
    bool on_settings = at.y * TC_WIDTH > (float)(height - 2 * TC_MARGIN - TC_CELL_HEIGHT);
    if (on_settings && !script->labels_hidden) {
        change(script, ag_clampi(setting, 0, TC_SETTINGS - 1), 1);
    } else {
        script->labels_hidden ^= 1;
    }
}

static void direct(tc_state *state, const ag_input *input, ag_requests *requests, int height) {
    static const char setting_keys[TC_SETTINGS] = {'S', 'I', 'M', 'L', 'C'};
    tc_script *script = &state->script;
    if (!state->begun) {
        state->begun = true;
        requests->chapter = ag_format("Test card");
    }
    uint32_t pressed = input->board_keys & ~state->board_keys;
    state->board_keys = input->board_keys;
    ag_input without_board = *input;
    without_board.board_keys = 0;
    ag_menu_input asked = ag_menu_read(&state->reader, &without_board);

    const char *letter = NULL;
    for (int i = 0; i < TC_SETTINGS; i++) {
        letter = asked.key == AG_KEY_LETTER(setting_keys[i]) ? &setting_keys[i] : letter;
    }
    if (letter) {
        change(script, (int)(letter - setting_keys), 1);
    } else if (asked.key == AG_KEY_ESCAPE) {
        requests->quit = true;
    } else if (asked.key == AG_KEY_LETTER('H') || asked.back || pressed & AG_BOARD_MENU) {
        script->labels_hidden ^= 1;
    } else if (asked.clicked) {
        click(script, asked.at, height);
    } else if (asked.confirm || pressed & AG_BOARD_ACTION || asked.step_y) {
        change(script, script->chosen, asked.step_y > 0 ? -1 : 1);
    } else if (asked.step_x || pressed & AG_BOARD_SHIFT) {
        script->chosen = ag_wrapi(script->chosen + (asked.step_x < 0 ? -1 : 1), TC_SETTINGS);
    }
}

static void step(void *state, ag_content content, ag_cues *cues) {
    (void)content;
    (void)cues;
    tc_state *card = state;
    card->tick = (card->tick + 1) % TC_LOOP_TICKS;
}

static uint32_t hash(const void *state) {
    return ag_hash_word(AG_HASH_START, (uint32_t)((const tc_state *)state)->tick);
}

static const char *scene_now(const void *state) {
    const tc_state *card = state;
    return tc_scanlines_on(&card->script, card->tick) ? "on" : "off";
}

static int zoom_for(int size_px) { return ag_clampi(size_px / TC_WIDTH, 1, MOST_ZOOM); }

static ag_list_desc screen(int size_px, int height) {
    int width_px = TC_WIDTH * zoom_for(size_px);
    int height_px = height * zoom_for(size_px);
    return (ag_list_desc){width_px, height_px, LABEL_ITEMS, tc_picture_bytes(width_px, height_px),
                          32};
}

static size_t art_bytes(int size_px) { return tc_art_bytes(zoom_for(size_px)); }
static void art_init(void *art, int size_px) { tc_art_init(art, zoom_for(size_px)); }

static void draw(const void *state, ag_content content, void *art, ag_list *list, int view) {
    (void)content;
    (void)view;
    const tc_state *card = state;
    tc_draw_picture(card, art, list);
    if (!card->script.labels_hidden) {
        tc_draw_labels(card, art, list);
    }
}

static void draw_meters(const void *state, void *art, ag_list *list, ag_meters meters) {
    if (!((const tc_script *)state)->labels_hidden) {
        tc_draw_counters(art, list, meters);
    }
}

/* The two cards differ only in their height. */
#define CARD(symbol, card_name, height)                                                            \
    static void direct_##height(void *state, const ag_input *input, ag_requests *requests) {       \
        direct(state, input, requests, height);                                                    \
    }                                                                                              \
    static ag_list_desc screen_##height(int size_px) { return screen(size_px, height); }           \
    const ag_game symbol = {                                                                       \
        .name = (card_name),                                                                       \
        .summary = "scanlines and a textured cube, 480x" #height,                                  \
        .rules_version = 1,                                                                        \
        .scenes = scenes,                                                                          \
        .script = &schema,                                                                         \
        .state_bytes = sizeof(tc_state),                                                           \
        .start = start,                                                                            \
        .direct = direct_##height,                                                                 \
        .step = step,                                                                              \
        .hash = hash,                                                                              \
        .scene_now = scene_now,                                                                    \
        .usual_size_px = TC_WIDTH,                                                                 \
        .least_size_px = TC_WIDTH,                                                                 \
        .most_size_px = TC_WIDTH * MOST_ZOOM,                                                      \
        .screen = screen_##height,                                                                 \
        .art_bytes = art_bytes,                                                                    \
        .art_init = art_init,                                                                      \
        .draw = draw,                                                                              \
        .views = 1,                                                                                \
        .draw_meters = draw_meters,                                                                \
    }

CARD(tc_game, "testcard", 320);
CARD(tc_square_game, "testcard-square", 480);
