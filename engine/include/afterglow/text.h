/* Builds short strings without a C library. */
#ifndef AFTERGLOW_TEXT_H
#define AFTERGLOW_TEXT_H

#include "afterglow/linkage.h"
#include <stdbool.h>

AG_BEGIN_C

enum { AG_TEXT_CHARS = 119 };

typedef struct {
    char chars[AG_TEXT_CHARS + 1];
} ag_text;

/* A small printf: %s, %c, %d, %0Nd and %%. What does not fit is cut off. */
__attribute__((format(printf, 1, 2))) ag_text ag_format(const char *format, ...);

int ag_text_length(const char *text);
bool ag_text_equal(const char *a, const char *b);
/* Adds a letter to the end, or for a zero erases one. False if it is full, or empty. */
bool ag_text_type(ag_text *text, int most_chars, char letter);

/* How many characters of `text` go on a line of `columns`, breaking at a space or a newline. */
int ag_text_line(const char *text, int columns);

AG_END_C

#endif
