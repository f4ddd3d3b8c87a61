/* The sprites and the letters. They belong to the game, not to a pack, so they look the same on
 * any tileset. */
#ifndef SEWER_ART_H
#define SEWER_ART_H

#include "pack.h"

/* Places in assets/sewer/sprites.png. Those that animate are followed by their other frames. */
enum {
    SW_ART_STAND,
    SW_ART_RUN,
    SW_ART_JUMP = SW_ART_RUN + 2,
    SW_ART_CLIMB,
    SW_ART_SLASH,
    SW_ART_OUCH,
    SW_ART_CHEER,
    SW_ART_SWORD,
    SW_ART_PUFF = SW_ART_SWORD + 2,
    SW_ART_COIN = SW_ART_PUFF + 3,
    SW_ART_SLIME = SW_ART_COIN + 3,
    SW_ART_BUG = SW_ART_SLIME + 2,
    SW_ART_RAT = SW_ART_BUG + 2,
    SW_ART_FISH = SW_ART_RAT + 3,
    SW_ART_BAT,
    SW_ART_DRIP = SW_ART_BAT + 3,
    SW_ART_SPRING = SW_ART_DRIP + 2,
    SW_ART_SIGN = SW_ART_SPRING + 2,
    SW_ART_KING, /* the left half: top and bottom, then the same squashed */
    SW_ART_DOOR = SW_ART_KING + 4,
    SW_ART_LOCKED,
    SW_ART_EXIT,
    SW_ART_KEY,
    SW_ART_HEART,
    SW_ART_NO_HEART,
    SW_ART_LAMP,
    SW_ART_RAFT = SW_ART_LAMP + 2,
    SW_ART_LIFT,
    SW_ART_DEPTH,
    SW_ART_LOGO = 48, /* S, E, W and R, two sprites wide; their lower halves are a row down */
    SW_ART_ROW = 8,
};

/* Colours of the sprites' palette. */
enum {
    SW_INK_CLEAR,
    SW_INK_BLACK,
    SW_INK_DEEP,
    SW_INK_SLATE,
    SW_INK_STONE,
    SW_INK_SILVER,
    SW_INK_WHITE,
    SW_INK_LIME = 9,
    SW_INK_GOLD = 12,
    SW_INK_RED,
};

extern const SW_ROM sw_tileset sw_sprites;
/* The sprite that stands for each kind of thing, here and in Tiled. */
extern const SW_ROM uint8_t sw_kind_art[SW_KINDS];

enum { SW_GLYPH_PX = 5, SW_ADVANCE_PX = 6, SW_FIRST_GLYPH = ' ', SW_LAST_GLYPH = 'Z' };

/* A column of a letter, with its top in bit 0. It is 0 between letters, and for those we lack. */
uint8_t sw_glyph_column(char c, uint8_t x);

#endif
