#include "taping.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A file that refuses a block is closed, since nothing after a gap could be played. */
static int append(FILE **file, const uint8_t *bytes, size_t count) {
    if (!*file || (fwrite(bytes, 1, count, *file) == count && fflush(*file) == 0)) {
        return 0;
    }
    int cause = errno;
    fclose(*file);
    *file = NULL;
    return cause;
}

static bool store(void *user, const uint8_t *bytes, size_t count) {
    dk_taping *taping = user;
    taping->named_cause |= append(&taping->named, bytes, count);
    taping->kept_plays |= taping->kept && taping->recorder.ticks > AG_TICKS_PER_SECOND;
    int cause = append(&taping->kept, bytes, count);
    if (cause) {
        dk_warn("%s: %s; the rest of this run is not kept", taping->kept_path, strerror(cause));
    }
    return taping->named || taping->kept;
}

dk_taping *dk_taping_begin(const ag_game *game, const char *path, const dk_home *home,
                           dk_error *error) {
    FILE *named = path ? fopen(path, "wb") : NULL;
    if (path && !named) {
        dk_fail(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    dk_taping *taping = dk_zeroed(sizeof *taping);
    taping->named_path = path;
    taping->named = named;
    taping->home = home;
    if (home) {
        taping->kept_path = dk_home_new_run(home);
        taping->kept = fopen(taping->kept_path, "wb");
    }
    ag_recorder_begin(&taping->recorder, game->name, game->rules_version, game->script, store,
                      taping);
    return taping;
}

bool dk_taping_end(dk_taping *taping, dk_error *error) {
    ag_recorder_end(&taping->recorder);
    if (taping->named && fclose(taping->named) != 0) {
        taping->named_cause = errno;
    }
    bool kept_whole = taping->kept && fclose(taping->kept) == 0;
    if (kept_whole && taping->worth_keeping) {
        dk_home_forget_old_runs(taping->home);
    } else if (taping->home && !(taping->worth_keeping && taping->kept_plays)) {
        remove(taping->kept_path);
    }
    bool whole =
        !taping->named_cause || dk_fail(error, "%s: %s; what was written before that still plays",
                                        taping->named_path, strerror(taping->named_cause));
    free(taping->kept_path);
    free(taping);
    return whole;
}
