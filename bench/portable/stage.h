/* A game with its state, list and art in static memory, at its usual size. GAME names the game. */
#ifndef BENCH_STAGE_H
#define BENCH_STAGE_H

#include "afterglow/game.h"
#include "afterglow/paint.h"

extern const ag_game GAME;

typedef struct {
    void *state, *art;
    ag_list list;
    ag_band band;
    int band_rows;
} stage;

static inline void stage_set(stage *s) {
    static _Alignas(16) uint8_t memory[4 << 20];
    ag_pool pool = ag_pool_over(memory, sizeof memory);
    ag_list_desc desc = GAME.screen(GAME.usual_size_px);
    int stride_px = (desc.width_px + 1) & ~1;
    s->band_rows = desc.band_rows;
    s->band =
        (ag_band){ag_pool_take(&pool, (size_t)(stride_px * desc.height_px) * sizeof(ag_colour)),
                  stride_px, 0, desc.band_rows};
    s->state = ag_pool_take(&pool, GAME.state_bytes);
    s->art = ag_pool_take(&pool, GAME.art_bytes(desc.width_px));
    GAME.art_init(s->art, desc.width_px);
    ag_list_init(&s->list, &desc, ag_pool_take(&pool, ag_list_bytes(&desc)));
}

#endif
