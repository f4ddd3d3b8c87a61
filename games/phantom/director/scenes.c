/* How the game starts: at the title with the player's save, or at a named scene with a made-up
 * career, which is never saved. */
#include "../phantom.h"

#include "afterglow/save.h"

/* The screens come first, in their own order. */
enum {
    SCENE_LAUNCH = PH_SCREENS,
    SCENE_COURSE,
    SCENE_WALL,
    SCENE_KILL,
    SCENE_FINAL,
    SCENE_REIGN,
    SCENE_REPLAYS
};

const char *const ph_scene_names[] = {
    "title",   "story",      "callsign", "ship",     "entry",    "seed",    "quick",
    "bracket", "hangar",     "versus",   "fight",    "pause",    "summary", "champion",
    "defeat",  "succession", "settings", "controls", "keys",     "abandon", "notice",
    "friend",  "address",    "seeking",  "lobby",    "unlinked", "launch",  "course",
    "wall",    "kill",       "final",    "reign",    "replays",  NULL};

_Static_assert(AG_COUNT(ph_scene_names) == SCENE_REPLAYS + 2, "every scene has a name");

#define NEAR_THE_CEILING 1030

static void set_defaults(ph_script *script, const ag_start *start) {
    script->tuning = ph_usual_tuning();
    script->settings =
        (ph_settings){.sound_volume = 8, .music_volume = 7, .shake = PH_FULL_SHAKE, .hints = 1};
    __builtin_memcpy(script->settings.keys, ph_usual_keys, sizeof ph_usual_keys);
    script->quick = (ph_quick_duel){PH_AEGIS, PH_ANY, PH_ANY, 1};
    script->career.difficulty = 1;
    script->menu.can_quit = start->can_quit;
    script->menu.has_replays = start->has_replays;
    script->link.wires = (int32_t)start->wires;
}

static void make_up_career(ph_script *script, uint32_t seed, int wins, bool champion) {
    script->career = (ph_career){.callsign = ph_callsign_from("WAYFARER"),
                                 .ship = script->quick.ship,
                                 .difficulty = 1,
                                 .holds_title = champion,
                                 .successions = champion,
                                 .qualified = 1};
    script->menu.seed = (int32_t)(seed % (PH_LAST_SEED + 1));
    ph_enter_tournament(&script->career, script->menu.seed);
    for (int round = 0; round < wins; round++) {
        script->winnings = ph_settle_match(&script->career, true, 0.45F);
    }
}

static void skip_arrival(ph_script *script) {
    script->sortie.stage = PH_STAGE_FIGHT;
    script->sortie.setup.catapult = 0;
}

static void start_duel(ph_state *state, bool bot) {
    ph_quick_duel *duel = &state->script.quick;
    *duel = (ph_quick_duel){duel->ship, bot ? PH_CHARIOT : duel->enemy_ship, PH_TORUS,
                            bot ? PH_TIERS - 1 : duel->tier};
    ph_fly_quick_duel(state);
}

/* A recording can hold only what the script did, so the duel is flown for real, and kept short by
 * sending in a ship that one hit will finish. */
static void start_short_duel(ph_state *state) {
    make_up_career(&state->script, state->director.random, 1, false);
    ph_fly_match(state);
    skip_arrival(&state->script);
    state->script.sortie.setup.damage_carried[1] = 0.95F;
    state->director.bot = true;
}

static void start_scene(ph_state *state, int scene, uint32_t seed) {
    ph_script *script = &state->script;
    int wins = scene == PH_SCREEN_CHAMPION ? PH_ROUNDS : 2 + (scene == SCENE_FINAL);
    make_up_career(script, seed, wins, scene == PH_SCREEN_SUCCESSION || scene == SCENE_REIGN);
    switch (scene) {
    case PH_SCREEN_FLIGHT:
    case PH_SCREEN_PAUSE:
    case SCENE_WALL:
        start_duel(state, state->director.bot);
        skip_arrival(script);
        script->sortie.setup.start_height = scene == SCENE_WALL ? NEAR_THE_CEILING : 0;
        state->director.bot_skims_wall = state->director.bot && scene == SCENE_WALL;
        ph_open(state, scene == PH_SCREEN_PAUSE ? PH_SCREEN_PAUSE : PH_SCREEN_FLIGHT);
        break;
    case SCENE_LAUNCH:
        ph_fly_quick_duel(state);
        break;
    case SCENE_COURSE:
        ph_fly_course(state, PH_PRACTICE);
        skip_arrival(script);
        break;
    case SCENE_KILL:
        start_short_duel(state);
        break;
    case SCENE_FINAL:
        ph_open(state, PH_SCREEN_VERSUS);
        break;
    case SCENE_REPLAYS: /* the port draws this one, over the title */
    case SCENE_REIGN:
        state->director.requests.open_replays = scene == SCENE_REPLAYS && script->menu.has_replays;
        ph_open(state, PH_SCREEN_TITLE);
        break;
    default: /* these pages tell of a match, so one is set up and not flown */
        if (scene == PH_SCREEN_SUMMARY || scene == PH_SCREEN_DEFEAT ||
            scene == PH_SCREEN_SUCCESSION || scene == PH_SCREEN_LOBBY) {
            ph_fly_match(state);
            script->winnings = ph_settle_match(&script->career, scene == PH_SCREEN_SUMMARY, 1);
            script->sortie.stage = PH_STAGE_SKY;
        }
        ph_open(state, (ph_screen)scene);
    }
}

void ph_director_start(ph_state *state, const ag_start *start) {
    ph_director *director = &state->director;
    set_defaults(&state->script, start);
    if (start->save) {
        ag_save_read(&ph_script_schema, &state->script, PH_SAVE_VERSION, start->save,
                     start->save_bytes);
    }
    director->random = ag_scramble(start->seed);
    director->bot = start->bot;
    director->rehearsal = start->bot || start->scene != PH_SCREEN_TITLE;
    if (start->scene == PH_SCREEN_TITLE) {
        ph_open(state, start->save_set_aside ? PH_SCREEN_NOTICE : PH_SCREEN_TITLE);
    } else {
        start_scene(state, start->scene, start->seed);
    }
}

const char *ph_scene_now(const ph_state *state) {
    const ph_script *script = &state->script;
    int scene = script->menu.screen;
    if (scene != PH_SCREEN_FLIGHT) {
        return ph_scene_names[scene];
    }
    if (script->sortie.stage != PH_STAGE_FIGHT) {
        scene = script->sortie.stage == PH_STAGE_KILL ? SCENE_KILL : SCENE_LAUNCH;
    } else if (state->flight.is_course) {
        scene = SCENE_COURSE;
    } else if (ph_wall_danger(&state->flight, script) > 0.5F) {
        scene = SCENE_WALL;
    }
    return ph_scene_names[scene];
}
