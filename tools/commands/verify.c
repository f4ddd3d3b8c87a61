#include "baseline.h"
#include "board.h"
#include "hasher.h"
#include <string.h>

extern const tool_command verify_command;

static bool board_matches(tool_board *board, const tool_hasher *hasher, const char *line,
                          dk_error *error) {
    fw_ran ran;
    if (!tool_board_run(board, (fw_run){.frames = 1, .hashed = true}, &ran, error)) {
        return false;
    }
    ag_text theirs = ag_digest_line(hasher->tape->head.tick - 1, ran.state_hash, &ran.digest,
                                    hasher->with_sound ? &ran.sound_hash : NULL);
    return strcmp(line, theirs.chars) == 0 ||
           tool_tell_difference(hasher->tape->path, line, "the board's", theirs.chars, error);
}

/* Either of `path` and `board` may be NULL. */
static bool matches(dk_tape *tape, const char *path, tool_board *board, int size_px,
                    dk_error *error) {
    tool_baseline baseline = {.has_sound = true};
    bool same = (!path || tool_baseline_open(&baseline, path, error)) &&
                (!board || tool_board_stage_tape(board, tape, error));
    dk_screen_options options = {.size_px = same && board ? board->size_px : size_px};
    tool_hasher *hasher = tool_hasher_new(tape, options, baseline.has_sound);
    for (ag_text line; same && tool_hasher_next(hasher, &line);) {
        same = (!path || tool_baseline_matches(&baseline, tape->path, line.chars, error)) &&
               (!board || board_matches(board, hasher, line.chars, error));
        tool_progress(NULL, (float)tape->head.tick / (float)tape->recording.ticks);
    }
    same = same &&
           (tape->diverged || !path || tool_baseline_matches(&baseline, tape->path, "", error));
    tool_hasher_free(hasher);
    tool_baseline_close(&baseline);
    return same;
}

static int verify(int argc, char **argv) {
    const char *baseline = NULL;
    const char *port = NULL;
    long long size_px = 0;
    const tool_option options[] = {
        {"baseline", "HASHES", "compare every frame with what `hash` printed", .text = &baseline},
        tool_size_option(&size_px),
        tool_port_option(&port, "compare every frame with a board's"),
    };
    dk_tape *tape =
        tool_open_tape(*tool_parse(&verify_command, argc, argv, options, AG_COUNT(options)));
    int size = tool_size_for(&verify_command, tape->game, size_px);
    tool_board *board = tool_board_if_asked(&verify_command, port, size);
    dk_error error;
    bool same = (!baseline && !board) || matches(tape, baseline, board, size, &error);
    tool_board_close(board);
    if (!same) {
        return tool_close_tape(tape, tool_failed(&error));
    }
    while (!tape->diverged && dk_tape_step(tape)) {
        tool_progress(NULL, (float)tape->head.tick / (float)tape->recording.ticks);
    }
    if (!tape->diverged) {
        tool_progress_end();
        printf("%u frames agree with %s%s\n", tape->recording.ticks,
               baseline ? "the baseline" : "the recorded checksums",
               port ? ", and with the board" : "");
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
