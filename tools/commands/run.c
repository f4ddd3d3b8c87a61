#include "tool.h"

#include <SDL.h>
#include <time.h>

enum { MOST_EXTRAS = 12 };

extern const tool_command run_command;

static int scene_named(const ag_game *game, const char *name) {
    for (int scene = 0; game->scenes[scene]; scene++) {
        if (SDL_strcasecmp(game->scenes[scene], name) == 0) {
            return scene;
        }
    }
    return -1;
}

static int list_scenes(const ag_game *game) {
    for (const char *const *scene = game->scenes; *scene; scene++) {
        puts(*scene);
    }
    return TOOL_DONE;
}

static int no_such_game(const char *name) {
    ag_text names = {0};
    for (const ag_game *const *game = ag_program_games; *game; game++) {
        names =
            ag_format("%s%s%s", names.chars, game == ag_program_games ? "" : ", ", (*game)->name);
    }
    return tool_misused(&run_command, "\"%s\" is not one of the games: %s", name, names.chars);
}

/* `addresses` is indexed by ag_wire. */
static int choose_wire(dk_live_options *live, const char *const addresses[AG_WIRE_CABLE + 1]) {
    for (ag_wire wire = AG_WIRE_HOST; wire <= AG_WIRE_CABLE; wire++) {
        if (addresses[wire] && live->wire) {
            return tool_misused(&run_command, "give only one of --host, --join and --serial");
        }
        if (addresses[wire]) {
            live->wire = wire;
            live->address = addresses[wire];
        }
    }
    if (live->wire && !live->game->versus) {
        return tool_misused(&run_command, "%s is not a game for two", live->game->name);
    }
    if (live->wire && live->start.scene) {
        return tool_misused(&run_command, "a linked game cannot start at a --scene");
    }
    return TOOL_DONE;
}

static int play(dk_live_options *live, const char *const *extras) {
    for (int i = 0; tool_run_options[i]; i++) {
        int status = extras[i] ? tool_run_options[i]->apply(extras[i], live) : TOOL_DONE;
        if (status != TOOL_DONE) {
            return status;
        }
    }
    if (live->record_path && live->watch.path &&
        dk_same_file(live->record_path, live->watch.path)) {
        return tool_misused(&run_command, "%s is an input, and cannot be the recording too",
                            live->record_path);
    }
    dk_error error;
    return dk_play_live(live, &error) ? TOOL_DONE : tool_failed(&error);
}

static int run(int argc, char **argv) {
    dk_live_options live = {0};
    const char *scene = NULL;
    long long seed = (uint32_t)((uint64_t)time(NULL) ^ SDL_GetPerformanceCounter());
    const char *addresses[AG_WIRE_CABLE + 1] = {0};
    long long size_px = 0;
    long long ticks = 0;
    const tool_option own[] = {
        {"scene", "NAME", "start at this screen; \"list\" names them all", .text = &scene},
        {"seed", "N", "the same seed and controls give the same game", .number = &seed,
         .most = UINT32_MAX},
        tool_size_option(&size_px),
        {"full-screen", NULL, "F11 switches too", .flag = &live.full_screen},
        {"bot", NULL, "let the computer play", .flag = &live.start.bot},
        {"record", "FILE", "write a recording", .text = &live.record_path},
        {"headless", NULL, "no window or sound, and as fast as it can", .flag = &live.headless},
        {"ticks", "N", "stop after this many; there are 60 a second", .number = &ticks, .least = 1,
         .most = AG_RECORDING_MAX_TICKS},
        {"data-dir", "DIR", "keep saves and runs here, not in your data folder",
         .text = &live.data_folder},
        {"host", "[ADDRESS:]PORT", "wait for another player on this UDP port",
         .text = &addresses[AG_WIRE_HOST]},
        {"join", "HOST[:PORT]", "play against the one who hosts there",
         .text = &addresses[AG_WIRE_JOIN]},
        {"serial", "DEVICE", "play against the other end of a serial line",
         .text = &addresses[AG_WIRE_CABLE]},
    };
    tool_option options[AG_COUNT(own) + MOST_EXTRAS];
    const char *extras[MOST_EXTRAS] = {0};
    int count = AG_COUNT(own);
    SDL_memcpy(options, own, sizeof own);
    for (int i = 0; tool_run_options[i]; i++) {
        const tool_run_option *extra = tool_run_options[i];
        options[count++] =
            (tool_option){extra->name, extra->argument, extra->help, .text = &extras[i]};
    }
    char **operands = tool_parse(&run_command, argc, argv, options, count);

    live.game = operands[0] ? tool_game_named(operands[0]) : ag_program_games[0];
    if (!live.game) {
        return no_such_game(operands[0]);
    }
    if (scene && SDL_strcasecmp(scene, "list") == 0) {
        return list_scenes(live.game);
    }
    live.start.scene = scene ? scene_named(live.game, scene) : 0;
    if (live.start.scene < 0) {
        return tool_misused(&run_command, "%s has no scene \"%s\" (--scene list names them)",
                            live.game->name, scene);
    }
    live.start.seed = (uint32_t)seed;
    live.size_px = tool_size_for(&run_command, live.game, size_px);
    live.ticks = (uint32_t)ticks;
    int status = choose_wire(&live, addresses);
    return status == TOOL_DONE ? play(&live, extras) : status;
}

const tool_command run_command = {"run", "GAME", "Plays a game.", 0, 1, run};
