/* Pitch, level and cut-off are worked out in floats once a block. Samples are integers, which
 * cannot decay into slow subnormals. */
#include "afterglow/synth.h"

#include "afterglow/random.h"
#include <stddef.h>

enum {
    WAVE_PEAK = 1 << 14, /* leaves the filter room to ring */
    FULL_LEVEL = 1 << 22,
    FILTER_ONE = 1 << 13,
    KNEE = 20000, /* the mix is rounded off above this */
};

#define HELD_GLIDE_S 0.03F
/* If ticks stop coming, as when a window is dragged, held sounds fade instead of droning on. */
#define HELD_PATIENCE_S 0.25F

void ag_synth_init(ag_synth *synth, const ag_sound *sounds, int sound_count, int rate_hz) {
    *synth = (ag_synth){
        .sounds = sounds, .sound_count = sound_count, .rate_hz = rate_hz, .cursor = AG_SYNTH_BLOCK};
    for (int i = 0; i < AG_COUNT(synth->sine); i++) {
        float angle = (float)i * (AG_TAU / (float)AG_COUNT(synth->sine));
        synth->sine[i] = (int16_t)ag_round(ag_sin(angle) * WAVE_PEAK);
    }
}

static void start_layer(ag_synth *synth, const ag_layer *layer, const ag_cue *cue) {
    ag_voice *free_voice = NULL;
    for (ag_voice *voice = synth->voices; voice < synth->voices + AG_SYNTH_VOICES; voice++) {
        if (cue->held && voice->layer == layer && voice->cue.held == cue->held) {
            voice->cue = *cue;
            voice->unfed_s = 0;
            return;
        }
        free_voice = !free_voice && !voice->layer ? voice : free_voice;
    }
    if (!free_voice) {
        synth->dropped++;
        return;
    }
    *free_voice = (ag_voice){.layer = layer,
                             .cue = *cue,
                             .age_s = -layer->delay_s,
                             .held_pitch = cue->pitch,
                             .noise = ag_scramble(++synth->voices_started)};
}

void ag_synth_play(ag_synth *synth, const ag_cues *cues) {
    for (int i = 0; i < AG_SYNTH_VOICES; i++) {
        synth->voices[i].unfed_s = HELD_PATIENCE_S;
    }
    for (const ag_cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        for (int i = 0; cue->sound < synth->sound_count && i < AG_SOUND_LAYERS; i++) {
            const ag_layer *layer = &synth->sounds[cue->sound].layers[i];
            if (layer->gain > 0) {
                start_layer(synth, layer, cue);
            }
        }
    }
}

/* What stays the same through a block. */
typedef struct {
    const int16_t *sine;
    uint32_t step;
    int32_t level_step, cutoff;
    int32_t steepness; /* of a square's sides, which take two samples so as to alias less */
} block;

__attribute__((always_inline)) static inline void
mix_voice(int32_t *mix, ag_voice *voice, const block *b, ag_wave wave, bool filtered) {
    const block fixed = *b;
    uint32_t phase = voice->phase;
    uint32_t noise = voice->noise;
    int32_t level = voice->level;
    int32_t low = voice->low;
    int32_t band = voice->band;
    for (int i = 0; i < AG_SYNTH_BLOCK; i++) {
        int32_t sample;
        phase += fixed.step;
        if (wave == AG_SINE) {
            sample = fixed.sine[phase >> 22];
        } else if (wave == AG_SQUARE) {
            int32_t triangle = ag_absi((int32_t)phase >> 16) - WAVE_PEAK;
            sample = ag_clampi(triangle * fixed.steepness, -WAVE_PEAK, WAVE_PEAK - 1);
        } else {
            if (phase < fixed.step) {
                noise = noise * 1664525U + 1013904223U;
            }
            sample = (int32_t)noise >> 17;
        }
        if (filtered) { /* a state-variable filter with a Q of 1 */
            low += band * fixed.cutoff >> 13;
            band += (sample - low - band) * fixed.cutoff >> 13;
            sample = low;
        }
        level += fixed.level_step;
        mix[i] += sample * (level >> 8) >> 13;
    }
    voice->phase = phase;
    voice->noise = noise;
    voice->level = level;
    voice->low = low;
    voice->band = band;
}

#define MIXER(name, wave, filtered)                                                                \
    static void name(int32_t *mix, ag_voice *voice, const block *b) {                              \
        mix_voice(mix, voice, b, wave, filtered);                                                  \
    }
MIXER(mix_square, AG_SQUARE, false)
MIXER(mix_filtered_square, AG_SQUARE, true)
MIXER(mix_sine, AG_SINE, false)
MIXER(mix_filtered_sine, AG_SINE, true)
MIXER(mix_noise, AG_NOISE, false)
MIXER(mix_filtered_noise, AG_NOISE, true)

/* Where a voice stands at the end of a block. */
typedef struct {
    float level, pitch;
    float progress; /* of its glides, from 0 to 1 */
    bool over;
} envelope;

static envelope held_envelope(ag_voice *voice, float block_s) {
    bool fed = voice->unfed_s < HELD_PATIENCE_S;
    float follow = ag_min(block_s * (1 / HELD_GLIDE_S), 1);
    voice->unfed_s += block_s;
    voice->held_level = ag_mix(voice->held_level, fed ? voice->cue.gain : 0, follow);
    voice->held_pitch = ag_mix(voice->held_pitch, voice->cue.pitch, follow);
    bool over = !fed && voice->held_level < 0.002F;
    return (envelope){over ? 0 : voice->held_level, voice->held_pitch, 0, over};
}

static envelope single_envelope(const ag_voice *voice, float block_s) {
    const ag_layer *layer = voice->layer;
    float decay_s = ag_max(layer->decay_s, 2 * block_s);
    float left_s = layer->attack_s + layer->hold_s + decay_s - voice->age_s;
    float level = 1;
    if (voice->age_s < layer->attack_s) {
        level = voice->age_s / layer->attack_s;
    } else if (left_s < decay_s) {
        level = ag_max(left_s, 0) / decay_s;
        level *= level;
    }
    bool glides = layer->end_hz > 0 || layer->end_cutoff_hz > 0;
    float left = glides ? ag_max(left_s, 0) / (left_s + voice->age_s) : 1;
    return (envelope){level * voice->cue.gain, voice->cue.pitch, 1 - left * left, left_s <= 0};
}

static float glide(float from, float to, float progress) {
    return to > 0 ? ag_mix(from, to, progress) : from;
}

static void render_voice(ag_synth *synth, ag_voice *voice, float sample_s) {
    static void (*const mixers[][2])(int32_t *, ag_voice *,
                                     const block *) = {{mix_square, mix_filtered_square},
                                                       {mix_sine, mix_filtered_sine},
                                                       {mix_noise, mix_filtered_noise}};
    const ag_layer *layer = voice->layer;
    float block_s = sample_s * AG_SYNTH_BLOCK;
    voice->age_s = ag_min(voice->age_s + block_s, 1000);
    if (voice->age_s <= 0) {
        return;
    }
    envelope now =
        voice->cue.held ? held_envelope(voice, block_s) : single_envelope(voice, block_s);
    if (layer->tremolo_depth > 0) {
        voice->tremolo_turns += layer->tremolo_hz * voice->cue.pace * block_s;
        voice->tremolo_turns -= (float)ag_floor(voice->tremolo_turns);
        /* Loudest at the start. A depth over 1 leaves silence between pulses. */
        int16_t cosine = synth->sine[(ag_to_int(voice->tremolo_turns * 1024) + 256) & 1023];
        now.level *=
            ag_max(1 - layer->tremolo_depth * (0.5F - (float)cosine * (0.5F / WAVE_PEAK)), 0);
    }
    float turns = glide(layer->hz, layer->end_hz, now.progress) * now.pitch * sample_s;
    turns = ag_clamp(turns, 1e-4F, layer->wave == AG_NOISE ? 0.999F : 0.45F);
    float cutoff =
        glide(layer->cutoff_hz, layer->end_cutoff_hz, now.progress) * now.pitch * sample_s;
    int32_t level = ag_to_int(ag_saturate(now.level * layer->gain) * FULL_LEVEL);
    block b = {.sine = synth->sine,
               .step = (uint32_t)ag_to_int(turns * 0x1p28F) << 4,
               .level_step = (level - voice->level) / AG_SYNTH_BLOCK,
               .cutoff = ag_clampi(ag_to_int(cutoff * AG_TAU * FILTER_ONE), 16, FILTER_ONE)};
    b.steepness = (int32_t)(0x40000000U / b.step) + 1;
    if (level > 0 || voice->level >= AG_SYNTH_BLOCK) {
        mixers[layer->wave][layer->cutoff_hz > 0](synth->mix, voice, &b);
    }
    voice->layer = now.over ? NULL : layer;
}

/* Above the knee it bends toward full scale, and never reaches it. */
static int16_t rounded_off(int32_t sample) {
    enum { ROOM = INT16_MAX - 1 - KNEE };
    int32_t over = ag_absi(sample) - KNEE;
    if (over <= 0) {
        return (int16_t)sample;
    }
    int32_t size = KNEE + ROOM - ROOM * ROOM / (ROOM + over);
    return (int16_t)(sample < 0 ? -size : size);
}

void ag_synth_render(ag_synth *synth, int16_t *samples, int count) {
    float sample_s = 1 / (float)synth->rate_hz;
    while (count > 0) {
        if (synth->cursor == AG_SYNTH_BLOCK) {
            __builtin_memset(synth->mix, 0, sizeof synth->mix);
            for (int i = 0; i < AG_SYNTH_VOICES; i++) {
                if (synth->voices[i].layer) {
                    render_voice(synth, &synth->voices[i], sample_s);
                }
            }
            synth->cursor = 0;
        }
        int taken = ag_mini(count, AG_SYNTH_BLOCK - synth->cursor);
        const int32_t *mix = synth->mix + synth->cursor;
        for (int i = 0; i < taken; i++) {
            samples[i] = rounded_off(mix[i]);
        }
        synth->cursor += taken;
        samples += taken;
        count -= taken;
    }
}
