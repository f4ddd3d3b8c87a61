/* Reading files within a limit, and replacing them all at once or not at all. */
#ifndef DESKTOP_FILES_H
#define DESKTOP_FILES_H

#include "error.h"
#include "system.h"

typedef struct {
    uint8_t *bytes; /* a zero follows them */
    size_t count;
} dk_bytes;

/* Free `out->bytes`. On failure it is NULL, and errno is the cause. */
bool dk_read_file(const char *path, size_t most_bytes, dk_bytes *out, dk_error *error);

/* Writing goes to a draft beside the file. A device or a pipe is written directly. */
typedef struct {
    const char *path;
    char *target, *draft;
    FILE *file;
} dk_output;

bool dk_output_open(dk_output *output, const char *path, dk_error *error);
/* Puts the draft in the file's place if `keep`, or removes it. Returns whether it was kept. */
bool dk_output_close(dk_output *output, bool keep, dk_error *error);
bool dk_write_file(const char *path, const void *bytes, size_t count, dk_error *error);

/* Makes the folder and any that it lies in. */
bool dk_make_folder(const char *path, dk_error *error);
/* In any letter case. `ending` has its dot. */
bool dk_ends_with(const char *path, const char *ending);

#endif
