#include "launcher.h"

#include "protocol.h"
#include "stage.h"
#include "system.h"

/* The margin clears the rounded corners of the glass. */
enum { MARGIN_PX = 32, GAP_PX = 10, LINE_PX = 18, LOW_PERCENT = 15, ITEMS = 600, BAND_ROWS = 32 };

enum {
    AMBER = AG_RGB(255, 176, 32),
    DIM_AMBER = AG_RGB(168, 112, 24),
    TILE = AG_RGB(32, 24, 12),
    RED = AG_RGB(255, 72, 48),
};

static ag_text title_of(const ag_game *game) {
    ag_text title = {0};
    for (int i = 0; i < AG_TEXT_CHARS && game->name[i] && game->name[i] != '-'; i++) {
        title.chars[i] = game->name[i];
    }
    return title;
}

void fw_launcher_start(fw_launcher_view *view, const fw_board *board) {
    ag_text last = {0};
    for (int i = 0; fw_games[i] && view->game_count < FW_MOST_GAME_TILES; i++) {
        if (fw_size_on(board, fw_games[i]) > 0) {
            ag_text title = title_of(fw_games[i]);
            view->game_count += !ag_text_equal(title.chars, last.chars);
            view->games[view->game_count - 1] = i;
            last = title;
        }
    }
}

ag_list_desc fw_launcher_screen(const fw_board *board) {
    return (ag_list_desc){board->width_px, board->height_px, ITEMS, 0, BAND_ROWS};
}

static int header_px(const fw_board *board) { return board->height_px / 6; }
static int footer_px(const fw_board *board) { return board->height_px / 8; }

ag_rect fw_launcher_tile(const fw_launcher_view *view, const fw_board *board, int tile) {
    int games = view->game_count;
    int game_rows = (games + 1) / 2;
    int room_px = board->height_px - header_px(board) - footer_px(board) + GAP_PX;
    int settings_px = room_px / 4;
    int row_px = (room_px - settings_px) / ag_maxi(game_rows, 1);
    bool is_game = tile < games;
    int column = is_game ? tile % 2 : tile - games;
    int column_px = (board->width_px - 2 * MARGIN_PX + GAP_PX) / (is_game ? 2 : FW_OTHER_TILES);
    int left = MARGIN_PX + column * column_px;
    int top = header_px(board) + (is_game ? tile / 2 : game_rows) * row_px;
    return (ag_rect){left, top, left + column_px - GAP_PX,
                     top + (is_game ? row_px : settings_px) - GAP_PX};
}

int fw_launcher_work(fw_launcher_view *view, const fw_board *board, const ag_menu_input *menu) {
    int tiles = view->game_count + FW_OTHER_TILES;
    view->selected = (view->selected + menu->step_y + tiles) % tiles;
    int x = ag_to_int(menu->at.x * (float)board->width_px);
    int y = ag_to_int(menu->at.y * (float)board->width_px);
    for (int tile = 0; (menu->pointed || menu->clicked) && tile < tiles; tile++) {
        ag_rect area = fw_launcher_tile(view, board, tile);
        if (x >= area.left && x < area.right && y >= area.top && y < area.bottom) {
            view->selected = tile;
            return menu->clicked ? tile : FW_NO_TILE;
        }
    }
    return menu->confirm ? view->selected : FW_NO_TILE;
}

static void draw_centred(ag_list *list, const ag_font *font, ag_rect area, int top,
                         const char *text, ag_colour ink) {
    int width_px = ag_text_width_px(font, text);
    ag_draw_text(list, font, (area.left + area.right - width_px) / 2, top, text, ink);
}

static void draw_game(ag_list *list, const fw_fonts *fonts, ag_rect area, const ag_game *game,
                      bool selected) {
    int columns = (area.right - area.left - GAP_PX) / fonts->small.advance_px;
    int most_lines = (area.bottom - area.top - FW_LARGE_PX - 2 * GAP_PX) / LINE_PX;
    ag_text lines[4] = {0};
    int count = 0;
    const char *rest = game->summary;
    for (; *rest && count < AG_COUNT(lines); count++) {
        int length = ag_text_line(rest, columns);
        __builtin_memcpy(lines[count].chars, rest, (size_t)length);
        rest += length + (rest[length] != 0 && rest[length] <= ' ');
    }
    count = *rest || count > most_lines ? 0 : count;
    int top = (area.top + area.bottom - FW_LARGE_PX - (count ? count * LINE_PX + 6 : 0)) / 2;
    draw_centred(list, &fonts->large, area, top, title_of(game).chars, selected ? AG_BLACK : AMBER);
    for (int i = 0; i < count; i++) {
        draw_centred(list, &fonts->small, area, top + FW_LARGE_PX + 12 + i * LINE_PX,
                     lines[i].chars, selected ? AG_BLACK : DIM_AMBER);
    }
}

static void draw_setting(ag_list *list, const ag_font *font, ag_rect area,
                         const fw_launcher_view *view, int setting, bool selected) {
    static const char *const names[FW_OTHER_TILES] = {"BRIGHTNESS", "PANEL", "POWER"};
    const ag_text values[FW_OTHER_TILES] = {
        ag_format("%d OF %d", view->brightness, FW_BRIGHTNESSES),
        ag_format("%d MHZ", view->mhz),
        {"OFF"},
    };
    int top = (area.top + area.bottom - FW_SMALL_PX - LINE_PX) / 2;
    draw_centred(list, font, area, top, names[setting], selected ? AG_BLACK : DIM_AMBER);
    draw_centred(list, font, area, top + LINE_PX, values[setting].chars,
                 selected ? AG_BLACK : AMBER);
}

static void draw_battery(ag_list *list, const ag_font *font, int right, int top,
                         const fw_launcher_view *view) {
    enum { CELL_PX = 28, NUB_PX = 3 };
    ag_colour ink = view->battery_percent <= LOW_PERCENT && !view->charging ? RED : AMBER;
    int left = right - NUB_PX - CELL_PX - 4;
    int bottom = top + FW_SMALL_PX;
    int charge_px = view->battery_percent * CELL_PX / 100;
    ag_draw_rect(list, (ag_rect){right - NUB_PX, top + 3, right, bottom - 3}, ink, AG_SOLID);
    ag_draw_rect(list, (ag_rect){left, top - 2, right - NUB_PX, bottom + 2}, ink, AG_SOLID);
    ag_draw_rect(list, (ag_rect){left + 2 + charge_px, top, right - NUB_PX - 2, bottom}, AG_BLACK,
                 AG_SOLID);
    ag_text words = ag_format("%s%d%%", view->charging ? "+" : "", view->battery_percent);
    ag_draw_text(list, font, left - 6 - ag_text_length(words.chars) * font->advance_px, top,
                 words.chars, ink);
}

static void draw_footer(ag_list *list, const ag_font *font, int top, uint32_t faults) {
    int lines = 0;
    for (int fault = 0; fault < FW_FAULTS && lines < 2; fault++) {
        if (faults >> fault & 1) {
            draw_centred(list, font, list->clip, top + lines++ * LINE_PX, fw_fault_words[fault],
                         RED);
        }
    }
    if (lines == 0) {
        draw_centred(list, font, list->clip, top + 4, "HOLD PWR TO COME BACK HERE", DIM_AMBER);
    }
}

void fw_launcher_draw(const fw_launcher_view *view, const fw_board *board, const fw_fonts *fonts,
                      ag_list *list) {
    int games = view->game_count;
    int title_top = header_px(board) - FW_LARGE_PX - 16;
    ag_draw_clear(list, AG_BLACK);
    ag_draw_text(list, &fonts->large, MARGIN_PX, title_top, "AFTERGLOW", AMBER);
    if (view->battery_percent >= 0) {
        draw_battery(list, &fonts->small, board->width_px - MARGIN_PX, title_top + 6, view);
    }
    for (int tile = 0; tile < games + FW_OTHER_TILES; tile++) {
        ag_rect area = fw_launcher_tile(view, board, tile);
        bool selected = tile == view->selected;
        ag_draw_rect(list, area, selected ? AMBER : TILE, AG_SOLID);
        if (tile < games) {
            draw_game(list, fonts, area, fw_games[view->games[tile]], selected);
        } else {
            draw_setting(list, &fonts->small, area, view, tile - games, selected);
        }
    }
    draw_footer(list, &fonts->small, board->height_px - footer_px(board) + 8, view->faults);
}

void fw_draw_note(ag_list *list, const fw_fonts *fonts, const char *text) {
    int top = list->height_px / 4;
    ag_list_whole_screen(list);
    ag_draw_rect(list, (ag_rect){0, top - 8, list->width_px, top + FW_SMALL_PX + 8}, AG_BLACK,
                 AG_SOLID);
    draw_centred(list, &fonts->small, list->clip, top, text, AMBER);
}
