#include "parts.h"

enum { CORNER_PX = 3, HAZARD_DEPTH_PX = 4 };

bool sw_hero_touches(const sw_game *game, int x_px, int y_px, int half_px, int height_px) {
    int feet_px = sw_px(game->hero.body.y);
    return sw_abs(sw_px(game->hero.body.x) - x_px) < half_px + SW_HERO_HALF_PX &&
           feet_px > y_px - height_px && feet_px - SW_HERO_HEIGHT_PX < y_px;
}

void sw_hero_launch(sw_hero *hero, int speed) {
    hero->body.speed_y = (int8_t)-speed;
    hero->body.grounded = hero->climbing = hero->jumping = false;
    hero->grace_ticks = 0;
}

void sw_hero_hurt(sw_game *game, bool to_left) {
    sw_hero *hero = &game->hero;
    if (hero->mercy_ticks == 0 && hero->hearts > 0) {
        hero->hearts--;
        hero->mercy_ticks = SW_MERCY_TICKS;
        hero->slash_ticks = 0;
        hero->body.speed_x = (int8_t)(to_left ? -SW_RUN_SPEED / 2 : SW_RUN_SPEED / 2);
        sw_hero_launch(hero, SW_RECOIL_SPEED);
        sw_sound(game, SW_SOUND_HURT);
    }
}

static void run(sw_hero *hero, int way) {
    sw_body *body = &hero->body;
    int change =
        way * body->speed_x < 0 || (way == 0 && body->grounded) ? SW_BRAKING : SW_RUN_ACCELERATION;
    body->speed_x =
        (int8_t)(body->speed_x + sw_clamp(way * SW_RUN_SPEED - body->speed_x, -change, change));
    if (way != 0 && hero->slash_ticks <= SW_SLASH_REST_TICKS) {
        body->faces_left = way < 0;
    }
}

static void climb(sw_game *game, const sw_pack *pack, int way_x, int way_y) {
    sw_hero *hero = &game->hero;
    sw_body *body = &hero->body;
    int x_px = sw_px(body->x);
    int feet_px = sw_px(body->y) - (way_y > 0 ? 0 : 1);
    bool at_ladder = sw_traits_at(game, pack, x_px, feet_px) & SW_LADDER;
    bool grabs = way_y != 0 && !(hero->jumping && body->speed_y < -SW_CLIMB_SPEED);
    if (hero->climbing && !at_ladder) {
        body->speed_y = 0;
    }
    hero->climbing = at_ladder && (grabs || (hero->climbing && !body->grounded));
    if (hero->climbing) {
        hero->jumping = false;
        body->speed_y = (int8_t)(way_y * SW_CLIMB_SPEED);
        /* Drawn to the middle, so that the hero fits the hole that a ladder goes through. */
        int off_px = (x_px & (SW_TILE_PX - 1)) - SW_TILE_PX / 2;
        body->speed_x =
            (int8_t)(way_y != 0 ? sw_clamp(-off_px, -1, 1) * SW_SUBPIXELS : way_x * SW_CLIMB_SPEED);
    }
}

static void jump(sw_game *game) {
    sw_hero *hero = &game->hero;
    if (hero->body.grounded || hero->climbing) {
        hero->grace_ticks = SW_GRACE_TICKS + 1;
    }
    if (game->pressed & SW_JUMP) {
        hero->buffer_ticks = SW_BUFFER_TICKS + 1;
    }
    if (hero->grace_ticks && hero->buffer_ticks) {
        sw_hero_launch(hero, SW_JUMP_SPEED);
        hero->jumping = true;
        hero->buffer_ticks = 0;
        sw_sound(game, SW_SOUND_JUMP);
    }
    if (!hero->climbing) {
        bool released = hero->jumping && !(game->held & SW_JUMP);
        sw_fall(&hero->body, hero->body.speed_y >= 0 ? SW_FALLING_GRAVITY
                             : released              ? SW_RELEASED_GRAVITY
                                                     : SW_RISING_GRAVITY);
    }
}

/* A head that only clips a corner slides round it. */
static void round_corner(sw_game *game, const sw_pack *pack) {
    sw_body *body = &game->hero.body;
    int x_px = sw_px(body->x);
    int head_px = sw_px((int16_t)(body->y + body->speed_y)) - SW_HERO_HEIGHT_PX;
    int left_px = x_px - SW_HERO_HALF_PX;
    int right_px = x_px + SW_HERO_HALF_PX - 1;
    bool left = sw_traits_at(game, pack, left_px, head_px) & SW_SOLID;
    bool right = sw_traits_at(game, pack, right_px, head_px) & SW_SOLID;
    int shift_px =
        left ? SW_TILE_PX - (left_px & (SW_TILE_PX - 1)) : -1 - (right_px & (SW_TILE_PX - 1));
    if (left != right && sw_abs(shift_px) < CORNER_PX && shift_px * body->speed_x >= 0) {
        body->x = (int16_t)(body->x + shift_px * SW_SUBPIXELS);
    }
}

void sw_hero_tick(sw_game *game, const sw_pack *pack) {
    sw_hero *hero = &game->hero;
    sw_body *body = &hero->body;
    sw_count_down(&hero->grace_ticks);
    sw_count_down(&hero->buffer_ticks);
    sw_count_down(&hero->slash_ticks);
    sw_count_down(&hero->mercy_ticks);
    int way_x = !!(game->held & SW_RIGHT) - !!(game->held & SW_LEFT);
    int way_y = !!(game->held & SW_DOWN) - !!(game->held & SW_UP);
    if (hero->mercy_ticks < SW_MERCY_TICKS - SW_REELING_TICKS) {
        run(hero, way_x);
        climb(game, pack, way_x, way_y);
        if (game->pressed & SW_SLASH && hero->slash_ticks <= SW_SLASH_REST_TICKS) {
            hero->slash_ticks = SW_SLASH_TICKS;
            sw_sound(game, SW_SOUND_SLASH);
        }
    }
    jump(game);
    if (body->speed_y < 0) {
        round_corner(game, pack);
    }
    sw_move(game, pack, body, SW_HERO_HALF_PX, SW_HERO_HEIGHT_PX, hero->climbing);

    if (sw_traits_at(game, pack, sw_px(body->x), sw_px(body->y) - HAZARD_DEPTH_PX) & SW_HAZARD) {
        bool falling = body->speed_y >= 0;
        sw_hero_hurt(game, !body->faces_left);
        if (falling) {
            /* Thrown clear, so that one slip costs one heart. */
            sw_hero_launch(hero, SW_JUMP_SPEED);
            sw_puff_at(game, sw_px(body->x), sw_px(body->y) - HAZARD_DEPTH_PX);
        }
    }
    if (sw_px(body->y) > SW_HEIGHT_PX + SW_TILE_PX) {
        hero->hearts = 0;
    }
}
