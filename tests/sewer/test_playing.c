/* Sewer as a port runs it: through keys, touches and saves. */
#include "afterglow/save.h"
#include "check.h"
#include "sewer/sewer.h"
#include "sewer/view/scene.h"

static sw_state state;
static const sw_game *const game = &state.game;
static ag_requests requests;

static void hold(ag_input input, int ticks) {
    for (ag_cues cues; ticks > 0; ticks--) {
        ag_game_tick(&sw_sewer, &state, (ag_content){0}, &input, NULL, &requests, &cues);
    }
}

static void tap(ag_input input) {
    hold(input, 2);
    hold((ag_input){0}, 1);
}

static ag_input key(int code) {
    ag_input input = {0};
    ag_key_set(&input, code, true);
    return input;
}

static ag_touch finger(float x_px, float y_px) {
    return (ag_touch){true, {x_px / SW_WIDE_PX, y_px / SW_WIDE_PX}};
}

static void start(ag_start how) {
    state = (sw_state){0};
    sw_sewer.start(&state, &how);
    hold((ag_input){0}, 1);
}

TEST(the_computer_finishes_every_level_unhurt_with_every_coin_and_saves_nothing) {
    start((ag_start){.bot = true});
    for (int tick = 0; game->mode != SW_MODE_ENDING; tick++) {
        assert_true(tick < 12500);
        hold((ag_input){0}, 1);
        assert_int_equal(game->hero.hearts, SW_HEARTS);
        assert_true(game->mode != SW_MODE_CLEAR || game->coins == game->level_coins);
        assert_false(requests.save);
    }
    assert_int_equal(game->progress.cleared, 8);
}

TEST(a_cleared_level_is_saved_and_the_title_offers_only_what_is_open) {
    start((ag_start){.bot = true});
    while (game->mode != SW_MODE_CLEAR) {
        hold((ag_input){0}, 1);
    }
    state.bot = false;
    hold((ag_input){0}, 1);
    assert_true(requests.save);
    uint8_t save[AG_SAVE_MAX_BYTES];
    uint8_t coins = game->coins;
    size_t bytes = ag_save_write(sw_sewer.script, &state, sw_sewer.save_version, save);
    start((ag_start){.save = save, .save_bytes = bytes});
    assert_int_equal(game->progress.best_coins[0], coins);
    tap(key(AG_KEY_RIGHT));
    assert_int_equal(game->level_number, 1);
    tap(key(AG_KEY_LEFT));
    assert_int_equal(game->level_number, 0);
}

TEST(two_thumbs_start_run_jump_and_pause) {
    start((ag_start){0});
    tap((ag_input){.touches = {finger(140, 145)}});
    hold((ag_input){0}, 60);
    hold((ag_input){.touches = {finger(62, 145), finger(140, 145)}}, 9);
    assert_true(game->hero.body.speed_x > 0 && game->hero.body.speed_y < 0);
    tap((ag_input){.touches = {finger(80, 20)}});
    assert_int_equal(game->mode, SW_MODE_PAUSE);
}

TEST(enter_starts_pauses_and_resumes_and_losing_the_focus_pauses) {
    start((ag_start){0});
    hold(key(AG_KEY_ENTER), 90);
    hold((ag_input){0}, 1);
    assert_int_equal(game->mode, SW_MODE_PLAY);
    tap(key(AG_KEY_ENTER));
    assert_int_equal(game->mode, SW_MODE_PAUSE);
    tap(key(AG_KEY_ENTER));
    assert_true(game->mode == SW_MODE_PLAY && game->hero.body.grounded);
    hold((ag_input){.interrupted = true}, 1);
    assert_int_equal(game->mode, SW_MODE_PAUSE);
}

RUN_TESTS(CASE(the_computer_finishes_every_level_unhurt_with_every_coin_and_saves_nothing),
          CASE(a_cleared_level_is_saved_and_the_title_offers_only_what_is_open),
          CASE(two_thumbs_start_run_jump_and_pause),
          CASE(enter_starts_pauses_and_resumes_and_losing_the_focus_pauses))
