#include "hasher.h"

#include <unistd.h>

extern const tool_command hash_command;

static int hash(int argc, char **argv) {
    long long size_px = 0;
    long long band_rows = 0;
    long long threads = 0;
    bool scalar = false;
    bool sound = false;
    const tool_option options[] = {
        {"sound", NULL, "add a hash of each frame's sound", .flag = &sound},
        tool_size_option(&size_px),
        {"band-rows", "N", "paint bands of this height", .number = &band_rows, .least = 1,
         .most = AG_MAX_SIZE_PX},
        {"threads", "N", "paint on this many threads", .number = &threads, .least = 1,
         .most = DK_MOST_THREADS},
        {"scalar", NULL, "paint without vector instructions", .flag = &scalar},
    };
    dk_tape *tape =
        tool_open_tape(*tool_parse(&hash_command, argc, argv, options, AG_COUNT(options)));
    dk_screen_options how = {tool_size_for(&hash_command, tape->game, size_px), (int)band_rows,
                             (int)threads, .scalar = scalar};
    tool_hasher *hasher = tool_hasher_new(tape, how, sound);
    bool lines_show_progress = isatty(STDOUT_FILENO);
    for (ag_text line; tool_hasher_next(hasher, &line) && puts(line.chars) >= 0;) {
        if (!lines_show_progress) {
            tool_progress(NULL, (float)tape->head.tick / (float)tape->recording.ticks);
        }
    }
    tool_hasher_free(hasher);
    return tool_close_tape(tape, TOOL_DONE);
}

const tool_command hash_command = {
    "hash",
    "FILE",
    "Prints each frame's number, state hash and picture hash.\n"
    "A picture's hash is four digits for each of its 15 bands. It is the same for any\n"
    "--band-rows, --threads and --scalar.",
    1,
    1,
    hash};
