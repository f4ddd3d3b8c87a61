#include "hasher.h"

#include "afterglow/listener.h"
#include <stdlib.h>

tool_hasher *tool_hasher_new(dk_tape *tape, dk_screen_options options, bool with_sound) {
    tool_hasher *hasher = dk_zeroed(sizeof *hasher);
    options.keep_digest = true;
    hasher->tape = tape;
    hasher->screen = dk_screen_new(tape->game, options);
    hasher->with_sound = with_sound;
    ag_synth_init(&hasher->synth, tape->game->sounds, tape->game->sound_count, AG_LISTENER_RATE_HZ);
    return hasher;
}

void tool_hasher_free(tool_hasher *hasher) {
    dk_screen_free(hasher->screen);
    free(hasher);
}

bool tool_hasher_next(tool_hasher *hasher, ag_text *line) {
    dk_tape *tape = hasher->tape;
    uint32_t frame = tape->head.tick;
    if (tape->diverged || !dk_tape_step(tape)) {
        return false;
    }
    dk_screen_submit(hasher->screen, tape->state, dk_tape_content(tape), 0);
    dk_screen_paint(hasher->screen);
    uint32_t sound = hasher->with_sound ? ag_listen(&hasher->synth, &tape->cues, frame) : 0;
    *line = ag_digest_line(frame, tape->game->hash(tape->state), &hasher->screen->digest,
                           hasher->with_sound ? &sound : NULL);
    return true;
}
