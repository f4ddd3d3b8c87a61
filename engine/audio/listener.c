#include "afterglow/listener.h"

#include "afterglow/hash.h"

uint32_t ag_listen(ag_synth *synth, const ag_cues *cues, uint32_t tick) {
    _Alignas(4) int16_t samples[AG_LISTENER_RATE_HZ / AG_TICKS_PER_SECOND + 1];
    int count = ag_tick_samples(AG_LISTENER_RATE_HZ, tick);
    ag_synth_play(synth, cues);
    ag_synth_render(synth, samples, count);
    return ag_hash_halfwords(AG_HASH_START, (const uint16_t *)samples, count);
}
