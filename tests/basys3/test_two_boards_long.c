#include "match.h"

TEST(each_wins_in_turn_on_clocks_one_per_cent_apart_through_heavy_noise) {
    duel d = duel_begin(5000, 40 * MS);
    d.spikes_per_s = 600;
    for (int winner = 0; winner < 2; winner++) {
        get_ready(&d);
        d.players[winner]->piloted = true;
        play(&d, 4 * SECOND);
        pull_cable(&d, 3 * SECOND);
        assert_int_equal(play_to_result(&d, 90), winner);
    }
    duel_end(&d);
}

TEST(twins_that_start_in_the_same_instant_meet_at_the_first_press) {
    duel d = duel_begin(0, 0);
    play(&d, 300 * MS);
    d.players[0]->controls = TK_FORWARD;
    PLAY_UNTIL(&d, 1, both_are(&d, AG_LINK_PLAYING));
    assert_int_not_equal(d.players[0]->twin.link.seat, d.players[1]->twin.link.seat);
    duel_end(&d);
}

TEST(they_meet_again_after_one_has_gone_off_to_play_the_computer) {
    duel d = duel_begin(100, 30 * MS);
    get_ready(&d);
    d.players[0]->piloted = d.players[1]->piloted = true;
    play(&d, 4 * SECOND);
    d.players[1]->switches = SWITCH_COMPUTER;
    play(&d, 5 * SECOND);
    assert_int_equal(d.players[0]->twin.link.status, AG_LINK_SILENT);
    assert_int_equal(d.players[1]->twin.match.phase, TK_PLAY);
    d.players[1]->switches = 0;
    d.players[0]->piloted = d.players[1]->piloted = false;
    PLAY_UNTIL(&d, 16, both_are(&d, AG_LINK_PLAYING));
    get_ready(&d);
    duel_end(&d);
}

RUN_TESTS(CASE(each_wins_in_turn_on_clocks_one_per_cent_apart_through_heavy_noise),
          CASE(twins_that_start_in_the_same_instant_meet_at_the_first_press),
          CASE(they_meet_again_after_one_has_gone_off_to_play_the_computer))
