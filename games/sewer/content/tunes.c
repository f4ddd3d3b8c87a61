#include "tunes.h"

/* A step is a note, R for a rest, or T to tie the last note over. An s is a sharp. */
enum { R, T, FINE };
#define OCTAVE(n)                                                                                  \
    C##n = 12 * ((n) + 1), Cs##n, D##n, Ds##n, E##n, F##n, Fs##n, G##n, Gs##n, A##n, As##n, B##n
enum { OCTAVE(3), OCTAVE(4), OCTAVE(5), OCTAVE(6) };

enum { BREATH_TICKS = 3 }; /* of silence between a melody's notes */

/* Each begins with the ticks in a step. A line is two bars. */
// clang-format off
static const SW_ROM uint8_t drains[] = {10,
    A3, R, E4, A4, C5, T, B4, A4,   A3, R, E4, A4, B4, C5, B4, G4,
    F3, R, C4, F4, A4, T, G4, F4,   E3, R, B3, E4, Gs4, T, B4, T,
    A3, R, E4, A4, C5, T, D5, E5,   G3, R, D5, T, B4, G4, B4, D5,
    F3, C5, A4, F4, E3, B4, Gs4, E4, A4, T, E4, R, A3, T, R, R,
    D3, R, F5, T, E5, D5, A4, T,    A3, R, E5, T, D5, C5, A4, T,
    B3, R, D5, T, C5, B4, F4, T,    E3, Gs4, B4, E5, D5, C5, B4, Gs4, FINE};
static const SW_ROM uint8_t deep[] = {14,
    D3, A3, D4, F4, A4, T, T, R,    D3, A3, D4, F4, Gs4, T, A4, R,
    As3, D4, F4, As4, D5, T, C5, As4, A3, Cs4, E4, G4, A4, T, T, R,
    G3, D4, G4, As4, E5, T, D5, R,  F3, D4, F4, A4, D5, T, A4, R,
    E3, As3, E4, G4, A3, G4, F4, E4, D4, T, T, R, D3, R, R, R, FINE};
static const SW_ROM uint8_t works[] = {8,
    E3, E3, E4, R, G4, R, E4, B4,   E3, E3, A4, T, G4, E4, D4, E4,
    C3, C3, E4, R, G4, R, E4, C5,   D3, D3, B4, T, A4, Fs4, D4, Fs4,
    E3, E3, E5, R, D5, B4, G4, B4,  G3, G3, D5, T, B4, G4, A4, B4,
    A3, A3, C5, B4, A4, G4, Fs4, E4, B3, R, Ds4, Fs4, B4, T, B3, R, FINE};
static const SW_ROM uint8_t king[] = {7,
    C3, C4, C3, Ds4, C3, Fs4, G4, T, C3, C4, C3, Ds4, Gs4, G4, Fs4, G4,
    Cs3, Cs4, Cs3, F4, Cs3, G4, Gs4, T, G3, D5, B4, G4, F4, Ds4, D4, B3,
    C3, C5, T, G4, Ds5, T, D5, C5,  Gs3, C5, T, Gs4, F5, T, Ds5, C5,
    Fs3, C5, Ds5, Fs5, G3, G5, D5, B4, G4, R, G3, G3, R, G3, A3, B3, FINE};
static const SW_ROM uint8_t title[] = {15,
    A3, E4, A4, B4, C5, T, E5, T,   F3, C4, A4, C5, D5, T, C5, A4,
    C4, G4, C5, D5, E5, T, G5, E5,  E3, B3, Gs4, B4, E5, T, T, R,
    F3, C4, F5, T, E5, T, C5, A4,   D3, A3, D5, T, C5, T, A4, F4,
    E3, B3, A4, T, Gs4, T, B4, T,   A4, T, T, T, A3, T, R, R, FINE};
static const SW_ROM uint8_t dawn[] = {12,
    A3, E4, A4, B4, Cs5, T, E5, T,  D4, A4, D5, E5, Fs5, T, E5, D5,
    Cs4, A4, Cs5, E5, A5, T, Gs5, Fs5, E4, B4, E5, T, T, T, R, R,
    D4, A4, Fs5, T, A5, T, Fs5, D5, Cs4, A4, E5, T, A5, T, E5, Cs5,
    B3, Fs4, D5, T, E4, Gs4, B4, T, A4, T, T, T, A3, T, R, R, FINE};

static const SW_ROM uint8_t pick[] = {2, E5, A5, FINE};
static const SW_ROM uint8_t slash[] = {1, B6, F6, A6, D6, G5, C5, FINE};
static const SW_ROM uint8_t jump[] = {1, G4, A4, B4, Cs5, Ds5, F5, G5, FINE};
static const SW_ROM uint8_t thud[] = {2, G3, Cs3, E3, C3, FINE};
static const SW_ROM uint8_t spring[] = {2, C4, G4, E4, C5, G4, E5, C5, G5, FINE};
static const SW_ROM uint8_t hit[] = {1, C6, Fs4, A5, Ds4, Fs5, C4, C5, Fs3, FINE};
static const SW_ROM uint8_t coin[] = {3, A5, Cs6, A6, T, FINE};
static const SW_ROM uint8_t prize[] = {4, D5, Fs5, A5, D6, A5, D6, Fs6, T, FINE};
static const SW_ROM uint8_t hurt[] = {2, As4, E4, A4, Ds4, G4, Cs4, E3, FINE};
static const SW_ROM uint8_t death[] = {6, E5, C5, A4, R, Ds4, D4, Cs4, C4, T, A3, T, T, FINE};
static const SW_ROM uint8_t clear[] = {6, A4, Cs5, E5, A5, R, E5, Fs5, Gs5, A5, T, Cs6, T, T, FINE};
// clang-format on

static const SW_ROM uint8_t *const SW_ROM tunes[SW_TUNES] = {
    NULL, drains, deep,   works, king, title, dawn, pick,  slash,
    jump, thud,   spring, hit,   coin, prize, hurt, death, clear,
};

static void advance(sw_voice *voice, bool melody) {
    if (voice->tune == SW_SILENCE) {
        return;
    }
    const SW_ROM uint8_t *tune = tunes[voice->tune];
    if (voice->ticks == 0) {
        voice->ticks = tune[0];
        if (tune[++voice->step] == FINE) {
            if (!melody) {
                *voice = (sw_voice){0};
                return;
            }
            voice->step = 1;
        }
        voice->note = tune[voice->step] == T ? voice->note : tune[voice->step];
    }
    if (--voice->ticks < BREATH_TICKS && melody && tune[voice->step + 1] != T) {
        voice->note = 0;
    }
}

void sw_band_tick(sw_band *band, uint8_t tune, uint8_t sound) {
    if (tune != band->music.tune) {
        band->music = (sw_voice){.tune = tune};
    }
    if (sound != SW_SILENCE && sound >= band->effect.tune) {
        band->effect = (sw_voice){.tune = sound};
    }
    advance(&band->music, true);
    advance(&band->effect, false);
}

uint16_t sw_note_pitch(uint8_t note) {
    static const SW_ROM uint16_t sixth_octave[12] = {16744, 17740, 18795, 19912, 21096, 22351,
                                                     23680, 25088, 26580, 28160, 29834, 31609};
    return (uint16_t)(sixth_octave[note % 12] >> (C6 / 12 - note / 12));
}
