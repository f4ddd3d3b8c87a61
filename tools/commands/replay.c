#include "desktop/viewer.h"
#include "tool.h"

extern const tool_command replay_command;

static int replay(int argc, char **argv) {
    long long size_px = 0;
    long long from = 0;
    bool full_screen = false;
    const tool_option options[] = {
        {"from", "N", "start at this frame", .number = &from, .most = AG_RECORDING_MAX_TICKS},
        tool_size_option(&size_px),
        {"full-screen", NULL, "F11 switches too", .flag = &full_screen},
    };
    dk_tape *tape =
        tool_open_tape(*tool_parse(&replay_command, argc, argv, options, AG_COUNT(options)));
    dk_error error;
    if (from >= tape->recording.ticks) {
        dk_fail(&error, "%s: its last frame is %u", tape->path, tape->recording.ticks - 1);
        return tool_close_tape(tape, tool_failed(&error));
    }
    dk_window *window = dk_window_open(
        tape->game, tool_size_for(&replay_command, tape->game, size_px), full_screen, &error);
    if (!window) {
        return tool_close_tape(tape, tool_failed(&error));
    }
    dk_view_tape(window, tape, (uint32_t)from);
    dk_window_close(window);
    return tool_close_tape(tape, TOOL_DONE);
}

const tool_command replay_command = {
    "replay",
    "FILE",
    "Shows a recording.\n"
    "Space pauses. Left and Right seek, and Up and Down change the speed. Comma and full\n"
    "stop step. Page Up and Page Down change chapter, Home restarts, and C changes camera.",
    1,
    1,
    replay};
