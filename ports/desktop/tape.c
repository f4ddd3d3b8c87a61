#include "tape.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SNAPSHOTS = 512, LEAST_SNAPSHOT_TICKS = 10 * AG_TICKS_PER_SECOND };

static bool is_readable(const dk_tape *tape, ag_file_status status, dk_error *error) {
    static const char *const causes[] = {
        [AG_FILE_FOREIGN] = "not an Afterglow recording",
        [AG_FILE_NEWER] = "recorded by a newer Afterglow; update to play it",
        [AG_FILE_DAMAGED] = "the recording is damaged",
        [AG_FILE_EMPTY] = "the recording ends before its first frame",
    };
    return status == AG_FILE_OK || dk_fail(error, "%s: %s", tape->path, causes[status]);
}

static bool load(dk_tape *tape, const ag_game *const *games, dk_error *error) {
    if (!dk_read_file(tape->path, DK_MOST_RECORDING_BYTES, &tape->file, error) ||
        !is_readable(tape, ag_recording_open(&tape->recording, tape->file.bytes, tape->file.count),
                     error)) {
        return false;
    }
    while (*games && strcmp((*games)->name, tape->recording.game.chars) != 0) {
        games++;
    }
    if (!*games) {
        return dk_fail(error, "%s: a recording of \"%s\", which is not in this program", tape->path,
                       tape->recording.game.chars);
    }
    tape->game = *games;
    tape->state = dk_zeroed(tape->game->state_bytes);
    return is_readable(tape, ag_game_bind(tape->game, tape->state, &tape->recording), error);
}

dk_tape *dk_tape_open(const char *path, const ag_game *const *games, dk_error *error) {
    dk_tape *tape = dk_zeroed(sizeof *tape);
    tape->path = path;
    if (!load(tape, games, error)) {
        dk_tape_free(tape);
        return NULL;
    }
    return tape;
}

void dk_tape_free(dk_tape *tape) {
    if (tape) {
        free(tape->file.bytes);
        free(tape->state);
        free(tape->chapter_ticks);
        free(tape->snapshots);
        free(tape);
    }
}

bool dk_tape_step(dk_tape *tape) {
    ag_replay_status status =
        ag_game_replay(tape->game, tape->state, &tape->recording, &tape->head, &tape->cues);
    if (status == AG_DIVERGED && !tape->diverged) {
        tape->diverged = true;
        tape->diverged_tick = tape->head.tick - 1;
    }
    return status != AG_ENDED;
}

bool dk_tape_is_true(const dk_tape *tape, dk_error *error) {
    return !tape->diverged ||
           dk_fail(error, "%s: at tick %u the state differs from the recorded checksum", tape->path,
                   tape->diverged_tick);
}

static uint8_t *snapshot(const dk_tape *tape, uint32_t ticks) {
    return tape->snapshots +
           ticks / tape->snapshot_ticks * (sizeof tape->head + tape->game->state_bytes);
}

void dk_tape_index(dk_tape *tape) {
    uint32_t ticks = tape->recording.ticks;
    dk_tape_seek(tape, 0);
    tape->snapshot_ticks = (uint32_t)ag_maxi(LEAST_SNAPSHOT_TICKS, (int)ticks / MOST_SNAPSHOTS);
    tape->snapshots = dk_zeroed((ticks / tape->snapshot_ticks + 1) *
                                (sizeof tape->head + tape->game->state_bytes));
    int chapter = 0;
    do {
        if (tape->head.tick % tape->snapshot_ticks == 0) {
            uint8_t *at = snapshot(tape, tape->head.tick);
            memcpy(at, &tape->head, sizeof tape->head);
            memcpy(at + sizeof tape->head, tape->state, tape->game->state_bytes);
        }
        if (tape->head.chapter != chapter) {
            chapter = tape->head.chapter;
            size_t count = (size_t)++tape->chapter_count;
            if ((count & (count - 1)) == 0) {
                tape->chapter_ticks =
                    dk_resized(tape->chapter_ticks, 2 * count * sizeof *tape->chapter_ticks);
            }
            tape->chapter_ticks[count - 1] = tape->head.tick;
        }
    } while (dk_tape_step(tape));
}

void dk_tape_seek(dk_tape *tape, uint32_t ticks) {
    ticks = ticks < tape->recording.ticks ? ticks : tape->recording.ticks;
    if (tape->snapshots &&
        (ticks < tape->head.tick || ticks - tape->head.tick > tape->snapshot_ticks)) {
        const uint8_t *at = snapshot(tape, ticks);
        memcpy(&tape->head, at, sizeof tape->head);
        memcpy(tape->state, at + sizeof tape->head, tape->game->state_bytes);
    } else if (ticks < tape->head.tick) {
        tape->head = (ag_playhead){0};
        memset(tape->state, 0, tape->game->state_bytes);
    }
    while (tape->head.tick < ticks && dk_tape_step(tape)) {
    }
}
