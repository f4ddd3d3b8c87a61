#include "error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((format(printf, 2, 0))) static void describe(dk_error *error, const char *format,
                                                           va_list values) {
    vsnprintf(error->text, sizeof error->text, format, values);
    for (char *c = error->text; *c; c++) {
        if ((unsigned char)*c < ' ') {
            *c = '?';
        }
    }
}

bool dk_fail(dk_error *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    describe(error, format, values);
    va_end(values);
    return false;
}

void dk_warn(const char *format, ...) {
    dk_error error;
    va_list values;
    va_start(values, format);
    describe(&error, format, values);
    va_end(values);
    fprintf(stderr, "afterglow: %s\n", error.text);
}

static void *needed(void *memory) {
    if (!memory) {
        dk_warn("out of memory");
        exit(1);
    }
    return memory;
}

void *dk_zeroed(size_t bytes) { return needed(calloc(bytes + 1, 1)); }
void *dk_resized(void *memory, size_t bytes) { return needed(realloc(memory, bytes + 1)); }

char *dk_format(const char *format, ...) {
    char *text = NULL;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    return needed(length < 0 ? NULL : text);
}
