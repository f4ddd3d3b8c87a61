#include "sound.h"

void fw_sound_render(fw_sound *sound, int16_t *samples, int count) {
    const ag_game *game = __atomic_load_n(&sound->wanted, __ATOMIC_ACQUIRE);
    if (game != sound->playing || !sound->synth.rate_hz) {
        /* The waiting cues name the last game's sounds. */
        __atomic_store_n(&sound->queue.read,
                         __atomic_load_n(&sound->queue.written, __ATOMIC_ACQUIRE),
                         __ATOMIC_RELEASE);
        ag_synth_init(&sound->synth, game ? game->sounds : NULL, game ? game->sound_count : 0,
                      FW_SOUND_RATE_HZ);
        sound->playing = game;
    }
    ag_cue_queue_render(&sound->queue, &sound->synth, samples, count);
}
