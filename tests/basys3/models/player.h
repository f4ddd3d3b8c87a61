/* Someone at a simulated board, with the desktop's build of Tanks beside it as a twin.
 *
 * LED 1 lights as the board begins a tick. The twin is then given the bytes that went in at the
 * board's pin and the controls that were held, and the board must do exactly as the twin does:
 * every pixel, every byte sent, the LEDs and the digits. The twin's match also guides the hands. */
#ifndef BASYS3_MODELS_PLAYER_H
#define BASYS3_MODELS_PLAYER_H

#include "afterglow/text.h"
#include "basys3.h"
#include "tanks/console/console.h"

enum { PLAYER_PICTURES = 4 };

/* How long LED 1 has been lit. */
typedef struct {
    int64_t ticks, cycles, most_cycles;
} work;

typedef struct {
    /* For the caller to set, at any time. They reach the board as the next tick begins. */
    uint8_t switches;
    uint32_t controls; /* TK_ bits, held besides the pilot's */
    bool piloted;

    basys3 *board;
    tk_console twin;
    int ticks, frames, deepest_rollback_ticks;
    uint32_t pictures_hash;
    picoseconds first_frame, last_frame;
    work work_by_phase[TK_RESULT + 1];

    const char *complaint;
    tk_pilot pilot;
    uint32_t held;
    uint8_t twin_switches;
    picoseconds tick_began;
    tk_readout readout;
    byte_queue to_be_sent;
    _Alignas(4) ag_colour pictures[PLAYER_PICTURES][OLED_HEIGHT_PX * OLED_WIDTH_PX];
} player;

/* Powers a board on at `now`, with a mouse plugged in. */
player *player_sit(int ppm, picoseconds now, uint8_t switches, tk_skill skill);
void player_leave(player *p);
/* The first way in which the board has broken a rule or differed from its twin, or NULL. */
const char *player_complaint(const player *p);
/* The digits as four characters, with O for 0, S for 5, and ? for a shape that is none. */
ag_text player_reads(const player *p);

#endif
