/* A player's career: the draw, the money, and the title as it passes from pilot to pilot. */
#ifndef PHANTOM_TOURNAMENT_H
#define PHANTOM_TOURNAMENT_H

#include "../rules/rules.h"
#include "afterglow/text.h"

enum {
    PH_ENTRANTS = 16,
    PH_ROUNDS = 4,
    PH_PLAYER_SLOT = 0,
    PH_SECOND_SEED_SLOT = PH_ENTRANTS - 1,
    PH_CALLSIGN_LETTERS = 8,
    PH_TRAIL_COLOURS = 8,
    PH_VOICES = 7,
    PH_PHANTOM_VOICE = 0,
    PH_SKY_KINDS = 3,
    PH_DIFFICULTIES = 3,
    PH_MOST_CREDITS = 1500,
    PH_CREDITS_PER_HULL = 4,
    PH_LAST_SEED = 999999,
    PH_MOST_SUCCESSIONS = 9999,
};

/* Four letters to a word, first in the low byte. All zero is no callsign. */
typedef struct {
    uint32_t letters[PH_CALLSIGN_LETTERS / 4];
} ph_callsign;

ph_callsign ph_callsign_from(const char *text);
ag_text ph_callsign_text(ph_callsign callsign);

typedef struct {
    ph_callsign callsign;
    int32_t ship, colour, voice, rating;
} ph_entrant;

/* Neighbouring slots meet in the first round, neighbouring pairs in the second, and so on. */
typedef struct {
    int32_t under_way;
    int32_t seed;
    int32_t round; /* being flown, or the last that was */
    float damage;  /* to the player's ship, as a share of its hull */
    ph_entrant entrants[PH_ENTRANTS];
    int32_t wins[PH_ENTRANTS];
} ph_draw;

typedef struct {
    ph_callsign callsign;
    int32_t ship, colour;
    int32_t credits;
    int32_t difficulty;
    int32_t holds_title, knows_story, qualified;
    int32_t successions; /* how often the title has changed hands */
    struct {
        ph_callsign callsign;
        int32_t ship, colour;
    } heir; /* who took the title from the player, if anyone has */
    ph_draw draw;
} ph_career;

typedef enum { PH_ADVANCED, PH_ELIMINATED, PH_CROWNED, PH_DETHRONED, PH_OUTCOMES } ph_outcome;

typedef struct {
    int32_t outcome;
    int32_t purse, bonus;
} ph_winnings;

typedef struct {
    int32_t arena, sky;
    uint32_t seed;
} ph_venue;

static inline int ph_any_common_voice(ag_random *random) {
    return PH_PHANTOM_VOICE + 1 + ag_random_below(random, PH_VOICES - 1);
}

/* A pilot for a single duel. */
ph_entrant ph_make_entrant(ag_random *random, int rating);
ph_entrant ph_player_entrant(const ph_career *career);
/* Whether the pilot who waits in the final has this callsign. */
bool ph_is_the_phantoms(const ph_career *career, ph_callsign callsign);

/* The same seed and difficulty give everyone the same field and venues. */
void ph_enter_tournament(ph_career *career, int seed);
/* Who has come through from the slots that feed a match of `round`, or -1 if nobody has yet.
 * `group` counts those sets of slots from the top: round 0 has sixteen, and round 4 one. */
int ph_survivor(const ph_draw *draw, int round, int group);
const ph_entrant *ph_next_opponent(const ph_draw *draw);
ph_venue ph_next_venue(const ph_draw *draw);
int ph_purse(int round);

/* Settles the player's match, and the others of the round. */
ph_winnings ph_settle_match(ph_career *career, bool won, float hull_share_left);

int ph_hull_points(const ph_career *career, const ph_tuning *tuning);
/* How many of `wanted` points the ship needs and the bank can pay for. */
int ph_repairable(const ph_career *career, const ph_tuning *tuning, int wanted);
void ph_repair(ph_career *career, const ph_tuning *tuning, int wanted);

/* Two trails of one colour could not be told apart, so the rival gives way. */
static inline ph_entrant ph_told_apart(ph_entrant rival, const ph_entrant *from) {
    if (rival.colour == from->colour) {
        rival.colour = (rival.colour + PH_TRAIL_COLOURS / 2) % PH_TRAIL_COLOURS;
    }
    return rival;
}

#endif
