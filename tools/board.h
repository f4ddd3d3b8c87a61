/* The computer's end of the firmware's protocol (esp32s3/core/protocol.h). */
#ifndef TOOLS_BOARD_H
#define TOOLS_BOARD_H

#include "desktop/costs.h"
#include "desktop/serial.h"
#include "esp32s3/core/protocol.h"
#include "tool.h"

typedef struct {
    char *path;
    fw_about about;
    int size_px;      /* of what is staged */
    unsigned verdict; /* the last */

    dk_serial *serial;
    ag_frame_reader reader;
    uint32_t number;
    bool lost;
} tool_board;

tool_option tool_port_option(const char **port, const char *help);

/* `port` is NULL to find the board. Exits if there is none that answers. */
tool_board *tool_board_open(const char *port);
/* For a command that also works without one. NULL if `port` is. Exits if a size was asked for too.
 */
tool_board *tool_board_if_asked(const tool_command *command, const char *port, int size_px);
/* Gives the board, if there is one, back to its player. */
void tool_board_close(tool_board *board);

/* Prints what it is, and anything that is wrong with it. */
void tool_board_describe(const tool_board *board);

/* The answer takes the request's place. A verdict other than FW_DONE is an error. */
bool tool_board_ask(tool_board *board, fw_ask ask, fw_message *message, dk_error *error);
/* Fills the board's inbox. `name` is for the message if they do not fit. */
bool tool_board_put(tool_board *board, const char *name, const uint8_t *bytes, size_t count,
                    dk_error *error);

bool tool_board_stage_tape(tool_board *board, const dk_tape *tape, dk_error *error);
bool tool_board_stage_scene(tool_board *board, fw_start start, dk_error *error);
/* It is an error if fewer frames are left. */
bool tool_board_run(tool_board *board, fw_run run, fw_ran *ran, dk_error *error);
/* Runs frames of what is staged, and adds up their costs. */
bool tool_board_time(tool_board *board, uint32_t frames, dk_costs *costs, dk_error *error);
void tool_board_add_cost(dk_costs *costs, const fw_cost *cost);

/* From the first call on, an interrupt from the keyboard only makes this true. */
bool tool_interrupted(void);

#endif
