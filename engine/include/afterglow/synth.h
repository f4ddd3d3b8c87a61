/* A synthesiser whose sounds are rows of a table.
 *
 * A game's tick says what it wants to hear as *cues*. A port hands them to the synthesiser, on
 * another thread through ag_cue_queue. The synthesiser reads no game state, and its samples depend
 * only on the cues and when they came, not on how many are rendered at a time. */
#ifndef AFTERGLOW_SYNTH_H
#define AFTERGLOW_SYNTH_H

#include "afterglow/maths.h"

AG_BEGIN_C

enum {
    AG_TICKS_PER_SECOND = 60,
    AG_SOUND_LAYERS = 4,
    AG_MAX_CUES = 16,     /* in one tick; more are left out and counted */
    AG_SYNTH_VOICES = 24, /* a layer takes one; when all are busy, it is left out and counted */
    AG_SYNTH_BLOCK = 64,  /* samples between updates of pitch and level */
    AG_CUE_QUEUE_TICKS = 8,
};

typedef enum { AG_SQUARE, AG_SINE, AG_NOISE } ag_wave;

typedef struct {
    ag_wave wave;
    float gain; /* of full scale; 0 ends the sound's layers */
    float hz,
        end_hz; /* a glide; an end of 0 holds the pitch. Noise takes a new value this often. */
    float delay_s;
    float attack_s; /* never less than a block, so nothing starts with a click */
    float hold_s, decay_s;
    float cutoff_hz, end_cutoff_hz; /* a two-pole low pass, up to a sixth of the rate; 0 is none */
    float tremolo_hz, tremolo_depth;
} ag_layer;

typedef struct {
    const char *name;
    ag_layer layers[AG_SOUND_LAYERS];
} ag_sound;

typedef struct {
    uint8_t sound;
    /* 0 plays the sound once. Any other number keeps it sounding, and follows this cue's values,
     * for as long as every tick repeats a cue with that number. */
    uint8_t held;
    float gain;
    float pitch; /* multiplies frequencies and cut-offs */
    float pace;  /* multiplies the tremolo's rate */
} ag_cue;

typedef struct {
    int count, dropped;
    ag_cue cues[AG_MAX_CUES];
} ag_cues;

static inline void ag_cues_add(ag_cues *cues, ag_cue cue) {
    if (cues->count == AG_MAX_CUES) {
        cues->dropped++;
    } else if (cue.gain > 0) {
        cues->cues[cues->count++] = cue;
    }
}

typedef struct {
    const ag_layer *layer; /* NULL when free */
    ag_cue cue;
    float age_s, unfed_s, tremolo_turns;
    float held_level, held_pitch;
    uint32_t phase, noise;
    int32_t level, low, band;
} ag_voice;

typedef struct {
    const ag_sound *sounds;
    int sound_count;
    int rate_hz;
    int dropped;
    uint32_t voices_started;
    int cursor;
    ag_voice voices[AG_SYNTH_VOICES];
    int32_t mix[AG_SYNTH_BLOCK];
    int16_t sine[1024];
} ag_synth;

void ag_synth_init(ag_synth *synth, const ag_sound *sounds, int sound_count, int rate_hz);
/* Takes one tick's cues. Call it for every tick, with or without any: that is what ends held
 * sounds. */
void ag_synth_play(ag_synth *synth, const ag_cues *cues);
/* Mono. Loud moments are rounded off, never clipped. */
void ag_synth_render(ag_synth *synth, int16_t *samples, int count);

/* How many samples belong to a tick, at a rate that sixty may not divide. */
static inline int ag_tick_samples(int rate_hz, uint32_t tick) {
    int within = (int)(tick % AG_TICKS_PER_SECOND);
    return (within + 1) * rate_hz / AG_TICKS_PER_SECOND - within * rate_hz / AG_TICKS_PER_SECOND;
}

/* Carries cues from one thread to one other without a lock. It starts zeroed. */
typedef struct {
    ag_cues ticks[AG_CUE_QUEUE_TICKS];
    uint32_t written, read;
    int samples_until_next;
} ag_cue_queue;

/* False, with the cues left out, when the other thread has stopped taking them. */
bool ag_cue_queue_push(ag_cue_queue *queue, const ag_cues *cues);
/* Plays ticks a sixtieth of a second apart, so that rhythms stay even, but keeps at most one tick
 * waiting, so that delay cannot build up. */
void ag_cue_queue_render(ag_cue_queue *queue, ag_synth *synth, int16_t *samples, int count);

AG_END_C

#endif
