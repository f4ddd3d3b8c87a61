#include "parts.h"

/* Beyond the widest view. Together they span fewer than the 32 columns that the Nano holds. */
enum { WAKE_MARGIN_PX = 20, SLEEP_MARGIN_PX = 36 };
enum { HALF_PX = 3, HEIGHT_PX = 6, KING_HALF_PX = 7, KING_HEIGHT_PX = 13 };

static int half_px(const sw_foe *foe) { return foe->kind == SW_KING ? KING_HALF_PX : HALF_PX; }
static int height_px(const sw_foe *foe) {
    return foe->kind == SW_KING ? KING_HEIGHT_PX : HEIGHT_PX;
}

static int beyond_view_px(int camera_px, int x_px) {
    return sw_abs(x_px - camera_px - SW_WIDEST_VIEW_PX / 2) - SW_WIDEST_VIEW_PX / 2;
}

static bool spawn(sw_game *game, uint8_t kind, uint8_t thing, sw_body body) {
    for (sw_foe *foe = game->foes; foe < game->foes + SW_MAX_FOES; foe++) {
        if (!foe->kind) {
            uint8_t health = kind == SW_KING ? SW_KING_HEALTH : kind == SW_RAT ? SW_RAT_HEALTH : 1;
            *foe = (sw_foe){.body = body, .kind = kind, .thing = thing, .health = health};
            return true;
        }
    }
    return false;
}

void sw_foes_wake(sw_game *game, bool in_sight_too) {
    int camera_px = sw_camera_px(game, SW_WIDEST_VIEW_PX);
    for (uint8_t i = 0; i < game->level.thing_count; i++) {
        const sw_thing *thing = &game->things[i];
        if (sw_kind(thing) >= SW_SLIME && game->fates[i] == SW_WAITING) {
            int beyond_px = beyond_view_px(camera_px, sw_thing_x_px(thing));
            /* The door waits on a king, so he comes even if he has to be seen to. */
            bool may = in_sight_too || beyond_px >= SW_TILE_PX / 2 || sw_kind(thing) == SW_KING;
            if (may && beyond_px < WAKE_MARGIN_PX &&
                spawn(game, sw_kind(thing), i, sw_body_at(thing))) {
                game->fates[i] = SW_AWAKE;
            }
        }
    }
}

static void dismiss(sw_game *game, sw_foe *foe, uint8_t fate) {
    if (foe->thing != SW_NO_THING) {
        game->fates[foe->thing] = fate;
    }
    foe->kind = 0;
}

static void defeat(sw_game *game, sw_foe *foe) {
    int x_px = sw_px(foe->body.x);
    int y_px = sw_px(foe->body.y);
    sw_puff_at(game, x_px, y_px);
    if (foe->kind == SW_KING) {
        game->locks--;
        sw_puff_at(game, x_px - KING_HALF_PX, y_px - SW_TILE_PX);
        sw_puff_at(game, x_px + KING_HALF_PX, y_px - SW_TILE_PX);
        sw_sound(game, SW_SOUND_PRIZE);
    }
    dismiss(game, foe, SW_GONE);
}

static bool drop(const sw_game *game, const sw_pack *pack, sw_foe *foe) {
    sw_fall(&foe->body, SW_RISING_GRAVITY);
    return sw_move(game, pack, &foe->body, half_px(foe), height_px(foe), false);
}

/* Turns back at a wall, an edge or a hazard, and says so. */
static bool patrol(const sw_game *game, const sw_pack *pack, sw_foe *foe, int speed) {
    sw_body *body = &foe->body;
    int ahead_px = sw_px(body->x) + sw_ahead(body, HALF_PX + 1);
    int feet_px = sw_px(body->y);
    bool edge =
        body->grounded &&
        (!(sw_traits_at(game, pack, ahead_px, feet_px) & (SW_SOLID | SW_LEDGE | SW_LADDER)) ||
         sw_traits_at(game, pack, ahead_px, feet_px - 1) & SW_HAZARD);
    body->speed_x = sw_ahead(body, edge ? 0 : speed);
    bool turns = drop(game, pack, foe) || edge;
    body->faces_left ^= turns;
    return turns;
}

static void hop(sw_game *game, const sw_pack *pack, sw_foe *foe, int rest_ticks, int speed_y,
                int speed_x) {
    sw_body *body = &foe->body;
    if (body->grounded) {
        body->speed_x = 0;
        body->faces_left = game->hero.body.x < body->x;
        if (++foe->ticks >= rest_ticks) {
            foe->ticks = 0;
            body->speed_y = (int8_t)-speed_y;
            body->speed_x = sw_ahead(body, speed_x);
        }
    }
    drop(game, pack, foe);
}

/* He hops sooner as he weakens, and from half his health sheds a slime at each landing. */
static void reign(sw_game *game, const sw_pack *pack, sw_foe *king) {
    bool was_aloft = king->body.speed_y > SW_FALL_SPEED / 2;
    hop(game, pack, king, SW_KING_REST_TICKS + 6 * king->health, SW_KING_HOP_SPEED,
        SW_KING_DRIFT_SPEED);
    if (was_aloft && king->body.grounded) {
        sw_sound(game, SW_SOUND_THUD);
        uint8_t court = 0;
        for (int i = 0; i < SW_MAX_FOES; i++) {
            sw_count_if(&court, game->foes[i].kind == SW_SLIME);
        }
        if (king->health <= SW_KING_HEALTH / 2 && court < 2) {
            sw_body shed = king->body;
            shed.grounded = false;
            shed.speed_x = sw_ahead(&shed, -SW_SLIME_DRIFT_SPEED);
            shed.speed_y = -SW_BOUNCE_SPEED;
            spawn(game, SW_SLIME, SW_NO_THING, shed);
        }
    }
}

/* `ticks` counts down through its warning and then its charge. */
static void prowl(const sw_game *game, const sw_pack *pack, sw_foe *rat) {
    int off_px = sw_px(game->hero.body.x) - sw_px(rat->body.x);
    if (rat->ticks == 0 && sw_abs(off_px) < SW_RAT_SIGHT_PX &&
        sw_abs(game->hero.body.y - rat->body.y) < SW_TILE_PX * SW_SUBPIXELS) {
        rat->ticks = SW_RAT_WARNING_TICKS + SW_RAT_CHARGE_TICKS;
        rat->body.faces_left = off_px < 0;
    }
    sw_count_down(&rat->ticks);
    if (rat->ticks <= SW_RAT_CHARGE_TICKS) {
        patrol(game, pack, rat, rat->ticks ? SW_RAT_CHARGE_SPEED : SW_CRAWL_SPEED);
    }
}

static int8_t steer(int8_t speed, bool less) {
    return (int8_t)sw_clamp(speed + (less ? -1 : 1), -SW_BAT_SPEED, SW_BAT_SPEED);
}

/* It hangs until `ticks` is set, and steers so slowly that it overshoots. */
static void flit(const sw_game *game, const sw_pack *pack, sw_foe *bat) {
    sw_body *body = &bat->body;
    const sw_body *hero = &game->hero.body;
    if (!bat->ticks) {
        bat->ticks = sw_abs(hero->x - body->x) < SW_BAT_SIGHT_PX * SW_SUBPIXELS &&
                     hero->y >= body->y && hero->y - body->y < 2 * SW_BAT_SIGHT_PX * SW_SUBPIXELS;
        return;
    }
    if (game->clock % 4 == 0) {
        body->faces_left = hero->x < body->x;
        body->speed_x = steer(body->speed_x, body->faces_left);
        body->speed_y = steer(body->speed_y, hero->y < body->y);
    }
    sw_move(game, pack, body, HALF_PX, HEIGHT_PX, true);
}

uint8_t sw_beat(const sw_game *game, const sw_foe *foe) {
    return (uint8_t)(game->clock - game->things[foe->thing].column * 16) % SW_BEAT_TICKS;
}

/* Fish and drips wait at home, harmless, while `ticks` is 0. */
static void keep_time(sw_game *game, const sw_pack *pack, sw_foe *foe) {
    sw_body *body = &foe->body;
    sw_body home = sw_body_at(&game->things[foe->thing]);
    bool fish = foe->kind == SW_FISH;
    if (!foe->ticks) {
        foe->ticks = sw_beat(game, foe) == 0;
        body->speed_y = fish ? -SW_FISH_LEAP_SPEED : 0;
        return;
    }
    sw_fall(body, 1);
    body->y = (int16_t)(body->y + body->speed_y);
    int x_px = sw_px(body->x);
    int y_px = sw_px(body->y);
    if (fish ? body->y >= home.y
             : y_px > SW_HEIGHT_PX ||
                   sw_traits_at(game, pack, x_px, y_px - 1) & (SW_SOLID | SW_HAZARD)) {
        sw_puff_at(game, x_px, fish ? y_px - SW_TILE_PX / 2 : y_px);
        *body = home;
        foe->ticks = 0;
    }
}

static void act(sw_game *game, const sw_pack *pack, sw_foe *foe) {
    switch (foe->kind) {
    case SW_SLIME:
        hop(game, pack, foe, SW_SLIME_REST_TICKS, SW_SLIME_HOP_SPEED, SW_SLIME_DRIFT_SPEED);
        break;
    case SW_BUG:
        patrol(game, pack, foe, SW_CRAWL_SPEED);
        break;
    case SW_RAT:
        if (foe->stun_ticks) {
            drop(game, pack, foe);
        } else {
            prowl(game, pack, foe);
        }
        break;
    case SW_BAT:
        flit(game, pack, foe);
        break;
    case SW_KING:
        reign(game, pack, foe);
        break;
    default:
        keep_time(game, pack, foe);
        break;
    }
}

static void wound(sw_game *game, sw_foe *foe) {
    sw_sound(game, SW_SOUND_HIT);
    if (--foe->health == 0) {
        defeat(game, foe);
    } else if (foe->kind == SW_KING) {
        foe->stun_ticks = SW_KING_STUN_TICKS;
    } else {
        foe->stun_ticks = SW_STUN_TICKS;
        foe->ticks = 0;
        foe->body.speed_x = sw_ahead(&game->hero.body, SW_RUN_SPEED);
        foe->body.speed_y = -SW_RUN_SPEED;
    }
}

static void meet_hero(sw_game *game, sw_foe *foe) {
    sw_hero *hero = &game->hero;
    int x_px = sw_px(foe->body.x);
    int y_px = sw_px(foe->body.y);
    if (foe->kind == SW_FISH || foe->kind == SW_DRIP ? !foe->ticks
                                                     : foe->stun_ticks && foe->kind != SW_KING) {
        return;
    }
    /* The sword is the hero's own box, moved ahead and grown. */
    int8_t lead_px = sw_ahead(&hero->body, SW_SWORD_REACH_PX / 2 + 1);
    if (hero->slash_ticks > SW_SLASH_REST_TICKS && !foe->stun_ticks && foe->kind != SW_DRIP &&
        sw_hero_touches(game, x_px - lead_px, y_px + 2, half_px(foe) + SW_HERO_HALF_PX,
                        height_px(foe) + 4)) {
        wound(game, foe);
    } else if (sw_hero_touches(game, x_px, y_px, half_px(foe) - 1, height_px(foe))) {
        bool soft = foe->kind == SW_SLIME || foe->kind == SW_RAT || foe->kind == SW_BAT;
        if (soft && !hero->body.grounded && hero->body.speed_y > foe->body.speed_y &&
            sw_px(hero->body.y) < y_px - 1) {
            sw_hero_launch(hero, SW_BOUNCE_SPEED);
            wound(game, foe);
        } else {
            sw_hero_hurt(game, hero->body.x < foe->body.x);
        }
    }
}

void sw_foes_tick(sw_game *game, const sw_pack *pack) {
    int camera_px = sw_camera_px(game, SW_WIDEST_VIEW_PX);
    sw_foes_wake(game, false);
    for (sw_foe *foe = game->foes; foe < game->foes + SW_MAX_FOES; foe++) {
        if (!foe->kind) {
            continue;
        }
        if (beyond_view_px(camera_px, sw_px(foe->body.x)) > SLEEP_MARGIN_PX) {
            if (foe->kind != SW_KING) {
                dismiss(game, foe, SW_WAITING);
            }
            continue;
        }
        sw_count_down(&foe->stun_ticks);
        act(game, pack, foe);
        int y_px = sw_px(foe->body.y);
        bool drowns = (foe->kind == SW_SLIME || foe->kind == SW_RAT) &&
                      sw_traits_at(game, pack, sw_px(foe->body.x), y_px - HALF_PX) & SW_HAZARD;
        if (drowns || y_px > SW_HEIGHT_PX + 2 * SW_TILE_PX) {
            defeat(game, foe);
        } else {
            meet_hero(game, foe);
        }
    }
}
