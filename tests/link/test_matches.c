#include "check.h"
#include "phantom/phantom.h"
#include "tanks/tanks.h"
#include "two_players.h"

static const ag_game *const games[] = {&tk_game, &ph_game};

TEST(tanks_ends_equal_in_any_weather) { play_in_all_weathers(&tk_game, 0, 400); }

TEST(phantom_ends_equal_in_any_weather) { play_in_all_weathers(&ph_game, 0, 12); }

TEST(rolling_back_on_every_tick_changes_nothing_seen_or_heard) {
    for (int game = 0; game < AG_COUNT(games); game++) {
        two_players *pairs[2];
        for (int always = 0; always < 2; always++) {
            pairs[always] =
                two_players_start(games[game], 3, (weather){.delay_ms = 70}, true, always);
            bad_wire_run_ms(&pairs[always]->wire, 25000);
            two_players_finish(pairs[always]);
        }
        const ag_link *link = pairs[1]->wire.links[0];
        assert_true(link->rollbacks >= link->confirmed_tick);
        for (int side = 0; side < 2; side++) {
            const player *usual = &pairs[0]->players[side];
            assert_int_equal(pairs[1]->players[side].shown_trace, usual->shown_trace);
            assert_memory_equal(pairs[1]->players[side].heard, usual->heard, sizeof usual->heard);
        }
        two_players_free(pairs[0]);
        two_players_free(pairs[1]);
    }
}

RUN_TESTS(CASE(tanks_ends_equal_in_any_weather), CASE(phantom_ends_equal_in_any_weather),
          CASE(rolling_back_on_every_tick_changes_nothing_seen_or_heard))
