#include "check.h"
#include "tanks/console/console.h"

enum { PX = TK_SUBPIXELS, UP = 0, RIGHT = 2, DOWN = 4, LEFT = 6 };

static tk_match match;
static tk_tank *const own = &match.tanks[0];
static tk_tank *const other = &match.tanks[1];

static void hold(uint32_t first, uint32_t second, int ticks) {
    for (; ticks > 0; ticks--) {
        tk_match_step(&match, (const uint32_t[]){first, second});
    }
}

static void press(uint32_t first, uint32_t second) {
    hold(first, second, 1);
    hold(0, 0, 1);
}

static void begin_play(void) {
    tk_match_start(&match, &tk_usual_tuning);
    hold(TK_READY, TK_READY, 1);
    hold(0, 0, TK_COUNTDOWN_TICKS);
    assert_int_equal(match.phase, TK_PLAY);
}

static void place(tk_tank *tank, int x_px, int y_px, int direction) {
    tank->at = (tk_point){x_px * PX + PX / 2, y_px * PX + PX / 2};
    tank->direction = direction;
}

/* In the open lane along the left border. */
static void face_each_other(void) {
    begin_play();
    place(own, 10, 100, UP);
    place(other, 10, 60, DOWN);
}

static tk_readout read_out(int seat) {
    static tk_show show;
    tk_show_start(&show);
    return tk_read_out(&(tk_sight){&match, &show, seat, AG_LINK_PLAYING, "BTNC"});
}

TEST(play_waits_for_both_and_then_three_seconds) {
    tk_match_start(&match, &tk_usual_tuning);
    hold(TK_READY, TK_FIRE, 500);
    assert_int_equal(match.phase, TK_LOBBY);
    hold(0, TK_READY, 1);
    hold(TK_FORWARD | TK_FIRE, 0, 179);
    assert_int_equal(match.phase, TK_COUNTDOWN);
    assert_int_equal(own->at.y / PX + 48, 192);
    assert_int_equal(other->at.x / PX + 48, 108);
    hold(0, 0, 1);
    assert_int_equal(match.phase, TK_PLAY);
}

TEST(choosing_a_map_takes_back_ready) {
    tk_match_start(&match, &tk_usual_tuning);
    press(TK_READY, 0);
    press(0, TK_LEFT);
    press(0, TK_READY);
    assert_int_equal(match.phase, TK_LOBBY);
    press(TK_READY, 0);
    assert_int_equal(match.map, TK_MAPS - 1);
}

TEST(driving_is_relative_and_diagonals_are_no_faster) {
    static const uint32_t ways[] = {TK_FORWARD, TK_RIGHT, TK_BACK | TK_LEFT, TK_BACK};
    static const int eighths[] = {0, 2, 5, 4};
    static const int moves_px[8][2] = {{0, -10}, {7, -7}, {10, 0},  {7, 7},
                                       {0, 10},  {-7, 7}, {-10, 0}, {-7, -7}};
    for (int direction = 0; direction < TK_DIRECTIONS; direction++) {
        for (int i = 0; i < AG_COUNT(ways); i++) {
            begin_play();
            place(own, 60, 125, direction);
            hold(ways[i], 0, 10);
            assert_int_equal(own->at.x / PX - 60, moves_px[(direction + eighths[i]) % 8][0]);
            assert_int_equal(own->at.y / PX - 125, moves_px[(direction + eighths[i]) % 8][1]);
        }
    }
}

TEST(a_wall_beside_the_tank_does_not_block_turning) {
    begin_play();
    hold(TK_RIGHT | TK_BACK, 0, 200);
    hold(0, 0, 1);
    tk_point corner = own->at;
    assert_int_equal(corner.x + TK_TANK_REACH, TK_ARENA_WIDTH_PX * PX);
    for (int presses = 1; presses <= TK_DIRECTIONS; presses++) {
        hold(TK_MODIFIER | TK_RIGHT, 0, 20);
        hold(TK_MODIFIER, 0, 1);
        assert_int_equal(own->direction, presses % TK_DIRECTIONS);
    }
    assert_memory_equal(&own->at, &corner, sizeof corner);
}

TEST(five_rounds_a_press_each_200_ms_apart_and_1800_ms_to_reload) {
    begin_play();
    hold(TK_FIRE, 0, 100);
    assert_int_equal(own->rounds, 4);
    assert_int_equal(read_out(0).digits[3], 0x66);
    hold(0, 0, 1);
    for (int rounds = 3; rounds > 0; rounds--) {
        press(TK_FIRE, 0);
        hold(TK_FIRE, 0, 9);
        hold(0, 0, 1);
        assert_int_equal(own->rounds, rounds);
    }
    hold(TK_FIRE, 0, 108);
    assert_int_equal(own->rounds, 0);
    assert_int_equal(read_out(0).digits[0], 0x40);
    hold(TK_FIRE, 0, 1);
    assert_int_equal(own->rounds, 5);
}

TEST(a_bullet_keeps_its_course_and_speed_when_its_tank_turns) {
    begin_play();
    place(own, 10, 144, UP);
    hold(TK_FIRE, 0, 1);
    tk_point from = own->bullets[4].at;
    for (int i = 0; i < 30; i++) {
        press(TK_TURN_RIGHT | TK_FORWARD, 0);
    }
    assert_int_equal(own->bullets[4].at.x, from.x);
    assert_int_equal((from.y - own->bullets[4].at.y) / PX, 115);
}

TEST(walls_stop_bullets_and_tanks_and_tanks_stop_tanks) {
    begin_play();
    press(TK_FIRE, TK_FIRE);
    hold(TK_FORWARD, TK_FORWARD, 200);
    assert_int_equal(own->health + other->health, 2 * TK_HEALTH);
    assert_int_equal(own->at.y - TK_TANK_REACH, 90 * PX);
    face_each_other();
    hold(TK_FORWARD, TK_FORWARD, 100);
    assert_in_range(own->at.y - other->at.y, TK_TANK_PX * PX, (TK_TANK_PX + 2) * PX - 1);
}

TEST(two_hits_at_once_count_as_two) {
    face_each_other();
    own->bullets[0] = (tk_bullet){tk_along(other->at, DOWN, 8 * PX), UP, true};
    own->bullets[1] = (tk_bullet){tk_along(other->at, RIGHT, 8 * PX), LEFT, true};
    hold(0, 0, 1);
    assert_int_equal(other->health, TK_HEALTH - 2);
    assert_int_equal(read_out(1).leds, 0x1F << 9);
}

TEST(bullets_pass_each_other_and_a_double_kill_is_a_draw) {
    face_each_other();
    own->health = other->health = 1;
    press(TK_FIRE, TK_FIRE);
    hold(0, 0, 200);
    assert_int_equal(match.phase, TK_RESULT);
    for (int seat = 0; seat < 2; seat++) {
        assert_int_equal(match.players[seat].events[TK_EVENT_DREW], 1);
        assert_int_equal(match.players[seat].events[TK_EVENT_LOST], 0);
        assert_memory_equal(read_out(seat).digits, "\0\x78\x06\x79", 4);
    }
}

TEST(the_winner_reads_yay_and_a_rematch_starts_afresh) {
    face_each_other();
    while (match.phase != TK_RESULT) {
        press(TK_FIRE, 0);
    }
    assert_int_equal(match.players[0].events[TK_EVENT_SHOT], TK_HEALTH + 1);
    assert_memory_equal(read_out(0).digits, "\0\x6E\x77\x6E", 4);
    assert_memory_equal(read_out(1).digits, "\x38\x3F\x6D\x79", 4);
    press(TK_READY, TK_READY);
    assert_int_equal(match.phase, TK_COUNTDOWN);
    assert_int_equal(other->health, TK_HEALTH);
    assert_int_equal(match.players[0].wins, 1);
}

TEST(under_any_controls_the_seats_are_alike_and_nothing_overlaps) {
    ag_random random = 1;
    for (int round = 0; round < 30; round++) {
        tk_match swapped;
        uint32_t controls[2] = {0};
        begin_play();
        match.map = round % TK_MAPS;
        swapped = match;
        for (int tick = 0; tick < 2000; tick++) {
            controls[tick & 1] ^=
                ag_random_below(&random, 6) ? 0 : 1 << ag_random_below(&random, 9);
            hold(controls[0], controls[1], 1);
            tk_match_step(&swapped, (const uint32_t[]){controls[1], controls[0]});
            assert_int_equal(own->at.x + swapped.tanks[1].at.x, TK_ARENA_WIDTH_PX * PX);
            assert_int_equal(own->at.y + swapped.tanks[1].at.y, TK_ARENA_HEIGHT_PX * PX);
            assert_int_equal(own->health, swapped.tanks[1].health);
            assert_false(tk_meets_wall(&tk_maps[match.map], own->at, TK_TANK_REACH));
            assert_false(tk_are_within(own->at, other->at, 2 * TK_TANK_REACH));
        }
    }
}

/* Seat 1 stands still if it has no skill. Returns how many of ten matches seat 0 wins. */
static int wins_of(tk_skill first, tk_skill second, int map) {
    static tk_pilot pilots[2];
    int wins = 0;
    for (int seed = 0; seed < 10; seed++) {
        begin_play();
        match.map = map;
        tk_pilot_start(&pilots[0], first, seed);
        tk_pilot_start(&pilots[1], second, seed + 100);
        while (match.phase != TK_RESULT) {
            uint32_t theirs = second == TK_SKILLS ? 0 : tk_pilot_drive(&pilots[1], &match, 1);
            hold(tk_pilot_drive(&pilots[0], &match, 0), theirs, 1);
            assert_true(match.phase_ticks < 90 * 60);
        }
        wins += match.players[0].wins;
    }
    return wins;
}

TEST(the_computer_finds_its_way_on_every_map_and_skill_tells) {
    for (int map = 0; map < TK_MAPS; map++) {
        assert_int_equal(wins_of(TK_EASY, TK_SKILLS, map), 10);
        assert_in_range(wins_of(TK_FAIR, TK_EASY, map), 8, 10);
        assert_in_range(wins_of(TK_HARD, TK_FAIR, map), 7, 10);
    }
}

TEST(each_seat_sees_the_same_start_with_its_own_tank_blue) {
    static _Alignas(4) ag_colour pixels[2][TK_VIEW_ROWS][TK_COLUMNS];
    static tk_show show;
    begin_play();
    tk_show_start(&show);
    hold(TK_FIRE, TK_FIRE, 10);
    for (int tick = 0; tick < 20; tick++) {
        tk_show_step(&show, &match);
    }
    for (int seat = 0; seat < 2; seat++) {
        tk_paint((tk_picture){pixels[seat][0], TK_VIEW_ROWS},
                 &(tk_sight){&match, &show, seat, AG_LINK_PLAYING, "BTNC"});
    }
    assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
    assert_int_equal(pixels[0][48][48], TK_RED);
    assert_int_equal(pixels[0][48][45], tk_tank_inks[0][1]);
    assert_int_equal(pixels[0][25][48], TK_GREEN);
    assert_int_equal(pixels[0][60][48], TK_GREY);
    assert_int_equal(pixels[0][25][20], TK_BROWN);
}

RUN_TESTS(CASE(play_waits_for_both_and_then_three_seconds), CASE(choosing_a_map_takes_back_ready),
          CASE(driving_is_relative_and_diagonals_are_no_faster),
          CASE(a_wall_beside_the_tank_does_not_block_turning),
          CASE(five_rounds_a_press_each_200_ms_apart_and_1800_ms_to_reload),
          CASE(a_bullet_keeps_its_course_and_speed_when_its_tank_turns),
          CASE(walls_stop_bullets_and_tanks_and_tanks_stop_tanks),
          CASE(two_hits_at_once_count_as_two),
          CASE(bullets_pass_each_other_and_a_double_kill_is_a_draw),
          CASE(the_winner_reads_yay_and_a_rematch_starts_afresh),
          CASE(under_any_controls_the_seats_are_alike_and_nothing_overlaps),
          CASE(the_computer_finds_its_way_on_every_map_and_skill_tells),
          CASE(each_seat_sees_the_same_start_with_its_own_tank_blue))
