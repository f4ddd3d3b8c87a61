/* A player's save: the fields marked `saved`, by name, with a checksum. See docs/formats.md.
 * A port must replace the stored bytes all at once, or not at all. */
#ifndef AFTERGLOW_SAVE_H
#define AFTERGLOW_SAVE_H

#include "afterglow/fields.h"

AG_BEGIN_C

enum { AG_SAVE_MAX_BYTES = 4096 };

/* `version` is the game's: raise it on adding a saved field. Returns the size, or 0 if too big. */
size_t ag_save_write(const ag_schema *schema, const void *values, int version,
                     uint8_t out[AG_SAVE_MAX_BYTES]);

/* Fields that the save lacks keep their values. Nothing changes unless all of it is good. */
ag_file_status ag_save_read(const ag_schema *schema, void *values, int version,
                            const uint8_t *bytes, size_t count);

AG_END_C

#endif
