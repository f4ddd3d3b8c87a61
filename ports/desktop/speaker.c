#include "speaker.h"

#include "error.h"
#include <SDL.h>
#include <stdlib.h>

enum { BUFFER_SAMPLES = 512 }; /* 12 ms */

struct dk_speaker {
    SDL_AudioDeviceID device;
    ag_cue_queue queue;
    ag_synth synth;
};

static void fill(void *user, Uint8 *stream, int bytes) {
    dk_speaker *speaker = user;
    ag_cue_queue_render(&speaker->queue, &speaker->synth, (int16_t *)stream,
                        bytes / (int)sizeof(int16_t));
}

dk_speaker *dk_speaker_open(const ag_game *game) {
    dk_speaker *speaker = dk_zeroed(sizeof *speaker);
    ag_synth_init(&speaker->synth, game->sounds, game->sound_count, DK_SOUND_RATE_HZ);
    SDL_AudioSpec wanted = {.freq = DK_SOUND_RATE_HZ,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = BUFFER_SAMPLES,
                            .callback = fill,
                            .userdata = speaker};
    if (game->sound_count > 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
        SDL_PauseAudioDevice(speaker->device, 0);
    }
    return speaker;
}

void dk_speaker_close(dk_speaker *speaker) {
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
    }
    free(speaker);
}

void dk_speaker_play(dk_speaker *speaker, const ag_cues *cues) {
    ag_cue_queue_push(&speaker->queue, cues);
}
