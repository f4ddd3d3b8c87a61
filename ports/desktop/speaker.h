/* Plays cues on the sound card's own thread. With no sound card, it is silent. */
#ifndef DESKTOP_SPEAKER_H
#define DESKTOP_SPEAKER_H

#include "afterglow/game.h"

enum { DK_SOUND_RATE_HZ = 44100 };

typedef struct dk_speaker dk_speaker;

dk_speaker *dk_speaker_open(const ag_game *game);
void dk_speaker_close(dk_speaker *speaker);
/* Call it for every tick. */
void dk_speaker_play(dk_speaker *speaker, const ag_cues *cues);

#endif
