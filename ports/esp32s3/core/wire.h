/* A match against another board, over the cable or the radio. */
#ifndef FIRMWARE_WIRE_H
#define FIRMWARE_WIRE_H

#include "afterglow/framing.h"
#include "afterglow/versus.h"
#include "system.h"

enum { FW_WIRES = 1 << AG_WIRE_CABLE | 1 << AG_WIRE_RADIO };

/* It starts zeroed. */
typedef struct {
    ag_wire kind; /* AG_WIRE_NONE while closed */
    ag_session session;
    ag_frame_reader reader;
    fw_radio_address peer;
    bool knows_peer;
    int farewell_ticks;
} fw_wire;

/* `confirmed` has room for the state of the game's rules. */
bool fw_wire_open(fw_wire *wire, ag_wire kind, const ag_game *game, void *state, void *confirmed);
/* Takes the place of ag_game_tick while the wire is open. It closes a while after the match. */
void fw_wire_tick(fw_wire *wire, const ag_input *input, ag_recorder *recorder,
                  ag_requests *requests, ag_cues *cues);
/* Tells the peer, if the match is still on. */
void fw_wire_close(fw_wire *wire);

#endif
