/* What the afterglow program's commands share. */
#ifndef TOOLS_TOOL_H
#define TOOLS_TOOL_H

#include "afterglow/program.h"
#include "desktop/live.h"
#include "desktop/tape.h"

enum { TOOL_DONE, TOOL_FAILED, TOOL_MISUSED };

typedef struct {
    const char *name, *operands, *summary;
    int least_operands, most_operands;
    int (*main)(int argc, char **argv);
} tool_command;

/* It sets whichever of `flag`, `text` and `number` it has. */
typedef struct {
    const char *name, *argument, *help;
    char letter;
    bool *flag;
    const char **text;
    long long *number;
    long long least, most;
} tool_option;

/* An option of `run` that lives in a file of its own. */
typedef struct {
    const char *name, *argument, *help;
    /* Returns an exit status, having said why if it is not TOOL_DONE. */
    int (*apply)(const char *value, dk_live_options *options);
} tool_run_option;

/* The build makes these, and ends each with NULL. */
extern const tool_command *const tool_commands[];
extern const tool_run_option *const tool_run_options[];

/* Returns the operands, ended with NULL. Exits after --help, or on wrong usage. */
char **tool_parse(const tool_command *command, int argc, char **argv, const tool_option *options,
                  int count);
/* Each says so and returns the exit status. */
__attribute__((format(printf, 2, 3))) int tool_misused(const tool_command *command,
                                                       const char *format, ...);
int tool_failed(const dk_error *error);

/* For a baker. Exits if -o or --preview, which may be NULL, would spoil the input, each other, or a
 * picture. */
void tool_check_outputs(const tool_command *command, const char *input, const char *out,
                        const char *preview);

/* In any letter case. NULL if there is none. */
const ag_game *tool_game_named(const char *name);
tool_option tool_size_option(long long *size_px);
/* Exits on a size that the game cannot draw. 0 stands for the usual. */
int tool_size_for(const tool_command *command, const ag_game *game, long long size_px);

/* Exits if it cannot be played, and says so if it is cut off. */
dk_tape *tool_open_tape(const char *path);
/* Frees it, and returns the exit status: `status`, unless the replay diverged. */
int tool_close_tape(dk_tape *tape, int status);

/* Shows on a terminal, and only once the work has proved long. It fits dk_export_job. */
bool tool_progress(void *unused, float share);
void tool_progress_end(void);

#endif
