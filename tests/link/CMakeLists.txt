add_library(link_testing STATIC bad_wire.c two_players.c)
target_link_libraries(link_testing PUBLIC tanks phantom PkgConfig::CMOCKA)
target_include_directories(link_testing PUBLIC ..)
afterglow_tests(link_testing)
