afterglow_tests()
