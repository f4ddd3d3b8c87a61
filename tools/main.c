#include "tool.h"

#include <errno.h>
#include <string.h>

static int print_help(FILE *out) {
    fputs("usage: afterglow COMMAND [OPTIONS]\n\n", out);
    for (const tool_command *const *each = tool_commands; *each; each++) {
        const char *summary = (*each)->summary;
        fprintf(out, "  %-24s %.*s\n", ag_format("%s %s", (*each)->name, (*each)->operands).chars,
                (int)strcspn(summary, "\n"), summary);
    }
    fputs("\nThe games:\n\n", out);
    for (const ag_game *const *each = tool_games; *each; each++) {
        fprintf(out, "  %-24s %s\n", (*each)->name, (*each)->summary);
    }
    fputs("\nEach command has --help. There is also --version.\n", out);
    return out == stdout ? TOOL_DONE : TOOL_MISUSED;
}

static int dispatch(int argc, char **argv) {
    if (argc < 2 || strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        return print_help(argc < 2 ? stderr : stdout);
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
    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        dk_warn("standard output: %s", strerror(errno));
        return TOOL_FAILED;
    }
    return status;
}
