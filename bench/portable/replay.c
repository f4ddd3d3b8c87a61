/* Prints what `afterglow hash --sound input` does, with no operating system. */
#include "afterglow/digest.h"
#include "afterglow/listener.h"
#include "stage.h"
#include "system.h"

int main(void) {
    static uint8_t bytes[4 << 20];
    static ag_recording recording;
    static ag_synth synth;
    static stage s;
    stage_set(&s);
    int count = system_read_input(bytes, sizeof bytes);
    if (count < 0 || ag_recording_open(&recording, bytes, (size_t)count) != AG_FILE_OK ||
        ag_game_bind(&GAME, s.state, &recording) != AG_FILE_OK) {
        system_print("the recording cannot be played\n");
        return 1;
    }
    ag_synth_init(&synth, GAME.sounds, GAME.sound_count, AG_LISTENER_RATE_HZ);
    ag_playhead head = {0};
    ag_cues cues;
    for (uint32_t frame = 0; ag_game_replay(&GAME, s.state, &recording, &head, &cues) != AG_ENDED;
         frame++) {
        ag_list_begin(&s.list);
        GAME.draw(s.state, ag_content_at(&recording, &head), s.art, &s.list, 0);
        ag_digest digest = {0};
        for (s.band.top = 0; s.band.top < s.list.height_px; s.band.top += s.band_rows) {
            ag_paint(&s.list, &s.band, ag_kernels_best());
            ag_digest_band(&digest, &s.list, &s.band);
        }
        uint32_t sound = ag_listen(&synth, &cues, frame);
        system_print(ag_digest_line(frame, GAME.hash(s.state), &digest, &sound).chars);
        system_print("\n");
    }
    return 0;
}
