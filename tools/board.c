#include "board.h"

#include "board_port.h"
#include <SDL.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* A board that opening the port has restarted takes a second or two to answer. */
enum { ASK_AGAIN_MS = 250, GIVE_UP_MS = 6000 };

_Static_assert(sizeof(fw_cost){0}.spent_ns == DK_COST_FRAME * sizeof(uint32_t), "the same stages");

static const char *const verdict_words[FW_VERDICTS] = {
    [FW_MISUNDERSTOOD] = "the board refused the request",
    [FW_NO_SUCH_GAME] = "the board's firmware lacks that game or scene; flash it again",
    [FW_UNREADABLE] = "the board's firmware cannot read what it was sent; flash it again",
    [FW_NO_ROOM] = "the game does not fit this board's screen or memory",
    [FW_INTERRUPTED] = "the board was restarted, or taken for something else",
    [FW_PANEL_STALLED] = "the panel's bus has stalled; try `afterglow monitor --mhz 40`",
};

tool_option tool_port_option(const char **port, const char *help) {
    return (tool_option){"port", "P|auto", help, .text = port};
}

static bool send(const tool_board *board, const fw_message *message) {
    uint8_t frame[AG_FRAME_BYTES];
    size_t count = fw_message_write(frame, message);
    int moved = 1;
    for (size_t at = 0; at < count && moved > 0; at += (size_t)moved) {
        moved = dk_serial_write(board->serial, frame + at, count - at, ASK_AGAIN_MS);
    }
    return moved >= 0;
}

typedef enum { HEARD, SILENT, GONE } hearing;

/* Anything after the answer is a repeat of it, or log text. */
static hearing await(tool_board *board, uint16_t ask, fw_message *answer) {
    for (Uint64 until_ms = SDL_GetTicks64() + ASK_AGAIN_MS; SDL_GetTicks64() < until_ms;) {
        uint8_t bytes[2 * AG_FRAME_BYTES];
        int count = dk_serial_read(board->serial, bytes, sizeof bytes, ASK_AGAIN_MS);
        if (count < 0) {
            return GONE;
        }
        for (int i = 0; i < count; i++) {
            if (fw_message_read(&board->reader, bytes[i], answer) &&
                answer->head.number == board->number && answer->head.ask == (ask | FW_ANSWERED)) {
                return HEARD;
            }
        }
    }
    return SILENT;
}

bool tool_board_ask(tool_board *board, fw_ask ask, fw_message *message, dk_error *error) {
    fw_message asked = *message;
    asked.head = (fw_head){++board->number, (uint16_t)ask, 0};
    hearing heard = SILENT;
    for (int tries = 0; heard == SILENT && tries < GIVE_UP_MS / ASK_AGAIN_MS; tries++) {
        heard = send(board, &asked) ? await(board, asked.head.ask, message) : GONE;
    }
    board->lost = heard != HEARD;
    board->verdict = board->lost ? FW_MISUNDERSTOOD : message->head.verdict;
    if (board->lost) {
        return dk_fail(error, "%s: %s", board->path,
                       heard == GONE ? "the board has been unplugged or switched off"
                                     : "no answer; `./play device` flashes the firmware");
    }
    unsigned verdict = board->verdict;
    return verdict == FW_DONE ||
           dk_fail(error, "%s: %s", board->path,
                   verdict_words[verdict < FW_VERDICTS ? verdict : FW_MISUNDERSTOOD]);
}

static bool greet(tool_board *board, dk_error *error) {
    fw_message message = {0};
    if (!tool_board_ask(board, FW_ASK_ABOUT, &message, error)) {
        return false;
    }
    board->about = message.about;
    board->lost = board->about.protocol != FW_PROTOCOL;
    return !board->lost || dk_fail(error,
                                   "%s: the firmware is of another version; `./play device` "
                                   "flashes this one",
                                   board->path);
}

tool_board *tool_board_open(const char *port) {
    dk_error error;
    tool_board *board = dk_zeroed(sizeof *board);
    /* The board would take the last program's last number for a repeat. */
    board->number = dk_clock_ns();
    board->path = tool_board_find(port, &error);
    board->serial = board->path ? tool_board_open_port(board->path, &error) : NULL;
    if (!board->serial || !greet(board, &error)) {
        tool_board_close(board);
        exit(tool_failed(&error));
    }
    return board;
}

tool_board *tool_board_if_asked(const tool_command *command, const char *port, int size_px) {
    if (port && size_px) {
        exit(tool_misused(command, "a board draws at its own size: leave out --size"));
    }
    return port ? tool_board_open(port) : NULL;
}

void tool_board_close(tool_board *board) {
    if (!board) {
        return;
    }
    dk_error unused; /* a board that does not hear this lets go by itself */
    if (board->serial && !board->lost) {
        tool_board_ask(board, FW_ASK_RELEASE, &(fw_message){0}, &unused);
    }
    dk_serial_close(board->serial);
    free(board->path);
    free(board);
}

void tool_board_describe(const tool_board *board) {
    const fw_about *about = &board->about;
    printf("%s, panel at %u MHz, %s kernels", fw_name_text(about->board).chars, about->panel_mhz,
           fw_name_text(about->kernels).chars);
    if (about->battery_percent >= 0) {
        printf(", battery %d%%", about->battery_percent);
    }
    puts("");
    for (int fault = 0; fault < FW_FAULTS; fault++) {
        if (about->faults >> fault & 1) {
            printf("fault: %s\n", fw_fault_words[fault]);
        }
    }
    fflush(stdout);
}

bool tool_board_put(tool_board *board, const char *name, const uint8_t *bytes, size_t count,
                    dk_error *error) {
    bool good = count <= FW_INBOX_BYTES ||
                dk_fail(error, "%s: a board takes at most %d bytes", name, FW_INBOX_BYTES);
    for (size_t at = 0; good && at < count; at += FW_CHUNK_BYTES) {
        fw_message message = {
            .chunk = {(uint32_t)at, (uint32_t)ag_mini((int)(count - at), FW_CHUNK_BYTES)}};
        memcpy(message.chunk.bytes, bytes + at, message.chunk.count);
        good = tool_board_ask(board, FW_ASK_PUT, &message, error);
    }
    return good;
}

static bool stage(tool_board *board, fw_ask ask, fw_message message, const ag_game *game,
                  dk_error *error) {
    if (!tool_board_ask(board, ask, &message, error)) {
        return false;
    }
    board->size_px = (int)(message.size_px & INT32_MAX);
    return (board->size_px >= game->least_size_px && board->size_px <= game->most_size_px) ||
           dk_fail(error, "%s: %s", board->path, verdict_words[FW_NO_SUCH_GAME]);
}

bool tool_board_stage_tape(tool_board *board, const dk_tape *tape, dk_error *error) {
    return tool_board_put(board, tape->path, tape->file.bytes, tape->file.count, error) &&
           stage(board, FW_ASK_REPLAY, (fw_message){.bytes = (uint32_t)tape->file.count},
                 tape->game, error);
}

bool tool_board_stage_scene(tool_board *board, fw_start start, dk_error *error) {
    return stage(board, FW_ASK_SCENE, (fw_message){.start = start},
                 tool_game_named(fw_name_text(start.game).chars), error);
}

bool tool_board_run(tool_board *board, fw_run run, fw_ran *ran, dk_error *error) {
    fw_message message = {.run = run};
    bool good = tool_board_ask(board, FW_ASK_RUN, &message, error);
    *ran = message.ran;
    return good && (ran->frames == run.frames ||
                    dk_fail(error, "%s: the board ran out of frames too soon", board->path));
}

void tool_board_add_cost(dk_costs *costs, const fw_cost *cost) {
    dk_costs_add(dk_costs_of(costs, fw_name_text(cost->scene).chars), cost->spent_ns);
}

bool tool_board_time(tool_board *board, uint32_t frames, dk_costs *costs, dk_error *error) {
    for (uint32_t frame = 0; frame < frames; frame++) {
        fw_ran ran;
        if (!tool_board_run(board, (fw_run){.frames = 1, .timed = true}, &ran, error)) {
            return false;
        }
        tool_board_add_cost(costs, &ran.cost);
        tool_progress(NULL, (float)frame / (float)frames);
    }
    return true;
}

static volatile sig_atomic_t interrupted;

static void note_interrupt(int signal_number) { interrupted = signal_number; }

bool tool_interrupted(void) {
    signal(SIGINT, note_interrupt);
    signal(SIGTERM, note_interrupt);
    return interrupted;
}
