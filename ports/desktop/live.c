#include "live.h"

#include "overlay.h"
#include "replays_menu.h"
#include "taping.h"
#include <stdlib.h>

enum { WATCH_TICKS = 12, NOTE_TICKS = 6 * AG_TICKS_PER_SECOND };

typedef struct {
    const dk_live_options *options;
    const ag_game *game;
    void *state;
    uint32_t ticks;
    bool done;
    dk_window *window;
    dk_home *home;
    dk_taping *taping;
    dk_linked *linked; /* while there is a link */
    bool link_failed;  /* with no window to say so in; `note` has the cause */
    dk_bytes loaded;
    uint64_t loaded_stamp;
    dk_error note; /* shown over the game for a while */
    int note_ticks;
} live;

static ag_content content_of(const live *run) {
    return (ag_content){run->loaded.bytes, run->loaded.count};
}

static bool load_watched(live *run, dk_error *error) {
    const dk_watch *watch = &run->options->watch;
    dk_bytes loaded = {0};
    run->loaded_stamp = dk_file_stamp(watch->path);
    if (!watch->load(watch->path, &loaded, error)) {
        return false;
    }
    free(run->loaded.bytes);
    run->loaded = loaded;
    return true;
}

static void use_loaded(live *run) {
    if (run->window) {
        run->window->stale = true;
    }
    if (run->loaded.count > 0) {
        ag_recorder_content(&run->taping->recorder, run->loaded.bytes, run->loaded.count);
    }
}

/* A file caught half saved gives an error, and is read again when the saving ends. */
static void watch_file(live *run) {
    const char *path = run->options->watch.path;
    if (!path || run->ticks % WATCH_TICKS != 0 || dk_file_stamp(path) == run->loaded_stamp) {
        return;
    }
    run->note_ticks = load_watched(run, &run->note) ? 0 : NOTE_TICKS;
    if (run->note_ticks == 0) {
        use_loaded(run);
    } else {
        dk_warn("%s", run->note.text);
    }
}

static void open_link(live *run, const ag_requests *requests) {
    ag_text usual_port = ag_format("%d", AG_USUAL_UDP_PORT);
    const dk_link_options link = {
        .wire = requests->open_wire,
        .address = requests->open_wire == AG_WIRE_HOST ? usual_port.chars : requests->address.chars,
        .seed = run->options->start.seed + run->ticks};
    run->linked = dk_linked_open(&link, &run->note);
    if (run->linked) {
        dk_linked_begin(run->linked, &link, run->game, run->state);
    } else {
        run->note_ticks = NOTE_TICKS;
    }
}

/* In a window the game tells the player how the link ended, and carries on. */
static void close_link(live *run) {
    bool well = dk_linked_ended_well(run->linked, &run->note);
    run->done |= !run->window || run->linked->session.link.desc.last_tick;
    run->link_failed = !well && run->done;
    if (!well && !run->done) {
        dk_warn("%s", run->note.text);
    }
    dk_linked_close(run->linked);
    run->linked = NULL;
}

static ag_requests tick(live *run, const ag_input *input, ag_cues *cues) {
    ag_requests requests;
    ag_recorder *recorder = &run->taping->recorder;
    if (run->linked) {
        dk_linked_tick(run->linked, input, run->window != NULL, recorder, &requests, cues);
    } else {
        ag_game_tick(run->game, run->state, content_of(run), input, recorder, &requests, cues);
    }
    run->taping->worth_keeping |= requests.chapter.chars[0] != 0;
    dk_error unsaved;
    if (requests.save && run->home && !dk_home_save(run->home, run->state, &unsaved)) {
        run->note = unsaved;
        run->note_ticks = NOTE_TICKS;
    }
    run->ticks++;
    bool link_counts = run->linked && run->linked->session.link.desc.last_tick;
    run->done |= requests.quit || (run->ticks == run->options->ticks && !link_counts);
    if (run->linked && run->linked->session.over) {
        close_link(run);
    } else if (!run->linked && requests.open_wire) {
        open_link(run, &requests);
    }
    return requests;
}

static void play_headless(live *run) {
    const ag_input nobody = {0};
    ag_cues cues;
    while (!run->done && !run->taping->named_cause) {
        tick(run, &nobody, &cues);
    }
}

static void show(live *run) {
    dk_window *window = run->window;
    dk_window_submit(window, run->state, content_of(run), 0);
    if (run->game->draw_meters) {
        run->game->draw_meters(run->state, window->screen->art, &window->screen->list,
                               window->meters);
    }
    if (run->note_ticks > 0) {
        dk_overlay_note(window->screen, 1, run->note.text);
    }
    dk_window_show(window);
}

static void play_in_window(live *run) {
    dk_window *window = run->window;
    while (!run->done && !window->closed) {
        for (int due = dk_window_wait(window); due > 0 && !run->done; due--) {
            watch_file(run);
            ag_input input = dk_devices_tick(&window->devices);
            ag_cues cues;
            ag_requests requests = tick(run, &input, &cues);
            dk_speaker_play(window->speaker, &cues);
            dk_window_hold_mouse(window, requests.hold_mouse);
            window->stale |= !requests.still || run->note_ticks > 0;
            run->note_ticks -= run->note_ticks > 0;
            if (requests.open_replays && run->home) {
                dk_run_replays_menu(window, run->home,
                                    run->taping->worth_keeping ? NULL : run->taping->kept_path);
            }
        }
        if (window->stale && run->ticks > 0) {
            show(run);
        }
    }
    if (!run->done && !run->linked) { /* closing the window is a pause, which a game may save at */
        ag_cues cues;
        tick(run, &(ag_input){.device = window->devices.now.device, .interrupted = true}, &cues);
    }
}

/* The recording comes last, so that a failure to start leaves its file as it was. */
static bool begin(live *run, dk_error *error) {
    const dk_live_options *options = run->options;
    if (options->watch.path && !load_watched(run, error)) {
        return false;
    }
    const dk_link_options link = {options->wire, options->address, options->start.seed,
                                  options->ticks};
    if (link.wire) {
        run->linked = dk_linked_open(&link, error);
        if (!run->linked) {
            return false;
        }
    }
    if (!options->headless) {
        run->window = dk_window_open(run->game, options->size_px, options->full_screen, error);
        if (!run->window) {
            return false;
        }
    }
    ag_start start = options->start;
    if (run->window || options->data_folder) {
        run->home = dk_home_open(run->game, options->data_folder, error);
        if (!run->home) {
            return false;
        }
        dk_home_load(run->home, &start);
    }
    start.can_quit = start.has_replays = run->window != NULL;
    start.wires = run->window ? 1 << AG_WIRE_HOST | 1 << AG_WIRE_JOIN : 0;
    run->game->start(run->state, &start);
    if (run->home) {
        dk_home_begin(run->home, run->state);
    }
    if (run->linked) {
        dk_linked_begin(run->linked, &link, run->game, run->state);
    }
    /* The computer's runs would push out the player's. */
    run->taping =
        dk_taping_begin(run->game, options->record_path, start.bot ? NULL : run->home, error);
    return run->taping != NULL;
}

bool dk_play_live(const dk_live_options *options, dk_error *error) {
    live run = {
        .options = options, .game = options->game, .state = dk_zeroed(options->game->state_bytes)};
    bool played = begin(&run, error);
    if (played) {
        use_loaded(&run);
        (run.window ? play_in_window : play_headless)(&run);
        played = dk_taping_end(run.taping, error) &&
                 (!run.link_failed || dk_fail(error, "%s", run.note.text));
    }
    dk_linked_close(run.linked);
    dk_window_close(run.window);
    dk_home_free(run.home);
    free(run.loaded.bytes);
    free(run.state);
    return played;
}
