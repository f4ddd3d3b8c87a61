#include "afterglow/game.h"

int ag_game_scene(const ag_game *game, const char *name) {
    for (int scene = 0; game->scenes[scene]; scene++) {
        if (ag_text_equal(game->scenes[scene], name)) {
            return scene;
        }
    }
    return -1;
}

ag_fit ag_game_fit(const ag_game *game, int room_width_px, int room_height_px) {
    ag_list_desc usual = game->screen(game->usual_size_px);
    int room_px =
        ag_maxi(1, ag_mini(room_width_px, room_height_px * usual.width_px / usual.height_px));
    int size_px = ag_clampi(room_px, game->least_size_px, game->most_size_px);
    return (ag_fit){size_px, size_px == room_px ? game->screen(size_px).width_px : room_px};
}

void ag_game_tick(const ag_game *game, void *state, ag_content content, const ag_input *input,
                  ag_recorder *recorder, ag_requests *requests, ag_cues *cues) {
    *requests = (ag_requests){0};
    cues->count = cues->dropped = 0;
    game->direct(state, input, requests);
    game->step(state, content, cues);
    if (recorder) {
        if (requests->chapter.chars[0]) {
            ag_recorder_chapter(recorder, requests->chapter.chars);
        }
        ag_recorder_tick(recorder, state, game->hash(state));
    }
}

ag_file_status ag_game_bind(const ag_game *game, void *state, ag_recording *recording) {
    ag_file_status status = ag_recording_bind(recording, game->script, game->rules_version, state);
    ag_playhead head = {0};
    size_t checked = 0;
    while (status == AG_FILE_OK && recording->has_content &&
           ag_recording_next(recording, &head, state)) {
        if (head.content != checked && head.content_bytes > 0) {
            checked = head.content;
            bool good = game->accepts && game->accepts(ag_content_at(recording, &head));
            status = good ? AG_FILE_OK : AG_FILE_DAMAGED;
        }
    }
    __builtin_memset(state, 0, game->state_bytes);
    return status;
}

ag_replay_status ag_game_replay(const ag_game *game, void *state, const ag_recording *recording,
                                ag_playhead *head, ag_cues *cues) {
    cues->count = cues->dropped = 0;
    if (!ag_recording_next(recording, head, state)) {
        return AG_ENDED;
    }
    game->step(state, ag_content_at(recording, head), cues);
    uint32_t recorded;
    bool differs =
        ag_recording_checksum(recording, head, &recorded) && recorded != game->hash(state);
    return differs ? AG_DIVERGED : AG_PLAYED;
}

enum { TICK = 1000000, EARLY = TICK / 4 };

int ag_pacer_ticks(ag_pacer *pacer, uint32_t elapsed_us) {
    uint32_t longest_us = AG_PACER_MAX_TICKS * TICK / AG_TICKS_PER_SECOND;
    int32_t elapsed =
        (int32_t)(elapsed_us < longest_us ? elapsed_us : longest_us) * AG_TICKS_PER_SECOND;
    pacer->owed += elapsed;
    int ticks = ag_maxi(pacer->owed, 0) / TICK;
    /* A display near 60 Hz would flutter between none and two whenever its phase met ours. So a
     * frame about a tick long gets exactly one, until the debt is too large to be jitter. */
    if (ag_absi(elapsed - TICK) < EARLY && pacer->owed > TICK - EARLY &&
        pacer->owed < 2 * TICK + EARLY) {
        ticks = 1;
    }
    pacer->owed -= ticks * TICK;
    return ticks;
}

uint32_t ag_pacer_wait_us(const ag_pacer *pacer) {
    return (uint32_t)ag_maxi(TICK - pacer->owed + AG_TICKS_PER_SECOND - 1, 0) / AG_TICKS_PER_SECOND;
}
