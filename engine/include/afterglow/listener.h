/* Hashes the sound of a replay, tick by tick, at the rate that the boards play it. */
#ifndef AFTERGLOW_LISTENER_H
#define AFTERGLOW_LISTENER_H

#include "afterglow/synth.h"

AG_BEGIN_C

enum { AG_LISTENER_RATE_HZ = 22050 };

/* `synth` was started at AG_LISTENER_RATE_HZ, and has heard every tick before this one. */
uint32_t ag_listen(ag_synth *synth, const ag_cues *cues, uint32_t tick);

AG_END_C

#endif
