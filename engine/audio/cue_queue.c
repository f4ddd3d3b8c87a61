#include "afterglow/synth.h"

bool ag_cue_queue_push(ag_cue_queue *queue, const ag_cues *cues) {
    if (queue->written - __atomic_load_n(&queue->read, __ATOMIC_ACQUIRE) == AG_CUE_QUEUE_TICKS) {
        return false;
    }
    queue->ticks[queue->written % AG_CUE_QUEUE_TICKS] = *cues;
    __atomic_store_n(&queue->written, queue->written + 1, __ATOMIC_RELEASE);
    return true;
}

void ag_cue_queue_render(ag_cue_queue *queue, ag_synth *synth, int16_t *samples, int count) {
    while (count > 0) {
        uint32_t waiting = __atomic_load_n(&queue->written, __ATOMIC_ACQUIRE) - queue->read;
        if (waiting > 1 || (waiting == 1 && queue->samples_until_next == 0)) {
            ag_synth_play(synth, &queue->ticks[queue->read % AG_CUE_QUEUE_TICKS]);
            queue->samples_until_next = ag_tick_samples(synth->rate_hz, queue->read);
            __atomic_store_n(&queue->read, queue->read + 1, __ATOMIC_RELEASE);
            continue;
        }
        int taken = waiting ? ag_mini(count, queue->samples_until_next) : count;
        ag_synth_render(synth, samples, taken);
        queue->samples_until_next = ag_maxi(queue->samples_until_next - taken, 0);
        samples += taken;
        count -= taken;
    }
}
