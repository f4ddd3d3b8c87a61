/* For the fuzzers: plays and draws a pack, as the game would. */
#ifndef TESTS_SEWER_PLAYING_H
#define TESTS_SEWER_PLAYING_H

#include "desktop/screen.h"
#include "sewer/sewer.h"
#include <stdlib.h>

static inline bool play_if_accepted(const uint8_t *bytes, size_t count, uint32_t noise) {
    static dk_screen *screen;
    ag_content content = {bytes, count};
    if (!sw_sewer.accepts(content)) {
        return false;
    }
    screen = screen ? screen
                    : dk_screen_new(&sw_sewer, (dk_screen_options){.size_px = 128, .threads = 1});
    sw_state state = {.script.scene = SW_SCENE_LEVEL + (int)(noise % SW_MAX_LEVELS)};
    for (int tick = 1; tick <= 400; tick++) {
        noise = tick % 16 ? noise : noise * 1664525 + 1013904223;
        state.script.buttons = (int)(noise >> 16) & (SW_PAUSE - 1);
        sw_sewer.step(&state, content, &(ag_cues){0});
        if (tick % 200 == 30) {
            dk_screen_submit(screen, &state, content, 0);
            dk_screen_paint(screen);
        }
    }
    return true;
}

#endif
