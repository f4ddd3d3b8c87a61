/* What the rules' own files share. */
#ifndef SEWER_PARTS_H
#define SEWER_PARTS_H

#include "rules.h"

enum { SW_HERO_HALF_PX = 3, SW_HERO_HEIGHT_PX = 7 };

static inline int sw_abs(int value) { return value < 0 ? -value : value; }
static inline int sw_clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}
static inline int8_t sw_ahead(const sw_body *body, int amount) {
    return (int8_t)(body->faces_left ? -amount : amount);
}
static inline void sw_count_if(uint8_t *count, bool counts) { *count = (uint8_t)(*count + counts); }
static inline void sw_count_down(uint8_t *ticks) { *ticks = (uint8_t)(*ticks - (*ticks > 0)); }
static inline void sw_sound(sw_game *game, uint8_t sound) {
    game->sound = sound > game->sound ? sound : game->sound;
}

/* body.c. The sides of a level are walls, its top row goes on upward, and below it is a pit. */
uint8_t sw_traits_at(const sw_game *game, const sw_pack *pack, int x_px, int y_px);
sw_body sw_body_at(const sw_thing *thing);
void sw_fall(sw_body *body, int gravity);
/* Returns whether it met a wall. Unless `dropping`, ledges and ladders' tops hold it. */
bool sw_move(const sw_game *game, const sw_pack *pack, sw_body *body, int half_px, int height_px,
             bool dropping);
void sw_puff_at(sw_game *game, int x_px, int y_px);

/* hero.c */
void sw_hero_tick(sw_game *game, const sw_pack *pack);
/* Whether the hero overlaps a box that stands on this place. */
bool sw_hero_touches(const sw_game *game, int x_px, int y_px, int half_px, int height_px);
void sw_hero_launch(sw_hero *hero, int speed);
void sw_hero_hurt(sw_game *game, bool to_left);

/* things.c */
void sw_things_tick(sw_game *game, const sw_pack *pack);

/* foes.c. In play a foe wakes only out of sight, so that none appears from nothing. */
void sw_foes_wake(sw_game *game, bool in_sight_too);
void sw_foes_tick(sw_game *game, const sw_pack *pack);

/* flow.c */
void sw_enter(sw_game *game, uint8_t mode);

#endif
