/* Live play. The page describes the input, piece by piece, and then asks for a tick. */
#include "afterglow/save.h"
#include "web.h"

/* What a tick asks of the page. live.js has the same numbers. */
enum { QUIT = 1, OPEN_REPLAYS = 2, HOLD_MOUSE = 4, STILL = 8 };

IMPORT("keep_recorded") void keep_recorded(const uint8_t *bytes, size_t count);
IMPORT("keep_save") void keep_save(const uint8_t *bytes, size_t count);

static ag_input input;
static ag_recorder recorder;

static bool store(void *user, const uint8_t *bytes, size_t count) {
    (void)user;
    keep_recorded(bytes, count);
    return true;
}

/* `save` is NULL if there is none. Returns false if there is one and it cannot be read. */
EXPORT bool live_start(int index, int scene, uint32_t seed, bool bot, bool can_quit,
                       const uint8_t *save, size_t save_bytes) {
    const ag_game *game = show.game = ag_program_games[index];
    bool unreadable = save && ag_save_read(game->script, take(game->script->struct_bytes),
                                           game->save_version, save, save_bytes) != AG_FILE_OK;
    show.state = take(game->state_bytes);
    game->start(show.state, &(ag_start){.scene = scene,
                                        .seed = seed,
                                        .bot = bot,
                                        .save = unreadable ? NULL : save,
                                        .save_bytes = unreadable ? 0 : save_bytes,
                                        .save_set_aside = unreadable,
                                        .can_quit = can_quit,
                                        .has_replays = true});
    ag_recorder_begin(&recorder, game->name, game->rules_version, game->script, store, NULL);
    return !unreadable;
}

EXPORT void input_key(int key) { ag_key_set(&input, key, true); }

EXPORT void input_mouse(uint32_t buttons, float x, float y, float travel_x, float travel_y,
                        int wheel) {
    input.mouse_buttons = buttons;
    input.mouse = ag_v2(x, y);
    input.mouse_travel = ag_v2(travel_x, travel_y);
    input.wheel = wheel;
}

EXPORT void input_pad(uint32_t buttons, float left_x, float left_y, float right_x, float right_y) {
    input.pad_buttons = buttons;
    input.left_stick = ag_v2(left_x, left_y);
    input.right_stick = ag_v2(right_x, right_y);
}

EXPORT void input_seat(int seat, uint32_t buttons, float left_x, float left_y) {
    input.pads[seat] = (ag_pad){buttons, ag_v2(left_x, left_y)};
}

EXPORT void input_touch(int slot, bool down, float x, float y) {
    input.touches[slot] = (ag_touch){down, ag_v2(x, y)};
}

EXPORT void input_tilt(float x, float y) {
    input.has_tilt = true;
    input.tilt = ag_v2(x, y);
}

EXPORT void input_rest(ag_device device, uint32_t board_keys, char typed, bool interrupted) {
    input.device = device;
    input.board_keys = board_keys;
    input.typed = typed;
    input.interrupted = interrupted;
}

EXPORT int live_tick(void) {
    const ag_game *game = show.game;
    ag_requests requests;
    ag_game_tick(game, show.state, show.content, &input, &recorder, &requests, &show.cues);
    input = (ag_input){0};
    if (requests.save) {
        uint8_t bytes[AG_SAVE_MAX_BYTES];
        keep_save(bytes, ag_save_write(game->script, show.state, game->save_version, bytes));
    }
    return requests.quit * QUIT | requests.open_replays * OPEN_REPLAYS |
           requests.hold_mouse * HOLD_MOUSE | requests.still * STILL;
}

/* Writes what would end the recording here. It is a copy that ends, so the run goes on. */
EXPORT void live_write_ending(void) {
    ag_recorder copy = recorder;
    ag_recorder_end(&copy);
}
