/* The board's end of protocol.h. It speaks only when asked, so it never waits for a reader. */
#ifndef FIRMWARE_REMOTE_H
#define FIRMWARE_REMOTE_H

#include "afterglow/game.h"
#include "protocol.h"

enum { FW_KEPT_COSTS = 128 };

struct fw_console;

typedef enum { FW_NO_JOB, FW_REPLAY_JOB, FW_SCENE_JOB } fw_job;

/* It starts zeroed. */
typedef struct {
    bool in_charge; /* a computer has the board, and the player does not */
    ag_frame_reader reader;
    fw_message answer;
    uint64_t asked_us;

    fw_job job;
    uint32_t frame;
    ag_recording recording;
    ag_playhead head;
    ag_synth listener;
    ag_glow glow;

    bool watched;
    fw_cost costs[FW_KEPT_COSTS];
    uint32_t costs_made, costs_sent;

    /* While recording, the inbox is a ring of what has not been fetched. */
    bool has_recorded, is_recording;
    ag_recorder recorder;
    uint32_t bytes_made, bytes_fetched;

    _Alignas(4) uint8_t inbox[FW_INBOX_BYTES];
} fw_remote;

/* Sleeps for up to `wait_ms`, and answers what comes. True while a computer is in charge. */
bool fw_remote_serve(struct fw_console *console, int wait_ms);

/* Where to put the next live frame's cost. NULL unless a computer is watching. */
fw_cost *fw_remote_next_cost(fw_remote *remote);
/* NULL unless a computer is recording. */
ag_recorder *fw_remote_recorder(fw_remote *remote);
void fw_remote_stop_recording(fw_remote *remote);

#endif
