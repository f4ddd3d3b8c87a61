#include "assets/sewer/pack_file.h"
#include "sewer/solver.h"
#include "tool.h"
#include <limits.h>
#include <stdlib.h>

extern const tool_command solve_command;

enum { PAIRS_IN_A_LINE = 12 };

static void print_route(FILE *out, const solution *way) {
    fputs("    (const uint8_t[]){", out);
    for (int step = 0, pairs = 0, held = 0; step < way->steps; step += held, pairs++) {
        for (held = 1; step + held < way->steps &&
                       way->buttons[step + held] == way->buttons[step] &&
                       (held + 1) * SOLVER_STEP_TICKS <= UINT8_MAX;) {
            held++;
        }
        fprintf(out, "%s%d,%d,", pairs % PAIRS_IN_A_LINE ? " " : "\n        ", way->buttons[step],
                held * SOLVER_STEP_TICKS);
    }
    fputs(" 0,0},\n", out);
}

static bool write_routes(const char *path, const solution *ways, int count, dk_error *error) {
    dk_output output;
    if (!dk_output_open(&output, path, error)) {
        return false;
    }
    fputs("/* Written by `afterglow solve`. */\n#include \"sewer.h\"\n\n// clang-format off\n"
          "const uint8_t *const sw_routes[SW_MAX_LEVELS] = {\n",
          output.file);
    for (int i = 0; i < count; i++) {
        print_route(output.file, &ways[i]);
    }
    fputs("};\n", output.file);
    return dk_output_close(&output, true, error);
}

static void report(const solution *way) {
    const sw_game *game = &way->last;
    printf("%2d %-18.18s %s %3d s, coins %d of %d", game->level_number + 1, game->level.name,
           game->mode == SW_MODE_CLEAR ? "finished in" : "stuck after",
           way->steps * SOLVER_STEP_TICKS / AG_TICKS_PER_SECOND, game->coins, game->level_coins);
    const char *words = "; left at";
    for (int i = 0; i < game->level.thing_count; i++) {
        const sw_thing *thing = &game->things[i];
        if ((sw_kind(thing) == SW_COIN || sw_kind(thing) == SW_KEY) && game->fates[i] != SW_GONE) {
            printf("%s %d,%d", words, thing->column, thing->row);
            words = "";
        }
    }
    puts("");
    fflush(stdout);
}

static int solve(int argc, char **argv) {
    const char *out = NULL;
    const tool_option options[] = {
        {"output", "OUT.c", "write the routes that --bot follows", 'o', .text = &out}};
    char **paths = tool_parse(&solve_command, argc, argv, options, AG_COUNT(options));
    if (out && !names_c_source(out)) {
        return tool_misused(&solve_command, "%s does not end in .c", out);
    }
    dk_error error;
    pack_file *file = pack_file_load((const char *const *)paths, &error);
    if (!file) {
        return tool_failed(&error);
    }
    sw_pack pack = pack_file_pack(file);
    solution *ways = dk_zeroed((SW_MAX_LEVELS + 1) * sizeof *ways);
    bool solved = true;
    for (int i = 0; i < pack_file_levels(file); i++) {
        solve_level(&pack, (uint8_t)i, true, &ways[i]);
        if (ways[i].last.mode != SW_MODE_CLEAR) {
            solution *direct = &ways[SW_MAX_LEVELS];
            solve_level(&pack, (uint8_t)i, false, direct);
            ways[i] = direct->last.mode == SW_MODE_CLEAR ? *direct : ways[i];
        }
        report(&ways[i]);
        solved = solved &&
                 (ways[i].last.mode == SW_MODE_CLEAR ||
                  dk_fail(&error,
                          "%s: found no way through level %d unhurt, and none right of column %d",
                          paths[paths[1] ? i : 0], i + 1, ways[i].furthest_column));
    }
    solved = solved && (!out || write_routes(out, ways, pack_file_levels(file), &error));
    free(ways);
    pack_file_free(file);
    return solved ? TOOL_DONE : tool_failed(&error);
}

const tool_command solve_command = {
    "solve",
    "MAP...",
    "Looks for a way through Sewer levels.\n"
    "It plays each without being hurt, and says which coins it could not reach.",
    1,
    INT_MAX,
    solve};
