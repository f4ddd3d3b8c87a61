/* A recording loaded from a file, with the game's state at one place in it.
 * Frame N is the picture after tick N, and both count from 0. */
#ifndef DESKTOP_TAPE_H
#define DESKTOP_TAPE_H

#include "afterglow/game.h"
#include "files.h"

enum { DK_MOST_RECORDING_BYTES = 256 << 20 };

typedef struct {
    const char *path;
    dk_bytes file;
    ag_recording recording;
    const ag_game *game;

    void *state;
    ag_playhead head; /* `head.tick` ticks have been played */
    ag_cues cues;     /* of the last one */
    bool diverged;
    uint32_t diverged_tick; /* the first whose checksum was wrong */

    uint32_t *chapter_ticks; /* these are made by dk_tape_index */
    int chapter_count;
    uint8_t *snapshots;
    uint32_t snapshot_ticks;
} dk_tape;

/* `games` ends with NULL. `path` must outlive the tape. */
dk_tape *dk_tape_open(const char *path, const ag_game *const *games, dk_error *error);
void dk_tape_free(dk_tape *tape);

/* False at the end. */
bool dk_tape_step(dk_tape *tape);
/* False if a checksum so far has been wrong. */
bool dk_tape_is_true(const dk_tape *tape, dk_error *error);
/* Plays it through once, to find its chapters and make seeking quick. */
void dk_tape_index(dk_tape *tape);
/* Goes to where `ticks` have been played, or to the end. */
void dk_tape_seek(dk_tape *tape, uint32_t ticks);

static inline ag_content dk_tape_content(const dk_tape *tape) {
    return ag_content_at(&tape->recording, &tape->head);
}

#endif
