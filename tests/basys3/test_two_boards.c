#include "match.h"

TEST(they_play_to_yay_and_lose_and_a_rematch_through_noise_and_a_pulled_cable) {
    duel d = duel_begin(2000, 7 * MS);
    d.spikes_per_s = 200;
    get_ready(&d);
    d.players[0]->piloted = true;
    play(&d, 3500 * MS);
    pull_cable(&d, 700 * MS);
    assert_int_equal(play_to_result(&d, 30), 0);
    assert_true(d.players[1]->deepest_rollback_ticks >= AG_LINK_ROLLBACK_TICKS - 2);
    get_ready(&d);
    duel_end(&d);
}

RUN_TESTS(CASE(they_play_to_yay_and_lose_and_a_rematch_through_noise_and_a_pulled_cable))
