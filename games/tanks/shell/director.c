/* Turns the players' input into the script, alone or over a link. */
#include "shell.h"

/* Hands are ignored at first, so that the press that left the menu does not say "ready". */
enum { SETTLING_TICKS = 20 };
/* A link can end in mid-fight, and a press meant for the gun must not hide why. */
enum { NEWS_TICKS = 45 };

enum { SCENE_TITLE, SCENE_READY, SCENE_SPLIT };

const char *const tk_scene_names[] = {"title", "ready", "split", NULL};

static void start_pilots(tk_state *state) {
    tk_director *director = &state->director;
    for (int seat = 0; seat < 2; seat++) {
        tk_pilot_start(&director->pilots[seat], (tk_skill)state->script.skill,
                       ag_random_bits(&director->random));
    }
}

void tk_begin(tk_state *state, tk_mode mode) {
    tk_script *script = &state->script;
    script->match++;
    script->mode = (int32_t)mode;
    script->link = AG_LINK_PLAYING;
    script->seat = script->paused = script->cursor = 0;
    start_pilots(state);
}

void tk_director_start(tk_state *state, const ag_start *start) {
    static const tk_mode modes[] = {
        [SCENE_TITLE] = TK_ATTRACT, [SCENE_READY] = TK_SOLO, [SCENE_SPLIT] = TK_SPLIT};
    state->script = (tk_script){.skill = start->bot ? TK_FAIR : TK_EASY,
                                .wires = (int32_t)start->wires,
                                .can_quit = start->can_quit,
                                .tuning = tk_usual_tuning};
    state->director.random = start->seed;
    state->director.bot = start->bot;
    tk_begin(state, start->bot && start->scene == SCENE_TITLE ? TK_SOLO : modes[start->scene]);
}

static bool asks_to_pause(const ag_input *input, const ag_input *last, const ag_menu_input *menu) {
    ag_vec2 at = ag_v2(menu->at.x * TK_COLUMNS, menu->at.y * TK_COLUMNS);
    return menu->key == AG_KEY_ESCAPE || input->pad_buttons & ~last->pad_buttons & AG_PAD_START ||
           input->board_keys & ~last->board_keys & AG_BOARD_MENU ||
           (menu->clicked && last->touches[0].down && ag_box_holds(tk_touch_pause, at));
}

/* Works whatever lies over the match, and returns whether the players' hands are on the match. */
static bool work_front(tk_state *state, const ag_input *input, ag_requests *requests) {
    tk_script *script = &state->script;
    const ag_input last = state->director.reader.last;
    ag_menu_input menu = ag_menu_read(&state->director.reader, input);
    bool interrupted = input->interrupted && script->mode != TK_LINKED && !state->director.bot;
    script->device = (int32_t)input->device;
    if (tk_menu_is_open(script)) {
        tk_work_menu(state, &menu, requests);
    } else if (ag_link_ended((ag_link_status)script->link)) {
        if (state->director.news_ticks > 0) {
            state->director.news_ticks--;
        } else if (menu.confirm || menu.back || menu.clicked) {
            tk_begin(state, TK_ATTRACT);
        }
    } else if (asks_to_pause(input, &last, &menu) || interrupted) {
        requests->close_wire = script->link == AG_LINK_SEEKING;
        script->paused = !requests->close_wire;
        script->cursor = 0;
        script->beeps++;
        state->director.reader.pressing = false; /* a finger that was driving is no click */
    } else {
        return true;
    }
    return false;
}

static uint32_t hands(tk_state *state, const ag_input *input, int seat) {
    tk_director *director = &state->director;
    if (director->bot) {
        return tk_pilot_drive(&director->pilots[seat], &state->match, seat);
    }
    if (state->match.phase == TK_LOBBY && state->match.phase_ticks < SETTLING_TICKS) {
        return 0;
    }
    return state->script.mode == TK_SPLIT ? tk_read_hands_of(input, seat) : tk_read_hands(input);
}

static void mark_chapter(tk_state *state, const tk_match *match, ag_requests *requests) {
    if (match->phase == TK_COUNTDOWN && state->director.phase != TK_COUNTDOWN &&
        state->script.mode != TK_ATTRACT) {
        requests->chapter = ag_format("%s", tk_maps[match->map].name);
    }
    state->director.phase = match->phase;
}

void tk_direct(tk_state *state, const ag_input *input, ag_requests *requests) {
    tk_script *script = &state->script;
    bool playing = work_front(state, input, requests);
    script->running =
        state->match_shown == script->match && (playing || script->mode == TK_ATTRACT);
    for (int seat = 0; seat < 2 && script->running; seat++) {
        bool computer = script->mode == TK_ATTRACT || (script->mode == TK_SOLO && seat == 1);
        script->controls[seat] =
            computer ? tk_pilot_drive(&state->director.pilots[seat], &state->match, seat)
                     : hands(state, input, seat);
    }
    mark_chapter(state, &state->match, requests);
}

static void introduce(void *any, ag_link_desc *desc) {
    tk_state *state = any;
    desc->fingerprint = tk_fingerprint();
    state->script.mode = TK_LINKED;
    state->script.link = AG_LINK_SEEKING;
    state->script.paused = state->script.running = state->script.typing = 0;
    state->script.where = ag_format("%s", desc->where ? desc->where : "");
    state->script.hosting = desc->hosting;
    state->director.news_ticks = NEWS_TICKS;
    state->director.met = false;
}

/* The link has started the rules itself, so this only tells a recording to do the same. */
static void notice_meeting(tk_state *state, const ag_link *link) {
    if (link->met && !state->director.met) {
        state->director.met = true;
        tk_begin(state, TK_LINKED);
        state->match_shown = state->script.match;
        state->script.seat = link->seat;
        tk_show_start(&state->show);
    }
}

static uint32_t direct_linked(void *any, const ag_input *input, const ag_link *link,
                              ag_requests *requests) {
    tk_state *state = any;
    bool playing = work_front(state, input, requests);
    if (link->met) {
        mark_chapter(state, link->desc.confirmed, requests);
    }
    return playing && link->met ? hands(state, input, link->seat) : 0;
}

static void confirm(void *any, const ag_link *link, const uint32_t inputs[2]) {
    tk_state *state = any;
    notice_meeting(state, link);
    state->script.running = 1;
    state->script.link = AG_LINK_PLAYING;
    __builtin_memcpy(state->script.controls, inputs, sizeof state->script.controls);
    tk_match_step(link->desc.confirmed, inputs);
}

static void show_linked(void *any, const ag_link *link, bool advanced, ag_cues *cues) {
    tk_state *state = any;
    notice_meeting(state, link);
    state->script.running = advanced;
    state->script.link = (int32_t)link->status;
    state->script.paused &= !ag_link_ended(link->status);
    tk_present(state, cues);
    if (link->status == AG_LINK_CLOSED) {
        tk_begin(state, TK_ATTRACT);
    }
}

const ag_versus tk_versus = {
    &tk_link_rules, offsetof(tk_state, match), introduce, direct_linked, confirm, show_linked,
};
