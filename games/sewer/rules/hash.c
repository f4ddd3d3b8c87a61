#include "afterglow/hash.h"
#include "rules.h"

static uint32_t hash_bytes(uint32_t hash, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = ag_hash_word(hash, bytes[i]);
    }
    return hash;
}

#define HASH_BYTES(hash, ...)                                                                      \
    hash_bytes(hash, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

static uint32_t hash_body(uint32_t hash, const sw_body *body) {
    return HASH_BYTES(ag_hash_int(ag_hash_int(hash, body->x), body->y), (uint8_t)body->speed_x,
                      (uint8_t)body->speed_y, body->faces_left, body->grounded);
}

uint32_t sw_hash(const sw_game *game) {
    const sw_hero *hero = &game->hero;
    uint32_t hash = HASH_BYTES(AG_HASH_START, game->mode, game->mode_ticks, game->held, game->clock,
                               game->level_number, game->coins, game->locks, game->checkpoint,
                               game->quitting, game->progress.cleared);
    hash = hash_body(ag_hash_int(hash, game->focus_px), &hero->body);
    hash = HASH_BYTES(hash, hero->climbing, hero->jumping, hero->hearts, hero->grace_ticks,
                      hero->buffer_ticks, hero->slash_ticks, hero->mercy_ticks);
    for (const sw_foe *foe = game->foes; foe < game->foes + SW_MAX_FOES; foe++) {
        if (foe->kind) {
            hash = HASH_BYTES(hash_body(hash, &foe->body), foe->kind, foe->thing, foe->health,
                              foe->ticks, foe->stun_ticks);
        }
    }
    return hash_bytes(hash, game->fates, game->level.thing_count);
}
