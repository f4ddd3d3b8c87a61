/* Two players at two boards, each board's JA1 wired to the other's JA2. */
#ifndef BASYS3_MODELS_DUEL_H
#define BASYS3_MODELS_DUEL_H

#include "player.h"

enum { WIRE_EDGES = 1 << 14 };

typedef struct {
    picoseconds arrivals[WIRE_EDGES]; /* of the edges on their way; the first one falls */
    uint32_t sent, arrived;
    picoseconds spike_from, spike_until;
} wire;

typedef struct {
    player *players[2];
    bool pulled;       /* the inputs then rest on their pull-ups */
    int spikes_per_s;  /* on each wire; a spike inverts it for up to three bits */
    picoseconds delay; /* up to 200 ms. No cable has one, but it makes for constant rollbacks */

    ag_random random;
    wire wires[2]; /* into each board */
} duel;

/* The first board's clock is fast by `ppm`, and the second is as slow and comes on `late`. */
duel duel_begin(int ppm, picoseconds late);
void duel_run(duel *d, picoseconds time);
void duel_end(duel *d);

#endif
