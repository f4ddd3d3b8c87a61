/* Replays a recording as lines of hashes, one a frame. */
#ifndef TOOLS_HASHER_H
#define TOOLS_HASHER_H

#include "desktop/screen.h"
#include "tool.h"

typedef struct {
    dk_tape *tape;
    dk_screen *screen;
    bool with_sound;
    ag_synth synth;
} tool_hasher;

tool_hasher *tool_hasher_new(dk_tape *tape, dk_screen_options options, bool with_sound);
void tool_hasher_free(tool_hasher *hasher);
/* False at the end, or once the replay has diverged. */
bool tool_hasher_next(tool_hasher *hasher, ag_text *line);

#endif
