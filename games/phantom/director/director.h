/* The director turns the player's input into the script: it runs the menus, the tournament and the
 * computer pilots. None of it runs when a recording plays. */
#ifndef PHANTOM_DIRECTOR_H
#define PHANTOM_DIRECTOR_H

#include "../menu/page.h"
#include "../pilot/pilot.h"
#include "afterglow/game.h"

typedef enum {
    PH_GRIP_NONE,
    PH_GRIP_STEER,
    PH_GRIP_THROTTLE,
    PH_GRIP_MIRROR,
    PH_GRIP_FIRE,
    PH_GRIP_GUN,
    PH_GRIP_ROLL,
    PH_GRIP_PAUSE
} ph_grip;

/* What must be remembered of the player's hands from tick to tick. */
typedef struct {
    float throttle;
    ag_vec2 key_stick;   /* keys ease in, so that a tap is a nudge */
    ag_vec2 mouse_stick; /* in layout units from the middle */
    ag_vec2 touch_origin;
    ag_vec2 level_tilt;
    ph_grip grips[AG_MAX_TOUCHES]; /* a finger keeps the job of where it landed */
    int middle_button_ticks;
    bool fire_blocked; /* until the press that closed a menu is let go */
} ph_reins;

typedef struct {
    ag_random random;
    bool bot, bot_skims_wall;
    bool rehearsal;         /* started at a made-up scene, so nothing is saved */
    bool settled;           /* the flight's result has been entered */
    bool naming_for_friend; /* the callsign's page leads back to two players' */
    ag_menu_reader reader;
    ph_reins reins;
    ph_pilot pilots[2];
    ag_requests requests; /* gathered for the next tick to hand over */
} ph_director;

struct ph_state;

extern const char *const ph_scene_names[];
extern const int32_t ph_usual_keys[PH_KEYS];

void ph_director_start(struct ph_state *state, const ag_start *start);
const char *ph_scene_now(const struct ph_state *state);
void ph_direct(struct ph_state *state, const ag_input *input, ag_requests *requests);

/* menus.c */
void ph_open(struct ph_state *state, ph_screen screen);
void ph_work_menu(struct ph_state *state, const ag_menu_input *menu, ag_device device);
void ph_beep_once(ph_script *script, ph_beep beep);

/* flow.c: where each screen leads. */
void ph_go_on(struct ph_state *state);
void ph_go_back(struct ph_state *state);
void ph_begin_entry(struct ph_state *state);
void ph_leave_flight(struct ph_state *state);

/* sorties.c */
/* Readies the player's hands and the computer's pilots for the flight in the script. */
void ph_man_ships(struct ph_state *state);
ag_text ph_duel_chapter(const char *occasion, const ph_sortie *sortie);
void ph_fly_attract(struct ph_state *state);
void ph_fly_quick_duel(struct ph_state *state);
void ph_fly_match(struct ph_state *state);
void ph_fly_course(struct ph_state *state, ph_occasion occasion);

/* reins.c. Returns whether the player asks to pause. */
bool ph_read_reins(ph_reins *reins, const ag_input *input, const ag_input *last, ph_script *script);
/* Centres the sticks, as at a launch or after a pause. */
void ph_take_reins(ph_reins *reins, const ag_input *input);

#endif
