/* A session with another player, and the wire under it. */
#ifndef DESKTOP_LINKED_H
#define DESKTOP_LINKED_H

#include "afterglow/versus.h"
#include "wire.h"

typedef struct {
    ag_wire wire;        /* AG_WIRE_CABLE is a serial line */
    const char *address; /* see wire.h */
    uint32_t seed, last_tick;
} dk_link_options;

typedef struct {
    ag_session session;
    dk_wire *wire;
    char *name; /* for messages */
    uint32_t joined_ms;
    bool joining, unanswered;
} dk_linked;

/* Only takes the wire. The game is not touched until dk_linked_begin. */
dk_linked *dk_linked_open(const dk_link_options *options, dk_error *error);
void dk_linked_begin(dk_linked *linked, const dk_link_options *options, const ag_game *game,
                     void *state);
/* Leaves, if the link has not ended, and tells the peer. */
void dk_linked_close(dk_linked *linked);

/* One tick of the game. With no window to keep time, it runs as fast as the peer lets it, and
 * a guest that gets no answer gives up. */
void dk_linked_tick(dk_linked *linked, const ag_input *input, bool keeps_time,
                    ag_recorder *recorder, ag_requests *requests, ag_cues *cues);
/* Once the session is over: false, with the cause, unless this side ended it. */
bool dk_linked_ended_well(const dk_linked *linked, dk_error *error);

#endif
