# Readers and bakers of assets. The games' own tables come from these, so they link no game.
add_library(afterglow_canopy_file STATIC canopy_file.c canopy_source.c png_image.c)
target_include_directories(afterglow_canopy_file PUBLIC .. ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(afterglow_canopy_file PUBLIC afterglow_files)

add_executable(bake-canopies bake_canopies.c ${PROJECT_SOURCE_DIR}/games/phantom/content/words.c)
target_link_libraries(bake-canopies PRIVATE afterglow_canopy_file)

afterglow_add_folders(.)
set_property(GLOBAL APPEND PROPERTY AFTERGLOW_TOOL_LIBRARIES afterglow_canopy_file)
