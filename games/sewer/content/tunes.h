/* Melodies and effects for one square wave, and the voice that steps through them once a tick. */
#ifndef SEWER_TUNES_H
#define SEWER_TUNES_H

#include "rom.h"

enum {
    SW_SILENCE,
    /* These repeat. A level names one of the first SW_LEVEL_TUNES. */
    SW_TUNE_DRAINS,
    SW_TUNE_DEEP,
    SW_TUNE_WORKS,
    SW_TUNE_KING,
    SW_TUNE_TITLE,
    SW_TUNE_DAWN,
    /* These play once. A later one matters more, and is not cut short by an earlier. */
    SW_SOUND_PICK,
    SW_SOUND_SLASH,
    SW_SOUND_JUMP,
    SW_SOUND_THUD,
    SW_SOUND_SPRING,
    SW_SOUND_HIT,
    SW_SOUND_COIN,
    SW_SOUND_PRIZE,
    SW_SOUND_HURT,
    SW_SOUND_DEATH,
    SW_SOUND_CLEAR,
    SW_TUNES
};

/* Notes are MIDI's numbers. An 8-bit timer at 16 MHz plays this range to within 1%. */
enum { SW_LOWEST_NOTE = 48, SW_HIGHEST_NOTE = 95 };

typedef struct {
    uint8_t tune, step, ticks;
    uint8_t note; /* 0 while silent */
} sw_voice;

/* It starts zeroed. A buzzer plays the effect while there is one, and otherwise the music. */
typedef struct {
    sw_voice music, effect;
} sw_band;

/* `sound` is one to begin, or SW_SILENCE. */
void sw_band_tick(sw_band *band, uint8_t tune, uint8_t sound);

static inline uint8_t sw_band_solo(const sw_band *band) {
    return band->effect.tune ? band->effect.note : band->music.note;
}

/* In sixteenths of a hertz. */
uint16_t sw_note_pitch(uint8_t note);

#endif
