/* The sprites of the hero, the foes and the things. */
#include "scene.h"

enum { HALF_PX = SW_TILE_PX / 2, DRIP_SWELL_TICKS = 40, SQUAT_TICKS = 14 };

void sw_scene_add(sw_scene *scene, int left_px, int top_px, int art) {
    if (scene->sprite_count < SW_MAX_SPRITES && left_px > scene->camera_px - SW_TILE_PX &&
        left_px < scene->camera_px + scene->view_px && top_px > -SW_TILE_PX &&
        top_px < SW_HEIGHT_PX) {
        scene->sprites[scene->sprite_count++] =
            (sw_sprite){(int16_t)left_px, (int8_t)top_px, (uint8_t)art};
    }
}

static void stand(sw_scene *scene, int x_px, int y_px, int art) {
    sw_scene_add(scene, x_px - HALF_PX, y_px - SW_TILE_PX, art);
}

/* A sprite and its mirror image, side by side. */
static void stand_pair(sw_scene *scene, int x_px, int y_px, int art) {
    stand(scene, x_px - HALF_PX, y_px, art);
    stand(scene, x_px + HALF_PX, y_px, art | SW_FLIP_X);
}

static int hero_art(const sw_game *game) {
    const sw_hero *hero = &game->hero;
    if (game->mode >= SW_MODE_CLEAR) {
        return SW_ART_CHEER;
    }
    if (game->mode == SW_MODE_DEAD || hero->mercy_ticks > SW_MERCY_TICKS - SW_REELING_TICKS) {
        return SW_ART_OUCH;
    }
    if (hero->slash_ticks > SW_SLASH_REST_TICKS) {
        return SW_ART_SLASH;
    }
    if (hero->climbing) {
        return SW_ART_CLIMB | (sw_px(hero->body.y) & 4 ? SW_FLIP_X : 0);
    }
    if (!hero->body.grounded) {
        return SW_ART_JUMP;
    }
    return hero->body.speed_x ? SW_ART_RUN + (game->clock >> 3 & 1) : SW_ART_STAND;
}

static void add_hero(const sw_game *game, sw_scene *scene) {
    const sw_hero *hero = &game->hero;
    int x_px = sw_px(hero->body.x);
    int y_px = sw_px(hero->body.y);
    int flip = hero->body.faces_left ? SW_FLIP_X : 0;
    int art = hero_art(game);
    if (art == SW_ART_SLASH) {
        stand(scene, x_px + (flip ? -SW_TILE_PX : SW_TILE_PX), y_px,
              (SW_ART_SWORD + (hero->slash_ticks < SW_SLASH_TICKS - 4)) | flip);
    }
    if (game->mode != SW_MODE_PLAY || art == SW_ART_OUCH || (hero->mercy_ticks & 6) != 6) {
        stand(scene, x_px, y_px, art ^ flip);
    }
}

static void add_foe(const sw_game *game, const sw_foe *foe, sw_scene *scene) {
    int x_px = sw_px(foe->body.x);
    int y_px = sw_px(foe->body.y);
    int frame = game->clock >> 3 & 1;
    bool squats = foe->body.grounded && (foe->ticks / SQUAT_TICKS & 1);
    switch (foe->kind) {
    case SW_KING:
        stand_pair(scene, x_px, y_px - SW_TILE_PX, SW_ART_KING + 2 * squats);
        stand_pair(scene, x_px, y_px, SW_ART_KING + 2 * squats + 1);
        return;
    case SW_SLIME:
        frame = squats;
        break;
    case SW_RAT:
        frame = foe->ticks > SW_RAT_CHARGE_TICKS ? 2 : x_px >> 2 & 1;
        break;
    case SW_BAT:
        frame = foe->ticks ? 1 + frame : 0;
        break;
    case SW_FISH:
        if (!foe->ticks) {
            return;
        }
        frame = foe->body.speed_y > 0 ? SW_FLIP_Y : 0;
        break;
    case SW_DRIP:
        frame = foe->ticks;
        if (!frame && sw_beat(game, foe) < SW_BEAT_TICKS - DRIP_SWELL_TICKS) {
            y_px -= 2;
        }
        break;
    default:
        break;
    }
    stand(scene, x_px, y_px,
          (sw_kind_art[foe->kind] + frame) | (foe->body.faces_left ? SW_FLIP_X : 0));
}

static void add_thing(const sw_game *game, uint8_t number, sw_scene *scene) {
    static const SW_ROM uint8_t spin[8] = {0, 0, 0, 0, 0, 1, 2, 1 | SW_FLIP_X};
    const sw_thing *thing = &game->things[number];
    int x_px = sw_thing_x_px(thing);
    int y_px = sw_thing_y_px(thing);
    int art = sw_kind_art[sw_kind(thing)];
    uint8_t phase = (uint8_t)(game->clock - thing->column * 5);
    switch (sw_kind(thing)) {
    case SW_RAFT:
    case SW_LIFT: {
        sw_place deck = sw_ferry_place(thing, game->clock);
        stand_pair(scene, deck.x_px, deck.y_px + SW_TILE_PX, art);
        return;
    }
    case SW_END:
        art = game->locks ? SW_ART_LOCKED : SW_ART_DOOR;
        if (!game->locks) {
            stand(scene, x_px, y_px - SW_TILE_PX - 1 - (phase >> 4 & 1), SW_ART_EXIT);
        }
        break;
    case SW_COIN:
        art += spin[phase >> 3 & 7];
        break;
    case SW_KEY:
    case SW_HEALTH:
        y_px -= phase >> 5 & 1;
        break;
    case SW_CHECKPOINT:
        art += game->checkpoint == number;
        break;
    case SW_SPRING:
        art += game->sprung_ticks && game->sprung == number;
        break;
    default:
        break;
    }
    stand(scene, x_px, y_px, art ^ (thing->kind & ~SW_NUMBER));
}

void sw_scene_add_cast(const sw_game *game, sw_scene *scene) {
    add_hero(game, scene);
    for (const sw_puff *puff = game->puffs; puff < game->puffs + SW_MAX_PUFFS; puff++) {
        if (puff->ticks) {
            stand(scene, puff->x_px, puff->y_px, SW_ART_PUFF + 2 - (puff->ticks - 1) / 5);
        }
    }
    for (const sw_foe *foe = game->foes; foe < game->foes + SW_MAX_FOES; foe++) {
        if (foe->kind && (foe->stun_ticks & 6) != 6) {
            add_foe(game, foe, scene);
        }
    }
    int first_column = (scene->camera_px - SW_FERRY_TRAVEL_PX) / SW_TILE_PX - 2;
    int last_column = (scene->camera_px + scene->view_px + SW_FERRY_TRAVEL_PX) / SW_TILE_PX;
    for (uint8_t i = 0; i < game->level.thing_count; i++) {
        const sw_thing *thing = &game->things[i];
        if (thing->column >= first_column && thing->column <= last_column &&
            game->fates[i] != SW_GONE && sw_kind(thing) != SW_START && sw_kind(thing) < SW_SLIME) {
            add_thing(game, i, scene);
        }
    }
}
