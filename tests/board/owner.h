/* What a board's owner does to it, and sees. Each fails the test if it cannot be done. */
#ifndef TESTS_BOARD_OWNER_H
#define TESTS_BOARD_OWNER_H

#include "desktop/screen.h"
#include "rig.h"

/* At the launcher, with its chips started. */
rig *owner_switch_on(const fw_board *board, uint32_t seed);
/* A short press. */
void owner_press(rig *r, fw_key key);
void owner_hold_power_key(rig *r);
void owner_tap(rig *r, int x_px, int y_px);
void owner_choose_tile(rig *r, int tile);
void owner_choose_setting(rig *r, int setting);
/* From the launcher. Returns the game's state. */
void *owner_launch(rig *r, const char *game);
/* One of PHANTOM's menu items. */
void owner_choose(rig *r, const char *label);
/* Runs until the game has had another tick. */
void owner_wait_a_tick(rig *r);

/* A desktop's screen for what is staged. */
dk_screen *desktop_screen_for(const rig *r);
/* The panel is lit, and shows what the desktop draws of that state, centred on black. */
void assert_panel_shows(const rig *r, dk_screen *desktop, const void *state);

#endif
