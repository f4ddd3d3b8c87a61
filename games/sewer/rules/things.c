/* Things that stay where the map puts them, or move by the clock alone. */
#include "parts.h"

enum {
    SIGN_REACH_PX = 14,
    SPRING_HEIGHT_PX = 4,
    SPRUNG_TICKS = 10,
    FERRY_GRIP_PX = 4,
    NEAR_COLUMNS = SW_FERRY_TRAVEL_PX / SW_TILE_PX + 2,
};

sw_place sw_ferry_place(const sw_thing *ferry, uint8_t clock) {
    /* A triangle wave with its tips cut off, so that it waits at each end. */
    int wave_px = (clock < 128 ? clock : 255 - clock) / 2;
    int gone_px = sw_clamp(wave_px - (64 - SW_FERRY_TRAVEL_PX) / 2, 0, SW_FERRY_TRAVEL_PX);
    gone_px = ferry->kind & SW_FLIP_X ? -gone_px : gone_px;
    bool lift = sw_kind(ferry) == SW_LIFT;
    return (sw_place){(int16_t)(sw_thing_x_px(ferry) + SW_TILE_PX / 2 + (lift ? 0 : gone_px)),
                      (int16_t)(sw_thing_y_px(ferry) - SW_TILE_PX - (lift ? gone_px : 0))};
}

static void ride(sw_game *game, const sw_pack *pack, const sw_thing *ferry) {
    sw_body *body = &game->hero.body;
    sw_place now = sw_ferry_place(ferry, game->clock);
    int sunk_px = sw_px(body->y) - now.y_px;
    if (body->speed_y < 0 || sunk_px < -1 || sunk_px > FERRY_GRIP_PX ||
        sw_abs(sw_px(body->x) - now.x_px) >= SW_TILE_PX + SW_HERO_HALF_PX) {
        return;
    }
    /* Carried as a body is moved, so that a wall still stops the hero. */
    sw_place before = sw_ferry_place(ferry, (uint8_t)(game->clock - 1));
    sw_body carried = *body;
    carried.speed_x = (int8_t)((now.x_px - before.x_px) * SW_SUBPIXELS);
    carried.speed_y = (int8_t)(now.y_px * SW_SUBPIXELS - body->y);
    sw_move(game, pack, &carried, SW_HERO_HALF_PX, SW_HERO_HEIGHT_PX, false);
    body->x = carried.x;
    body->y = carried.y;
    body->speed_y = 0;
    body->grounded = true;
}

static void take(sw_game *game, uint8_t number, uint8_t sound) {
    const sw_thing *thing = &game->things[number];
    game->fates[number] = SW_GONE;
    sw_puff_at(game, sw_thing_x_px(thing), sw_thing_y_px(thing));
    sw_sound(game, sound);
}

static void touch(sw_game *game, uint8_t number) {
    sw_hero *hero = &game->hero;
    const sw_thing *thing = &game->things[number];
    switch (sw_kind(thing)) {
    case SW_COIN:
        game->coins++;
        take(game, number, SW_SOUND_COIN);
        break;
    case SW_HEALTH:
        if (hero->hearts < SW_HEARTS) {
            hero->hearts++;
            take(game, number, SW_SOUND_PRIZE);
        }
        break;
    case SW_KEY:
        game->locks--;
        take(game, number, SW_SOUND_PRIZE);
        break;
    case SW_SPRING:
        if (hero->body.speed_y >= 0 &&
            sw_px(hero->body.y) >= sw_thing_y_px(thing) - SPRING_HEIGHT_PX) {
            sw_hero_launch(hero, SW_SPRING_SPEED);
            game->sprung = number;
            game->sprung_ticks = SPRUNG_TICKS;
            sw_sound(game, SW_SOUND_SPRING);
        }
        break;
    case SW_END:
        if (game->locks == 0) {
            sw_enter(game, SW_MODE_CLEAR);
        }
        break;
    default:
        break;
    }
}

void sw_things_tick(sw_game *game, const sw_pack *pack) {
    int hero_column = sw_px(game->hero.body.x) / SW_TILE_PX;
    uint8_t sign = SW_NO_THING;
    sw_count_down(&game->sprung_ticks);
    for (uint8_t i = 0; i < game->level.thing_count; i++) {
        const sw_thing *thing = &game->things[i];
        if (game->fates[i] == SW_GONE || sw_abs(thing->column - hero_column) > NEAR_COLUMNS) {
            continue;
        }
        int x_px = sw_thing_x_px(thing);
        int y_px = sw_thing_y_px(thing);
        uint8_t kind = sw_kind(thing);
        if (kind == SW_RAFT || kind == SW_LIFT) {
            ride(game, pack, thing);
        } else if (kind == SW_SIGN) {
            sign = sw_hero_touches(game, x_px, y_px, SIGN_REACH_PX, 4 * SW_TILE_PX) ? i : sign;
        } else if (kind == SW_CHECKPOINT) {
            /* Tall, so that a jump does not miss it. */
            if (game->checkpoint != i &&
                sw_hero_touches(game, x_px, y_px, SW_TILE_PX / 2, 4 * SW_TILE_PX)) {
                game->checkpoint = i;
                game->hero.hearts = SW_HEARTS;
                sw_sound(game, SW_SOUND_PRIZE);
            }
        } else if (sw_hero_touches(game, x_px, y_px, SW_TILE_PX / 2, SW_TILE_PX)) {
            touch(game, i);
        }
    }
    if (sign != game->sign && sign != SW_NO_THING) {
        sw_pack_read(pack, sw_text_at(&game->level, game->things[sign].text), game->sign_text,
                     SW_TEXT_CHARS);
    }
    game->sign = sign;
}
