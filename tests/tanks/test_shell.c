/* Tanks as a player meets it: through keys, touches and controllers, alone and over a bad wire. */
#include "check.h"
#include "link/two_players.h"
#include "tanks/console/console.h"
#include "tanks/shell/shell.h"
#include "tanks/tanks.h"

static tk_state state;
static ag_requests requests;

static void hold(ag_input input, int ticks) {
    ag_cues cues;
    for (; ticks > 0; ticks--) {
        ag_game_tick(&tk_game, &state, (ag_content){0}, &input, NULL, &requests, &cues);
    }
}

static ag_input key(int code) {
    ag_input input = {0};
    ag_key_set(&input, code, true);
    return input;
}

static ag_input touch(float x_units, float y_units) {
    return (ag_input){.device = AG_DEVICE_BOARD, .touches = {{true, {x_units / 96, y_units / 96}}}};
}

static void tap(ag_input input) {
    hold(input, 1);
    hold((ag_input){.device = input.device}, 1);
}

static void start(uint32_t wires) {
    __builtin_memset(&state, 0, sizeof state);
    tk_game.start(&state, &(ag_start){.wires = wires});
    hold((ag_input){0}, 5);
}

TEST(touch_alone_plays_pauses_and_asks_for_a_link) {
    start(1 << AG_WIRE_CABLE | 1 << AG_WIRE_RADIO);
    tap(touch(48, 70));
    assert_int_equal(requests.open_wire, AG_WIRE_RADIO);
    tap(touch(48, 40));
    hold((ag_input){.device = AG_DEVICE_BOARD}, 70);
    tap(touch(80, 88));
    hold((ag_input){.device = AG_DEVICE_BOARD}, TK_COUNTDOWN_TICKS);
    tk_tank *tank = &state.match.tanks[0];
    int start_y = tank->at.y;
    hold(touch(16, 68), 10);
    tap(touch(90, 70));
    tap(touch(80, 88));
    assert_int_equal(tank->at.y, start_y - 10 * TK_SUBPIXELS);
    assert_int_equal(tank->direction, 1);
    assert_int_equal(tank->rounds, TK_ROUNDS - 1);
    tap(touch(90, 4));
    uint32_t paused = tk_game.hash(&state);
    hold((ag_input){0}, 30);
    assert_int_equal(tk_game.hash(&state), paused);
}

TEST(the_menu_hosts_and_joins_a_typed_address) {
    start(1 << AG_WIRE_HOST | 1 << AG_WIRE_JOIN);
    tap(key(AG_KEY_UP));
    tap(key(AG_KEY_ENTER));
    for (const char *letter = "den x"; *letter; letter++) {
        tap((ag_input){.typed = *letter});
    }
    tap(key(AG_KEY_BACKSPACE));
    hold(key(AG_KEY_ENTER), 1);
    assert_int_equal(requests.open_wire, AG_WIRE_JOIN);
    assert_string_equal(requests.address.chars, "den");
    tap(key(AG_KEY_ESCAPE));
    tap(key(AG_KEY_UP));
    hold(key(AG_KEY_ENTER), 1);
    assert_int_equal(requests.open_wire, AG_WIRE_HOST);
}

TEST(two_share_the_keyboard_or_have_a_controller_each) {
    start(0);
    tap(key(AG_KEY_UP));
    tap(key(AG_KEY_ENTER));
    assert_int_equal(state.script.mode, TK_SPLIT);
    hold((ag_input){0}, 30);
    tap(key(AG_KEY_SPACE));
    tap((ag_input){.pads[1].buttons = AG_PAD_SOUTH});
    hold((ag_input){0}, TK_COUNTDOWN_TICKS);
    tap(key(AG_KEY_ENTER));
    tap((ag_input){.pads[0].buttons = AG_PAD_LEFT_BUMPER});
    assert_int_equal(state.match.tanks[0].rounds, TK_ROUNDS);
    assert_int_equal(state.match.tanks[1].rounds, TK_ROUNDS - 1);
    assert_int_equal(state.match.tanks[0].direction, 7);
    assert_int_equal(state.match.tanks[1].direction, 4);
}

static tk_state *state_of(two_players *pair, int side) { return pair->players[side].state; }

static void cut_for(two_players *pair, int after_ms, int ms) {
    pair->wire.weather.outage_at_ms = (int)(pair->wire.now_us / 1000) + after_ms;
    pair->wire.weather.outage_ms = ms;
}

static two_players *link_and_say_ready(weather sky, int outage_ms) {
    two_players *pair = two_players_start(&tk_game, 1, sky, false, false);
    bad_wire_run_ms(&pair->wire, 1500);
    cut_for(pair, 0, outage_ms);
    two_players_press(pair, 0, AG_KEY_SPACE, 20, 0);
    two_players_press(pair, 1, AG_KEY_SPACE, 20, outage_ms + 4000);
    return pair;
}

/* Both drive to the same side of the arena, where seat 0 has a clear shot. */
static two_players *line_up_a_shot(weather sky) {
    two_players *pair = link_and_say_ready(sky, 0);
    pair->players[1].input = key(AG_KEY_RIGHT);
    two_players_press(pair, 0, AG_KEY_LEFT, 1500, 0);
    two_players_press(pair, 1, AG_KEY_UP, 1500, 500);
    return pair;
}

static void assert_hits(two_players *pair, int hits) {
    for (int side = 0; side < 2; side++) {
        assert_int_equal(state_of(pair, side)->match.tanks[1].health, TK_HEALTH - hits);
        assert_int_equal(pair->players[side].heard[TK_EVENT_SHOT], hits);
    }
    assert_int_equal(pair->players[0].heard[TK_SOUND_SCORED], hits);
    assert_int_equal(pair->players[1].heard[TK_EVENT_HURT], hits);
    two_players_finish(pair);
    two_players_free(pair);
}

TEST(the_press_that_joins_does_not_say_ready) {
    two_players *pair = two_players_start(&tk_game, 1, (weather){0}, false, false);
    state_of(pair, 1)->match.phase = TK_PLAY; /* as behind the title */
    two_players_press(pair, 1, AG_KEY_ENTER, 200, 1000);
    assert_int_equal(state_of(pair, 1)->script.link, AG_LINK_PLAYING);
    assert_false(state_of(pair, 1)->match.players[pair->wire.links[1]->seat].ready);
    two_players_free(pair);
}

TEST(a_ready_that_is_lost_hangs_nobody) {
    two_players *pair = link_and_say_ready((weather){.delay_ms = 10}, 2000);
    assert_int_equal(state_of(pair, 0)->match.phase, TK_PLAY);
    assert_int_equal(state_of(pair, 1)->match.phase, TK_PLAY);
    assert_hits(pair, 0);
}

TEST(an_outage_at_any_moment_loses_no_hit) {
    for (int after_ms = 0; after_ms < 500; after_ms += 25) {
        two_players *pair = line_up_a_shot((weather){.delay_ms = 10});
        cut_for(pair, after_ms, after_ms % 50 ? 17 : 3000);
        two_players_press(pair, 0, AG_KEY_SPACE, 20, 5000);
        assert_hits(pair, 1);
    }
}

TEST(corrupt_and_repeated_packets_count_and_sound_no_hit_twice) {
    two_players *pair = line_up_a_shot(
        (weather){.delay_ms = 120, .jitter_ms = 50, .damaged_percent = 40, .repeated_percent = 50});
    for (int shot = 0; shot < 4; shot++) {
        two_players_press(pair, 0, AG_KEY_SPACE, 50, 700);
    }
    bad_wire_run_ms(&pair->wire, 1000);
    assert_true(pair->wire.links[1]->rollbacks >= 8);
    assert_hits(pair, 4);
}

TEST(a_pulled_cable_is_shown_and_then_ends_the_match) {
    two_players *pair = link_and_say_ready((weather){0}, 0);
    cut_for(pair, 0, 100000);
    bad_wire_run_ms(&pair->wire, 1000);
    assert_int_equal(state_of(pair, 0)->script.link, AG_LINK_SILENT);
    bad_wire_run_ms(&pair->wire, AG_LINK_LOST_MS);
    assert_int_equal(state_of(pair, 0)->script.link, AG_LINK_LOST);
    two_players_free(pair);
}

TEST(firing_does_not_dismiss_the_news_that_the_other_has_left) {
    two_players *pair = link_and_say_ready((weather){0}, 0);
    pair->plays_on = true;
    two_players_press(pair, 1, AG_KEY_ESCAPE, 20, 50);
    two_players_press(pair, 1, AG_KEY_DOWN, 20, 50);
    two_players_press(pair, 1, AG_KEY_ENTER, 20, 100);
    two_players_press(pair, 0, AG_KEY_SPACE, 20, 1500);
    assert_int_equal(state_of(pair, 0)->script.link, AG_LINK_PEER_LEFT);
    two_players_press(pair, 0, AG_KEY_SPACE, 20, 3000);
    for (int side = 0; side < 2; side++) {
        assert_int_equal(state_of(pair, side)->script.mode, TK_ATTRACT);
        two_players_replay(pair, side);
    }
    two_players_free(pair);
}

static void run_consoles(tk_console consoles[2], int ticks) {
    for (int i = 0; i < 2 * ticks; i++) {
        uint8_t frame[AG_FRAME_BYTES];
        size_t count = tk_console_tick(&consoles[i % 2], 0, frame);
        for (size_t at = 0; at < count; at++) {
            tk_console_receive(&consoles[!(i % 2)], frame[at]);
        }
    }
}

TEST(bare_boards_meet_again_after_one_is_reset) {
    static tk_console consoles[2];
    tk_console_start(&consoles[0], true, 1);
    for (int resets = 0; resets < 2; resets++) {
        tk_console_start(&consoles[1], true, 1);
        run_consoles(consoles, 20 * 60);
        assert_int_equal(consoles[0].link.status, AG_LINK_PLAYING);
        assert_int_equal(consoles[1].link.status, AG_LINK_PLAYING);
    }
}

RUN_TESTS(CASE(touch_alone_plays_pauses_and_asks_for_a_link),
          CASE(the_menu_hosts_and_joins_a_typed_address),
          CASE(two_share_the_keyboard_or_have_a_controller_each),
          CASE(the_press_that_joins_does_not_say_ready), CASE(a_ready_that_is_lost_hangs_nobody),
          CASE(an_outage_at_any_moment_loses_no_hit),
          CASE(corrupt_and_repeated_packets_count_and_sound_no_hit_twice),
          CASE(a_pulled_cable_is_shown_and_then_ends_the_match),
          CASE(firing_does_not_dismiss_the_news_that_the_other_has_left),
          CASE(bare_boards_meet_again_after_one_is_reset))
