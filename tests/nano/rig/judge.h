/* Presses a recording's buttons on the board, and holds what it shows and sounds to the desktop. */
#ifndef RIG_JUDGE_H
#define RIG_JUDGE_H

#include "board.h"
#include "desktop/screen.h"
#include "desktop/tape.h"
#include "monkey.h"
#include "sewer/content/tunes.h"

typedef struct {
    board *nano;
    dk_tape *tape; /* may be NULL */
    monkey monkey; /* plays on when the tape ends */
    dk_screen *desktop;
    bool done, complained;

    int interrupts, ticks, frames, frames_wrong, first_wrong;
    int play_ticks, play_frames_on_time, deaths;
    avr_cycle_count_t began, first_interrupt, last_interrupt;
    long long play_cycles, worst_cycles, longest_load_cycles, play_bytes;
    int worst_tick;
    long bytes_before;
    uint32_t checksum;

    sw_band band;
    uint8_t tune, sound;
    bool buzzer_high;
    int edges, notes_measured, notes_wrong; /* wrong ones are missing, or sound in a rest */
    avr_cycle_count_t first_edge, last_edge;
    double worst_pitch_error;
} judge;

void judge_begin(judge *self, board *nano, dk_tape *tape);
/* Call it when the sixty-a-second interrupt is taken. */
void judge_interrupt(judge *self);
/* As members of a JSON object. */
void judge_print(const judge *self);

#endif
