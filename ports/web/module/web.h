/* The WebAssembly module's side of the browser port. One instance shows one game, live or from a
 * recording, or is one game's synthesiser. site/module.js gives the types of what it exports. */
#ifndef WEB_H
#define WEB_H

#include "afterglow/program.h"

#define EXPORT __attribute__((visibility("default")))
#define IMPORT(name) __attribute__((import_module("page"), import_name(name)))

/* What is on show. */
typedef struct {
    const ag_game *game;
    void *state;
    ag_content content;
    ag_cues cues; /* of the last tick */
} web_show;

extern web_show show;

/* Zeroed, and kept for the instance's life. Take all of it before the first picture. */
EXPORT void *take(size_t bytes);
/* All that lies above what was taken, zeroed again by each call. */
ag_pool spare_memory(size_t bytes);

#endif
