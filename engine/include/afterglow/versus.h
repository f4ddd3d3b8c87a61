/* Plays a whole game (game.h) over a link (link.h), and records it.
 *
 * While the link lasts, it moves the rules and the game's `step` is not used. The recording gets
 * one tick for each confirmed one, so that both players' recordings hold the same states, and they
 * play back like any other. */
#ifndef AFTERGLOW_VERSUS_H
#define AFTERGLOW_VERSUS_H

#include "afterglow/game.h"
#include "afterglow/link.h"

AG_BEGIN_C

enum { AG_USUAL_UDP_PORT = 47474 }; /* for a game hosted or joined from its menu */

/* What a game for two adds to its ag_game. The link's `desc.user` is the game's whole state. */
typedef struct ag_versus {
    const ag_link_rules *rules; /* their hash is the game's own */
    size_t rules_offset;        /* of their state, within the game's */
    /* The link is opening. Fills in the fingerprint and the profile. */
    void (*introduce)(void *state, ag_link_desc *desc);
    /* As the game's `direct`, but it returns this player's input for the rules. */
    uint32_t (*direct)(void *state, const ag_input *input, const ag_link *link,
                       ag_requests *requests);
    /* Advances the confirmed rules, and leaves the script such that `step` would do the same. */
    void (*confirm)(void *state, const ag_link *link, const uint32_t inputs[2]);
    /* Moves the effects on, after the present rules have `advanced` or waited. If the link has
     * ended, this is the last call, and the game goes back to `direct` and `step`. */
    void (*show)(void *state, const ag_link *link, bool advanced, ag_cues *cues);
} ag_versus;

typedef struct {
    ag_link link; /* first, so that its callback can find the rest */
    const ag_game *game;
    ag_recorder *recorder;
    bool advanced; /* in the last tick */
    bool over;     /* the game has seen the link end */
} ag_session;

/* `desc` gives the seed, the nonce, `hosting`, `last_tick`, and in `confirmed` the room for a copy
 * of the rules' state. */
void ag_session_open(ag_session *session, const ag_game *game, void *state, ag_link_desc desc);

/* Takes the place of ag_game_tick, between ag_link_receive and ag_link_packet. It serves
 * `requests->close_wire` itself. Once the session is over it only calls ag_game_tick, and the port
 * may close its wire after sending a few more packets. `recorder` may be NULL. */
void ag_session_tick(ag_session *session, const ag_input *input, uint32_t now_ms,
                     ag_recorder *recorder, ag_requests *requests, ag_cues *cues);

AG_END_C

#endif
