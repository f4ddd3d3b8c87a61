/* A game's folder in the user's data: its save, and its last few runs. */
#ifndef DESKTOP_HOME_H
#define DESKTOP_HOME_H

#include "afterglow/game.h"
#include "afterglow/save.h"
#include "files.h"

enum { DK_KEPT_RUNS = 8 };

typedef struct {
    uint8_t bytes[AG_SAVE_MAX_BYTES];
    size_t count;
} dk_save;

typedef struct {
    const ag_game *game;
    char *folder, *save_path, *runs_folder, *videos_folder;
    dk_save stored;    /* as this run last saw it on the disk */
    dk_save unchanged; /* of the state, when it last needed no saving */
    bool may_save;     /* false if an unreadable save could not be moved out of the way */
    bool warned;
} dk_home;

/* `data_folder` is NULL for the usual one. */
dk_home *dk_home_open(const ag_game *game, const char *data_folder, dk_error *error);
void dk_home_free(dk_home *home);

/* Fills in the save. One that cannot be read is moved aside, and said to be. */
void dk_home_load(dk_home *home, ag_start *start);
/* Takes the state that the game started with, which needs no saving. */
void dk_home_begin(dk_home *home, const void *state);
/* False, with a warning the first time, if it could not be stored as the game's save. If another
 * run has saved since this one looked, that save stands, and this run's go in a file beside it. */
bool dk_home_save(dk_home *home, const void *state, dk_error *error);

/* A path for a new run, named NUMBER_YYYY-MM-DD_HHMM.agr. Free it. */
char *dk_home_new_run(const dk_home *home);
/* The paths of the newest runs, newest first. Free each. */
int dk_home_runs(const dk_home *home, char *paths[DK_KEPT_RUNS]);
void dk_home_forget_old_runs(const dk_home *home);

#endif
