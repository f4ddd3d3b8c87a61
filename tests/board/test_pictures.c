/* What reaches the panel, and when. */
#include "check.h"
#include "owner.h"
#include "phantom/content/looks.h"
#include <stdlib.h>
#include <string.h>

enum { FIGHT_TICKS = 150, BANDS = 480 / FW_BAND_ROWS + 2 };

static uint8_t tape[1 << 16];
static size_t tape_bytes;

static bool keep(void *unused, const uint8_t *bytes, size_t count) {
    memcpy(tape + tape_bytes, bytes, count);
    tape_bytes += count;
    return true;
}

static void *start_fight(const ag_game *game) {
    ag_start start = {.scene = ag_game_scene(game, "fight"), .seed = 5, .bot = true};
    void *state = calloc(1, game->state_bytes);
    game->start(state, &start);
    return state;
}

static void tick(const ag_game *game, void *state, ag_recorder *recorder) {
    ag_requests requests;
    ag_cues cues;
    ag_game_tick(game, state, (ag_content){0}, &(ag_input){0}, recorder, &requests, &cues);
}

static void record_fight(const ag_game *game) {
    static ag_recorder recorder;
    void *state = start_fight(game);
    ag_recorder_begin(&recorder, game->name, game->rules_version, game->script, keep, NULL);
    for (int i = 0; i < FIGHT_TICKS; i++) {
        tick(game, state, &recorder);
    }
    ag_recorder_end(&recorder);
    free(state);
}

static void run_frames(rig *r, uint32_t frames) {
    assert_int_equal(rig_ask(r, FW_ASK_RUN, (fw_message){.run.frames = frames}).ran.frames, frames);
}

TEST(a_recorded_fight_is_the_desktops_frame_for_frame_on_one_core_or_two) {
    const ag_game *game = fw_games[0];
    record_fight(game);
    rig *r = owner_switch_on(&fw_amoled216, 1);
    for (uint32_t at = 0; at < tape_bytes; at += FW_CHUNK_BYTES) {
        fw_message message = {.chunk = {at, FW_CHUNK_BYTES}};
        memcpy(message.chunk.bytes, tape + at, FW_CHUNK_BYTES);
        rig_ask(r, FW_ASK_PUT, message);
    }
    assert_int_equal(rig_ask(r, FW_ASK_REPLAY, (fw_message){.bytes = tape_bytes}).size_px, 480);
    dk_screen *desktop = desktop_screen_for(r);
    void *state = start_fight(game);
    r->halves_helped = r->chores_helped = r->bands_with_two_ahead = r->panel.windows = 0;
    r->band_us = 500;
    for (int frame = 0; frame < FIGHT_TICKS; frame++) {
        r->helper_is_busy = frame % 3 == 0;
        tick(game, state, NULL);
        run_frames(r, 1);
        assert_panel_shows(r, desktop, state);
    }
    assert_int_equal(r->halves_helped, FIGHT_TICKS * 2 / 3 * BANDS);
    assert_int_equal(r->chores_helped, FIGHT_TICKS * 2 / 3 * 3); /* two skies, and the gauges */
    assert_true(r->bands_with_two_ahead >= FIGHT_TICKS * (BANDS - 2));
    assert_int_equal(r->panel.windows, FIGHT_TICKS);
    dk_screen_free(desktop);
    free(state);
    free(r);
}

static void assert_in_internal_ram(const rig *r, const void *memory) {
    assert_in_range(memory, r->console.stage_memory,
                    r->console.stage_memory + FW_INTERNAL_BYTES - 1);
}

TEST(every_game_fits_and_is_drawn_right_on_both_boards) {
    const fw_board *const boards[] = {&fw_amoled216, &fw_st7796};
    for (int i = 0; i < AG_COUNT(boards); i++) {
        rig *r = owner_switch_on(boards[i], 1);
        for (const ag_game *const *game = fw_games; *game; game++) {
            fw_message message = {0};
            fw_name_set(message.start.game, (*game)->name);
            fw_name_set(message.start.scene, (*game)->scenes[(*game)->showcase_scene]);
            bool too_tall = i == 1 && strcmp((*game)->name, "testcard-square") == 0;
            assert_int_equal(rig_ask(r, FW_ASK_SCENE, message).head.verdict,
                             too_tall ? FW_NO_ROOM : FW_DONE);
            if (!too_tall) {
                run_frames(r, 3);
                dk_screen *desktop = desktop_screen_for(r);
                assert_panel_shows(r, desktop, r->console.stage.state);
                dk_screen_free(desktop);
                rig_ask(r, FW_ASK_PLAY, message);
                assert_in_internal_ram(r, r->console.stage.state);
                assert_in_internal_ram(r, r->console.stage.list.items);
                assert_true(!(*game)->versus || r->console.confirmed);
            }
        }
        free(r);
    }
}

/* Over a second, with the longest and shortest times from one picture to the next. */
static void assert_paced(rig *r, int pictures_per_s) {
    rig_run(r, 400);
    int period_us = 1000000 / pictures_per_s;
    uint64_t first_us = r->panel.frame_began_us;
    uint32_t idle_ticks = r->console.hands.idle_ticks;
    for (int picture = 0; picture < pictures_per_s;) {
        uint64_t last_us = r->panel.frame_began_us;
        owner_wait_a_tick(r);
        if (r->panel.frame_began_us != last_us) {
            assert_in_range(r->panel.frame_began_us - last_us, period_us - 1100, period_us + 1100);
            picture++;
        }
    }
    assert_in_range(r->panel.frame_began_us - first_us, 998000, 1002000);
    assert_in_range(r->console.hands.idle_ticks - idle_ticks, 59, 61);
}

TEST(pictures_come_steadily_and_ticks_keep_time_at_either_clock) {
    rig *r = owner_switch_on(&fw_amoled216, 1);
    r->band_us = 500;
    owner_launch(r, "testcard");
    r->panel.idle_gaps = 0;
    r->asleep_us = 0;
    assert_paced(r, 60);
    assert_int_equal(r->panel.idle_gaps, 0);
    assert_true(r->asleep_us > 300000);

    owner_hold_power_key(r);
    owner_choose_setting(r, FW_TILE_CLOCK);
    assert_int_equal(r->panel.mhz, 40);
    rig_run(r, 100);
    owner_launch(r, "testcard");
    assert_paced(r, 30);
    free(r);
}

TEST(the_lcd_has_thirty_pictures_a_second_or_fewer_but_all_its_ticks) {
    rig *r = owner_switch_on(&fw_st7796, 1);
    owner_launch(r, "testcard");
    assert_paced(r, 30);
    rig_ask(r, FW_ASK_CLOCK, (fw_message){.mhz = 40});
    rig_run(r, 100);
    owner_launch(r, "testcard");
    assert_paced(r, 15);
    free(r);
}

TEST(a_still_screen_is_not_sent) {
    rig *r = owner_switch_on(&fw_amoled216, 1);
    uint32_t transfers = r->panel.queued;
    rig_run(r, 2000);
    assert_int_equal(r->panel.queued, transfers);
    r->skips_pictures = true;
    owner_launch(r, "phantom");
    owner_choose(r, "RING COURSE");
    rig_run(r, 6000);
    owner_press(r, FW_KEY_MENU);
    rig_run(r, 3000);
    r->skips_pictures = false;
    rig_run(r, 500);
    transfers = r->panel.queued;
    rig_run(r, 500);
    assert_int_equal(r->panel.queued, transfers);
    dk_screen *desktop = desktop_screen_for(r);
    assert_panel_shows(r, desktop, r->console.stage.state);
    dk_screen_free(desktop);
    free(r);
}

TEST(a_still_screen_is_sent_again_after_any_fault_of_the_bus) {
    static panel_model before;
    rig *r = owner_switch_on(&fw_amoled216, 1);
    before = r->panel;
    const struct {
        int spoils_in, refuses_in, stall_ms;
    } faults[] = {{.spoils_in = 3}, {.spoils_in = 14}, {.refuses_in = 5}, {.stall_ms = 500}};
    for (int i = 0; i < AG_COUNT(faults); i++) {
        memset(r->panel.memory, 0xA5, sizeof r->panel.memory);
        r->panel.spoils_in = faults[i].spoils_in;
        r->panel.refuses_in = faults[i].refuses_in;
        r->panel.stalled_until_us = r->frame_core.now_us + (uint64_t)faults[i].stall_ms * US_PER_MS;
        r->console.changed = true;
        rig_run(r, 1000);
        assert_true(memcmp(r->panel.memory, before.memory, sizeof before.memory) == 0);
    }
    assert_int_equal(fw_console_faults(&r->console), 0);
    free(r);
}

TEST(a_second_core_that_hangs_in_a_chore_is_not_awaited_for_ever) {
    rig *r = owner_switch_on(&fw_amoled216, 1);
    owner_launch(r, "phantom");
    r->helper_hangs = true;
    rig_run(r, 100);
    assert_string_equal(r->restarted_for, "the second core stopped");
    free(r);
}

TEST(a_damaged_canopy_is_refused_or_drawn_within_bounds) {
    rig *r = owner_switch_on(&fw_amoled216, 1);
    fw_remote *remote = &r->annex.remote;
    size_t bytes = fw_glow_pack(remote->inbox, ph_canopies[0]);
    fw_message message = {.start = {"phantom", "fight", 1, bytes}};
    assert_int_equal(rig_ask(r, FW_ASK_SCENE, message).head.verdict, FW_DONE);
    ag_random random = 1;
    int refused = 0;
    for (int round = 0; round < 300; round++) {
        uint8_t *byte = remote->inbox + ag_random_bits(&random) % bytes;
        uint8_t was = *byte;
        *byte ^= 1 << ag_random_below(&random, 8);
        if (fw_glow_unpack(&remote->glow, remote->inbox, bytes)) {
            r->console.stage.game->use_glow(r->console.stage.art, &remote->glow);
            run_frames(r, 1);
        } else {
            refused++;
        }
        *byte = was;
    }
    assert_in_range(refused, 30, 270);
    free(r);
}

RUN_TESTS(CASE(a_damaged_canopy_is_refused_or_drawn_within_bounds),
          CASE(a_recorded_fight_is_the_desktops_frame_for_frame_on_one_core_or_two),
          CASE(every_game_fits_and_is_drawn_right_on_both_boards),
          CASE(pictures_come_steadily_and_ticks_keep_time_at_either_clock),
          CASE(the_lcd_has_thirty_pictures_a_second_or_fewer_but_all_its_ticks),
          CASE(a_still_screen_is_not_sent),
          CASE(a_second_core_that_hangs_in_a_chore_is_not_awaited_for_ever),
          CASE(a_still_screen_is_sent_again_after_any_fault_of_the_bus))
