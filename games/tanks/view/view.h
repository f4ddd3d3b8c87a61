/* What one player sees: a 96x64 picture, sixteen LEDs and four seven-segment digits. */
#ifndef TANKS_VIEW_H
#define TANKS_VIEW_H

#include "../show/show.h"
#include "pixels.h"

enum { TK_VIEW_ROWS = 64, TK_DIGITS = 4 };

typedef struct {
    const tk_match *match;
    const tk_show *show;
    int seat;
    ag_link_status link;   /* AG_LINK_PLAYING when there is no link */
    const char *ready_key; /* its name, in up to eight capitals */
} tk_sight;

/* Writes every pixel of the first TK_VIEW_ROWS. While a link seeks or after it ends, it shows that
 * and does not look at the match. */
void tk_paint(tk_picture picture, const tk_sight *sight);

typedef struct {
    uint16_t leds;             /* bit n is LED n */
    uint8_t digits[TK_DIGITS]; /* from the left; bits 0 to 6 light segments a to g */
} tk_readout;

tk_readout tk_read_out(const tk_sight *sight);

/* The parts of tk_paint. The arena fills the picture, whatever its height. */
void tk_paint_arena(tk_picture picture, const tk_sight *sight);
void tk_paint_tank(tk_picture picture, int left, int top, int direction, int tread,
                   const ag_colour inks[3]);

/* Dark, middle and light, for the player's own tank and then the other. */
extern const ag_colour tk_tank_inks[2][3];

#define TK_BROWN AG_RGB(150, 88, 36)
#define TK_GREY AG_RGB(104, 104, 112)
#define TK_GREEN AG_RGB(60, 255, 80)
#define TK_YELLOW AG_RGB(255, 230, 40)
#define TK_RED AG_RGB(255, 50, 40)
#define TK_PALE AG_RGB(176, 180, 190)

#endif
