#include "launcher.h"

#include "overlay.h"
#include "window.h"
#include <stdlib.h>
#include <string.h>

enum {
    MOST_GAMES = 5,
    USUAL_WIDTH_PX = 800, /* which leaves a square of 480 beside the list */
    LIST_COLUMNS = 17,
    FIRST_ROW = 3,
    BUTTON_ROWS = 2,
    SUMMARY_ROW = -2,
};

typedef struct {
    dk_window *window;
    const ag_game *games[MOST_GAMES];
    int count;
    int row; /* `count` is the way out */
    dk_screen *preview;
    void *state;
} launcher;

typedef struct {
    const ag_list *list;
    int left, top;
} inset;

static int preview_px(int width_px) { return width_px * 3 / 5; }

/* The summary goes below both the list and the preview. */
static ag_list_desc screen_for(int size_px) {
    return (ag_list_desc){size_px, preview_px(size_px) + size_px / 12, 8, 64, 32};
}

static size_t art_bytes(int size_px) {
    (void)size_px;
    return 0;
}

static void art_init(void *art, int size_px) {
    (void)art;
    (void)size_px;
}

/* Just enough of a game for a window to be made for it. */
static const ag_game outline = {.name = "games",
                                .usual_size_px = USUAL_WIDTH_PX,
                                .least_size_px = USUAL_WIDTH_PX,
                                .most_size_px = AG_MAX_SIZE_PX,
                                .screen = screen_for,
                                .art_bytes = art_bytes,
                                .art_init = art_init};

/* Paints another list straight into a part of this one's band. */
static void paint_inset(const void *data, const ag_band *rows, const ag_kernels *kernels) {
    const inset *part = data;
    ag_paint(
        part->list,
        &(ag_band){rows->pixels + part->left, rows->stride_px, rows->top - part->top, rows->rows},
        kernels);
}

static void drop_preview(launcher *l) {
    dk_screen_free(l->preview);
    free(l->state);
    l->preview = l->state = NULL;
}

static void draw_preview(launcher *l, const ag_game *game, int ticks) {
    dk_screen *screen = l->window->screen;
    int room_px = preview_px(screen->width_px);
    int size_px = ag_game_fit(game, room_px, room_px).size_px;
    if (size_px > room_px) {
        return;
    }
    if (!l->preview || l->preview->game != game ||
        l->preview->width_px != game->screen(size_px).width_px) {
        drop_preview(l);
        l->preview = dk_screen_new(game, (dk_screen_options){.size_px = size_px, .threads = 1});
        l->state = dk_zeroed(game->state_bytes);
        game->start(l->state,
                    &(ag_start){.scene = game->showcase_scene, .seed = dk_clock_ns(), .bot = true});
    }
    for (; ticks > 0; ticks--) {
        ag_game_tick(game, l->state, (ag_content){0}, &(ag_input){0}, NULL, &(ag_requests){0},
                     &(ag_cues){0});
    }
    dk_screen_submit(l->preview, l->state, (ag_content){0}, 0);
    inset part = {&l->preview->list,
                  (screen->width_px - (room_px + l->preview->width_px + 1) / 2) & ~1,
                  (room_px - l->preview->height_px) / 2};
    *(inset *)ag_draw_custom(&screen->list, part.top, part.top + l->preview->height_px, paint_inset,
                             sizeof part) = part;
}

static ag_rect button_area(const launcher *l, int row) {
    return dk_overlay_cells(l->window->screen, 1, FIRST_ROW + row * BUTTON_ROWS, LIST_COLUMNS,
                            BUTTON_ROWS);
}

static void show(launcher *l, int ticks) {
    dk_screen *screen = l->window->screen;
    ag_list_begin(&screen->list);
    ag_list_begin(&screen->overlay);
    ag_draw_clear(&screen->list, AG_BLACK);
    dk_overlay_text(screen, 5, 1, "AFTERGLOW", DK_BRIGHT);
    for (int row = 0; row <= l->count; row++) {
        dk_overlay_button(screen, button_area(l, row),
                          row < l->count ? l->games[row]->name : "QUIT", row == l->row);
    }
    const ag_game *game = l->games[ag_mini(l->row, l->count - 1)];
    dk_overlay_note(screen, SUMMARY_ROW, l->row < l->count ? game->summary : "");
    draw_preview(l, game, ticks);
    dk_window_show(l->window);
}

/* Whether a row was chosen. */
static bool obey(launcher *l, const ag_menu_input *asked) {
    l->row = asked->back ? l->count : ag_wrapi(l->row + asked->step_y, l->count + 1);
    for (int row = 0; (asked->pointed || asked->clicked) && row <= l->count; row++) {
        if (dk_overlay_holds(l->window->screen, button_area(l, row), asked->at)) {
            l->row = row;
            return asked->clicked || asked->confirm;
        }
    }
    return asked->confirm;
}

bool dk_choose_game(const ag_game *const *games, const ag_game **chosen, dk_error *error) {
    launcher l = {.window = dk_window_open(&outline, 0, false, error)};
    if (!l.window) {
        return false;
    }
    for (; *games && l.count < MOST_GAMES; games++) {
        if (!strchr((*games)->name, '-')) {
            l.row = *games == *chosen ? l.count : l.row;
            l.games[l.count++] = *games;
        }
    }
    *chosen = NULL;
    ag_menu_reader reader = {0};
    for (int ticks; (ticks = dk_window_wait(l.window)) > 0; show(&l, ticks)) {
        ag_input input = dk_devices_tick(&l.window->devices);
        ag_menu_input asked = ag_menu_read(&reader, &input);
        if (obey(&l, &asked)) {
            *chosen = l.row < l.count ? l.games[l.row] : NULL;
            break;
        }
    }
    drop_preview(&l);
    dk_window_close(l.window);
    return true;
}
