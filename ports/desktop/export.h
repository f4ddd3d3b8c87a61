/* Turns a recording into a picture, a sound or a video. */
#ifndef DESKTOP_EXPORT_H
#define DESKTOP_EXPORT_H

#include "tape.h"

typedef enum { DK_PNG, DK_WAV, DK_MP4, DK_GIF, DK_EXPORT_KINDS } dk_export_kind;

extern const char *const dk_export_endings[DK_EXPORT_KINDS];

typedef struct {
    const char *path;
    uint32_t from_frame, to_frame; /* `to_frame` is left out; a PNG shows `from_frame` */
    int size_px;                   /* 0 for the game's usual */
    int view;
    /* Called a few times a second. It returns false to stop. */
    bool (*progress)(void *user, float share);
    void *user;
} dk_export_job;

bool dk_export(dk_tape *tape, dk_export_kind kind, const dk_export_job *job, dk_error *error);

#endif
