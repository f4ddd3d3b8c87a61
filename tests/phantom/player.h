/* Plays PHANTOM through one device's input, as a person must. */
#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "afterglow/save.h"
#include "phantom/phantom.h"

typedef struct {
    ph_state state;
    ag_input input;
    ag_requests requests;
    ag_cues cues;
    uint8_t save[AG_SAVE_MAX_BYTES]; /* the last that was asked for */
    size_t save_bytes;
} player;

/* Keeps the save that `p` holds. */
void player_start(player *p, ag_device device, const char *scene, uint32_t seed);
void player_wait(player *p, int ticks);
void player_tap_key(player *p, int key);
/* Moves the cursor there, or fails the test. */
void player_reach(player *p, int item);
/* By its label, or the letter on it. */
void player_choose(player *p, const char *label);
void player_pause(player *p);
/* Works the device toward these controls for one tick. */
void player_fly(player *p, ph_controls wanted);
/* Flies as a pilot of this rating would, until a menu opens. */
void player_fly_out(player *p, int rating);

#endif
