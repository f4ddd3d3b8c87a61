add_library(phantom_test_aids STATIC player.c ${PROJECT_SOURCE_DIR}/bench/phantom/balance.c)
target_include_directories(phantom_test_aids PUBLIC ${PROJECT_SOURCE_DIR}/bench/phantom ..)
target_link_libraries(phantom_test_aids PUBLIC phantom PkgConfig::CMOCKA)
afterglow_tests(phantom_test_aids)
