#include "store.h"

#include "system.h"

enum { SETTINGS_VERSION = 1, USUAL_BRIGHTNESS = 4 };

static const char settings_name[] = "board.settings";

static const ag_field settings_fields[] = {
    {"brightness", AG_FIELD_INT, offsetof(fw_settings, brightness), 0, 1, true, 1, FW_BRIGHTNESSES},
    {"safe_clock", AG_FIELD_INT, offsetof(fw_settings, safe_clock), 0, 1, true, 0, 1},
};

static const ag_schema settings_schema = {settings_fields, AG_COUNT(settings_fields),
                                          sizeof(fw_settings)};

static bool save(fw_keeper *keeper, const char *name, const ag_schema *schema, const void *values,
                 int version) {
    size_t count = ag_save_write(schema, values, version, keeper->new);
    bool same = fw_load(name, keeper->old, sizeof keeper->old) == count &&
                __builtin_memcmp(keeper->old, keeper->new, count) == 0;
    keeper->failed = count == 0 || !(same || fw_store(name, keeper->new, count));
    return !keeper->failed;
}

fw_settings fw_settings_load(fw_keeper *keeper) {
    fw_settings settings = {.brightness = USUAL_BRIGHTNESS};
    size_t count = fw_load(settings_name, keeper->old, sizeof keeper->old);
    if (count <= sizeof keeper->old) {
        ag_save_read(&settings_schema, &settings, SETTINGS_VERSION, keeper->old, count);
    }
    return settings;
}

void fw_settings_save(fw_keeper *keeper, const fw_settings *settings) {
    save(keeper, settings_name, &settings_schema, settings, SETTINGS_VERSION);
}

void fw_game_load(fw_keeper *keeper, const ag_game *game, void *state, ag_start *start) {
    size_t count = fw_load(game->name, keeper->old, sizeof keeper->old);
    keeper->may_save = count <= sizeof keeper->old;
    if (count == 0 || !keeper->may_save) {
        keeper->failed |= !keeper->may_save;
        return;
    }
    if (ag_save_read(game->script, state, game->save_version, keeper->old, count) == AG_FILE_OK) {
        start->save = keeper->old;
        start->save_bytes = count;
    } else {
        start->save_set_aside = true;
        keeper->may_save = fw_store(ag_format("%s.bad", game->name).chars, keeper->old, count);
    }
    __builtin_memset(state, 0, game->state_bytes);
}

bool fw_game_save(fw_keeper *keeper, const ag_game *game, const void *state) {
    return keeper->may_save && save(keeper, game->name, game->script, state, game->save_version);
}
