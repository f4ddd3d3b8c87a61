#ifndef PHANTOM_SOUNDS_H
#define PHANTOM_SOUNDS_H

#include "afterglow/synth.h"

typedef enum {
    /* In the order of ph_beep. */
    PH_SOUND_MOVE,
    PH_SOUND_ACCEPT,
    PH_SOUND_BACK,
    PH_SOUND_REFUSE,
    PH_SOUND_PAY,

    /* These are held, and bend with the game. */
    PH_SOUND_ENGINE,
    PH_SOUND_SEEKING,
    PH_SOUND_LOCKED,
    PH_SOUND_MISSILE_ALARM,
    PH_SOUND_WALL_ALARM,

    PH_SOUND_LOCK,
    PH_SOUND_FIRE,
    PH_SOUND_RELOADED,
    PH_SOUND_GUN,
    PH_SOUND_PING,
    PH_SOUND_BLAST,
    PH_SOUND_HURT,
    PH_SOUND_DEATH,
    PH_SOUND_BUMP,
    PH_SOUND_PASS,
    PH_SOUND_RING,
    PH_SOUND_PANE,
    PH_SOUND_POWER,
    PH_SOUND_COUNT,
    PH_SOUND_LAUNCH,
    PH_SOUND_STATIC,
    PH_SOUND_SYLLABLE,

    /* The music's instruments. Those with a pitch sound an A. */
    PH_SOUND_BASS,
    PH_SOUND_PLUCK,
    PH_SOUND_LEAD,
    PH_SOUND_KICK,
    PH_SOUND_SNARE,
    PH_SOUND_HAT,
    PH_SOUNDS
} ph_sound;

extern const ag_sound ph_sounds[PH_SOUNDS];

#endif
