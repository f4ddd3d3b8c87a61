/* Sound is made by a task of its own, at the pace at which the codec takes it. */
#ifndef FIRMWARE_SOUND_H
#define FIRMWARE_SOUND_H

#include "afterglow/game.h"
#include "afterglow/listener.h"

enum { FW_SOUND_RATE_HZ = AG_LISTENER_RATE_HZ };

/* It starts zeroed. */
typedef struct {
    const ag_game *wanted, *playing; /* NULL is silence */
    bool failed;                     /* the sound task sets it if the codec does not answer */
    ag_cue_queue queue;
    ag_synth synth;
} fw_sound;

/* For the frame loop, which then pushes cues on the queue. */
static inline void fw_sound_use(fw_sound *sound, const ag_game *game) {
    __atomic_store_n(&sound->wanted, game, __ATOMIC_RELEASE);
}

/* For the sound task. */
void fw_sound_render(fw_sound *sound, int16_t *samples, int count);

#endif
