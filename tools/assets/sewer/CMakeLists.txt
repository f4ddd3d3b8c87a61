pkg_check_modules(TILED_NEEDS REQUIRED IMPORTED_TARGET GLOBAL expat libcjson libzstd zlib)

# It calls on Sewer's content/, which a program supplies: the game itself is made of what it bakes.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/bake_sewer\\.c$")
add_library(afterglow_levels STATIC ${sources})
target_include_directories(afterglow_levels PUBLIC ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(afterglow_levels
                      PUBLIC afterglow_canopy_file PkgConfig::TILED_NEEDS PkgConfig::SDL2 m)

set(content ${PROJECT_SOURCE_DIR}/games/sewer/content)
add_executable(bake-sewer bake_sewer.c ${content}/art.c ${content}/pack.c ${content}/pack_memory.c)
target_link_libraries(bake-sewer PRIVATE afterglow_levels)

set_property(GLOBAL APPEND PROPERTY AFTERGLOW_TOOL_LIBRARIES afterglow_levels)
