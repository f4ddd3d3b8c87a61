afterglow_game(tanks tk_game)
