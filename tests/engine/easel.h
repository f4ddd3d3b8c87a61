/* Draws and paints a PHANTOM state, for tests that care only whether it can be done. */
#ifndef TESTS_EASEL_H
#define TESTS_EASEL_H

#include "afterglow/paint.h"
#include "phantom/phantom.h"
#include <stdlib.h>

/* Paints one band, from `top`. Returns the list. */
static inline const ag_list *easel_draw(const ph_state *state, int top) {
    enum { SIZE = 480, ROWS = 30 };
    static ag_list list;
    static void *art;
    static ag_colour *pixels;
    if (!art) {
        ag_list_desc desc = ph_game.screen(SIZE);
        ag_list_init(&list, &desc, malloc(ag_list_bytes(&desc)));
        ph_game.art_init(art = malloc(ph_game.art_bytes(SIZE)), SIZE);
        pixels = calloc((size_t)SIZE * ROWS, sizeof *pixels);
    }
    ag_list_begin(&list);
    ph_game.draw(state, (ag_content){0}, art, &list, 0);
    ag_paint(&list, &(ag_band){pixels, SIZE, top % SIZE, ROWS}, ag_kernels_best());
    return &list;
}

#endif
