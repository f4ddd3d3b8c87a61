/* Everything that is said: the pilots' voices, the broadcast, the story and the names of things. */
#ifndef PHANTOM_WORDS_H
#define PHANTOM_WORDS_H

#include "../script.h"

enum { PH_LINES_EACH = 3, PH_RADIO_COLUMNS = 32 /* a line may take two rows */ };

typedef enum {
    PH_SAY_TAUNT,
    PH_SAY_SHOT,
    PH_SAY_WOUND,
    PH_SAY_DEATH,
    PH_SAY_TO_CHAMPION, /* a taunt for a player who holds the title; the PHANTOM's are the player's
                           own */
    PH_REMARKS
} ph_remark;

typedef struct {
    float pitch;
    const char *lines[PH_REMARKS][PH_LINES_EACH];
} ph_voice;

extern const ph_voice ph_voices[]; /* PH_VOICES of them */

typedef enum {
    PH_CALL_ROUND, /* one for each round */
    PH_CALL_DUEL = PH_CALL_ROUND + PH_ROUNDS,
    PH_CALL_OVERTIME,
    PH_CALL_COURSE,
    PH_CALL_COURSE_RULES,
    PH_CALL_COURSE_THROTTLE,
    PH_CALL_COURSE_MISS,
    PH_CALL_COURSE_LAST,
    PH_CALL_COURSE_DONE,
    PH_CALL_COURSE_CRASH,
    PH_CALLS
} ph_call;

extern const char *const ph_broadcast[PH_CALLS];
extern const char *const ph_story[PH_STORY_PAGES];

typedef struct {
    const char *name, *motto, *weapon;
} ph_ship_words;

extern const ph_ship_words ph_ships_words[PH_SHIP_KINDS];
extern const char *const ph_round_names[PH_ROUNDS];
extern const char *const ph_difficulty_names[PH_DIFFICULTIES];
extern const char *const ph_tier_names[5];
extern const char *const ph_sky_names[PH_SKY_KINDS];
extern const char *const ph_key_names[PH_KEYS];

#endif
