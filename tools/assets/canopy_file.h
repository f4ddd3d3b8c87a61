/* A canopy, from a PNG to an ag_glow and on to C. docs/canopies.md has the rules for drawing one.
 */
#ifndef TOOLS_CANOPY_FILE_H
#define TOOLS_CANOPY_FILE_H

#include "desktop/files.h"
#include "phantom/content/looks.h"

/* Each gives one block of memory, to free. */
ph_canopy_drawing *canopy_read(const char *path, dk_error *error);
ag_glow *canopy_bake(const char *path, dk_error *error);

uint32_t canopy_run_count(const ag_glow *glow);
size_t canopy_bytes(const ag_glow *glow);

#define CANOPY_SOURCE_HEAD                                                                         \
    "/* Baked by Afterglow. Edit the drawing, not this. */\n#include \"afterglow/glow.h\"\n"

/* Defines `const ag_glow name`. The name is ours, never a user's. */
void canopy_print_source(FILE *out, const char *name, const ag_glow *glow);

#endif
