/* The synthesiser runs in an instance of its own, on the audio thread. After each tick the page
 * copies the cues from the game's instance to that one. */
#include "web.h"

enum { MOST_SAMPLES = 128 }; /* what an AudioWorklet asks for at a time */

static ag_synth synth;
static ag_cue_queue queue;

EXPORT ag_cues *sound_cues(void) { return &show.cues; }
EXPORT size_t sound_cues_bytes(void) { return sizeof show.cues; }

EXPORT void sound_start(int game, int rate_hz) {
    ag_synth_init(&synth, ag_program_games[game]->sounds, ag_program_games[game]->sound_count,
                  rate_hz);
    queue = (ag_cue_queue){0};
}

EXPORT void sound_play(void) { ag_cue_queue_push(&queue, &show.cues); }

EXPORT const int16_t *sound_render(void) {
    static int16_t samples[MOST_SAMPLES];
    ag_cue_queue_render(&queue, &synth, samples, MOST_SAMPLES);
    return samples;
}
