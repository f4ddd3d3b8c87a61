#include "sewer.h"

#include "afterglow/save.h"
#include "view/deck.h"

enum { SAVE_VERSION = 1, TUNING_NOTE = 69, MOST_ZOOM = 13 };
#define MUSIC_GAIN 0.55F

static const char *const scenes[] = {"title",  "pause",  "ending", "level1", "level2", "level3",
                                     "level4", "level5", "level6", "level7", "level8", NULL};

#define FIELD(name, count, saved, most)                                                            \
    { #name, AG_FIELD_INT, offsetof(sw_script, name), sizeof(int32_t), count, saved, 0, most }

static const ag_field fields[] = {
    FIELD(buttons, 1, false, 2 * SW_PAUSE - 1),
    FIELD(device, 1, false, AG_DEVICE_COUNT - 1),
    FIELD(scene, 1, false, SW_SCENE_LEVEL + SW_MAX_LEVELS - 1),
    FIELD(cleared, 1, true, SW_MAX_LEVELS),
    FIELD(best_coins, SW_MAX_LEVELS, true, SW_MAX_THINGS),
};
static const ag_schema schema = {fields, AG_COUNT(fields), sizeof(sw_script)};

/* The buzzer, with its edge taken off. It sounds for as long as it is held. */
static const ag_sound sounds[] = {
    {"buzzer", {{.wave = AG_SQUARE, .gain = 0.16F, .hz = 440, .hold_s = 1, .decay_s = 0.02F}}},
};

static void start(void *memory, const ag_start *how) {
    sw_state *state = memory;
    if (how->save && !how->bot) {
        ag_save_read(&schema, &state->script, SAVE_VERSION, how->save, how->save_bytes);
    }
    state->script.scene = how->scene;
    state->bot = how->bot;
}

static sw_pack pack_of(ag_content content) {
    return content.count ? (sw_pack){content.bytes, (uint16_t)content.count} : sw_own_pack;
}

static bool accepts(ag_content content) {
    sw_pack pack = pack_of(content);
    return content.count <= SW_PACK_MAX_BYTES && sw_pack_check(&pack) == SW_PACK_OK;
}

static void open_scene(sw_state *state, const sw_pack *pack) {
    sw_game *game = &state->game;
    const sw_script *script = &state->script;
    if (!state->guest_pack) {
        game->progress.cleared = (uint8_t)script->cleared;
        for (int i = 0; i < SW_MAX_LEVELS; i++) {
            game->progress.best_coins[i] = (uint8_t)script->best_coins[i];
        }
    }
    sw_power_on(game, pack);
    if (script->scene >= SW_SCENE_LEVEL) {
        sw_begin_level(game, pack, (uint8_t)(script->scene - SW_SCENE_LEVEL));
    } else if (script->scene == SW_SCENE_ENDING) {
        sw_begin_ending(game, pack);
    } else if (script->scene == SW_SCENE_PAUSE) {
        game->mode = SW_MODE_PAUSE;
    } else if (state->guest_pack) {
        sw_begin_level(game, pack, 0);
    }
}

/* Each note is held under a number of its own, so that one does not slide into the next. */
static void voice(ag_cues *cues, uint8_t note, uint8_t first_number, float gain) {
    if (note) {
        ag_cues_add(
            cues, (ag_cue){.held = (uint8_t)(first_number + note),
                           .gain = gain,
                           .pitch = (float)sw_note_pitch(note) / (float)sw_note_pitch(TUNING_NOTE),
                           .pace = 1});
    }
}

static void step(void *memory, ag_content content, ag_cues *cues) {
    sw_state *state = memory;
    sw_pack pack = pack_of(content);
    const uint8_t *crc = pack.bytes + offsetof(sw_pack_head, crc);
    state->guest_pack = state->guest_pack || content.count > 0;
    if (state->game.mode == SW_MODE_OFF) {
        open_scene(state, &pack);
    } else if (__builtin_memcmp(state->pack_crc, crc, sizeof state->pack_crc) != 0) {
        sw_change_pack(&state->game, &pack);
    }
    __builtin_memcpy(state->pack_crc, crc, sizeof state->pack_crc);
    sw_tick(&state->game, &pack, (uint8_t)state->script.buttons);
    sw_band_tick(&state->band, state->game.tune, state->game.sound);
    voice(cues, state->band.music.note, 0, MUSIC_GAIN);
    voice(cues, state->band.effect.note, SW_HIGHEST_NOTE, 1);
}

static uint32_t hash(const void *state) { return sw_hash(&((const sw_state *)state)->game); }

static const char *scene_now(const void *state) {
    static const char *const names[SW_MODES] = {"title", "title", "ready", "play",
                                                "pause", "death", "clear", "ending"};
    return names[((const sw_state *)state)->game.mode];
}

/* Below 160 pixels it is the Nano's square panel, which has no deck. */
static ag_list_desc screen(int size_px) {
    int side_px = size_px < SW_WIDE_PX ? SW_NARROW_PX : size_px - size_px % SW_WIDE_PX;
    return (ag_list_desc){side_px, side_px, SW_DECK_MAX_ITEMS, sizeof(sw_picture) + 32, 32};
}

static size_t art_bytes(int size_px) {
    (void)size_px;
    return sizeof(int);
}

static void art_init(void *art, int size_px) {
    (void)art;
    (void)size_px;
}

static void draw(const void *memory, ag_content content, void *art, ag_list *list, int view) {
    (void)art;
    (void)view;
    const sw_state *state = memory;
    sw_pack pack = pack_of(content);
    bool wide = list->width_px >= SW_WIDE_PX;
    ag_list_begin(list);
    /* Until a tick has taken up this pack, the state's level is not one of its own. */
    if (state->game.mode == SW_MODE_OFF ||
        __builtin_memcmp(state->pack_crc, pack.bytes + offsetof(sw_pack_head, crc),
                         sizeof state->pack_crc) != 0) {
        ag_draw_clear(list, AG_BLACK);
        return;
    }
    sw_draw_picture(list, &state->game, pack, wide ? SW_WIDE_PX : SW_NARROW_PX);
    if (wide) {
        sw_draw_deck(list, (ag_device)state->script.device, state->game.held);
    }
}

const ag_game sw_sewer = {
    .name = "sewer",
    .summary = "a platformer, eight levels deep",
    .rules_version = 1,
    .save_version = SAVE_VERSION,
    .scenes = scenes,
    .script = &schema,
    .state_bytes = sizeof(sw_state),
    .sounds = sounds,
    .sound_count = AG_COUNT(sounds),
    .start = start,
    .direct = sw_direct,
    .step = step,
    .hash = hash,
    .accepts = accepts,
    .scene_now = scene_now,
    .usual_size_px = 3 * SW_WIDE_PX,
    .least_size_px = SW_NARROW_PX,
    .most_size_px = MOST_ZOOM * SW_WIDE_PX,
    .screen = screen,
    .art_bytes = art_bytes,
    .art_init = art_init,
    .draw = draw,
    .views = 1,
};
