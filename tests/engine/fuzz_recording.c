/* Opens, plays and draws a recording. Checksums are mended first, or no change would get past
 * them; one size in eight leaves them as they are. */
#include "../../engine/store/recording_format.h"
#include "easel.h"
#include <string.h>

enum { MOST_TICKS = 300, DRAW_EVERY_TICKS = 64 };

static void mend(uint8_t *bytes, size_t count) {
    for (size_t at = AG_MAGIC_BYTES; at + BLOCK_LEAD_BYTES <= count;) {
        size_t end = at + BLOCK_LEAD_BYTES + ag_get_le(bytes + at + 1, 3);
        bytes[at + 4] = lead_check(bytes + at);
        if (end + AG_CRC_BYTES <= count) {
            ag_put_le(bytes + end, AG_CRC_BYTES, ag_crc32(0, bytes + at, end - at));
        }
        at = end + AG_CRC_BYTES;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t count) {
    static ag_recording recording;
    static ph_state state;
    static ag_synth synth;
    uint8_t *bytes = memcpy(malloc(count), data, count);
    if (count % 8 != 1) {
        mend(bytes, count);
    }
    if (ag_recording_open(&recording, bytes, count) == AG_FILE_OK &&
        ag_game_bind(&ph_game, &state, &recording) == AG_FILE_OK) {
        ag_playhead head = {0};
        ag_cues cues;
        int16_t samples[AG_SYNTH_BLOCK];
        ag_synth_init(&synth, ph_game.sounds, ph_game.sound_count, 22050);
        while (head.tick < MOST_TICKS &&
               ag_game_replay(&ph_game, &state, &recording, &head, &cues) != AG_ENDED) {
            ag_synth_play(&synth, &cues);
            ag_synth_render(&synth, samples, AG_SYNTH_BLOCK);
            if (head.tick % DRAW_EVERY_TICKS == 0 || head.tick == recording.ticks) {
                easel_draw(&state, (int)(count + head.tick));
            }
        }
    }
    free(bytes);
    return 0;
}
