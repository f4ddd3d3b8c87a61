/* Turns a device, or the computer's route, into the seven buttons. */
#include "sewer.h"
#include "view/deck.h"

#define STICK_PUSHED 0.45F

enum { BOT_READS_TICKS = 90 };

static const struct {
    uint8_t button;
    uint8_t keys[3];
    uint32_t pad, board;
} bindings[] = {
    {SW_LEFT, {AG_KEY_LEFT, AG_KEY_LETTER('A')}, AG_PAD_LEFT, 0},
    {SW_RIGHT, {AG_KEY_RIGHT, AG_KEY_LETTER('D')}, AG_PAD_RIGHT, 0},
    {SW_UP, {AG_KEY_UP, AG_KEY_LETTER('W')}, AG_PAD_UP, 0},
    {SW_DOWN, {AG_KEY_DOWN, AG_KEY_LETTER('S')}, AG_PAD_DOWN, 0},
    {SW_JUMP,
     {AG_KEY_LETTER('Z'), AG_KEY_SPACE, AG_KEY_LETTER('K')},
     AG_PAD_SOUTH,
     AG_BOARD_ACTION},
    {SW_SLASH,
     {AG_KEY_LETTER('X'), AG_KEY_LEFT_SHIFT, AG_KEY_LETTER('J')},
     AG_PAD_WEST | AG_PAD_EAST,
     AG_BOARD_SHIFT},
    {SW_PAUSE, {AG_KEY_ESCAPE, AG_KEY_LETTER('P')}, AG_PAD_START, AG_BOARD_MENU},
};

static int player_buttons(const sw_game *game, const ag_input *input) {
    int buttons = 0;
    for (int i = 0; i < AG_COUNT(bindings); i++) {
        bool down = input->pad_buttons & bindings[i].pad || input->board_keys & bindings[i].board;
        for (int k = 0; k < AG_COUNT(bindings[i].keys) && bindings[i].keys[k]; k++) {
            down = down || ag_key_down(input, bindings[i].keys[k]);
        }
        buttons |= down ? bindings[i].button : 0;
    }
    ag_vec2 stick = input->left_stick;
    buttons |= (stick.x < -STICK_PUSHED ? SW_LEFT : 0) | (stick.x > STICK_PUSHED ? SW_RIGHT : 0) |
               (stick.y < -STICK_PUSHED ? SW_UP : 0) | (stick.y > STICK_PUSHED ? SW_DOWN : 0);
    for (int i = 0; i < AG_MAX_TOUCHES; i++) {
        buttons |= input->touches[i].down ? sw_deck_buttons_at(input->touches[i].at) : 0;
    }
    if (ag_key_down(input, AG_KEY_ENTER)) {
        /* It confirms in a menu and pauses in play, and keeps its meaning until it is let go. */
        int meaning = game->held & (SW_JUMP | SW_PAUSE);
        buttons |= meaning ? meaning : game->mode == SW_MODE_PLAY ? SW_PAUSE : SW_JUMP;
    }
    return input->interrupted && game->mode == SW_MODE_PLAY ? SW_PAUSE : buttons;
}

/* It knows only our own levels. In others it runs right, hopping and slashing. */
static int bot_buttons(sw_state *state) {
    const sw_game *game = &state->game;
    const uint8_t *route = state->guest_pack ? NULL : sw_routes[game->level_number];
    if (game->mode != SW_MODE_PLAY) {
        state->bot_step = state->bot_ticks = 0;
        return game->mode == SW_MODE_TITLE && game->mode_ticks >= BOT_READS_TICKS ? SW_JUMP : 0;
    }
    if (!route || route[state->bot_step + 1] == 0) {
        return SW_RIGHT | (game->clock & 32 ? SW_JUMP : 0) | (game->clock & 8 ? SW_SLASH : 0);
    }
    uint8_t buttons = route[state->bot_step];
    if (++state->bot_ticks == route[state->bot_step + 1]) {
        state->bot_step += 2;
        state->bot_ticks = 0;
    }
    return buttons;
}

void sw_direct(void *memory, const ag_input *input, ag_requests *requests) {
    sw_state *state = memory;
    sw_script *script = &state->script;
    const sw_game *game = &state->game;
    script->buttons = state->bot ? bot_buttons(state) : player_buttons(game, input);
    script->device = (int32_t)input->device;
    if (game->mode == state->told_mode) {
        return;
    }
    state->told_mode = game->mode;
    if (game->mode == SW_MODE_READY && game->mode_ticks <= 1) {
        requests->chapter = ag_format("level %d", game->level_number + 1);
    }
    if (game->mode == SW_MODE_CLEAR && !state->guest_pack && !state->bot) {
        script->cleared = game->progress.cleared;
        for (int i = 0; i < SW_MAX_LEVELS; i++) {
            script->best_coins[i] = game->progress.best_coins[i];
        }
        requests->save = true;
    }
}
