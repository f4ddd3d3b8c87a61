/* What a game gives the engine.
 *
 * A game's state is one struct with no pointers, so a copy is a snapshot. It begins with the
 * *script*: the named values that decide all that is seen and heard, such as each pilot's controls,
 * the tuning, and which menu is open. A tick has two halves:
 *
 *   direct   reads the player and runs menus and computer pilots. Only it writes the script.
 *   step     moves the rules and effects on by the script. It reads nothing else of direct's.
 *
 * A recording is the script's history. Playing one starts from a zeroed state and runs only `step`,
 * so a later change to menus, tuning or pilots cannot shift it. A value that a recording lacks is
 * zero, if its range allows: when a rule changes, give it a new field whose zero means the rule as
 * it was. */
#ifndef AFTERGLOW_GAME_H
#define AFTERGLOW_GAME_H

#include "afterglow/glow.h"
#include "afterglow/input.h"
#include "afterglow/recording.h"
#include "afterglow/synth.h"

AG_BEGIN_C

/* Ways to reach another player. */
typedef enum { AG_WIRE_NONE, AG_WIRE_HOST, AG_WIRE_JOIN, AG_WIRE_CABLE, AG_WIRE_RADIO } ag_wire;

typedef struct {
    int scene; /* among the game's; 0 is its usual start */
    uint32_t seed;
    bool bot;            /* the computer plays the player's part */
    const uint8_t *save; /* NULL when there is none */
    size_t save_bytes;
    bool save_set_aside;        /* there was one that could not be read: tell the player */
    bool can_quit, has_replays; /* what the port can do on request */
    uint32_t wires;             /* a bit for each ag_wire that it can open */
} ag_start;

/* What a tick asks of the port. */
typedef struct {
    bool save, quit, open_replays;
    bool hold_mouse; /* keep it in the window, and hide it */
    bool still;      /* the picture is the same as after the last tick */
    ag_text chapter; /* if not empty, this tick begins one */
    ag_wire open_wire;
    ag_text address; /* for AG_WIRE_JOIN */
    bool close_wire;
} ag_requests;

/* Something that the player gave the game to use in place of its own, such as levels. It travels
 * in recordings. `count` is 0 when there is none. */
typedef struct {
    const uint8_t *bytes;
    size_t count;
} ag_content;

/* Measured by a port, over the last half second. */
typedef struct {
    float frames_per_s, frame_ms;
} ag_meters;

typedef struct {
    const char *name, *summary;
    int rules_version; /* raise it on adding to the script */
    int save_version;
    const char *const *scenes; /* NULL ends them */
    int showcase_scene;        /* the one that the computer plays in a list of games */
    const ag_schema *script;
    size_t state_bytes;
    const ag_sound *sounds;
    int sound_count;

    /* The state is zeroed beforehand. */
    void (*start)(void *state, const ag_start *start);
    void (*direct)(void *state, const ag_input *input, ag_requests *requests);
    void (*step)(void *state, ag_content content, ag_cues *cues);
    /* Of the rules' state alone, field by field. */
    uint32_t (*hash)(const void *state);

    /* Whether `step` and `draw` can take this content. Absent if the game takes none. */
    bool (*accepts)(ag_content content);
    /* What is going on, as a constant string, so that unlike work is measured apart. */
    const char *(*scene_now)(const void *state);

    int usual_size_px, least_size_px, most_size_px;
    /* The widest screen that the game can draw within a width, and the list that it needs. */
    ag_list_desc (*screen)(int size_px);
    /* *Art* is what is slow to make and depends only on the size and the state, such as fonts and
     * skies. It lives in the port's memory, and drawing brings it up to date. */
    size_t (*art_bytes)(int size_px);
    void (*art_init)(void *art, int size_px);
    /* For tools that time a canopy: shows it in place of the game's own. May be absent. */
    void (*use_glow)(void *art, const ag_glow *baked);
    /* `view` is 0 for the player's, or up to `views` - 1 for another camera on a replay. */
    void (*draw)(const void *state, ag_content content, void *art, ag_list *list, int view);
    int views;
    /* Only live play calls this, so measured times never enter a hash. May be absent. */
    void (*draw_meters)(const void *state, void *art, ag_list *list, ag_meters meters);
    /* How two play it over a link (versus.h). May be absent. */
    const struct ag_versus *versus;
} ag_game;

/* The number of the scene with exactly that name, or -1. */
int ag_game_scene(const ag_game *game, const char *name);

/* How a game goes in a window: it draws at the display's own pixels, and is scaled only outside its
 * range of sizes. */
typedef struct {
    int size_px;        /* to draw at */
    int shown_width_px; /* the picture's own width, unless it must be scaled */
} ag_fit;

ag_fit ag_game_fit(const ag_game *game, int room_width_px, int room_height_px);

/* Runs one tick of live play. `recorder` may be NULL. */
void ag_game_tick(const ag_game *game, void *state, ag_content content, const ag_input *input,
                  ag_recorder *recorder, ag_requests *requests, ag_cues *cues);

/* Matches an open recording to its game, and checks its values and content. `state` is scratch. */
ag_file_status ag_game_bind(const ag_game *game, void *state, ag_recording *recording);

static inline ag_content ag_content_at(const ag_recording *recording, const ag_playhead *head) {
    ag_content content = {recording->bytes + head->content, head->content_bytes};
    return content;
}

typedef enum { AG_PLAYED, AG_ENDED, AG_DIVERGED } ag_replay_status;

/* Runs one tick of a recording. AG_DIVERGED means that the state is not what was recorded. */
ag_replay_status ag_game_replay(const ag_game *game, void *state, const ag_recording *recording,
                                ag_playhead *head, ag_cues *cues);

/* Turns a clock into ticks, sixty a second, at any refresh rate. It starts zeroed. */
typedef struct {
    int32_t owed; /* in millionths of a tick */
} ag_pacer;

/* After a stall of more than this many ticks, the game carries on from where it was. */
enum { AG_PACER_MAX_TICKS = 15 };

/* How many ticks to run now. */
int ag_pacer_ticks(ag_pacer *pacer, uint32_t elapsed_us);
uint32_t ag_pacer_wait_us(const ag_pacer *pacer);

AG_END_C

#endif
