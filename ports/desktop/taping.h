/* Writes a run to its files as it goes: the one that the player named, and the one that is kept. */
#ifndef DESKTOP_TAPING_H
#define DESKTOP_TAPING_H

#include "home.h"

typedef struct {
    ag_recorder recorder;
    const char *named_path;
    FILE *named;
    int named_cause; /* an errno, once writing has failed */
    const dk_home *home;
    char *kept_path;
    FILE *kept;
    bool kept_plays;    /* it holds some play, whole */
    bool worth_keeping; /* a run that never left the menus must not push out one that did */
} dk_taping;

/* `path` and `home` may each be NULL. */
dk_taping *dk_taping_begin(const ag_game *game, const char *path, const dk_home *home,
                           dk_error *error);
/* False if the named file is not whole. */
bool dk_taping_end(dk_taping *taping, dk_error *error);

#endif
