#include "console.h"

enum {
    SECOND = AG_TICKS_PER_SECOND,
    DIM_AFTER_TICKS = 45 * SECOND,
    DARK_AFTER_TICKS = 3 * 60 * SECOND,
    OFF_AFTER_TICKS = 10 * 60 * SECOND, /* on the battery */
    NOTE_TICKS = 3 * SECOND,
    LOW_PERCENT = 10,
    EMPTY_PERCENT = 2,
    MOST_STALLS = 20,
    METERING_US = 500000,
    SWITCH_OFF_MS = 500,
    IDLE_LEVEL = 12,
};

/* Even steps to the eye. */
static const int levels[FW_BRIGHTNESSES] = {24, 64, 128, 208, 255};

static void note(fw_console *console, const char *text) {
    console->note = text;
    console->note_ticks = NOTE_TICKS;
    console->changed = true;
}

/* Writing the flash stops the cache, so let the wire finish first. */
static void save(fw_console *console) {
    const ag_game *game = console->stage.game;
    if (console->playing && game->save_version > 0) {
        fw_display_rest(&console->display);
        if (!fw_game_save(&console->annex->keeper, game, console->stage.state)) {
            note(console, "COULD NOT SAVE");
        }
    }
}

void fw_console_leave(fw_console *console) {
    save(console);
    fw_wire_close(&console->annex->wire);
    fw_remote_stop_recording(&console->annex->remote);
    fw_sound_use(&console->annex->sound, NULL);
    console->playing = false;
    console->hands.ignoring = console->changed = true;
    console->hands.idle_ticks = 0;
}

/* ESP-IDF cannot take back a transfer, so a bus that stays stuck is cured only by a restart. */
static void give_up(fw_console *console) {
    save(console);
    fw_restart(fw_fault_words[FW_FAULT_PANEL]);
}

void fw_console_home(fw_console *console) {
    fw_console_leave(console);
    ag_list_desc desc = fw_launcher_screen(console->board);
    for (int tries = 0; fw_stage_list(&console->stage, &console->display, &desc) != FW_STAGED;) {
        if (++tries == MOST_STALLS) {
            give_up(console);
        }
    }
}

static void start_panel(fw_console *console) {
    const fw_board *board = console->board;
    if (!fw_display_start(&console->display,
                          console->settings.safe_clock ? board->safe_mhz : board->fast_mhz)) {
        give_up(console);
    }
    fw_console_home(console);
}

void fw_console_set_clock(fw_console *console, bool safe) {
    fw_console_leave(console);
    console->settings.safe_clock = safe;
    fw_settings_save(&console->annex->keeper, &console->settings);
    start_panel(console);
}

fw_staging fw_console_play(fw_console *console, const ag_game *game) {
    fw_stage *stage = &console->stage;
    fw_console_leave(console);
    fw_staging staging = fw_stage_game(stage, &console->display, game);
    if (staging != FW_STAGED) {
        fw_console_home(console);
        note(console, staging == FW_TOO_LARGE ? "TOO LARGE FOR THIS BOARD" : "TRY AGAIN");
        return staging;
    }
    console->confirmed = game->versus ? fw_stage_take(stage, game->versus->rules->state_bytes) : 0;
    ag_start start = {
        .seed = fw_random(), .can_quit = true, .wires = console->confirmed ? FW_WIRES : 0};
    fw_game_load(&console->annex->keeper, game, stage->state, &start);
    game->start(stage->state, &start);
    fw_sound_use(&console->annex->sound, game);
    console->playing = true;
    return FW_STAGED;
}

void fw_console_start(fw_console *console, fw_annex *annex, const fw_board *board,
                      bool (*with_vectors)(ag_kernels *kernels)) {
    console->board = console->display.board = board;
    console->annex = annex;
    console->kernels = *ag_kernels_at(0);
    console->vector_differs = with_vectors && !with_vectors(&console->kernels);
    console->display.kernels = &console->kernels;
    console->stage.internal = ag_pool_over(console->stage_memory, FW_INTERNAL_BYTES);
    console->stage.external = ag_pool_over(annex->stage_memory, FW_EXTERNAL_BYTES);
    ag_pool pool = ag_pool_over(annex->font_memory, FW_FONT_BYTES);
    ag_font_init(&annex->fonts.small, FW_SMALL_PX, 10, &pool);
    ag_font_init(&annex->fonts.large, FW_LARGE_PX, 21, &pool);
    fw_launcher_start(&console->launcher, board);
    console->settings = fw_settings_load(&annex->keeper);
    /* The way to the safe clock for someone who cannot read the screen. */
    if (fw_key_is_down(board, FW_KEY_SHIFT)) {
        fw_console_set_clock(console, true);
    } else {
        start_panel(console);
    }
    console->paced_us = fw_now_us();
}

uint32_t fw_console_faults(const fw_console *console) {
    bool no_sound = __atomic_load_n(&console->annex->sound.failed, __ATOMIC_RELAXED);
    return console->chip_faults | (uint32_t)no_sound << FW_FAULT_SOUND |
           (uint32_t)console->vector_differs << FW_FAULT_VECTOR |
           (uint32_t)console->annex->keeper.failed << FW_FAULT_STORAGE |
           (uint32_t)(console->stalls > 0) << FW_FAULT_PANEL;
}

/* If the power stays on, as it does with no power chip, the board is only dark until touched. */
static void switch_off(fw_console *console) {
    fw_console_leave(console);
    drv_panel_stop(&console->display.panel);
    fw_senses_switch_off(&console->senses);
    fw_sleep_ms(SWITCH_OFF_MS);
    start_panel(console);
    console->hands.idle_ticks = OFF_AFTER_TICKS;
}

static bool is_dark(const fw_console *console) {
    return console->hands.idle_ticks >=
           (console->board->burns_in ? DARK_AFTER_TICKS : OFF_AFTER_TICKS);
}

static int brightness(const fw_console *console) {
    if (is_dark(console)) {
        return 0;
    }
    bool dim = console->board->burns_in && console->hands.idle_ticks >= DIM_AFTER_TICKS;
    return dim ? IDLE_LEVEL : levels[console->settings.brightness - 1];
}

static void watch_battery(fw_console *console) {
    drv_supply supply = console->supply;
    bool draining = supply.has_battery && !supply.on_usb;
    bool low = draining && supply.percent <= LOW_PERCENT;
    if (low && !console->warned_of_battery) {
        note(console, "BATTERY LOW");
        save(console);
    }
    console->warned_of_battery = draining && (low || console->warned_of_battery);
    if (draining &&
        (supply.percent <= EMPTY_PERCENT || console->hands.idle_ticks >= OFF_AFTER_TICKS)) {
        switch_off(console);
    }
}

static void choose(fw_console *console, int tile) {
    int setting = tile - console->launcher.game_count;
    if (setting < 0) {
        fw_console_play(console, fw_games[console->launcher.games[tile]]);
    } else if (setting == FW_TILE_BRIGHTNESS) {
        console->settings.brightness = console->settings.brightness % FW_BRIGHTNESSES + 1;
        fw_settings_save(&console->annex->keeper, &console->settings);
    } else if (setting == FW_TILE_CLOCK) {
        fw_console_set_clock(console, !console->settings.safe_clock);
    } else {
        switch_off(console);
    }
}

static void tick_launcher(fw_console *console, const ag_input *input) {
    fw_launcher_view *view = &console->launcher;
    const fw_launcher_view before = *view;
    ag_menu_input menu = ag_menu_read(&console->menu_reader, input);
    int tile = fw_launcher_work(view, console->board, &menu);
    if (tile != FW_NO_TILE) {
        choose(console, tile);
    }
    view->brightness = (int)console->settings.brightness;
    view->mhz = console->display.mhz;
    view->battery_percent = console->supply.has_battery ? console->supply.percent : -1;
    view->charging = console->supply.charging;
    view->faults = fw_console_faults(console);
    console->changed |= __builtin_memcmp(&before, view, sizeof before) != 0;
}

static void tick_game(fw_console *console, const ag_input *input) {
    fw_stage *stage = &console->stage;
    fw_wire *wire = &console->annex->wire;
    ag_recorder *recorder = fw_remote_recorder(&console->annex->remote);
    ag_requests requests;
    ag_cues cues;
    uint32_t began = fw_cycles();
    if (wire->kind != AG_WIRE_NONE) {
        fw_wire_tick(wire, input, recorder, &requests, &cues);
    } else {
        ag_game_tick(stage->game, stage->state, (ag_content){0}, input, recorder, &requests, &cues);
    }
    console->update_cycles += fw_cycles() - began;
    cues.count = is_dark(console) ? 0 : cues.count;
    ag_cue_queue_push(&console->annex->sound.queue, &cues);
    console->changed |= !requests.still;
    if (requests.save) {
        save(console);
    }
    if (requests.open_wire != AG_WIRE_NONE &&
        !fw_wire_open(wire, requests.open_wire, stage->game, stage->state, console->confirmed)) {
        note(console, "THE LINK WOULD NOT OPEN");
    }
    if (requests.quit || console->hands.going_home) {
        fw_console_home(console);
    }
}

static void tick(fw_console *console) {
    _Static_assert((int)FW_FAULT_POWER == FW_POWER, "the chips' faults come first, in order");
    fw_sensed sensed = fw_senses_take(&console->senses);
    console->supply = sensed.power.supply;
    console->chip_faults = 0;
    for (fw_chip chip = 0; chip < FW_CHIPS; chip++) {
        console->chip_faults |= (uint32_t)sensed.failed[chip] << chip;
    }
    /* The press that wakes a dark screen was made blind, so it does nothing else. */
    bool was_dark = is_dark(console);
    console->hands.ignoring |= was_dark;
    ag_input input =
        fw_hands_read(&console->hands, console->board, &sensed, console->display.window);
    input.interrupted = is_dark(console) && !was_dark;
    (console->playing ? tick_game : tick_launcher)(console, &input);
    watch_battery(console);
    console->changed |= console->note_ticks == 1;
    console->note_ticks -= console->note_ticks > 0;
    console->ticks_since_picture = ag_mini(console->ticks_since_picture + 1, SECOND);
}

static uint32_t as_ns(uint32_t cycles) {
    return (uint32_t)((uint64_t)cycles * 1000 / FW_CYCLES_PER_US);
}

static void submit(fw_console *console, ag_content content) {
    fw_stage *stage = &console->stage;
    const fw_fonts *fonts = &console->annex->fonts;
    ag_list_begin(&stage->list);
    if (stage->game) {
        stage->game->draw(stage->state, content, stage->art, &stage->list, 0);
    } else {
        fw_launcher_draw(&console->launcher, console->board, fonts, &stage->list);
    }
    if (console->playing && stage->game->draw_meters) {
        stage->game->draw_meters(stage->state, stage->art, &stage->list, console->meters);
    }
    if (console->note_ticks > 0 && !console->annex->remote.in_charge) {
        fw_draw_note(&stage->list, fonts, console->note);
    }
}

bool fw_console_show(fw_console *console, ag_content content, fw_findings *findings,
                     fw_cost *cost) {
    const fw_stage *stage = &console->stage;
    uint32_t began = fw_cycles();
    submit(console, content);
    uint32_t submit_cycles = fw_cycles() - began;
    bool shown = fw_display_show(&console->display, &stage->list, findings) &&
                 fw_display_brighten(&console->display, brightness(console));
    if (cost) {
        *cost = (fw_cost){.spent_ns = {as_ns(console->update_cycles),
                                       as_ns(submit_cycles + findings->chore_cycles)},
                          .shown_us = (uint32_t)fw_now_us()};
        fw_name_set(cost->scene, stage->game ? stage->game->scene_now(stage->state) : "launcher");
        for (int i = 0; i < AG_STAGE_COUNT; i++) {
            cost->spent_ns[2 + i] = as_ns(findings->cycles[i]);
        }
    }
    console->update_cycles = 0;
    console->stalls = shown ? 0 : console->stalls + 1;
    if (console->stalls == MOST_STALLS) {
        give_up(console);
    }
    return shown;
}

static void meter(fw_console *console, uint64_t busy_since_us) {
    uint64_t now_us = fw_now_us();
    console->metering.busy_us += now_us - busy_since_us;
    console->metering.pictures++;
    if (now_us - console->metering.began_us >= METERING_US) {
        float pictures = (float)console->metering.pictures;
        console->meters =
            (ag_meters){pictures * 1e6F / (float)(now_us - console->metering.began_us),
                        (float)console->metering.busy_us / 1e3F / pictures};
        console->metering.began_us = now_us;
        console->metering.busy_us = 0;
        console->metering.pictures = 0;
    }
}

static void show_live(fw_console *console) {
    fw_cost *cost = fw_remote_next_cost(&console->annex->remote);
    fw_findings findings = {.timed = cost != NULL};
    console->ticks_since_picture = 0;
    console->changed = !fw_console_show(console, (ag_content){0}, &findings, cost);
    meter(console, console->paced_us + findings.waited_us);
}

static uint32_t since_paced_us(const fw_console *console) {
    uint64_t elapsed_us = fw_now_us() - console->paced_us;
    return elapsed_us < 1000000 ? (uint32_t)elapsed_us : 1000000;
}

void fw_console_turn(fw_console *console) {
    int32_t wait_us = (int32_t)ag_pacer_wait_us(&console->pacer) - (int32_t)since_paced_us(console);
    if (fw_remote_serve(console, (ag_maxi(wait_us, 0) + 999) / 1000)) {
        console->paced_us = fw_now_us();
        return;
    }
    uint32_t elapsed_us = since_paced_us(console);
    if (elapsed_us < ag_pacer_wait_us(&console->pacer)) {
        return;
    }
    console->paced_us = elapsed_us < 1000000 ? console->paced_us + elapsed_us : fw_now_us();
    for (int ticks = ag_pacer_ticks(&console->pacer, elapsed_us); ticks > 0; ticks--) {
        tick(console);
    }
    console->changed = console->changed || !fw_display_is_whole(&console->display);
    if (!console->changed || is_dark(console)) {
        console->update_cycles = 0;
        fw_display_brighten(&console->display, brightness(console));
    } else if (console->ticks_since_picture >= fw_display_ticks_per_picture(&console->display)) {
        show_live(console);
    }
}
