#include "check.h"
#include "phantom/phantom.h"
#include "tanks/tanks.h"
#include "two_players.h"

TEST(thousands_of_tank_matches_end_equal) { play_in_all_weathers(&tk_game, 1000, 5000); }
TEST(thousands_of_phantom_duels_end_equal) { play_in_all_weathers(&ph_game, 1000, 2000); }

RUN_TESTS(CASE(thousands_of_tank_matches_end_equal), CASE(thousands_of_phantom_duels_end_equal))
