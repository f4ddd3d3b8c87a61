#include "clock.h"

#include "marks.h"
#include "pins.h"
#include "sewer/content/tunes.h"
#include <avr/interrupt.h>
#include <avr/sleep.h>

enum {
    TICKS_PER_S = 60,
    MOST_DUE = 15, /* after a longer stall, the game carries on from where it was */
    PITCH_UNITS = 16,
    FINE_DIVIDER = 64,
    COARSE_DIVIDER = 256,
};

#define FINE_COUNTS_AT_UNIT_PITCH (F_CPU / 2 / FINE_DIVIDER * PITCH_UNITS)

static volatile uint8_t ticks_due, wanted_tune, wanted_sound;

static void buzz(uint8_t note) {
    TCCR0B = 0;
    TCCR0A = 0;
    if (note) {
        uint16_t halves = (uint16_t)(2 * FINE_COUNTS_AT_UNIT_PITCH / sw_note_pitch(note));
        bool coarse = halves > 2 * 256;
        halves /= coarse ? COARSE_DIVIDER / FINE_DIVIDER : 1;
        TCCR0A = 1 << COM0A0 | 1 << WGM01;
        TCNT0 = 0;
        OCR0A = (uint8_t)((halves + 1) / 2 - 1);
        TCCR0B = coarse ? 1 << CS02 : 1 << CS01 | 1 << CS00;
    }
}

ISR(TIMER1_COMPA_vect) {
    static sw_band band;
    uint8_t before = sw_band_solo(&band);
    sw_band_tick(&band, wanted_tune, wanted_sound);
    wanted_sound = SW_SILENCE;
    if (sw_band_solo(&band) != before) {
        buzz(sw_band_solo(&band));
    }
    if (ticks_due < MOST_DUE) {
        ticks_due++;
    }
}

void clock_init(void) {
    DDRD |= D_BUZZER;
    TCCR1A = 0;
    TCCR1B = 1 << WGM12 | 1 << CS11;
    OCR1A = (uint16_t)(F_CPU / 8 / TICKS_PER_S - 1);
    TIMSK1 = 1 << OCIE1A;
    sleep_enable();
    sei();
}

void clock_await_tick(void) {
    cli();
    while (!ticks_due) {
        sei(); /* takes effect after the next instruction, so no interrupt is slept through */
        sleep_cpu();
        cli();
    }
    ticks_due--;
    sei();
}

bool clock_is_behind(void) { return ticks_due; }

void clock_forgive(void) { ticks_due = 0; }

void clock_play(uint8_t tune, uint8_t sound) {
    cli();
    wanted_tune = tune;
    wanted_sound = sound > wanted_sound ? sound : wanted_sound;
    GPIOR0 = MARK_TICKED;
    sei();
}
