/* Reads a save, with its checksum mended, and then presses on through the menus with it. */
#include "../../engine/store/bytes.h"
#include "afterglow/hash.h"
#include "afterglow/save.h"
#include "easel.h"
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t count) {
    static ph_state state;
    uint8_t *bytes = memcpy(malloc(count), data, count);
    if (count > AG_CRC_BYTES) {
        ag_put_le(bytes + count - AG_CRC_BYTES, AG_CRC_BYTES,
                  ag_crc32(0, bytes, count - AG_CRC_BYTES));
    }
    if (ag_save_read(ph_game.script, &state, PH_SAVE_VERSION, bytes, count) == AG_FILE_OK) {
        memset(&state, 0, sizeof state);
        ph_game.start(&state, &(ag_start){.save = bytes, .save_bytes = count});
        for (int tick = 0; tick < 20; tick++) {
            ag_input input = {0};
            ag_requests requests;
            ag_cues cues;
            ag_key_set(&input, AG_KEY_ENTER, tick % 2);
            ag_game_tick(&ph_game, &state, (ag_content){0}, &input, NULL, &requests, &cues);
            if (ag_schema_check(ph_game.script, &state)) {
                abort(); /* a recording of this would be refused */
            }
            if (tick % 2 == 0 && !ph_in_cockpit(&state.script)) {
                easel_draw(&state, tick * 24);
            }
        }
    }
    free(bytes);
    return 0;
}
