/* Two copies of a whole game, played by their bots over a bad wire, and recorded. */
#ifndef TESTS_TWO_PLAYERS_H
#define TESTS_TWO_PLAYERS_H

#include "afterglow/versus.h"
#include "bad_wire.h"

typedef struct {
    void *state;
    ag_session session;
    ag_recorder recorder;
    uint8_t *tape;
    size_t tape_bytes;
    ag_input input;
    ag_requests requests;
    int results; /* how many times the screen after a match has come up */
    bool at_result;
    uint32_t shown_trace; /* a hash of every present state, in turn */
    int heard[256];       /* how often each sound has been cued */
} player;

typedef struct {
    const ag_game *game;
    player players[2];
    bad_wire wire;
    bool plays_on; /* alone, once the link has ended */
} two_players;

two_players *two_players_start(const ag_game *game, uint32_t seed, weather sky, bool bots,
                               bool always_rolls_back);
/* Plays until both have seen this many results. */
void two_players_play(two_players *pair, int matches);
/* Closes both at one tick. Asserts that their states are equal, and that each recording, played
 * straight, passes its checksums and comes to that state too. */
void two_players_finish(two_players *pair);
/* Ends a side's recording, and asserts that it plays straight to the state that the side has. */
void two_players_replay(two_players *pair, int side);
/* Holds a key down on one side, and then lets it go. */
void two_players_press(two_players *pair, int side, int key, int hold_ms, int rest_ms);
void two_players_free(two_players *pair);

/* Seeds from `first`, each a match and sometimes a rematch in its own weather. */
void play_in_all_weathers(const ag_game *game, uint32_t first, int seeds);

#endif
