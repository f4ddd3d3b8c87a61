set(firmware ${PROJECT_SOURCE_DIR}/ports/esp32s3)
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/drivers/*.c ${firmware}/core/*.c)
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "-Wconversion;-Wunused-parameter")
get_property(games GLOBAL PROPERTY AFTERGLOW_GAMES)
add_library(board_rig STATIC ${sources} ${AFTERGLOW_BAKED}/firmware_games.c i2c_models.c
                             panel_model.c pie.c rig.c owner.c)
target_include_directories(board_rig PUBLIC .. ${PROJECT_SOURCE_DIR}/drivers ${firmware}/core)
target_compile_definitions(board_rig PRIVATE SPANS_PATH="${firmware}/main/spans.S")
target_link_libraries(board_rig PUBLIC ${games} afterglow_desktop PkgConfig::CMOCKA)

add_executable(simulated-board simulated_board.c)
target_link_libraries(simulated-board PRIVATE board_rig)
find_package(Threads REQUIRED)
afterglow_tests(board_rig phantom_test_aids Threads::Threads)
