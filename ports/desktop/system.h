/* What neither C nor SDL offers, and POSIX and Windows do differently. Paths are UTF-8, and a
 * failure leaves its cause in errno. */
#ifndef DESKTOP_SYSTEM_H
#define DESKTOP_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The characters that may part the folders in a path, and the variable that names the user's. */
extern const char dk_separators[], dk_user_folder_variable[];

/* Call it before printing anything. */
void dk_system_start(void);

/* With `/` between folders, and past any links. NULL if it cannot be told. Free it. */
char *dk_real_path(const char *path);
/* True too if it was there already. */
bool dk_make_one_folder(const char *path);
/* Waits until the disk has all that was flushed. */
bool dk_sync(FILE *file);
/* Renames over whatever is there, all at once. */
bool dk_replace_file(const char *from, const char *to);

bool dk_same_file(const char *a, const char *b);
/* A number that changes when the file is saved again; 0 while there is no such file. */
uint64_t dk_file_stamp(const char *path);

/* Another program, which reads `input`, and whose standard error collects in `complaints`. */
typedef struct {
    intptr_t id;
    FILE *input, *complaints;
} dk_process;

/* `arguments` end with NULL, and the first is looked for on the PATH. No shell is involved. */
bool dk_process_start(dk_process *process, const char *const *arguments);
/* Closes `input`, and returns whether the program then succeeded. Close `complaints` yourself. */
bool dk_process_finish(dk_process *process);

#endif
