/* The music, as patterns of one character a step and sixteen steps a bar.
 *
 * A note is a digit or a small letter: semitones up, with `a` as 10. A dot is a rest. The bass and
 * the pluck follow each bar's root; the lead does not. Drums are k, s and h. A pattern repeats. */
#ifndef PHANTOM_TUNES_H
#define PHANTOM_TUNES_H

typedef enum {
    PH_TUNE_NONE,
    PH_TUNE_TITLE,
    PH_TUNE_HANGAR,
    PH_TUNE_FIGHT,
    PH_TUNE_FINAL,
    PH_TUNE_VICTORY,
    PH_TUNE_LAMENT,
    PH_TUNES
} ph_tune_id;

typedef struct {
    int ticks_per_step;
    int key; /* semitones from A */
    const char *roots, *bass, *pluck, *lead, *drums;
} ph_tune;

extern const ph_tune ph_tunes[PH_TUNES];

#endif
