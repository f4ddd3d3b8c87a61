/* Tells the page which games there are. */
#include "web.h"

web_show show;

/* NULL after the last. */
EXPORT const char *game_name(int game) {
    return ag_program_games[game] ? ag_program_games[game]->name : NULL;
}
EXPORT const char *game_summary(int game) { return ag_program_games[game]->summary; }
/* NULL after the last. */
EXPORT const char *game_scene(int game, int scene) { return ag_program_games[game]->scenes[scene]; }

EXPORT int game_showcase(int game) { return ag_program_games[game]->showcase_scene; }

EXPORT const char *scene_now(void) { return show.game->scene_now(show.state); }
EXPORT int view_count(void) { return ag_maxi(show.game->views, 1); }

/* Where the page puts a short string for a call. */
EXPORT char *spare_text(void) {
    static ag_text text;
    return text.chars;
}

/* The bits of one of the script's values, by the name that recordings know it by. */
EXPORT uint32_t script_value(const char *name, int index) {
    const ag_field *field =
        ag_field_named(show.game->script, (const uint8_t *)name, (size_t)ag_text_length(name));
    if (!field || index < 0 || index >= field->count) {
        __builtin_trap();
    }
    return ag_field_get(field, show.state, index);
}

EXPORT uint32_t state_hash(void) { return show.game->hash(show.state); }

EXPORT int ticks_due(uint32_t elapsed_us) {
    static ag_pacer pacer;
    return ag_pacer_ticks(&pacer, elapsed_us);
}
