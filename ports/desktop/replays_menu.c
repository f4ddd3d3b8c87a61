#include "replays_menu.h"

#include "export.h"
#include "overlay.h"
#include "viewer.h"
#include <stdlib.h>
#include <string.h>

enum { WATCH_COLUMNS = 34, VIDEO_SIZE_FACTOR = 2, FIRST_ROW = 2 };

typedef struct {
    dk_window *window;
    const dk_home *home;
    ag_menu_reader reader;
    char *paths[DK_KEPT_RUNS];
    ag_text labels[DK_KEPT_RUNS];
    int count;
    int row; /* `count` is the way back */
    bool on_video, left;
    dk_error note;
} menu;

static dk_tape *open_run(menu *m, const char *path) {
    const ag_game *const games[] = {m->window->game, NULL};
    return dk_tape_open(path, games, &m->note);
}

/* Its title, up to any colon. */
static ag_text first_chapter(dk_tape *tape) {
    while (tape->head.chapter == 0 && dk_tape_step(tape)) {
    }
    ag_text title = ag_recording_title(&tape->recording, &tape->head);
    title.chars[strcspn(title.chars, ":")] = '\0';
    return title;
}

static void list_runs(menu *m, const char *left_out) {
    char *paths[DK_KEPT_RUNS];
    int count = dk_home_runs(m->home, paths);
    for (int i = 0; i < count; i++) {
        if (left_out && strcmp(paths[i], left_out) == 0) {
            free(paths[i]);
            continue;
        }
        dk_tape *tape = open_run(m, paths[i]);
        const char *name = strchr(strrchr(paths[i], '/'), '_') + 1;
        ag_text *label = &m->labels[m->count];
        snprintf(label->chars, sizeof label->chars, "%.5s %.2s:%.2s %-13.13s%7.7s", name + 5,
                 name + 11, name + 13, tape ? first_chapter(tape).chars : "UNREADABLE",
                 tape ? dk_ticks_as_time(tape->recording.ticks).chars : "");
        m->paths[m->count++] = paths[i];
        dk_tape_free(tape);
    }
    dk_fail(&m->note, "%s", m->count ? "" : "Your last runs will be kept here.");
}

static ag_rect button_area(const menu *m, int row, bool video) {
    const dk_screen *screen = m->window->screen;
    int rows = dk_overlay_rows(screen) >= FIRST_ROW + 2 * (DK_KEPT_RUNS + 1) + 3 ? 2 : 1;
    return dk_overlay_cells(screen, video ? 3 + WATCH_COLUMNS : 3, FIRST_ROW + row * rows,
                            video ? 8 : WATCH_COLUMNS, rows);
}

static void show(menu *m, float progress) {
    dk_screen *screen = m->window->screen;
    ag_list_begin(&screen->list);
    ag_list_begin(&screen->overlay);
    ag_draw_clear(&screen->list, AG_RGB(0, 8, 24));
    dk_overlay_text(screen, 20, FIRST_ROW - 1, "REPLAYS", DK_BRIGHT);
    for (int row = 0; row <= m->count; row++) {
        bool is_run = row < m->count;
        dk_overlay_button(screen, button_area(m, row, false),
                          is_run ? m->labels[row].chars : "BACK",
                          row == m->row && !(is_run && m->on_video));
        if (is_run) {
            dk_overlay_button(screen, button_area(m, row, true), "VIDEO",
                              row == m->row && m->on_video);
        }
    }
    dk_overlay_note(screen, -4, m->note.text);
    if (progress >= 0) {
        dk_overlay_bar(screen, dk_overlay_cells(screen, 2, -2, DK_COLUMNS - 4, 1), progress);
    }
    dk_window_show(m->window);
}

static bool keep_saving(void *user, float share) {
    menu *m = user;
    dk_window_poll(m->window);
    ag_input input = dk_devices_tick(&m->window->devices);
    ag_menu_input asked = ag_menu_read(&m->reader, &input);
    show(m, share);
    return !asked.back && !asked.clicked && !m->window->closed;
}

static void save_video(menu *m, dk_tape *tape) {
    const char *name = strrchr(tape->path, '/') + 1;
    char *path = dk_format("%s/%s_%.*s.mp4", m->home->videos_folder, tape->game->name,
                           (int)strcspn(name, "."), name);
    dk_export_job job = {.path = path,
                         .to_frame = tape->recording.ticks,
                         .size_px = tape->game->usual_size_px * VIDEO_SIZE_FACTOR,
                         .progress = keep_saving,
                         .user = m};
    dk_error error;
    dk_fail(&m->note, "Saving. Go back or click to stop.");
    if (dk_make_folder(m->home->videos_folder, &error) && dk_export(tape, DK_MP4, &job, &error)) {
        dk_fail(&m->note, "Saved as %s", path);
        dk_warn("saved %s", path); /* the screen has only capitals */
    } else {
        m->note = error;
    }
    free(path);
}

static void choose(menu *m) {
    m->left = m->row == m->count;
    dk_tape *tape = m->left ? NULL : open_run(m, m->paths[m->row]);
    if (tape && m->on_video) {
        save_video(m, tape);
    } else if (tape) {
        dk_view_tape(m->window, tape, 0);
        ag_menu_read(&m->reader, &m->window->devices.now);
    }
    dk_tape_free(tape);
}

static void obey(menu *m, const ag_menu_input *asked) {
    m->row = (m->row + asked->step_y + m->count + 1) % (m->count + 1);
    m->on_video = asked->step_x ? asked->step_x > 0 : m->on_video;
    bool chosen = asked->confirm;
    for (int i = 0; (asked->pointed || asked->clicked) && i <= 2 * m->count; i++) {
        if (dk_overlay_holds(m->window->screen, button_area(m, i / 2, i % 2), asked->at)) {
            m->row = i / 2;
            m->on_video = i % 2;
            chosen |= asked->clicked;
        }
    }
    m->left = asked->back;
    if (chosen) {
        choose(m);
    }
    m->window->stale |= chosen || asked->pointed || asked->step_x || asked->step_y;
}

void dk_run_replays_menu(dk_window *window, const dk_home *home, const char *left_out) {
    const ag_cues silence = {0};
    menu m = {.window = window, .home = home};
    list_runs(&m, left_out);
    ag_menu_read(&m.reader, &window->devices.now); /* what is held already is no press */
    window->stale = true;
    while (!m.left && dk_window_wait(window) > 0) {
        ag_input input = dk_devices_tick(&window->devices);
        ag_menu_input asked = ag_menu_read(&m.reader, &input);
        dk_speaker_play(window->speaker, &silence);
        obey(&m, &asked);
        if (window->stale) {
            show(&m, -1);
        }
    }
    /* Nor may the press that left this menu reach the game's. */
    window->devices.now =
        (ag_input){.device = window->devices.now.device, .mouse = window->devices.now.mouse};
    window->stale = true;
    for (int i = 0; i < m.count; i++) {
        free(m.paths[i]);
    }
}
