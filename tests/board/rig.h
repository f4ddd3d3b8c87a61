/* A simulated board: the firmware's core, over a system.h made of models, in simulated time.
 * The second core's tasks run between the frame loop's turns, on a clock of their own. */
#ifndef TESTS_BOARD_RIG_H
#define TESTS_BOARD_RIG_H

#include "afterglow/random.h"
#include "console.h"
#include "i2c_models.h"
#include "panel_model.h"
#include <setjmp.h>

enum { RIG_KEYS = 16, RIG_PIPE_BYTES = 1024 };

typedef struct {
    char name[16];
    uint8_t bytes[AG_SAVE_MAX_BYTES];
    size_t count;
} rig_value;

typedef struct {
    uint8_t bytes[RIG_PIPE_BYTES];
    size_t count;
} rig_pipe;

typedef struct rig {
    fw_console console;
    fw_annex annex;
    const fw_board *board;
    world frame_core, other_core;
    panel_model panel;
    i2c_models chips;
    bool keys_down[FW_KEYS];

    /* How it behaves. */
    bool (*with_vectors)(ag_kernels *kernels);
    int band_us;         /* that painting a full one takes; all other work takes no time */
    bool helper_is_busy; /* so the frame's core works alone */
    bool helper_hangs;   /* in a chore */
    bool skips_pictures; /* for long games */
    bool flash_is_worn_out;
    int loss_percent; /* of what it sends by cable or radio */

    /* What has happened. */
    const char *restarted_for;
    int flash_writes, halves_helped, chores_helped, loudest;
    int bands_with_two_ahead; /* as they were begun */
    uint64_t asleep_us;
    ag_wire open_wire;

    rig_value flash[RIG_KEYS];
    rig_pipe usb_in, usb_out;
    struct rig *peer;
    rig_pipe cable_in, radio_in; /* a packet in the second is its length, and then its bytes */
    int addressed_packets;

    ag_random random;
    bool helped;
    uint64_t sounded_us;
    jmp_buf restart;
} rig;

/* It is off, with an empty flash. Free it with `free`. */
rig *rig_new(const fw_board *board, uint32_t seed);
/* Starts the firmware afresh. The flash and the chips on I2C are as they were. */
void rig_boot(rig *r);
/* These do nothing once it has restarted. A broken rule of a model's ends the program. */
void rig_turn(rig *r);
void rig_run(rig *r, int ms);

/* Takes all of it or none. */
bool rig_pipe_put(rig_pipe *pipe, const uint8_t *bytes, size_t count);
size_t rig_pipe_take(rig_pipe *pipe, uint8_t *bytes, size_t room);
/* An empty one if there is none of that name. */
rig_value *rig_stored(rig *r, const char *name);
/* Sends a request over USB, and runs until it is answered. */
fw_message rig_ask(rig *r, fw_ask ask, fw_message message);

#endif
