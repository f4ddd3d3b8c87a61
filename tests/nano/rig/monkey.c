#include "monkey.h"

#include "sewer/sewer.h"

enum { TICKS_IN_A_LEVEL = 1500 };

static int any_below(monkey *self, int limit) {
    self->noise = self->noise * 1664525 + 1013904223;
    return (int)(self->noise >> 16) % limit;
}

static int choose(monkey *self, const sw_game *game) {
    static const int ways[] = {SW_RIGHT, SW_RIGHT, SW_RIGHT, SW_RIGHT, SW_LEFT, SW_UP, SW_DOWN, 0};
    int open_levels = ag_mini(game->progress.cleared + 1, game->level_count);
    int wanted = self->ticks_left / TICKS_IN_A_LEVEL % open_levels;
    bool stays = wanted == game->level_number;
    if (game->mode == SW_MODE_PLAY && stays) {
        if (any_below(self, 10) == 0) {
            self->buttons = ways[any_below(self, AG_COUNT(ways))];
            self->buttons |= any_below(self, 2) ? SW_JUMP : 0;
            self->buttons |= any_below(self, 3) ? 0 : SW_SLASH;
        }
        return any_below(self, 500) ? self->buttons : SW_PAUSE;
    }
    if (self->ticks_left % 16) {
        return 0;
    }
    if (game->mode == SW_MODE_TITLE) {
        return stays ? SW_JUMP : wanted < game->level_number ? SW_LEFT : SW_RIGHT;
    }
    return game->mode != SW_MODE_PAUSE ? SW_PAUSE : stays == game->quitting ? SW_DOWN : SW_JUMP;
}

bool monkey_step(monkey *self, dk_tape *tape) {
    sw_state *state = tape->state;
    if (self->ticks_left == 0) {
        return false;
    }
    self->ticks_left--;
    state->script.buttons = choose(self, &state->game);
    sw_sewer.step(state, dk_tape_content(tape), &(ag_cues){0});
    return true;
}
