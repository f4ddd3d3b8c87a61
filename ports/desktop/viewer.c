#include "viewer.h"

#include "overlay.h"

enum {
    SEEK_TICKS = 5 * AG_TICKS_PER_SECOND,
    CONTROLS_TICKS = 4 * AG_TICKS_PER_SECOND,
    KEY_COMMA = 54,
    KEY_STOP = 55,
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_PAGE_DOWN = 78
};

/* In eighths of a tick for each tick. */
static const int speeds[] = {1, 2, 4, 8, 16, 32, 64, 128};
enum { WHOLE_TICK = 8, USUAL_SPEED = 3 };

typedef enum {
    LEAVE,
    LAST_CHAPTER,
    STEP_BACK,
    PAUSE,
    STEP_ON,
    NEXT_CHAPTER,
    SLOWER,
    FASTER,
    CAMERA,
    ACTIONS
} action;

static const struct {
    const char *label, *key_name;
    int columns, key;
    uint32_t pad_button;
} buttons[ACTIONS] = {
    [LEAVE] = {"EXIT", "ESC", 6, 0, 0},
    [LAST_CHAPTER] = {"<<", "PGUP", 5, KEY_PAGE_UP, AG_PAD_LEFT_BUMPER},
    [STEP_BACK] = {"<", ",", 3, KEY_COMMA, AG_PAD_LEFT_TRIGGER},
    [PAUSE] = {"PAUSE", "SPACE", 7, 0, 0},
    [STEP_ON] = {">", ".", 3, KEY_STOP, AG_PAD_RIGHT_TRIGGER},
    [NEXT_CHAPTER] = {">>", "PGDN", 5, KEY_PAGE_DOWN, AG_PAD_RIGHT_BUMPER},
    [SLOWER] = {"SLOW", "DOWN", 6, 0, 0},
    [FASTER] = {"FAST", "UP", 6, 0, 0},
    [CAMERA] = {"CAM", "C", 5, AG_KEY_LETTER('C'), AG_PAD_NORTH},
};

typedef struct {
    dk_window *window;
    dk_tape *tape;
    ag_menu_reader reader;
    bool paused, left;
    int speed, eighths, view, idle_ticks;
} viewer;

ag_text dk_ticks_as_time(uint32_t ticks) {
    int s = (int)(ticks / AG_TICKS_PER_SECOND);
    return s < 3600 ? ag_format("%d:%02d", s / 60, s % 60)
                    : ag_format("%d:%02d:%02d", s / 3600, s / 60 % 60, s % 60);
}

static ag_rect bar_area(const dk_screen *screen) {
    return dk_overlay_cells(screen, 1, -4, DK_COLUMNS - 2, 1);
}

static ag_rect button_area(const dk_screen *screen, int button) {
    int column = 1;
    for (int i = 0; i < button; i++) {
        column += buttons[i].columns;
    }
    return dk_overlay_cells(screen, column, -3, buttons[button].columns, 2);
}

/* There is no picture before the first tick. */
static void seek(viewer *v, int ticks) { dk_tape_seek(v->tape, (uint32_t)ag_maxi(ticks, 1)); }

static int chapter_beside(const dk_tape *tape, bool later) {
    uint32_t found = later ? tape->recording.ticks : 0;
    for (int i = 0; i < tape->chapter_count; i++) {
        uint32_t begins = tape->chapter_ticks[i];
        /* Just after a chapter begins, going back means the one before. */
        if (later ? begins > tape->head.tick && begins < found
                  : begins + AG_TICKS_PER_SECOND < tape->head.tick) {
            found = begins;
        }
    }
    return (int)found;
}

static void act(viewer *v, action what) {
    int now = (int)v->tape->head.tick;
    switch (what) {
    case PAUSE:
        v->paused = !v->paused;
        seek(v, v->tape->head.tick == v->tape->recording.ticks && !v->paused ? 0 : now);
        break;
    case STEP_BACK:
    case STEP_ON:
        v->paused = true;
        seek(v, what == STEP_ON ? now + 1 : now - 1);
        break;
    case LAST_CHAPTER:
    case NEXT_CHAPTER:
        seek(v, chapter_beside(v->tape, what == NEXT_CHAPTER));
        break;
    case SLOWER:
    case FASTER:
        v->speed = ag_clampi(v->speed + (what == FASTER ? 1 : -1), 0, AG_COUNT(speeds) - 1);
        break;
    case CAMERA:
        v->view = (v->view + 1) % ag_maxi(v->tape->game->views, 1);
        break;
    default:
        v->left = true;
    }
}

/* Returns whether the viewer did anything. */
static bool obey(viewer *v, const ag_input *input) {
    const dk_screen *screen = v->window->screen;
    uint32_t pad_pressed = input->pad_buttons & ~v->reader.last.pad_buttons;
    ag_menu_input menu = ag_menu_read(&v->reader, input);
    const bool asked[ACTIONS] = {[LEAVE] = menu.back,
                                 [PAUSE] = menu.confirm,
                                 [SLOWER] = menu.step_y > 0,
                                 [FASTER] = menu.step_y < 0};
    bool shown = v->paused || v->idle_ticks < CONTROLS_TICKS;
    for (int i = 0; i < ACTIONS; i++) {
        if (asked[i] || (menu.key && menu.key == buttons[i].key) ||
            pad_pressed & buttons[i].pad_button ||
            (shown && menu.clicked && dk_overlay_holds(screen, button_area(screen, i), menu.at))) {
            act(v, (action)i);
        }
    }
    ag_rect bar = bar_area(screen);
    if (shown && (menu.clicked || (menu.pointed && v->reader.pressing)) &&
        dk_overlay_holds(screen, bar, v->reader.pressed_at)) {
        float share =
            (menu.at.x * (float)screen->width_px - (float)bar.left) / (float)(bar.right - bar.left);
        seek(v, ag_round(share * (float)v->tape->recording.ticks));
    } else if (menu.step_x || menu.key == KEY_HOME) {
        seek(v, menu.step_x ? (int)v->tape->head.tick + menu.step_x * SEEK_TICKS : 0);
    }
    return menu.key || menu.pointed || menu.clicked || menu.step_x || menu.step_y || pad_pressed;
}

static void play_on(viewer *v) {
    const ag_cues silence = {0};
    v->eighths += v->paused ? 0 : speeds[v->speed];
    for (; v->eighths >= WHOLE_TICK; v->eighths -= WHOLE_TICK) {
        v->paused |= !dk_tape_step(v->tape);
        v->window->stale = true;
    }
    dk_speaker_play(v->window->speaker,
                    !v->paused && v->speed == USUAL_SPEED ? &v->tape->cues : &silence);
}

static void draw_controls(const viewer *v) {
    dk_screen *screen = v->window->screen;
    const dk_tape *tape = v->tape;
    dk_overlay_shade(screen, dk_overlay_cells(screen, -DK_COLUMNS, -5, 3 * DK_COLUMNS, 5));
    int speed = speeds[v->speed];
    ag_text rate = speed < WHOLE_TICK ? ag_format("1/%d", WHOLE_TICK / speed)
                                      : ag_format("%d", speed / WHOLE_TICK);
    ag_text place = ag_format("X%s %s/%s", rate.chars, dk_ticks_as_time(tape->head.tick).chars,
                              dk_ticks_as_time(tape->recording.ticks).chars);
    int place_column = DK_COLUMNS - 1 - ag_text_length(place.chars);
    ag_text title = ag_recording_title(&tape->recording, &tape->head);
    title.chars[place_column - 2] = 0;
    dk_overlay_text(screen, 1, -5, title.chars, DK_BRIGHT);
    dk_overlay_text(screen, place_column, -5, place.chars, DK_BRIGHT);
    ag_rect bar = bar_area(screen);
    dk_overlay_bar(screen, bar, (float)tape->head.tick / (float)tape->recording.ticks);
    for (int i = 0; i < ag_mini(tape->chapter_count, 500); i++) {
        int x = bar.left + (int)((uint64_t)tape->chapter_ticks[i] *
                                 (uint64_t)(bar.right - bar.left) / tape->recording.ticks);
        ag_draw_rect(&screen->overlay, (ag_rect){x, bar.top + 2, x + 2, bar.bottom - 2}, DK_DIM,
                     AG_SOLID);
    }
    for (int i = 0, column = 1; i < ACTIONS - (tape->game->views < 2);
         column += buttons[i++].columns) {
        dk_overlay_button(screen, button_area(screen, i),
                          i == PAUSE && v->paused ? "PLAY" : buttons[i].label,
                          i == CAMERA && v->view > 0);
        dk_overlay_text(screen,
                        column + (buttons[i].columns - ag_text_length(buttons[i].key_name)) / 2, -1,
                        buttons[i].key_name, DK_DIM);
    }
}

static void show(const viewer *v) {
    const dk_tape *tape = v->tape;
    dk_window_submit(v->window, tape->state, dk_tape_content(tape), v->view);
    if (v->paused || v->idle_ticks < CONTROLS_TICKS) {
        draw_controls(v);
    }
    if (tape->diverged && tape->head.tick > tape->diverged_tick) {
        dk_overlay_note(
            v->window->screen, 1,
            ag_format("From tick %d this is not what was recorded.", (int)tape->diverged_tick)
                .chars);
    }
    dk_window_show(v->window);
}

void dk_view_tape(dk_window *window, dk_tape *tape, uint32_t from_frame) {
    viewer v = {.window = window, .tape = tape, .speed = USUAL_SPEED};
    ag_menu_read(&v.reader, &window->devices.now); /* what is held already is no press */
    dk_tape_index(tape);
    seek(&v, (int)from_frame + 1);
    while (!v.left && !window->closed) {
        for (int due = dk_window_wait(window); due > 0; due--) {
            ag_input input = dk_devices_tick(&window->devices);
            bool acted = obey(&v, &input);
            v.idle_ticks = acted ? 0 : ag_mini(v.idle_ticks + 1, CONTROLS_TICKS);
            window->stale |= acted;
            play_on(&v);
        }
        if (window->stale) {
            show(&v);
        }
    }
}
