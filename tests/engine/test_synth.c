#include "afterglow/random.h"
#include "afterglow/synth.h"
#include "check.h"
#include "phantom/content/sounds.h"
#include <math.h>
#include <string.h>

enum { RATE = 22050, SECOND = RATE };

static ag_synth synth;
static int16_t samples[4 * SECOND];

static void play(const ag_sound *sound, ag_cue cue, int held_ticks) {
    ag_synth_init(&synth, sound, 1, RATE);
    for (int tick = 0, at = 0; tick < 4 * AG_TICKS_PER_SECOND;
         at += ag_tick_samples(RATE, tick++)) {
        ag_synth_play(&synth, &(ag_cues){tick < ag_maxi(held_ticks, 1), 0, {cue}});
        ag_synth_render(&synth, samples + at, ag_tick_samples(RATE, tick));
    }
}

static void play_layer(ag_layer layer, float pitch) {
    play(&(ag_sound){"", {layer}}, (ag_cue){0, 0, 1, pitch, 1}, 0);
}

/* Of one frequency, over the first second, as a share of full scale. */
static double strength(double hz) {
    double along = 0;
    double across = 0;
    for (int i = 0; i < SECOND; i++) {
        along += samples[i] * cos(AG_TAU * hz * i / RATE);
        across += samples[i] * sin(AG_TAU * hz * i / RATE);
    }
    return hypot(along, across) * 2 / SECOND / 32768;
}

static int peak(int from, int to) {
    int most = 0;
    for (int i = from; i < to; i++) {
        most = ag_maxi(most, ag_absi(samples[i]));
    }
    return most;
}

TEST(waves_have_their_pitch_and_harmonics) {
    play_layer((ag_layer){AG_SINE, 0.4F, 440, .hold_s = 2}, 1.5F);
    assert_float_equal(strength(660), 0.4, 0.01);
    assert_true(strength(1980) < 0.002);
    play_layer((ag_layer){AG_SQUARE, 0.4F, 200, .hold_s = 2}, 1);
    assert_float_equal(strength(600) / strength(200), 1.0 / 3, 0.02);
    assert_true(strength(400) < 0.002);
}

TEST(the_low_pass_falls_twelve_decibels_an_octave) {
    play_layer((ag_layer){AG_SINE, 0.5F, 1200, .hold_s = 2, .cutoff_hz = 200}, 1);
    double lower = strength(1200);
    play_layer((ag_layer){AG_SINE, 0.5F, 2400, .hold_s = 2, .cutoff_hz = 200}, 1);
    assert_float_equal(lower / strength(2400), 4, 0.4);
}

TEST(tremolo_makes_side_bands_and_a_delay_waits) {
    play_layer((ag_layer){AG_SINE, 0.4F, 1000, .hold_s = 2, .tremolo_hz = 20, .tremolo_depth = 1},
               1);
    assert_float_equal(strength(1020) / strength(1000), 0.5, 0.05);
    play_layer((ag_layer){AG_NOISE, 0.4F, 5000, .delay_s = 0.5F, .hold_s = 0.1F}, 1);
    assert_int_equal(peak(0, SECOND / 2 - AG_SYNTH_BLOCK), 0);
    assert_true(peak(SECOND / 2, SECOND / 2 + 500) > 10000);
}

TEST(every_phantom_sound_is_heard_and_starts_and_ends_without_a_click) {
    for (int sound = 0; sound < PH_SOUNDS; sound++) {
        bool held = sound >= PH_SOUND_ENGINE && sound <= PH_SOUND_WALL_ALARM;
        play(&ph_sounds[sound], (ag_cue){0, held, 1, 1, 1}, held * 60);
        int loudest = peak(0, AG_COUNT(samples));
        int end = AG_COUNT(samples);
        while (end > 0 && samples[end - 1] == 0) {
            end--;
        }
        assert_in_range(loudest, 800, 31000);
        assert_in_range(end, 200, 3 * SECOND);
        assert_true(peak(0, 3) < loudest / 12);
        assert_true(peak(end - 3, end) < loudest / 50);
    }
}

TEST(a_din_is_rounded_off_and_extra_layers_are_counted) {
    const ag_layer loud = {AG_SQUARE, 1, 100, .hold_s = 1};
    ag_synth_init(&synth, &(ag_sound){"", {loud, loud, loud, loud}}, 1, RATE);
    ag_cues cues = {0};
    for (int i = 0; i < AG_MAX_CUES + 2; i++) {
        ag_cues_add(&cues, (ag_cue){0, 0, 1, 1, 1});
    }
    ag_synth_play(&synth, &cues);
    ag_synth_render(&synth, samples, SECOND);
    assert_int_equal(cues.dropped, 2);
    assert_int_equal(synth.dropped, 4 * AG_MAX_CUES - AG_SYNTH_VOICES);
    assert_in_range(peak(0, SECOND), 30000, INT16_MAX - 1);
}

TEST(samples_do_not_depend_on_how_many_are_asked_for) {
    static int16_t pieces[SECOND];
    play(&ph_sounds[PH_SOUND_DEATH], (ag_cue){0, 0, 1, 1, 1}, 0);
    ag_synth_init(&synth, &ph_sounds[PH_SOUND_DEATH], 1, RATE);
    ag_synth_play(&synth, &(ag_cues){1, 0, {{0, 0, 1, 1, 1}}});
    ag_random random = 1;
    for (int at = 0, count; at < SECOND; at += count) {
        count = ag_mini(ag_random_below(&random, 200), SECOND - at);
        ag_synth_render(&synth, pieces + at, count);
    }
    assert_memory_equal(pieces, samples, sizeof pieces);
}

TEST(delay_cannot_build_up_in_the_queue) {
    ag_cue_queue queue = {0};
    ag_synth_init(&synth, &(ag_sound){"", {{AG_SINE, 0.5F, 1000, .hold_s = 1}}}, 1, RATE);
    for (int tick = 0; tick < AG_CUE_QUEUE_TICKS - 1; tick++) {
        assert_true(ag_cue_queue_push(&queue, &(ag_cues){0}));
    }
    assert_true(ag_cue_queue_push(&queue, &(ag_cues){1, 0, {{0, 0, 1, 1, 1}}}));
    assert_false(ag_cue_queue_push(&queue, &(ag_cues){0}));
    ag_cue_queue_render(&queue, &synth, samples, SECOND / 40);
    assert_true(peak(0, SECOND / 40) > 10000);
}

RUN_TESTS(CASE(waves_have_their_pitch_and_harmonics),
          CASE(the_low_pass_falls_twelve_decibels_an_octave),
          CASE(tremolo_makes_side_bands_and_a_delay_waits),
          CASE(every_phantom_sound_is_heard_and_starts_and_ends_without_a_click),
          CASE(a_din_is_rounded_off_and_extra_layers_are_counted),
          CASE(samples_do_not_depend_on_how_many_are_asked_for),
          CASE(delay_cannot_build_up_in_the_queue))
