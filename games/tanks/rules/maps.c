/* Recordings name a map by its place here, so add to the end and alter none. Leave gaps of 14 px
 * or more, or the computer will not find them. */
#include "rules.h"

/* A wall, and its twin half a turn round the arena. */
#define PAIR(left, top, right, bottom)                                                             \
    {left, top, right, bottom}, {                                                                  \
        TK_ARENA_WIDTH_PX - (right), TK_ARENA_HEIGHT_PX - (bottom), TK_ARENA_WIDTH_PX - (left),    \
            TK_ARENA_HEIGHT_PX - (top)                                                             \
    }

const tk_map tk_maps[TK_MAPS] = {
    {"CROSS",
     8,
     {PAIR(20, 120, 42, 124),
      PAIR(26, 73, 29, 105),
      PAIR(31, 41, 47, 44),
      {47, 72, 73, 78},
      {57, 60, 63, 90}}},
    {"PILLARS",
     11,
     {PAIR(18, 114, 26, 122),
      PAIR(56, 114, 64, 122),
      PAIR(94, 114, 102, 122),
      PAIR(32, 90, 40, 98),
      PAIR(80, 90, 88, 98),
      {55, 70, 65, 80}}},
    {"TRENCHES",
     9,
     {PAIR(36, 124, 84, 128),
      PAIR(0, 100, 44, 104),
      PAIR(74, 100, 102, 104),
      PAIR(18, 66, 22, 84),
      {46, 73, 74, 77}}},
};
