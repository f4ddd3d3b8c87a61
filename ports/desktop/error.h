/* Errors, and memory. A function that can fail returns false or NULL and says why in a dk_error. */
#ifndef DESKTOP_ERROR_H
#define DESKTOP_ERROR_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char text[2048];
} dk_error;

/* Always false. Control characters become '?', so that any file name stays on one line. */
__attribute__((format(printf, 2, 3))) bool dk_fail(dk_error *error, const char *format, ...);
/* Prints one line on standard error. */
__attribute__((format(printf, 1, 2))) void dk_warn(const char *format, ...);

/* These end the program if memory runs out. Free their results. */
__attribute__((returns_nonnull)) void *dk_zeroed(size_t bytes);
__attribute__((returns_nonnull)) void *dk_resized(void *memory, size_t bytes);
__attribute__((format(printf, 1, 2), returns_nonnull)) char *dk_format(const char *format, ...);

#endif
