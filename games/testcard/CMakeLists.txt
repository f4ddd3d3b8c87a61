afterglow_game(testcard "tc_game;tc_square_game")
