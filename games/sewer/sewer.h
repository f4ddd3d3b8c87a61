/* Sewer as one of the engine's games. */
#ifndef SEWER_H
#define SEWER_H

#include "afterglow/game.h"
#include "rules/rules.h"

typedef struct {
    int32_t buttons, device;
    int32_t scene;
    int32_t cleared, best_coins[SW_MAX_LEVELS];
} sw_script;

typedef struct {
    sw_script script;
    sw_game game;
    sw_band band;
    bool guest_pack; /* the player's own levels, whose progress is not saved */
    uint8_t pack_crc[4];

    /* The director's. */
    bool bot;
    uint8_t told_mode;
    uint16_t bot_step, bot_ticks;
} sw_state;

/* The first scenes. One for each level follows. */
enum { SW_SCENE_TITLE, SW_SCENE_PAUSE, SW_SCENE_ENDING, SW_SCENE_LEVEL };

extern const ag_game sw_sewer;

void sw_direct(void *state, const ag_input *input, ag_requests *requests);

/* The computer's way through each of our levels, which `afterglow solve` finds: pairs of buttons
 * and ticks, ended by 0 ticks. */
extern const uint8_t *const sw_routes[SW_MAX_LEVELS];

#endif
