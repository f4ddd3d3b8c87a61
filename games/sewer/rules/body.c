/* Bodies among tiles. Nothing moves as much as a tile in a tick, so only edges are tested. */
#include "parts.h"

enum { WITHIN_TILE = SW_TILE_PX - 1 };

uint8_t sw_traits_at(const sw_game *game, const sw_pack *pack, int x_px, int y_px) {
    unsigned column = (unsigned)x_px / SW_TILE_PX;
    if (column >= game->level.columns) {
        return SW_SOLID;
    }
    if (y_px >= SW_HEIGHT_PX) {
        return 0;
    }
    uint8_t row = y_px < 0 ? 0 : (uint8_t)y_px / SW_TILE_PX;
    uint8_t traits = sw_pack_traits(pack, sw_pack_column(pack, &game->level, (uint8_t)column)[row]);
    return y_px < 0 ? traits & SW_SOLID : traits;
}

sw_body sw_body_at(const sw_thing *thing) {
    return (sw_body){.x = (int16_t)(sw_thing_x_px(thing) * SW_SUBPIXELS),
                     .y = (int16_t)(sw_thing_y_px(thing) * SW_SUBPIXELS),
                     .faces_left = (thing->kind & SW_FLIP_X) != 0};
}

void sw_fall(sw_body *body, int gravity) {
    body->speed_y = (int8_t)sw_clamp(body->speed_y + gravity, INT8_MIN, SW_FALL_SPEED);
}

static bool move_across(const sw_game *game, const sw_pack *pack, sw_body *body, int half_px,
                        int height_px) {
    if (body->speed_x == 0) {
        return false;
    }
    int16_t x = (int16_t)(body->x + body->speed_x);
    int edge_px = sw_px(x) + (body->speed_x < 0 ? -half_px : half_px - 1);
    int feet_px = sw_px(body->y);
    if ((sw_traits_at(game, pack, edge_px, feet_px - 1) |
         sw_traits_at(game, pack, edge_px, feet_px - height_px)) &
        SW_SOLID) {
        body->speed_x = 0;
        return true;
    }
    body->x = x;
    return false;
}

static bool holds(const sw_game *game, const sw_pack *pack, int x_px, int y_px, bool from_above) {
    uint8_t traits = sw_traits_at(game, pack, x_px, y_px);
    if (traits & SW_SOLID || (from_above && traits & SW_LEDGE)) {
        return true;
    }
    return from_above && traits & SW_LADDER &&
           !(sw_traits_at(game, pack, x_px, y_px - SW_TILE_PX) & SW_LADDER);
}

bool sw_move(const sw_game *game, const sw_pack *pack, sw_body *body, int half_px, int height_px,
             bool dropping) {
    bool met_wall = move_across(game, pack, body, half_px, height_px);
    int left_px = sw_px(body->x) - half_px;
    int right_px = left_px + 2 * half_px - 1;
    int16_t y = (int16_t)(body->y + body->speed_y);
    bool rising = body->speed_y < 0;
    int edge_px = rising ? sw_px(y) - height_px : sw_px(y);
    int tile_top_px = edge_px & ~WITHIN_TILE;
    bool from_above = !rising && !dropping && sw_px(body->y) <= tile_top_px;
    bool stopped = holds(game, pack, left_px, edge_px, from_above) ||
                   holds(game, pack, right_px, edge_px, from_above);
    body->grounded = stopped && !rising;
    if (stopped) {
        body->speed_y = 0;
        y = (int16_t)(rising ? body->y : tile_top_px * SW_SUBPIXELS);
    }
    body->y = y;
    return met_wall;
}

void sw_puff_at(sw_game *game, int x_px, int y_px) {
    sw_puff *oldest = game->puffs;
    for (sw_puff *puff = oldest + 1; puff < game->puffs + SW_MAX_PUFFS; puff++) {
        oldest = puff->ticks < oldest->ticks ? puff : oldest;
    }
    *oldest = (sw_puff){(int16_t)x_px, (int16_t)y_px, SW_PUFF_TICKS};
}
