#include "tool.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PROGRESS_AFTER_MS = 500, PROGRESS_EVERY_MS = 100 };

static Uint64 progress_due_ms = PROGRESS_AFTER_MS;

bool tool_progress(void *unused, float share) {
    (void)unused;
    if (SDL_GetTicks64() >= progress_due_ms && isatty(STDERR_FILENO)) {
        progress_due_ms = SDL_GetTicks64() + PROGRESS_EVERY_MS;
        fprintf(stderr, "%3d%%\r", ag_round(share * 100));
    }
    return true;
}

void tool_progress_end(void) {
    if (progress_due_ms != PROGRESS_AFTER_MS) {
        fputs("    \r", stderr);
    }
}

int tool_failed(const dk_error *error) {
    tool_progress_end();
    dk_warn("%s", error->text);
    return TOOL_FAILED;
}

const ag_game *tool_game_named(const char *name) {
    const ag_game *const *game = ag_program_games;
    while (*game && SDL_strcasecmp((*game)->name, name) != 0) {
        game++;
    }
    return *game;
}

tool_option tool_size_option(long long *size_px) {
    return (tool_option){"size",
                         "N",
                         "the picture's width in pixels",
                         .number = size_px,
                         .least = 1,
                         .most = AG_MAX_SIZE_PX};
}

int tool_size_for(const tool_command *command, const ag_game *game, long long size_px) {
    if (size_px && (size_px < game->least_size_px || size_px > game->most_size_px)) {
        exit(tool_misused(command, "%s draws at sizes from %d to %d", game->name,
                          game->least_size_px, game->most_size_px));
    }
    return (int)size_px;
}

dk_tape *tool_open_tape(const char *path) {
    dk_error error;
    dk_tape *tape = dk_tape_open(path, ag_program_games, &error);
    if (!tape) {
        exit(tool_failed(&error));
    }
    if (tape->recording.cut_off) {
        dk_warn("%s: the recording is cut off; playing the %u frames that are whole", path,
                tape->recording.ticks);
    }
    return tape;
}

int tool_close_tape(dk_tape *tape, int status) {
    dk_error error;
    tool_progress_end();
    if (status == TOOL_DONE && !dk_tape_is_true(tape, &error)) {
        status = tool_failed(&error);
    }
    dk_tape_free(tape);
    return status;
}

void tool_check_outputs(const tool_command *command, const char *input, const char *out,
                        const char *preview) {
    if ((out && dk_same_file(input, out)) || (preview && dk_same_file(input, preview))) {
        exit(tool_misused(command, "%s is the input, and cannot be an output too", input));
    }
    if (out && (dk_ends_with(out, ".png") || dk_ends_with(out, ".bmp"))) {
        exit(tool_misused(command, "-o does not write a picture; for %s, use --preview", out));
    }
    if (out && preview && (strcmp(out, preview) == 0 || dk_same_file(out, preview))) {
        exit(tool_misused(command, "-o and --preview both name %s", out));
    }
}
