#include "baseline.h"
#include "hasher.h"

extern const tool_command verify_command;

static bool matches_baseline(dk_tape *tape, const char *path, int size_px, dk_error *error) {
    tool_baseline baseline;
    bool same = tool_baseline_open(&baseline, path, error);
    tool_hasher *hasher =
        tool_hasher_new(tape, (dk_screen_options){.size_px = size_px}, baseline.has_sound);
    for (ag_text line; same && tool_hasher_next(hasher, &line);) {
        same = tool_baseline_matches(&baseline, tape->path, line.chars, error);
        tool_progress(NULL, (float)tape->head.tick / (float)tape->recording.ticks);
    }
    same = same && (tape->diverged || tool_baseline_matches(&baseline, tape->path, "", error));
    tool_hasher_free(hasher);
    tool_baseline_close(&baseline);
    return same;
}

static int verify(int argc, char **argv) {
    const char *baseline = NULL;
    long long size_px = 0;
    const tool_option options[] = {
        {"baseline", "HASHES", "compare every frame with what `hash` printed", .text = &baseline},
        tool_size_option(&size_px),
    };
    dk_tape *tape =
        tool_open_tape(*tool_parse(&verify_command, argc, argv, options, AG_COUNT(options)));
    dk_error error;
    if (baseline &&
        !matches_baseline(tape, baseline, tool_size_for(&verify_command, tape->game, size_px),
                          &error)) {
        return tool_close_tape(tape, tool_failed(&error));
    }
    while (!tape->diverged && dk_tape_step(tape)) {
        tool_progress(NULL, (float)tape->head.tick / (float)tape->recording.ticks);
    }
    if (!tape->diverged) {
        tool_progress_end();
        printf("%u frames agree with %s\n", tape->recording.ticks,
               baseline ? "the baseline" : "the recorded checksums");
    }
    return tool_close_tape(tape, TOOL_DONE);
}

const tool_command verify_command = {
    "verify",
    "FILE",
    "Replays, and names the first frame that differs.\n"
    "Bands are fifteenths of the picture, counted from 0 at the top.",
    1,
    1,
    verify};
