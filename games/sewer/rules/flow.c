/* From the title through the levels to the ending. */
#include "parts.h"

enum { READY_TICKS = 60, RETRY_TICKS = 24, DEAD_TICKS = 80, CLEAR_TICKS = 130, ENDING_TICKS = 180 };

int16_t sw_camera_px(const sw_game *game, uint8_t view_px) {
    int last_px = game->level.columns * SW_TILE_PX - view_px;
    return (int16_t)sw_clamp(game->focus_px - view_px / 2, 0, last_px < 0 ? 0 : last_px);
}

void sw_enter(sw_game *game, uint8_t mode) {
    game->mode = mode;
    game->mode_ticks = 0;
    game->quitting = false;
    if (mode == SW_MODE_CLEAR) {
        sw_progress *progress = &game->progress;
        uint8_t *best = &progress->best_coins[game->level_number];
        *best = game->coins > *best ? game->coins : *best;
        if (progress->cleared <= game->level_number) {
            progress->cleared = game->level_number + 1;
        }
        sw_sound(game, SW_SOUND_CLEAR);
    }
}

/* Foes and hearts come back. Coins, keys and a beaten king do not. */
static void place_hero(sw_game *game, sw_body body) {
    game->hero = (sw_hero){.body = body, .hearts = SW_HEARTS};
    game->hero.body.grounded = true;
    game->focus_px = (int16_t)(sw_px(body.x) + sw_ahead(&body, SW_CAMERA_LEAD_PX));
    game->clock = game->sprung_ticks = 0;
    game->sign = SW_NO_THING;
    __builtin_memset(game->foes, 0, sizeof game->foes);
    __builtin_memset(game->puffs, 0, sizeof game->puffs);
    for (uint8_t i = 0; i < game->level.thing_count; i++) {
        uint8_t kind = sw_kind(&game->things[i]);
        if (game->fates[i] != SW_GONE || (kind != SW_COIN && kind != SW_KEY && kind != SW_KING)) {
            game->fates[i] = SW_WAITING;
        }
    }
    sw_foes_wake(game, true);
}

static void load_level(sw_game *game, const sw_pack *pack, uint8_t number) {
    game->level_number = number;
    sw_pack_level(pack, number, &game->level);
    game->coins = game->level_coins = game->locks = 0;
    for (uint8_t i = 0; i < game->level.thing_count; i++) {
        sw_thing *thing = &game->things[i];
        sw_pack_read(pack, (uint16_t)(sw_things_at(&game->level) + i * sizeof *thing), thing,
                     sizeof *thing);
        game->fates[i] = SW_WAITING;
        sw_count_if(&game->level_coins, sw_kind(thing) == SW_COIN);
        sw_count_if(&game->locks, sw_kind(thing) == SW_KEY || sw_kind(thing) == SW_KING);
        game->checkpoint = sw_kind(thing) == SW_START ? i : game->checkpoint;
    }
    place_hero(game, sw_body_at(&game->things[game->checkpoint]));
}

void sw_begin_level(sw_game *game, const sw_pack *pack, uint8_t number) {
    load_level(game, pack, number < game->level_count ? number : game->level_count - 1);
    sw_enter(game, SW_MODE_READY);
}

void sw_begin_ending(sw_game *game, const sw_pack *pack) {
    load_level(game, pack, game->level_count - 1);
    for (uint8_t i = 0; i < game->level.thing_count; i++) {
        if (sw_kind(&game->things[i]) == SW_END) {
            place_hero(game, sw_body_at(&game->things[i]));
        }
    }
    game->locks = 0;
    sw_enter(game, SW_MODE_ENDING);
}

static void count_levels(sw_game *game, const sw_pack *pack) {
    sw_pack_read(pack, offsetof(sw_pack_head, level_count), &game->level_count, 1);
}

void sw_power_on(sw_game *game, const sw_pack *pack) {
    count_levels(game, pack);
    load_level(game, pack, game->progress.cleared < game->level_count ? game->progress.cleared : 0);
    sw_enter(game, SW_MODE_TITLE);
}

void sw_change_pack(sw_game *game, const sw_pack *pack) {
    sw_body was = game->hero.body;
    bool playing = game->mode == SW_MODE_PLAY || game->mode == SW_MODE_PAUSE;
    count_levels(game, pack);
    sw_begin_level(game, pack, game->level_number);
    for (uint8_t corner = 0; corner < 4; corner++) {
        int x_px = sw_px(was.x) + (corner & 1 ? SW_HERO_HALF_PX - 1 : -SW_HERO_HALF_PX);
        int y_px = sw_px(was.y) - (corner & 2 ? SW_HERO_HEIGHT_PX : 1);
        playing = playing && !(sw_traits_at(game, pack, x_px, y_px) & SW_SOLID);
    }
    if (playing) {
        place_hero(game, was);
        sw_enter(game, SW_MODE_PLAY);
    }
}

static void choose_level(sw_game *game, const sw_pack *pack) {
    int number = game->level_number + !!(game->pressed & SW_RIGHT) - !!(game->pressed & SW_LEFT);
    if (game->pressed & (SW_JUMP | SW_PAUSE)) {
        sw_begin_level(game, pack, game->level_number);
        sw_sound(game, SW_SOUND_PRIZE);
    } else if (number != game->level_number && number >= 0 && number < game->level_count &&
               number <= game->progress.cleared) {
        load_level(game, pack, (uint8_t)number);
        sw_sound(game, SW_SOUND_PICK);
    }
}

static void follow_hero(sw_game *game) {
    const sw_body *body = &game->hero.body;
    int off_px = sw_px(body->x) + sw_ahead(body, SW_CAMERA_LEAD_PX) - game->focus_px;
    off_px -= sw_clamp(off_px, -SW_CAMERA_SLACK_PX, SW_CAMERA_SLACK_PX);
    game->focus_px =
        (int16_t)(game->focus_px + sw_clamp(off_px, -SW_CAMERA_SPEED_PX, SW_CAMERA_SPEED_PX));
}

static void play(sw_game *game, const sw_pack *pack) {
    if (game->pressed & SW_PAUSE) {
        sw_enter(game, SW_MODE_PAUSE);
        sw_sound(game, SW_SOUND_PICK);
        return;
    }
    game->clock++;
    sw_hero_tick(game, pack);
    sw_foes_tick(game, pack);
    if (game->hero.hearts == 0) {
        sw_enter(game, SW_MODE_DEAD);
        game->hero.body.speed_y = -SW_BOUNCE_SPEED;
        sw_sound(game, SW_SOUND_DEATH);
        return;
    }
    sw_things_tick(game, pack);
    follow_hero(game);
}

static void pause(sw_game *game, const sw_pack *pack) {
    if (game->pressed & SW_JUMP && game->quitting) {
        load_level(game, pack, game->level_number);
        sw_enter(game, SW_MODE_TITLE);
    } else if (game->pressed & (SW_JUMP | SW_PAUSE)) {
        sw_enter(game, SW_MODE_PLAY);
    } else if (game->pressed & (SW_UP | SW_DOWN)) {
        game->quitting = !game->quitting;
        sw_sound(game, SW_SOUND_PICK);
    }
}

static void tumble(sw_game *game) {
    sw_body *body = &game->hero.body;
    sw_fall(body, SW_RISING_GRAVITY);
    body->y = (int16_t)(body->y + body->speed_y);
    if (game->mode_ticks >= DEAD_TICKS) {
        place_hero(game, sw_body_at(&game->things[game->checkpoint]));
        sw_enter(game, SW_MODE_READY);
        game->mode_ticks = READY_TICKS - RETRY_TICKS;
    }
}

static void celebrate(sw_game *game, const sw_pack *pack) {
    sw_body *body = &game->hero.body;
    body->speed_x = 0;
    if (body->grounded) {
        body->speed_y = -SW_RECOIL_SPEED;
    }
    if (sw_px(body->y) < SW_HEIGHT_PX) {
        sw_fall(body, 1);
        sw_move(game, pack, body, SW_HERO_HALF_PX, SW_HERO_HEIGHT_PX, false);
    }
    if (game->mode == SW_MODE_ENDING) {
        if (game->mode_ticks >= ENDING_TICKS && game->pressed & (SW_JUMP | SW_PAUSE)) {
            sw_power_on(game, pack);
        }
    } else if (game->mode_ticks >= CLEAR_TICKS) {
        if (game->level_number + 1 < game->level_count) {
            sw_begin_level(game, pack, game->level_number + 1);
        } else {
            sw_enter(game, SW_MODE_ENDING);
        }
    }
}

void sw_tick(sw_game *game, const sw_pack *pack, uint8_t buttons) {
    game->pressed = buttons & (uint8_t)~game->held;
    game->held = buttons;
    game->sound = SW_SILENCE;
    sw_count_if(&game->mode_ticks, game->mode_ticks < UINT8_MAX);
    for (int i = 0; i < SW_MAX_PUFFS; i++) {
        sw_count_down(&game->puffs[i].ticks);
    }
    switch (game->mode) {
    case SW_MODE_TITLE:
        game->clock++;
        choose_level(game, pack);
        break;
    case SW_MODE_READY:
        if (game->mode_ticks >= READY_TICKS) {
            sw_enter(game, SW_MODE_PLAY);
        }
        break;
    case SW_MODE_PLAY:
        play(game, pack);
        break;
    case SW_MODE_PAUSE:
        pause(game, pack);
        break;
    case SW_MODE_DEAD:
        tumble(game);
        break;
    default:
        celebrate(game, pack);
        break;
    }
    game->tune = game->mode == SW_MODE_PLAY     ? SW_TUNE_DRAINS + game->level.tune
                 : game->mode == SW_MODE_TITLE  ? SW_TUNE_TITLE
                 : game->mode == SW_MODE_ENDING ? SW_TUNE_DAWN
                                                : SW_SILENCE;
}
