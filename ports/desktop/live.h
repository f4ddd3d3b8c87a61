/* Live play, in a window or without one, saved and recorded as it goes. */
#ifndef DESKTOP_LIVE_H
#define DESKTOP_LIVE_H

#include "afterglow/game.h"
#include "files.h"
#include "linked.h"

/* A file that is loaded at the start, and again whenever it is saved. It becomes the game's
 * content, which live play frees. */
typedef struct {
    const char *path;
    bool (*load)(const char *path, dk_bytes *content, dk_error *error);
} dk_watch;

typedef struct {
    const ag_game *game;
    ag_start start;
    int size_px;    /* 0 to suit the display */
    uint32_t ticks; /* 0 to play until the player quits */
    bool headless, full_screen;
    const char *record_path;
    const char *data_folder; /* NULL for the usual one, or for none when headless */
    dk_watch watch;
    /* If there is one, `ticks` counts those that the link has confirmed. */
    ag_wire wire;
    const char *address;
} dk_live_options;

bool dk_play_live(const dk_live_options *options, dk_error *error);

#endif
