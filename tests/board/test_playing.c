/* The games, played through the modelled touch chip, keys and accelerometer. */
#include "check.h"
#include "owner.h"
#include "phantom/player.h"
#include "sewer/sewer.h"
#include "tanks/shell/shell.h"
#include <stdlib.h>

enum { MINUTE_TICKS = 60 * AG_TICKS_PER_SECOND };

static rig *switch_on(uint32_t seed) {
    rig *r = owner_switch_on(&fw_amoled216, seed);
    r->skips_pictures = true;
    return r;
}

static void let_go(rig *r) {
    r->chips.touch.fingers[0].down = r->chips.touch.fingers[1].down = false;
    r->keys_down[FW_KEY_ACTION] = r->keys_down[FW_KEY_SHIFT] = false;
}

static void touch(rig *r, int finger, int x_px, int y_px) {
    r->chips.touch.fingers[finger] = (touch_finger){true, x_px, y_px};
    rig_run(r, 60);
}

static bool is_flying(const ph_state *game) {
    return game->script.menu.screen == PH_SCREEN_FLIGHT &&
           game->script.sortie.stage == PH_STAGE_FIGHT && game->flight.ending == PH_UNDECIDED;
}

typedef struct {
    ph_pilot mind;
    int ticks;
} flier;

/* One thumb steers from where it landed, the other is on the throttle, and BOOT fires. */
static void fly_a_tick(rig *r, flier *f) {
    static player hand;
    const ph_state *game = r->console.stage.state;
    f->ticks = is_flying(game) ? f->ticks + 1 : 0;
    let_go(r);
    if (f->ticks > 0) {
        hand.state = *game;
        hand.input = (ag_input){.device = AG_DEVICE_BOARD, .touches[0].down = f->ticks > 4};
        player_fly(&hand, ph_pilot_fly(&f->mind, &game->flight, &game->script.tuning,
                                       game->script.sortie.seat));
        for (int i = 0; i < 2; i++) {
            ag_vec2 at = hand.input.touches[i].at;
            r->chips.touch.fingers[i] = (touch_finger){true, (int)(at.x * 480), (int)(at.y * 480)};
        }
        r->keys_down[FW_KEY_ACTION] = hand.input.board_keys & AG_BOARD_ACTION;
    }
    owner_wait_a_tick(r);
}

static ph_state *launch_duel(rig *r) {
    ph_state *game = r->console.stage.state;
    owner_choose(r, "QUICK DUEL");
    owner_choose(r, "LAUNCH");
    for (int tick = 0; !is_flying(game); tick++) {
        assert_true(tick < MINUTE_TICKS);
        owner_wait_a_tick(r);
    }
    return game;
}

TEST(touches_and_keys_win_duels) {
    int wins = 0;
    for (uint32_t seed = 1; seed <= 5 && wins == 0; seed++) {
        rig *r = switch_on(seed);
        owner_launch(r, "phantom");
        const ph_state *game = launch_duel(r);
        flier f = {0};
        ph_pilot_start(&f.mind, PH_TOP_RATING, seed);
        for (int tick = 0; game->flight.ending == PH_UNDECIDED && tick < 5 * MINUTE_TICKS; tick++) {
            fly_a_tick(r, &f);
        }
        const ph_ship *ships = game->flight.ships;
        wins += ships[0].flying && ships[1].downed_by == PH_BY_MISSILE && ships[0].tally.hits > 0;
        free(r);
    }
    assert_int_equal(wins, 1);
}

TEST(each_finger_and_key_does_its_own_job_in_flight) {
    rig *r = switch_on(1);
    owner_launch(r, "phantom");
    const ph_script *script = &launch_duel(r)->script;
    const ph_controls *controls = &script->controls[0];
    touch(r, 0, 30, (int)PH_GAUGE_TOP - 5);
    touch(r, 1, 350, 300);
    assert_true(controls->throttle == PH_THROTTLE_FULL && controls->yaw == 0);
    touch(r, 1, 420, 240);
    assert_true(controls->yaw > 0 && controls->pitch > 0 && controls->roll == 0);
    r->chips.touch.fingers[0].down = false;
    r->keys_down[FW_KEY_SHIFT] = true;
    rig_run(r, 60);
    assert_true(controls->yaw == 0 && controls->roll > 0 && controls->throttle == PH_THROTTLE_FULL);
    touch(r, 0, 240, 40);
    assert_true(script->hands.looking_back && controls->roll > 0);

    r->chips.touch.loses_lifts = true;
    let_go(r);
    rig_run(r, 400);
    assert_true(!script->hands.looking_back && controls->pitch == 0);
    owner_press(r, FW_KEY_MENU);
    assert_int_equal(script->menu.screen, PH_SCREEN_PAUSE);
    owner_press(r, FW_KEY_SHIFT);
    assert_int_equal(script->menu.cursor, 1);
    free(r);
}

TEST(tilt_steers_whichever_side_its_chip_is_on_and_a_pause_recentres_it) {
    for (int underneath = 0; underneath < 2; underneath++) {
        rig *r = switch_on(1);
        r->chips.tilt.is_underneath = underneath;
        r->chips.tilt.down_g = 0.5F;
        ph_script *script = owner_launch(r, "phantom");
        script->settings.steering = PH_STEER_TILT;
        const ph_controls *controls = &launch_duel(r)->script.controls[0];
        rig_run(r, 100);
        assert_true(controls->yaw == 0 && controls->pitch == 0);
        r->chips.tilt.right_g = 0.3F;
        r->chips.tilt.down_g = 0.2F;
        rig_run(r, 100);
        assert_true(controls->yaw > 0 && controls->pitch > 0);
        owner_press(r, FW_KEY_MENU);
        owner_press(r, FW_KEY_MENU);
        assert_true(!ph_is_paused(script) && controls->yaw == 0 && controls->pitch == 0);
        free(r);
    }
}

static void drive_a_tick(rig *r, tk_pilot *pilot) {
    enum { UNIT_PX = 480 / TK_COLUMNS, REACH = 10 };
    const tk_state *game = r->console.stage.state;
    uint32_t wanted = tk_pilot_drive(pilot, &game->match, game->script.seat);
    int right = !!(wanted & TK_RIGHT) - !!(wanted & TK_LEFT);
    int down = !!(wanted & TK_BACK) - !!(wanted & TK_FORWARD);
    r->chips.touch.fingers[0] = (touch_finger){
        true, UNIT_PX * ((int)(tk_touch_pad.left + tk_touch_pad.width / 2) + REACH * right),
        UNIT_PX * ((int)(tk_touch_pad.top + tk_touch_pad.height / 2) + REACH * down)};
    r->chips.touch.fingers[1].down = false;
    for (int i = TK_TOUCH_BUTTONS - 1; i >= 0; i--) {
        ag_box box = tk_touch_buttons[i].box;
        if (wanted & tk_touch_buttons[i].controls) {
            r->chips.touch.fingers[1] =
                (touch_finger){true, UNIT_PX * ((int)box.left + 7), UNIT_PX * ((int)box.top + 7)};
        }
    }
    owner_wait_a_tick(r);
}

static void choose_row(rig *r, int row) {
    for (int i = 0; i < row; i++) {
        owner_press(r, FW_KEY_SHIFT);
    }
    owner_press(r, FW_KEY_ACTION);
}

static rig **two_boards(const char *game) {
    static rig *pair[2];
    for (int i = 0; i < 2; i++) {
        pair[i] = switch_on(10 + i);
        pair[i]->loss_percent = 15;
        owner_launch(pair[i], game);
    }
    pair[0]->peer = pair[1];
    pair[1]->peer = pair[0];
    return pair;
}

static int behind(rig **pair) { return pair[1]->frame_core.now_us < pair[0]->frame_core.now_us; }
static const ag_link *link_of(const rig *r) { return &r->annex.wire.session.link; }

/* The two agree, having rolled back. Then one goes home, and the other is told. */
static void part(rig **pair) {
    uint32_t tick = link_of(pair[0])->confirmed_tick - AG_LINK_ROLLBACK_TICKS;
    assert_true(tick > MINUTE_TICKS / 10 &&
                link_of(pair[0])->rollbacks + link_of(pair[1])->rollbacks > 0);
    assert_int_equal(link_of(pair[0])->hashes[tick % AG_LINK_HISTORY_TICKS],
                     link_of(pair[1])->hashes[tick % AG_LINK_HISTORY_TICKS]);
    power_key(&pair[0]->chips.power, POWER_HELD);
    for (int turn = 0; turn < 100; turn++) {
        owner_wait_a_tick(pair[behind(pair)]);
    }
    assert_int_equal(link_of(pair[1])->status, AG_LINK_PEER_LEFT);
    assert_true(pair[0]->open_wire == AG_WIRE_NONE && pair[1]->open_wire == AG_WIRE_NONE);
    free(pair[0]);
    free(pair[1]);
}

TEST(two_boards_finish_a_match_of_tanks_by_touch_over_either_wire) {
    for (ag_wire wire = AG_WIRE_CABLE; wire <= AG_WIRE_RADIO; wire++) {
        rig **pair = two_boards("tanks");
        tk_pilot pilots[2];
        for (int i = 0; i < 2; i++) {
            choose_row(pair[i], wire == AG_WIRE_CABLE ? 2 : 3);
            assert_int_equal(pair[i]->open_wire, wire);
            tk_pilot_start(&pilots[i], TK_HARD, i);
        }
        const tk_match *match = pair[0]->console.confirmed;
        for (int tick = 0; !link_of(pair[0])->met || match->phase != TK_RESULT; tick++) {
            assert_true(tick < 20 * MINUTE_TICKS);
            drive_a_tick(pair[behind(pair)], &pilots[behind(pair)]);
        }
        assert_true(wire == AG_WIRE_CABLE || pair[0]->addressed_packets > 100);
        part(pair);
    }
}

TEST(two_boards_duel_in_phantom_by_radio) {
    rig **pair = two_boards("phantom");
    flier fliers[2] = {0};
    for (int i = 0; i < 2; i++) {
        owner_choose(pair[i], "TWO PLAYERS");
        owner_choose(pair[i], "BY RADIO");
        ph_pilot_start(&fliers[i].mind, PH_TOP_RATING, i);
    }
    for (int tick = 0; tick < MINUTE_TICKS; tick++) {
        fly_a_tick(pair[behind(pair)], &fliers[behind(pair)]);
        if (tick == 200) {
            owner_choose(pair[0], "READY");
            owner_choose(pair[1], "READY");
        }
    }
    const ph_state *game = pair[0]->console.stage.state;
    assert_true(game->flight.ships[0].tally.fired + game->flight.ships[1].tally.fired > 0);
    part(pair);
}

TEST(sewers_buttons_are_under_two_thumbs) {
    static const struct {
        int button, x, y;
    } places[] = {{SW_LEFT, 14, 144},  {SW_UP, 38, 137},     {SW_DOWN, 38, 152},
                  {SW_RIGHT, 62, 144}, {SW_SLASH, 103, 144}, {SW_JUMP, 140, 144}};
    rig *r = switch_on(1);
    const sw_state *state = owner_launch(r, "sewer");
    for (int taps = 0; state->game.mode != SW_MODE_PLAY; taps++) {
        assert_true(taps < 100);
        owner_tap(r, 3 * 140, 3 * 144);
    }
    int start_x = state->game.hero.body.x;
    for (int left = 0; left < 4; left++) {
        for (int right = 4; right < 6; right++) {
            touch(r, 0, 3 * places[left].x, 3 * places[left].y);
            touch(r, 1, 3 * places[right].x, 3 * places[right].y);
            rig_run(r, places[left].button == SW_RIGHT ? 400 : 0);
            assert_int_equal(state->script.buttons, places[left].button | places[right].button);
        }
    }
    assert_true(state->game.hero.body.x > start_x);
    let_go(r);
    owner_press(r, FW_KEY_MENU);
    assert_int_equal(state->game.mode, SW_MODE_PAUSE);
    free(r);
}

RUN_TESTS(CASE(touches_and_keys_win_duels), CASE(each_finger_and_key_does_its_own_job_in_flight),
          CASE(tilt_steers_whichever_side_its_chip_is_on_and_a_pause_recentres_it),
          CASE(two_boards_finish_a_match_of_tanks_by_touch_over_either_wire),
          CASE(two_boards_duel_in_phantom_by_radio), CASE(sewers_buttons_are_under_two_thumbs))
