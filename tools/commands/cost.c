#include "board.h"
#include "cost_report.h"
#include "timing.h"
#include "tool.h"
#include <stdlib.h>

extern const tool_command cost_command;

static void measure(dk_tape *tape, int size_px, dk_costs *costs) {
    dk_screen *screen =
        dk_screen_new(tape->game, (dk_screen_options){.size_px = size_px, .threads = 1});
    for (uint32_t began_ns = dk_clock_ns(); dk_tape_step(tape); began_ns = dk_clock_ns()) {
        tool_time_frame(costs, screen, tape->state, dk_tape_content(tape), began_ns);
        tool_progress(NULL, (float)tape->head.tick / (float)tape->recording.ticks);
    }
    dk_screen_free(screen);
}

static int cost(int argc, char **argv) {
    bool json = false;
    const char *port = NULL;
    long long size_px = 0;
    const tool_option options[] = {
        {"json", NULL, "print JSON", .flag = &json},
        tool_size_option(&size_px),
        tool_port_option(&port, "time it on a board"),
    };
    dk_tape *tape =
        tool_open_tape(*tool_parse(&cost_command, argc, argv, options, AG_COUNT(options)));
    int size = tool_size_for(&cost_command, tape->game, size_px);
    tool_board *board = tool_board_if_asked(&cost_command, port, size);
    dk_costs *costs = dk_zeroed(sizeof *costs);
    dk_error error;
    bool good = !board || (tool_board_stage_tape(board, tape, &error) &&
                           tool_board_time(board, tape->recording.ticks, costs, &error));
    if (!board) {
        measure(tape, size, costs);
    }
    tool_board_close(board);
    tool_progress_end();
    if (good) {
        tool_print_costs(costs, json);
    }
    free(costs);
    return tool_close_tape(tape, good ? TOOL_DONE : tool_failed(&error));
}

const tool_command cost_command = {
    "cost",
    "FILE",
    "Times each stage of a frame, for each scene apart.\n"
    "It uses one thread. Reading the clock adds a little to every line and letter.",
    1,
    1,
    cost};
