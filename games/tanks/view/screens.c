/* Which picture each phase shows, and the words on it. */
#include "afterglow/text.h"
#include "view.h"

enum { MIDDLE = TK_COLUMNS / 2, GO_TICKS = 30 };

static void clear(tk_picture picture) { tk_box(picture, 0, 0, TK_COLUMNS, TK_VIEW_ROWS, AG_BLACK); }

static ag_colour pulse(const tk_sight *sight) {
    return sight->show->ticks & 32 ? TK_YELLOW : AG_WHITE;
}

static ag_text map_choice(const tk_match *match) {
    return ag_format("< %s >", tk_maps[match->next_map].name);
}

static int third(int px) { return (px * 171 + 171) >> 9; }

static void paint_plan(tk_picture picture, int left, int top, const tk_map *map) {
    enum { WIDTH = TK_ARENA_WIDTH_PX / 3, HEIGHT = TK_ARENA_HEIGHT_PX / 3 };
    tk_box(picture, left - 1, top - 1, WIDTH + 2, HEIGHT + 2, TK_GREY);
    tk_box(picture, left, top, WIDTH, HEIGHT, AG_BLACK);
    for (const tk_wall *wall = map->walls; wall < map->walls + map->wall_count; wall++) {
        tk_box(picture, left + third(wall->left), top + third(wall->top),
               third(wall->right) - third(wall->left), third(wall->bottom) - third(wall->top),
               TK_BROWN);
    }
    tk_box(picture, left + WIDTH / 2 - 2, top + HEIGHT - 4, 4, 4, tk_tank_inks[0][1]);
    tk_box(picture, left + WIDTH / 2 - 2, top, 4, 4, tk_tank_inks[1][1]);
}

static void paint_lobby(tk_picture picture, const tk_sight *sight) {
    enum { COLUMN = 73 };
    const tk_player *players = sight->match->players;
    clear(picture);
    paint_plan(picture, 6, 2, &tk_maps[sight->match->next_map]);
    tk_text(picture, 26, 57, 1, map_choice(sight->match).chars, TK_PALE);
    for (int other = 0; other < 2; other++) {
        int top = other ? 2 : 41;
        bool ready = players[sight->seat ^ other].ready;
        tk_paint_tank(picture, 52, top, 4 * other, 0, tk_tank_inks[other]);
        tk_text(picture, 80, top + 3, 1, ready ? "READY" : ". . .", ready ? TK_GREEN : TK_GREY);
    }
    if (players[sight->seat].ready) {
        tk_text(picture, COLUMN, 24, 1, "WAITING", pulse(sight));
    } else {
        tk_text(picture, COLUMN, 21, 1, "PRESS", TK_PALE);
        tk_text(picture, COLUMN, 28, 1, sight->ready_key, pulse(sight));
    }
}

static void paint_result(tk_picture picture, const tk_sight *sight) {
    const tk_match *match = sight->match;
    tk_dim(picture, 0, TK_VIEW_ROWS);
    if (match->tanks[sight->seat].health > 0) {
        tk_text(picture, MIDDLE, 6, 2, "YOU WIN", TK_GREEN);
    } else if (match->tanks[!sight->seat].health > 0) {
        tk_text(picture, MIDDLE, 6, 2, "YOU LOSE", TK_RED);
    } else {
        tk_text(picture, MIDDLE, 6, 2, "DRAW", TK_YELLOW);
    }
    for (int other = 0; other < 2; other++) {
        tk_text(picture, MIDDLE + (other ? 17 : -17), 23, 2,
                ag_format("%d", (int)match->players[sight->seat ^ other].wins).chars,
                tk_tank_inks[other][2]);
    }
    tk_text(picture, MIDDLE, 23, 2, "-", TK_PALE);
    tk_text(picture, MIDDLE, 43, 1, ag_format("%s: REMATCH", sight->ready_key).chars, pulse(sight));
    tk_text(picture, MIDDLE, 54, 1, map_choice(match).chars, TK_PALE);
}

static void paint_link(tk_picture picture, const tk_sight *sight) {
    bool seeking = sight->link == AG_LINK_SEEKING;
    clear(picture);
    tk_text(picture, MIDDLE, 6, 2, seeking ? "TANKS" : "NO LINK", seeking ? AG_WHITE : TK_RED);
    tk_paragraph(picture, 24, ag_link_words(sight->link), TK_PALE);
    if (seeking) {
        tk_paint_tank(picture, (int)(sight->show->ticks >> 1 & 127) - 16, 47, 2,
                      (int)(sight->show->ticks >> 2 & 1), tk_tank_inks[0]);
    } else {
        tk_text(picture, MIDDLE, 53, 1, ag_format("PRESS %s", sight->ready_key).chars, AG_WHITE);
    }
}

void tk_paint(tk_picture picture, const tk_sight *sight) {
    const tk_match *match = sight->match;
    picture.rows = TK_VIEW_ROWS;
    if (sight->link == AG_LINK_SEEKING || ag_link_ended(sight->link)) {
        paint_link(picture, sight);
        return;
    }
    if (match->phase == TK_LOBBY || match->players[sight->seat].ready) {
        paint_lobby(picture, sight);
    } else {
        tk_paint_arena(picture, sight);
        if (match->phase == TK_RESULT) {
            paint_result(picture, sight);
        } else if (match->phase == TK_COUNTDOWN) {
            const char digit[] = {(char)('3' - match->phase_ticks / 60), '\0'};
            tk_text(picture, MIDDLE, 6, 3, digit, AG_WHITE);
        } else if (match->phase == TK_PLAY && match->phase_ticks < GO_TICKS) {
            tk_text(picture, MIDDLE, 6, 3, "GO!", TK_GREEN);
        }
    }
    if (sight->link == AG_LINK_SILENT) {
        tk_box(picture, 0, 27, TK_COLUMNS, 9, AG_RGB(120, 16, 16));
        tk_text(picture, MIDDLE, 29, 1, "NO SIGNAL - WAITING", AG_WHITE);
    }
}
