/* The state of Tanks as an ag_game, and the parts that work on it. */
#ifndef TANKS_SHELL_H
#define TANKS_SHELL_H

#include "../pilot/pilot.h"
#include "../view/view.h"
#include "afterglow/canvas.h"
#include "afterglow/versus.h"

/* Recordings store these numbers, so add to the end. */
typedef enum { TK_ATTRACT, TK_SOLO, TK_SPLIT, TK_LINKED, TK_MODES } tk_mode;

typedef struct {
    uint32_t controls[2];
    int32_t match;   /* a change starts the rules afresh */
    int32_t running; /* whether the rules take this tick */
    int32_t mode, seat, link;
    int32_t paused, cursor, beeps;
    int32_t skill, device;
    int32_t wires, can_quit;
    int32_t typing; /* the host's address */
    tk_tuning tuning;
    /* These have no fields, so that no recording gives away anybody's address. */
    ag_text typed, where;
    bool hosting;
} tk_script;

typedef struct {
    ag_random random;
    bool bot, met;
    tk_phase phase; /* as last seen */
    int news_ticks; /* left before a link's end can be dismissed */
    ag_menu_reader reader;
    tk_pilot pilots[2];
} tk_director;

typedef struct {
    tk_script script;
    tk_match match;
    tk_show show;
    int32_t match_shown, beeps_heard; /* as last seen in the script */
    tk_director director;
} tk_state;

extern const ag_schema tk_script_schema;
extern const char *const tk_scene_names[];
extern const ag_versus tk_versus;

static inline bool tk_menu_is_open(const tk_script *script) {
    return script->mode == TK_ATTRACT || script->paused;
}

static inline bool tk_uses_touch(const tk_script *script) {
    return script->device == AG_DEVICE_TOUCH || script->device == AG_DEVICE_BOARD;
}

/* director.c */
void tk_director_start(tk_state *state, const ag_start *start);
void tk_direct(tk_state *state, const ag_input *input, ag_requests *requests);
void tk_begin(tk_state *state, tk_mode mode);

/* menu.c. The menu fills the screen, which is TK_COLUMNS units each way. */
void tk_work_menu(tk_state *state, const ag_menu_input *menu, ag_requests *requests);
void tk_paint_menu(tk_picture picture, const tk_state *state, const tk_sight *sight);
/* The whole screen, while a link with an address seeks. */
void tk_paint_seeking(tk_picture picture, const tk_script *script, const tk_sight *sight);

/* hands.c */
uint32_t tk_read_hands(const ag_input *input);
/* When two share the keyboard and the controllers. */
uint32_t tk_read_hands_of(const ag_input *input, int seat);

typedef struct {
    ag_box box; /* in units */
    uint32_t controls;
} tk_touch_button;

enum { TK_TOUCH_BUTTONS = 3 };
extern const tk_touch_button tk_touch_buttons[TK_TOUCH_BUTTONS];
extern const ag_box tk_touch_pad, tk_touch_pause;

/* sounds.c */
enum { TK_SOUND_MENU = TK_EVENTS, TK_SOUND_SCORED, TK_SOUND_TRACKS, TK_SOUNDS };
extern const ag_sound tk_sounds[TK_SOUNDS];
/* Moves the show on unless the match is paused, and says what is to be heard. */
void tk_present(tk_state *state, ag_cues *cues);

/* cabinet.c */
ag_list_desc tk_screen_for(int size_px);
size_t tk_art_bytes(int size_px);
void tk_art_init(void *art, int size_px);
void tk_draw(const tk_state *state, void *art, ag_list *list, bool other_seat);

/* panel.c. Boxes are in units. */
void tk_draw_readout(const ag_canvas *canvas, const ag_font *font, ag_vec2 corner,
                     tk_readout readout);
void tk_draw_touch_controls(const ag_canvas *canvas, const ag_font *font, uint32_t controls);

#define TK_READOUT_UNITS 32.0F
#define TK_PANEL AG_RGB(16, 20, 26)

#endif
