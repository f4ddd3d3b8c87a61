#include "show.h"

enum { SHOW_STREAM = 7 };

static void start_flight(ph_show *show, const ph_flight *flight, const ph_script *script) {
    show->sortie = script->sortie.number;
    show->seat = script->sortie.seat;
    show->random = ag_random_stream(script->sortie.setup.seed, SHOW_STREAM);
    show->stage_ticks = 0;
    show->launch_position = flight->ships[script->sortie.seat].position;
    show->launch_basis = flight->ships[script->sortie.seat].basis;
    show->cockpit = (ph_cockpit){0};
    show->radio = (ph_radio){0};
    ph_wake_start(&show->wake, flight, show->seat);
}

static void follow_script(ph_show *show, const ph_flight *flight, const ph_script *script,
                          ag_cues *cues) {
    if (show->sortie != script->sortie.number) {
        start_flight(show, flight, script);
    }
    if (show->stage != script->sortie.stage) {
        show->stage = script->sortie.stage;
        show->stage_ticks = 0;
        if (show->stage == PH_STAGE_KILL) {
            ph_kill_cam_rewind(&show->kill, flight);
            ph_wake_start(&show->wake, &show->kill.replayed, show->kill.victim);
        }
    }
    if (show->screen != script->menu.screen || show->page != script->menu.page) {
        show->screen = script->menu.screen;
        show->page = script->menu.page;
        show->screen_ticks = 0;
    }
    if (show->beeps != script->menu.beeps) {
        show->beeps = script->menu.beeps;
        ph_play(cues, (ph_sound)(PH_SOUND_MOVE + script->menu.beep), 1, 1);
    }
}

/* Squared, because loudness is not heard in proportion. */
static void set_volume(ag_cues *cues, int from, int volume) {
    int kept = from;
    for (int i = from; volume > 0 && i < cues->count; i++) {
        cues->cues[kept++].gain *= (float)(volume * volume) / (PH_FULL_VOLUME * PH_FULL_VOLUME);
    }
    cues->count = kept;
}

void ph_show_step(ph_show *show, ph_flight *flight, const ph_script *script, ag_cues *cues) {
    if (show->sortie != script->sortie.number) {
        ph_flight_start(flight, &script->tuning, &script->sortie.setup);
    }
    flight->event_count = 0;
    if (script->sortie.running) {
        ph_kill_cam_watch(&show->kill, flight, script->controls);
        ph_flight_step(flight, &script->tuning, script->controls);
    }
    ph_show_watch(show, flight, script, cues);
}

void ph_show_watch(ph_show *show, ph_flight *flight, const ph_script *script, ag_cues *cues) {
    follow_script(show, flight, script, cues);
    if (!ph_is_paused(script)) {
        const ph_flight *shown = ph_flight_shown(show, flight);
        if (show->stage == PH_STAGE_KILL) {
            ph_kill_cam_step(&show->kill, &script->tuning);
        }
        if (show->stage == PH_STAGE_KILL || script->sortie.running) {
            ph_wake_step(&show->wake, shown, ph_chased_side(show), &show->random);
        }
        if (ph_in_cockpit(script)) {
            ph_cockpit_step(&show->cockpit, flight, script, &show->random);
            ph_radio_step(show, flight, script, cues);
        }
        ph_sound_flight(show, shown, script, cues);
        show->clock_ticks++;
        show->stage_ticks++;
        show->screen_ticks++;
    }
    set_volume(cues, 0, script->settings.sound_volume);
    int effects = cues->count;
    ph_play_music(show, flight, script, cues);
    set_volume(cues, effects, script->settings.music_volume);
}
