#include "desktop/launcher.h"
#include "tool.h"

#include <SDL.h>
#include <errno.h>
#include <string.h>
#include <time.h>

static int print_help(FILE *out) {
    fprintf(out, "usage: %s COMMAND [OPTIONS]\n\n", ag_program_name);
    for (const tool_command *const *each = tool_commands; *each; each++) {
        const char *summary = (*each)->summary;
        fprintf(out, "  %-24s %.*s\n", ag_format("%s %s", (*each)->name, (*each)->operands).chars,
                (int)strcspn(summary, "\n"), summary);
    }
    fputs("\nThe games:\n\n", out);
    for (const ag_game *const *each = ag_program_games; *each; each++) {
        fprintf(out, "  %-24s %s\n", (*each)->name, (*each)->summary);
    }
    fputs("\nWith no command, it opens a window to play in.\n"
          "Each command has --help. There is also --version.\n",
          out);
    return out == stdout ? TOOL_DONE : TOOL_MISUSED;
}

/* This is how a click on an icon starts the program, so there may be no terminal to complain to. */
static int launch(void) {
    bool one_game = !ag_program_games[1];
    const ag_game *game = ag_program_games[0];
    dk_error error;
    do {
        if (!one_game && !dk_choose_game(ag_program_games, &game, &error)) {
            return print_help(stderr);
        }
        dk_live_options live = {.game = game, .start.seed = (uint32_t)time(NULL)};
        if (game && !dk_play_live(&live, &error)) {
            int status = tool_failed(&error);
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, ag_program_name, error.text, NULL);
            return status;
        }
    } while (game && !one_game);
    return TOOL_DONE;
}

static int dispatch(int argc, char **argv) {
    if (argc < 2) {
        return launch();
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        return print_help(stdout);
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("afterglow " AFTERGLOW_VERSION);
        return TOOL_DONE;
    }
    for (const tool_command *const *each = tool_commands; *each; each++) {
        if (strcmp(argv[1], (*each)->name) == 0) {
            return (*each)->main(argc - 1, argv + 1);
        }
    }
    return tool_misused(NULL, "\"%s\" is not a command", argv[1]);
}

int main(int argc, char **argv) {
    dk_system_start();
    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        dk_warn("standard output: %s", strerror(errno));
        return TOOL_FAILED;
    }
    return status;
}
