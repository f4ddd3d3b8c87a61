/* Plays a recording. */
#include "afterglow/listener.h"
#include "picture.h"

/* Follows ag_file_status. tape.js has the same number. */
enum { OTHER_GAME = -1 };

/* Where play has reached. It has no pointers, so the page seeks by copying it. */
typedef struct {
    ag_playhead head;
    _Alignas(16) uint8_t state[];
} place;

static ag_recording recording;
static place *now;

EXPORT int tape_open(const uint8_t *bytes, size_t count) {
    ag_file_status status = ag_recording_open(&recording, bytes, count);
    if (status != AG_FILE_OK) {
        return (int)status;
    }
    for (const ag_game *const *game = ag_program_games; *game; game++) {
        if (ag_text_equal((*game)->name, recording.game.chars)) {
            now = take(sizeof *now + (*game)->state_bytes);
            show = (web_show){.game = *game, .state = now->state};
            return (int)ag_game_bind(*game, now->state, &recording);
        }
    }
    return OTHER_GAME;
}

EXPORT const char *tape_game(void) { return recording.game.chars; }
EXPORT uint32_t tape_ticks(void) { return recording.ticks; }
EXPORT bool tape_is_cut_off(void) { return recording.cut_off; }
EXPORT uint32_t tape_tick(void) { return now->head.tick; }
EXPORT place *tape_place(void) { return now; }
EXPORT size_t tape_place_bytes(void) { return sizeof *now + show.game->state_bytes; }

EXPORT const char *tape_chapter(void) {
    static ag_text title;
    title = ag_recording_title(&recording, &now->head);
    return title.chars;
}

EXPORT ag_replay_status tape_step(void) {
    ag_replay_status status =
        ag_game_replay(show.game, now->state, &recording, &now->head, &show.cues);
    show.content = ag_content_at(&recording, &now->head);
    return status;
}

/* What `afterglow hash --sound` prints for the tick just played. Call it after every one. */
EXPORT const char *tape_hash_line(void) {
    static ag_synth synth;
    static ag_text line;
    uint32_t frame = now->head.tick - 1;
    if (frame == 0) {
        ag_synth_init(&synth, show.game->sounds, show.game->sound_count, AG_LISTENER_RATE_HZ);
    }
    ag_digest digest = {0};
    picture_draw(0);
    picture_paint(&digest);
    uint32_t sound = ag_listen(&synth, &show.cues, frame);
    line = ag_digest_line(frame, show.game->hash(now->state), &digest, &sound);
    return line.chars;
}
