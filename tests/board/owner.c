#include "owner.h"

#include "check.h"
#include "phantom/phantom.h"
#include <string.h>

enum { PRESS_MS = 50, CHIPS_START_MS = 300 };

rig *owner_switch_on(const fw_board *board, uint32_t seed) {
    rig *r = rig_new(board, seed);
    rig_boot(r);
    rig_run(r, CHIPS_START_MS);
    return r;
}

static void press_for(rig *r, fw_key key, int ms, uint8_t power_event) {
    r->keys_down[key] = true;
    rig_run(r, ms);
    r->keys_down[key] = false;
    power_key(&r->chips.power, key == FW_KEY_MENU ? power_event : 0);
    rig_run(r, 2 * PRESS_MS);
}

void owner_press(rig *r, fw_key key) { press_for(r, key, PRESS_MS, POWER_TAPPED); }
void owner_hold_power_key(rig *r) { press_for(r, FW_KEY_MENU, 1600, POWER_HELD); }

void owner_tap(rig *r, int x_px, int y_px) {
    r->chips.touch.fingers[0] = (touch_finger){true, x_px, y_px};
    rig_run(r, PRESS_MS);
    r->chips.touch.fingers[0].down = false;
    rig_run(r, PRESS_MS);
}

void owner_choose_tile(rig *r, int tile) {
    assert_null(r->console.stage.game);
    if (r->board->has_touch && !r->chips.touch.chip.is_absent) {
        ag_rect area = fw_launcher_tile(&r->console.launcher, r->board, tile);
        owner_tap(r, (area.left + area.right) / 2, (area.top + area.bottom) / 2);
        return;
    }
    for (int presses = 0; r->console.launcher.selected != tile; presses++) {
        assert_true(presses < r->console.launcher.game_count + FW_OTHER_TILES);
        owner_press(r, FW_KEY_SHIFT);
    }
    owner_press(r, FW_KEY_ACTION);
}

void owner_choose_setting(rig *r, int setting) {
    owner_choose_tile(r, r->console.launcher.game_count + setting);
}

void *owner_launch(rig *r, const char *game) {
    const int *games = r->console.launcher.games;
    int tile = 0;
    while (strncmp(fw_games[games[tile]]->name, game, strlen(game)) != 0) {
        tile++;
    }
    owner_choose_tile(r, tile);
    assert_ptr_equal(r->console.stage.game, fw_games[games[tile]]);
    return r->console.stage.state;
}

void owner_choose(rig *r, const char *label) {
    ph_page page;
    ph_page_of(&page, r->console.stage.state);
    for (const ph_item *item = page.items; item < page.items + page.count; item++) {
        if (strcmp(item->label, label) == 0) {
            owner_tap(r, (int)(item->box.left + item->box.width) - 20, (int)item->box.top + 15);
            return;
        }
    }
    fail_msg("the menu has no %s", label);
}

void owner_wait_a_tick(rig *r) {
    for (uint64_t last_us = r->console.paced_us; r->console.paced_us == last_us;) {
        assert_null(r->restarted_for);
        rig_turn(r);
    }
}

dk_screen *desktop_screen_for(const rig *r) {
    const fw_stage *stage = &r->console.stage;
    return dk_screen_new(
        stage->game,
        (dk_screen_options){.size_px = stage->size_px, .threads = 1, .keep_pixels = true});
}

void assert_panel_shows(const rig *r, dk_screen *desktop, const void *state) {
    dk_screen_submit(desktop, state, (ag_content){0}, 0);
    dk_screen_paint(desktop);
    int width_px = r->board->width_px;
    int left = (width_px - desktop->width_px) / 2;
    int top = (r->board->height_px - desktop->height_px) / 2;
    assert_true(panel_light(&r->panel) > 0);
    for (int y = 0; y < r->board->height_px; y++) {
        uint16_t wanted[PANEL_SIDE_PX] = {0};
        if (y >= top && y < top + desktop->height_px) {
            memcpy(wanted + left, desktop->pixels + (y - top) * desktop->width_px,
                   (size_t)desktop->width_px * sizeof *wanted);
        }
        for (int x = 0; x < width_px; x++) {
            if (panel_pixel(&r->panel, x, y) != wanted[x]) {
                fail_msg("%s: the panel has %04X at %d, %d, and the desktop %04X",
                         desktop->game->name, panel_pixel(&r->panel, x, y), x, y, wanted[x]);
            }
        }
    }
}
