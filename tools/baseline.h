/* Compares lines of hashes with a file of them. */
#ifndef TOOLS_BASELINE_H
#define TOOLS_BASELINE_H

#include "afterglow/text.h"
#include "desktop/error.h"
#include <stdint.h>
#include <stdio.h>

typedef struct {
    const char *path;
    FILE *file;
    bool has_sound;
    uint32_t frame;
    ag_text line; /* for `frame`; empty after the last */
} tool_baseline;

bool tool_baseline_open(tool_baseline *baseline, const char *path, dk_error *error);
void tool_baseline_close(tool_baseline *baseline);
/* Takes the next frame's line, or an empty one after the last. `recording` is for the message. */
bool tool_baseline_matches(tool_baseline *baseline, const char *recording, const char *line,
                           dk_error *error);

/* Says how two lines for one frame differ. Always false. */
bool tool_tell_difference(const char *recording, const char *line, const char *other_name,
                          const char *other_line, dk_error *error);

#endif
