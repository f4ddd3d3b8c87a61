add_subdirectory(rig)
afterglow_tests()
