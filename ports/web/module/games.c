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

EXPORT const char *scene_now(void) { return show.game->scene_now(show.state); }
EXPORT int view_count(void) { return ag_maxi(show.game->views, 1); }

EXPORT int ticks_due(uint32_t elapsed_us) {
    static ag_pacer pacer;
    return ag_pacer_ticks(&pacer, elapsed_us);
}
