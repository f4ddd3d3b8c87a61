/* The first screen: the programs, the settings, the battery, and anything that is wrong. */
#ifndef FIRMWARE_LAUNCHER_H
#define FIRMWARE_LAUNCHER_H

#include "afterglow/font.h"
#include "axp2101.h"
#include "board.h"
#include "store.h"

enum { FW_SMALL_PX = 12, FW_LARGE_PX = 24, FW_MOST_GAME_TILES = 8 };

typedef struct {
    ag_font small, large;
} fw_fonts;

/* The tiles are the games, in order, and then these. */
enum { FW_TILE_BRIGHTNESS, FW_TILE_CLOCK, FW_TILE_OFF, FW_OTHER_TILES, FW_NO_TILE = -1 };

/* All that the picture depends on, so that it is drawn only when this changes. */
typedef struct {
    int games[FW_MOST_GAME_TILES], game_count; /* places in fw_games */
    int selected, brightness, mhz;
    int battery_percent; /* -1 for none */
    int charging;
    uint32_t faults;
} fw_launcher_view;

/* Lists the games that fit the panel. NAME-VARIANT takes the place of the NAME before it. */
void fw_launcher_start(fw_launcher_view *view, const fw_board *board);
ag_list_desc fw_launcher_screen(const fw_board *board);
ag_rect fw_launcher_tile(const fw_launcher_view *view, const fw_board *board, int tile);
/* Moves the selection, and returns the tile that was chosen, if any. */
int fw_launcher_work(fw_launcher_view *view, const fw_board *board, const ag_menu_input *menu);
void fw_launcher_draw(const fw_launcher_view *view, const fw_board *board, const fw_fonts *fonts,
                      ag_list *list);

/* A line of text on a strip, over whatever is there. */
void fw_draw_note(ag_list *list, const fw_fonts *fonts, const char *text);

#endif
