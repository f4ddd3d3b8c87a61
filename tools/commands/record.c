#include "board.h"
#include <SDL.h>
#include <stdlib.h>

enum { POLL_MS = 50 };

extern const tool_command record_command;

static bool start(tool_board *board, const ag_game *game, dk_error *error) {
    fw_message message = {.start.recorded = true};
    fw_name_set(message.start.game, game->name);
    return tool_board_ask(board, FW_ASK_PLAY, &message, error);
}

/* Until the player leaves the game, the time is up, or the keyboard interrupts. */
static bool fetch(tool_board *board, FILE *file, Uint64 until_ms, uint32_t *bytes,
                  dk_error *error) {
    for (bool stopped = false;;) {
        if (!stopped && (tool_interrupted() || SDL_GetTicks64() >= until_ms)) {
            stopped = tool_board_ask(board, FW_ASK_STOP, &(fw_message){0}, error);
        }
        fw_message message = {.chunk.offset = *bytes};
        if (board->lost || !tool_board_ask(board, FW_ASK_FETCH, &message, error)) {
            return false;
        }
        uint32_t count = SDL_min(message.chunk.count, (uint32_t)FW_CHUNK_BYTES);
        fwrite(message.chunk.bytes, 1, count, file);
        *bytes += count;
        if (message.chunk.ended || ferror(file)) {
            return true;
        }
        SDL_Delay(count < FW_CHUNK_BYTES ? POLL_MS : 0);
    }
}

/* Play cannot be had again, so what came is kept, though never in place of an older file. */
static int keep_part(dk_output *output, const dk_error *cause) {
    char *path = dk_format("%s", output->path);
    for (int number = 1; output->draft && dk_file_stamp(path) != 0; number++) {
        free(path);
        path = dk_format("%s.cut-%d.agr", output->path, number);
    }
    free(output->target);
    output->target = dk_format("%s", path);
    dk_error error;
    if (dk_output_close(output, true, &error)) {
        dk_fail(&error, "%s; what came before that is in %s", cause->text, path);
    }
    free(path);
    return tool_failed(&error);
}

static int record(int argc, char **argv) {
    const char *out = NULL;
    const char *port = NULL;
    long long seconds = AG_RECORDING_MAX_TICKS / AG_TICKS_PER_SECOND;
    const tool_option options[] = {
        {"output", "FILE", "the recording to write", 'o', .text = &out},
        tool_port_option(&port, "the board's serial port, if it is not found"),
        {"seconds", "N", "stop after this long", .number = &seconds, .least = 1, .most = seconds},
    };
    const char *name = *tool_parse(&record_command, argc, argv, options, AG_COUNT(options));
    const ag_game *game = name ? tool_game_named(name) : ag_program_games[0];
    if (!game || !out) {
        return game ? tool_misused(&record_command, "record needs -o FILE")
                    : tool_misused(&record_command, "\"%s\" is not one of the games", name);
    }
    tool_board *board = tool_board_open(port);
    dk_error error;
    dk_output output;
    tool_interrupted();
    if (!dk_output_open(&output, out, &error)) {
        tool_board_close(board);
        return tool_failed(&error);
    }
    uint32_t bytes = 0;
    bool whole = start(board, game, &error);
    if (whole) {
        printf("Recording %s. Hold PWR, or press Ctrl-C, to end.\n", game->name);
        fflush(stdout);
        whole =
            fetch(board, output.file, SDL_GetTicks64() + (Uint64)seconds * 1000, &bytes, &error);
    }
    tool_board_close(board);
    if (!whole && bytes > 0) {
        return keep_part(&output, &error);
    }
    return dk_output_close(&output, whole, &error) ? TOOL_DONE : tool_failed(&error);
}

const tool_command record_command = {
    "record",
    "[GAME] -o FILE",
    "Records play from a board.\nThe game starts afresh there: phantom, if none is named.",
    0,
    1,
    record};
