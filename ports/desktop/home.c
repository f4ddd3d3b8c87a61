#include "home.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Only files named as we name them are ever listed or removed: renaming a run keeps it. */
#define RUN_PATTERN "######_####-##-##_####.agr"

dk_home *dk_home_open(const ag_game *game, const char *data_folder, dk_error *error) {
    char *usual = data_folder ? NULL : SDL_GetPrefPath("", "afterglow");
    if (!data_folder && !usual) {
        dk_fail(error, "there is no folder for saves (%s); name one with --data-dir",
                SDL_GetError());
        return NULL;
    }
    dk_home *home = dk_zeroed(sizeof *home);
    home->game = game;
    home->folder =
        usual ? dk_format("%s%s", usual, game->name) : dk_format("%s/%s", data_folder, game->name);
    home->save_path = dk_format("%s/save.ags", home->folder);
    home->runs_folder = dk_format("%s/runs", home->folder);
    const char *user = usual ? SDL_getenv(dk_user_folder_variable) : NULL;
    home->videos_folder =
        user ? dk_format("%s/Videos", user) : dk_format("%s/videos", home->folder);
    SDL_free(usual);
    if (!dk_make_folder(home->runs_folder, error)) {
        dk_home_free(home);
        return NULL;
    }
    return home;
}

void dk_home_free(dk_home *home) {
    if (home) {
        free(home->folder);
        free(home->save_path);
        free(home->runs_folder);
        free(home->videos_folder);
        free(home);
    }
}

static char *new_aside_path(const dk_home *home) {
    char *aside = NULL;
    for (int number = 1; !aside || dk_file_stamp(aside) != 0; number++) {
        free(aside);
        aside = dk_format("%s/save-set-aside-%d.ags", home->folder, number);
    }
    return aside;
}

static void set_aside(dk_home *home, const char *cause) {
    char *aside = new_aside_path(home);
    home->may_save = rename(home->save_path, aside) == 0;
    if (home->may_save) {
        dk_warn("%s; it is kept as %s", cause, aside);
    } else {
        dk_warn("%s; it is left as it is, and this run will not be saved", cause);
    }
    free(aside);
}

void dk_home_load(dk_home *home, ag_start *start) {
    const ag_game *game = home->game;
    dk_bytes file;
    dk_error error;
    home->may_save = true;
    home->stored.count = 0;
    if (dk_read_file(home->save_path, AG_SAVE_MAX_BYTES, &file, &error)) {
        void *scratch = dk_zeroed(game->script->struct_bytes);
        ag_file_status status =
            ag_save_read(game->script, scratch, game->save_version, file.bytes, file.count);
        free(scratch);
        if (status == AG_FILE_OK) {
            start->save = memcpy(home->stored.bytes, file.bytes, file.count);
            start->save_bytes = home->stored.count = file.count;
        }
        free(file.bytes);
        dk_fail(&error, "%s: %s", home->save_path,
                status == AG_FILE_NEWER ? "saved by a newer Afterglow" : "the save is damaged");
    } else if (errno == ENOENT) {
        return;
    }
    if (!start->save) {
        start->save_set_aside = true;
        set_aside(home, error.text);
    }
}

static void write_save(const dk_home *home, const void *state, dk_save *save) {
    save->count = ag_save_write(home->game->script, state, home->game->save_version, save->bytes);
}

static bool holds(const dk_save *save, const uint8_t *bytes, size_t count) {
    return save->count == count && memcmp(save->bytes, bytes, count) == 0;
}

void dk_home_begin(dk_home *home, const void *state) { write_save(home, state, &home->unchanged); }

static bool another_run_saved(const dk_home *home) {
    dk_bytes file;
    dk_error error;
    if (!dk_read_file(home->save_path, AG_SAVE_MAX_BYTES, &file, &error)) {
        return false;
    }
    bool same = holds(&home->stored, file.bytes, file.count);
    free(file.bytes);
    return !same;
}

bool dk_home_save(dk_home *home, const void *state, dk_error *error) {
    dk_save save;
    write_save(home, state, &save);
    if (save.count > 0 && holds(&home->unchanged, save.bytes, save.count)) {
        return true;
    }
    bool displaced = home->may_save && another_run_saved(home);
    if (displaced) {
        free(home->save_path);
        home->save_path = new_aside_path(home);
        dk_fail(error, "Another window has saved, so this one saves in %s", home->save_path);
    } else {
        dk_fail(error, "Cannot save in %s", home->folder);
    }
    bool stored = home->may_save && save.count > 0 &&
                  dk_write_file(home->save_path, save.bytes, save.count, error);
    if (stored) {
        home->stored = home->unchanged = save;
    }
    if (displaced || (!stored && !home->warned)) {
        dk_warn("%s", error->text);
        home->warned = !stored;
    }
    return stored && !displaced;
}

/* Runs are numbered, because a clock can be put back. */
char *dk_home_new_run(const dk_home *home) {
    char *paths[DK_KEPT_RUNS];
    long last = 0;
    for (int age = dk_home_runs(home, paths) - 1; age >= 0; age--) {
        last = strtol(strrchr(paths[age], '/') + 1, NULL, 10);
        free(paths[age]);
    }
    char when[32];
    strftime(when, sizeof when, "%Y-%m-%d_%H%M", localtime(&(time_t){time(NULL)}));
    return dk_format("%s/%06ld_%s.agr", home->runs_folder, last + 1, when);
}

static bool is_run(const char *name) {
    const char *pattern = RUN_PATTERN;
    while (*pattern && (*pattern == '#' ? SDL_isdigit(*name) : *name == *pattern)) {
        pattern++;
        name++;
    }
    return !*pattern && !*name;
}

static int newest_first(const void *a, const void *b) {
    return strcmp(*(char *const *)b, *(char *const *)a);
}

/* With `paths` NULL, removes those past the number kept. */
static int visit_runs(const dk_home *home, char **paths) {
    char **found = dk_zeroed(0);
    int count = 0;
    DIR *entries = opendir(home->runs_folder);
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        if (is_run(entry->d_name)) {
            found = dk_resized(found, (size_t)(count + 1) * sizeof *found);
            found[count++] = dk_format("%s/%s", home->runs_folder, entry->d_name);
        }
    }
    if (entries) {
        closedir(entries);
    }
    qsort(found, (size_t)count, sizeof *found, newest_first);
    for (int age = 0; age < count; age++) {
        if (paths && age < DK_KEPT_RUNS) {
            paths[age] = found[age];
            continue;
        }
        if (!paths && age >= DK_KEPT_RUNS) {
            remove(found[age]);
        }
        free(found[age]);
    }
    free(found);
    return ag_mini(count, DK_KEPT_RUNS);
}

int dk_home_runs(const dk_home *home, char *paths[DK_KEPT_RUNS]) { return visit_runs(home, paths); }
void dk_home_forget_old_runs(const dk_home *home) { visit_runs(home, NULL); }
