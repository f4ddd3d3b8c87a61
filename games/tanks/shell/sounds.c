/* A sound for each of the rules' events, and who hears it. */
#include "shell.h"

#define NOTE(hz, at_s, ring_s)                                                                     \
    {                                                                                              \
        AG_SQUARE, 0.14F, hz, .delay_s = (at_s), .hold_s = 0.06F, .decay_s = (ring_s),             \
                              .cutoff_hz = 2600                                                    \
    }
#define CLICK(hz, at_s)                                                                            \
    { AG_NOISE, 0.25F, 9000, .delay_s = (at_s), .decay_s = 0.04F, .cutoff_hz = (hz) }

const ag_sound tk_sounds[TK_SOUNDS] = {
    [TK_EVENT_READY] = {"ready", {NOTE(523, 0, 0.05F), NOTE(784, 0.07F, 0.15F)}},
    [TK_EVENT_MAP] = {"map", {NOTE(660, 0, 0.04F)}},
    [TK_EVENT_COUNT_DOWN] = {"count", {NOTE(440, 0, 0.15F)}},
    [TK_EVENT_GO] = {"go", {NOTE(880, 0, 0.5F)}},
    [TK_EVENT_TURN] = {"turn", {{AG_SQUARE, 0.07F, 210, 320, .decay_s = 0.07F, .cutoff_hz = 900}}},
    [TK_EVENT_SHOT] = {"shot",
                       {{AG_NOISE, 0.4F, 7000, .decay_s = 0.17F, .cutoff_hz = 3200,
                         .end_cutoff_hz = 400},
                        {AG_SQUARE, 0.2F, 420, 90, .decay_s = 0.13F, .cutoff_hz = 1400}}},
    [TK_EVENT_DRY] = {"dry", {CLICK(1500, 0)}},
    [TK_EVENT_RELOADED] = {"reloaded", {CLICK(1800, 0), CLICK(3400, 0.08F)}},
    [TK_EVENT_MISS] = {"miss", {{AG_NOISE, 0.2F, 3000, .decay_s = 0.08F, .cutoff_hz = 1000}}},
    [TK_EVENT_HURT] = {"hurt",
                       {{AG_NOISE, 0.45F, 2500, .decay_s = 0.28F, .cutoff_hz = 1500},
                        {AG_SQUARE, 0.22F, 330, 110, .decay_s = 0.26F, .cutoff_hz = 1800}}},
    [TK_EVENT_WRECKED] = {"wrecked",
                          {{AG_NOISE, 0.6F, 4000, 600, .hold_s = 0.1F, .decay_s = 1.1F,
                            .cutoff_hz = 2600, .end_cutoff_hz = 200},
                           {AG_SINE, 0.4F, 130, 40, .decay_s = 0.7F}}},
    [TK_EVENT_WON] = {"won",
                      {NOTE(523, 0, 0.1F), NOTE(659, 0.13F, 0.1F), NOTE(784, 0.26F, 0.1F),
                       NOTE(1047, 0.39F, 0.7F)}},
    [TK_EVENT_LOST] = {"lost", {NOTE(392, 0, 0.2F), NOTE(370, 0.25F, 0.2F), NOTE(311, 0.5F, 0.8F)}},
    [TK_EVENT_DREW] = {"drew", {NOTE(440, 0, 0.2F), NOTE(440, 0.25F, 0.6F)}},
    [TK_SOUND_MENU] = {"menu", {NOTE(740, 0, 0.02F)}},
    [TK_SOUND_SCORED] = {"scored",
                         {{AG_SINE, 0.25F, 1480, .decay_s = 0.2F},
                          {AG_SINE, 0.12F, 2090, .decay_s = 0.12F},
                          CLICK(3000, 0)}},
    [TK_SOUND_TRACKS] = {"tracks",
                         {{AG_NOISE, 0.1F, 1400, .cutoff_hz = 600, .tremolo_hz = 15,
                           .tremolo_depth = 0.8F},
                          {AG_SQUARE, 0.04F, 62, .cutoff_hz = 340}}},
};

static void play(ag_cues *cues, int sound, float gain, float pitch) {
    ag_cues_add(cues, (ag_cue){(uint8_t)sound, 0, gain, pitch, 1});
}

/* Of the other tank, a player hears only what would carry, and lower. */
static void sound_other(const uint8_t *ticks_since, ag_cues *cues) {
    static const tk_event carrying[] = {TK_EVENT_READY, TK_EVENT_SHOT, TK_EVENT_MISS,
                                        TK_EVENT_WRECKED};
    for (int i = 0; i < AG_COUNT(carrying); i++) {
        if (ticks_since[carrying[i]] == 0) {
            play(cues, (int)carrying[i], 0.7F, 0.8F);
        }
    }
    if (ticks_since[TK_EVENT_HURT] == 0) {
        play(cues, TK_SOUND_SCORED, 1, 1);
    }
}

static void sound_match(const tk_state *state, ag_cues *cues) {
    int seat = state->script.seat;
    for (int event = 0; event < TK_EVENTS; event++) {
        bool someone_won = event == TK_EVENT_LOST && state->script.mode == TK_SPLIT;
        if (state->show.seats[seat].ticks_since[event] == 0) {
            play(cues, someone_won ? TK_EVENT_WON : event, 1, 1);
        }
    }
    sound_other(state->show.seats[!seat].ticks_since, cues);
    uint32_t driving = TK_FORWARD | TK_BACK | TK_LEFT | TK_RIGHT;
    if (state->script.running && state->match.phase == TK_PLAY &&
        state->match.players[seat].controls & driving) {
        ag_cues_add(cues, (ag_cue){TK_SOUND_TRACKS, 1, 1, 1, 1});
    }
}

void tk_present(tk_state *state, ag_cues *cues) {
    const tk_script *script = &state->script;
    if (state->beeps_heard != script->beeps) {
        state->beeps_heard = script->beeps;
        play(cues, TK_SOUND_MENU, 1, 1);
    }
    if (!script->paused || script->mode == TK_LINKED) {
        tk_show_step(&state->show, &state->match);
        if (script->mode != TK_ATTRACT) {
            sound_match(state, cues);
        }
    }
}
