/* What follows from the rules without affecting them: sparks, tracks, flashes and the cameras'
 * glide. A rollback leaves it alone, and it takes each event once. */
#ifndef TANKS_SHOW_H
#define TANKS_SHOW_H

#include "../rules/rules.h"
#include "afterglow/random.h"

enum {
    TK_SPARKS = 48, /* a further one replaces the oldest */
    TK_PRINTS = 64, /* of each tank's tracks; likewise */
    TK_PRINT_TICKS = 60,
    TK_LONG_AGO_TICKS = 255,
    TK_LOOK_AHEAD_PX = 16,
};

typedef struct {
    tk_point at;
    int16_t right, down; /* a tick */
    int32_t life_ticks;
} tk_spark;

typedef struct {
    uint16_t x, y;
    uint8_t life_ticks;
} tk_print;

typedef struct {
    ag_once noticed[TK_EVENTS];
    uint8_t ticks_since[TK_EVENTS]; /* 0 on the tick of each, up to TK_LONG_AGO_TICKS */
    int32_t look_down;              /* from the tank to the middle of its view */
    tk_print prints[TK_PRINTS];
    int32_t next_print;
    tk_point printed_at;
} tk_seat_show;

typedef struct {
    uint32_t ticks;
    ag_random random;
    tk_seat_show seats[2];
    tk_spark sparks[TK_SPARKS];
    int32_t next_spark;
} tk_show;

/* Start it again whenever the match is started. */
void tk_show_start(tk_show *show);
void tk_show_step(tk_show *show, const tk_match *match);

#endif
