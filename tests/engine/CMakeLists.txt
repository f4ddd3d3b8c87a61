afterglow_tests(afterglow::engine phantom)
