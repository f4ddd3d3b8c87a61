find_package(Threads REQUIRED)
add_library(drawing_sheet STATIC sheet.c)
target_link_libraries(drawing_sheet PUBLIC afterglow::engine PkgConfig::CMOCKA Threads::Threads)
target_include_directories(drawing_sheet PUBLIC ..)
afterglow_tests(drawing_sheet)

# The same test of scanlines, with them compiled out. This scan.c takes the place of the engine's.
add_executable(drawing.no_scanlines test_scan.c ${PROJECT_SOURCE_DIR}/engine/graphics/scan.c)
target_compile_definitions(drawing.no_scanlines PRIVATE AG_SCANLINES=0)
target_link_libraries(drawing.no_scanlines PRIVATE drawing_sheet)
add_test(NAME drawing.no_scanlines COMMAND drawing.no_scanlines)
