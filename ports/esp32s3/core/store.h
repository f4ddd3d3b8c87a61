/* Settings and saves, in the flash. Flash wears, so only changes are written. */
#ifndef FIRMWARE_STORE_H
#define FIRMWARE_STORE_H

#include "afterglow/game.h"
#include "afterglow/save.h"

enum { FW_BRIGHTNESSES = 5 };

typedef struct {
    int32_t brightness; /* from 1 */
    int32_t safe_clock;
} fw_settings;

typedef struct {
    uint8_t old[AG_SAVE_MAX_BYTES], new[AG_SAVE_MAX_BYTES];
    bool failed;
    bool may_save; /* false if the game's unreadable save could not be set aside */
} fw_keeper;

fw_settings fw_settings_load(fw_keeper *keeper);
void fw_settings_save(fw_keeper *keeper, const fw_settings *settings);

/* Fills in the save, which lasts until the next call here. One that cannot be read is kept under
 * another name, and said to be. `state` is zeroed, and is left so. */
void fw_game_load(fw_keeper *keeper, const ag_game *game, void *state, ag_start *start);
bool fw_game_save(fw_keeper *keeper, const ag_game *game, const void *state);

#endif
