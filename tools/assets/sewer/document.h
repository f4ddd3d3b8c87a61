/* Reads any of Tiled's files into the shape of its JSON format, so that one reader serves both
 * formats. What comes from XML has strings where JSON has numbers and booleans, and a tile layer's
 * `data` may be a string of CSV. */
#ifndef TOOLS_DOCUMENT_H
#define TOOLS_DOCUMENT_H

#include "desktop/error.h"
#include <cJSON.h>

enum { DOCUMENT_MOST_BYTES = 16 << 20, DOCUMENT_MOST_DEPTH = 64 };

/* `type` is "map", "tileset" or "template". Free the result with cJSON_Delete. */
cJSON *document_read(const char *path, const char *type, dk_error *error);

/* "" if there is no such string. */
const char *document_text(const cJSON *node, const char *key);
/* Of a number, a boolean, or a string that spells either. NaN for anything else. */
double document_number(const cJSON *value);
/* The value of a custom property whose name is in any letter case, or NULL. */
const cJSON *document_property(const cJSON *node, const char *name);

#endif
