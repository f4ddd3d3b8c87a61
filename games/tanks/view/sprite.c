/* The tank, drawn facing up and facing up and right. Quarter turns give the other six. */
#include "view.h"

const ag_colour tk_tank_inks[2][3] = {
    {AG_RGB(16, 48, 170), AG_RGB(32, 96, 255), AG_RGB(120, 180, 255)},
    {AG_RGB(96, 20, 140), AG_RGB(160, 48, 224), AG_RGB(220, 140, 255)},
};

/* 0 to 2 are the tank's own inks, t and T the tracks' links, r the hatch and w the gun. */
static const char drawings[2][TK_TANK_PX][TK_TANK_PX + 1] = {
    {
        ".....w.....", //
        "TT...w...TT", //
        "tt111w111tt", //
        "TT111w111TT", //
        "tt122w221tt", //
        "TT12rrr21TT", //
        "tt12rrr21tt", //
        "TT1222221TT", //
        "tt1111111tt", //
        "TT0000000TT", //
        "tt.......tt", //
    },
    {
        "....tT....w", //
        "...TTt...w.", //
        "..ttT11.w..", //
        ".TTt121w...", //
        "ttT12rw11..", //
        "Tt12rrr21tT", //
        ".0112r21TTt", //
        "..01121ttT.", //
        "...011TTt..", //
        "....0ttT...", //
        ".....Tt....", //
    },
};

static ag_colour ink_for(char mark, int tread, const ag_colour inks[3]) {
    if (mark <= '2') {
        return inks[mark - '0'];
    }
    if (mark == 't' || mark == 'T') {
        return (mark == 't') == tread ? inks[0] : AG_RGB(96, 100, 120);
    }
    return mark == 'r' ? TK_RED : AG_WHITE;
}

void tk_paint_tank(tk_picture picture, int left, int top, int direction, int tread,
                   const ag_colour inks[3]) {
    enum { LAST = TK_TANK_PX - 1 };
    for (int row = 0; row <= LAST; row++) {
        for (int column = 0; column <= LAST; column++) {
            char mark = drawings[direction & 1][row][column];
            int x = direction & 2 ? LAST - row : column;
            int y = direction & 2 ? column : row;
            if (mark != '.') {
                tk_dot(picture, left + (direction & 4 ? LAST - x : x),
                       top + (direction & 4 ? LAST - y : y), ink_for(mark, tread, inks));
            }
        }
    }
}
