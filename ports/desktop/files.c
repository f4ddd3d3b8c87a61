#include "files.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_with(dk_error *error, const char *path, int cause) {
    dk_fail(error, "%s: %s", path, strerror(cause));
    errno = cause;
    return false;
}

bool dk_read_file(const char *path, size_t most_bytes, dk_bytes *out, dk_error *error) {
    *out = (dk_bytes){0};
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail_with(error, path, errno);
    }
    struct stat about;
    bool too_big = fstat(fileno(file), &about) == 0 && (uint64_t)about.st_size > most_bytes;
    dk_bytes read = {dk_zeroed(0), 0};
    for (size_t room = 1 << 16; !too_big && !feof(file) && !ferror(file); room *= 2) {
        read.bytes = dk_resized(read.bytes, room);
        read.count += fread(read.bytes + read.count, 1, room - read.count, file);
        too_big = read.count > most_bytes;
    }
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (too_big || cause) {
        free(read.bytes);
        errno = EFBIG;
        return cause
                   ? fail_with(error, path, cause)
                   : dk_fail(error, "%s: larger than the limit of %zu KB", path, most_bytes >> 10);
    }
    read.bytes[read.count] = 0;
    *out = read;
    return true;
}

/* The drafts to remove if the program is interrupted. A video has two at once. */
enum { MOST_DRAFTS = 2 };
static char *volatile drafts[MOST_DRAFTS];

static void remove_drafts(int signal_number) {
    for (int i = 0; i < MOST_DRAFTS; i++) {
        if (drafts[i]) {
            unlink(drafts[i]);
        }
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void replace_draft(const char *before, char *after) {
    for (int i = 0; i < MOST_DRAFTS; i++) {
        if (drafts[i] == before) {
            drafts[i] = after;
            return;
        }
    }
}

/* Leaves alone a handler that a window has set, which ends the program in good order. */
static void remove_drafts_on(int signal_number) {
    void (*before)(int) = signal(signal_number, remove_drafts);
    if (before != SIG_DFL) {
        signal(signal_number, before);
    }
}

static FILE *open_draft(dk_output *output, const struct stat *existing) {
    static int drafts_made;
    output->target = dk_real_path(output->path);
    output->target = output->target ? output->target : dk_format("%s", output->path);
    const char *slash = strrchr(output->target, '/');
    output->draft =
        dk_format("%.*s.afterglow-%ld-%d.part", slash ? (int)(slash + 1 - output->target) : 0,
                  output->target, (long)getpid(), drafts_made++);
    remove_drafts_on(SIGINT);
    remove_drafts_on(SIGTERM);
    replace_draft(NULL, output->draft);
    FILE *file = fopen(output->draft, "wb");
    if (file && existing) {
        chmod(output->draft, existing->st_mode & 0777);
    }
    return file;
}

bool dk_output_open(dk_output *output, const char *path, dk_error *error) {
    *output = (dk_output){.path = path};
    struct stat about;
    bool exists = stat(path, &about) == 0;
    if (exists && access(path, W_OK) != 0) {
        return fail_with(error, path, errno);
    }
    output->file = exists && !S_ISREG(about.st_mode) ? fopen(path, "wb")
                                                     : open_draft(output, exists ? &about : NULL);
    if (!output->file) {
        fail_with(error, path, errno);
        return dk_output_close(output, false, error);
    }
    return true;
}

bool dk_output_close(dk_output *output, bool keep, dk_error *error) {
    if (output->file) {
        bool whole = fflush(output->file) == 0 && !ferror(output->file) &&
                     (!keep || !output->draft || dk_sync(output->file));
        whole = fclose(output->file) == 0 && whole;
        if (keep &&
            (!whole || (output->draft && !dk_replace_file(output->draft, output->target)))) {
            keep = fail_with(error, output->path, errno);
        }
    }
    if (output->draft) {
        if (!keep) {
            unlink(output->draft);
        }
        replace_draft(output->draft, NULL);
    }
    free(output->draft);
    free(output->target);
    *output = (dk_output){0};
    return keep;
}

bool dk_write_file(const char *path, const void *bytes, size_t count, dk_error *error) {
    dk_output output;
    if (!dk_output_open(&output, path, error)) {
        return false;
    }
    fwrite(bytes, 1, count, output.file);
    return dk_output_close(&output, true, error);
}

bool dk_make_folder(const char *path, dk_error *error) {
    char *part = dk_format("%s/", path);
    bool made = true;
    for (char *slash = part + strspn(part, dk_separators);
         made && (slash = strpbrk(slash, dk_separators)); slash++) {
        *slash = 0;
        made = dk_make_one_folder(part) || fail_with(error, part, errno);
        *slash = '/';
    }
    free(part);
    return made;
}

bool dk_ends_with(const char *path, const char *ending) {
    return strlen(path) >= strlen(ending) &&
           strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}
