/* PHANTOM's script: everything that the director decides and the rest of the game acts out.
 * script.c names each value for recordings and saves. Stored numbers keep their meanings for good,
 * so add to the end of an enumeration, never the middle. */
#ifndef PHANTOM_SCRIPT_H
#define PHANTOM_SCRIPT_H

#include "afterglow/fields.h"
#include "afterglow/link.h"
#include "rules/rules.h"
#include "tournament/tournament.h"

typedef enum {
    PH_SCREEN_TITLE,
    PH_SCREEN_STORY,
    PH_SCREEN_CALLSIGN,
    PH_SCREEN_SHIP,
    PH_SCREEN_ENTRY,
    PH_SCREEN_SEED,
    PH_SCREEN_QUICK,
    PH_SCREEN_BRACKET,
    PH_SCREEN_HANGAR,
    PH_SCREEN_VERSUS,
    PH_SCREEN_FLIGHT,
    PH_SCREEN_PAUSE,
    PH_SCREEN_SUMMARY,
    PH_SCREEN_CHAMPION,
    PH_SCREEN_DEFEAT,
    PH_SCREEN_SUCCESSION,
    PH_SCREEN_SETTINGS,
    PH_SCREEN_CONTROLS,
    PH_SCREEN_KEYS,
    PH_SCREEN_ABANDON,
    PH_SCREEN_NOTICE,
    PH_SCREEN_FRIEND,
    PH_SCREEN_ADDRESS,
    PH_SCREEN_SEEKING,
    PH_SCREEN_LOBBY,
    PH_SCREEN_UNLINKED,
    PH_SCREENS
} ph_screen;

/* What goes on behind the screen. */
typedef enum {
    PH_STAGE_SKY,
    PH_STAGE_ATTRACT,
    PH_STAGE_ARRIVAL,
    PH_STAGE_FIGHT,
    PH_STAGE_KILL,
    PH_STAGES
} ph_stage;

typedef enum {
    PH_QUICK_DUEL,
    PH_TOURNAMENT_MATCH,
    PH_PRACTICE,
    PH_QUALIFYING,
    PH_LINKED_DUEL,
    PH_OCCASIONS
} ph_occasion;
typedef enum {
    PH_BEEP_MOVE,
    PH_BEEP_ACCEPT,
    PH_BEEP_BACK,
    PH_BEEP_REFUSE,
    PH_BEEP_PAY,
    PH_BEEPS
} ph_beep;
typedef enum { PH_STEER_STICK, PH_STEER_RELATIVE, PH_STEER_TILT, PH_STEERINGS } ph_steering;

typedef enum {
    PH_KEY_UP,
    PH_KEY_DOWN,
    PH_KEY_LEFT,
    PH_KEY_RIGHT,
    PH_KEY_ROLL_LEFT,
    PH_KEY_ROLL_RIGHT,
    PH_KEY_FASTER,
    PH_KEY_SLOWER,
    PH_KEY_FIRE,
    PH_KEY_GUN,
    PH_KEY_REAR,
    PH_KEY_ROLL,
    PH_KEYS
} ph_key;

enum { PH_FULL_VOLUME = 10, PH_FULL_SHAKE = 2, PH_PALETTES = 2, PH_STORY_PAGES = 3 };

typedef struct {
    int32_t sound_volume, music_volume;
    int32_t palette, flat_shading, less_flashing, shake;
    int32_t steering, inverted, hints;
    int32_t keys[PH_KEYS];
} ph_settings;

/* What the cockpit shows of the player's hands. */
typedef struct {
    int32_t device;
    int32_t steering;       /* whether the steering ring shows */
    int32_t ring_x, ring_y; /* in layout units */
    int32_t rolling, looking_back;
} ph_hands;

typedef struct {
    int32_t number;  /* a change starts a new flight from `setup` */
    int32_t running; /* whether the rules take this tick */
    int32_t stage;
    int32_t occasion, round, sky;
    int32_t seat; /* the side that this viewer flies */
    ph_setup setup;
    ph_entrant pilots[2];
} ph_sortie;

typedef struct {
    int32_t screen, cursor;
    int32_t page;        /* of the story */
    int32_t awaited_key; /* one more than the key being bound, or 0 */
    ph_callsign draft;   /* what is being typed */
    int32_t seed;        /* for the next tournament */
    int32_t beep, beeps; /* the last sound, and how many there have been */
    int32_t can_quit, has_replays, has_tilt;
} ph_menu;

/* For a ship or an arena. It is stored, so it is not their count, which may grow. */
enum { PH_ANY = -1 };

typedef struct {
    int32_t ship, enemy_ship, arena, tier;
} ph_quick_duel;

enum { PH_MOST_WINS = 999 };

/* How things stand between two linked players, by side. */
typedef struct {
    int32_t arena; /* or PH_ANY */
    int32_t ready[2], pausing[2], wins[2];
    int32_t held_ticks; /* until a paused flight goes on */
} ph_terms;

typedef struct {
    int32_t wires; /* as in ag_start */
    int32_t status, hosting;
    int32_t met;   /* once it has ended: whether it had begun */
    int32_t ready; /* this player's wish, which the terms follow */
    ph_terms terms;
    /* These have no fields, so that no recording gives away anybody's address. */
    ag_text typed, where;
} ph_link;

typedef struct {
    ph_controls controls[2];
    ph_hands hands;
    ph_menu menu;
    ph_sortie sortie;
    ph_settings settings;
    ph_quick_duel quick;
    ph_link link;
    ph_career career;
    ph_winnings winnings; /* from the last match */
    ph_tuning tuning;
} ph_script;

extern const ag_schema ph_script_schema;

static inline bool ph_in_cockpit(const ph_script *script) {
    return script->sortie.stage == PH_STAGE_ARRIVAL || script->sortie.stage == PH_STAGE_FIGHT;
}

static inline bool ph_is_paused(const ph_script *script) {
    return ph_in_cockpit(script) &&
           (script->menu.screen != PH_SCREEN_FLIGHT || script->link.terms.held_ticks > 0 ||
            script->link.status == AG_LINK_SILENT);
}

#endif
