afterglow_tests(testcard)
