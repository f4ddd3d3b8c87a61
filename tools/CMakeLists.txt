# Each commands/NAME.c defines NAME_command, and each run_options/NAME.c defines NAME_run_option.
# A folder here or under assets/ adds what they need to the property AFTERGLOW_TOOL_LIBRARIES.
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)

# Writes `name`.c, which lists the commands and the options of `run` among the given files.
function(write_registry name)
  set(registry "#include \"tool.h\"\n")
  foreach(kind command run_option)
    set(files ${ARGN})
    list(FILTER files INCLUDE REGEX "^${kind}s/")
    list(TRANSFORM files REPLACE "^.*/(.*)\\.c$" "\\1_${kind}")
    _afterglow_array(array tool_${kind} tool_${kind}s ${files})
    string(APPEND registry "${array}")
  endforeach()
  file(CONFIGURE OUTPUT ${name}.c CONTENT "${registry}")
endfunction()

# afterglow::player is `main` with the commands that suit any game.
set(for_any_game commands/cost.c commands/hash.c commands/render.c commands/replay.c commands/run.c
                 commands/verify.c)
file(GLOB shared CONFIGURE_DEPENDS *.c)
set(firmware ${PROJECT_SOURCE_DIR}/ports/esp32s3/core)
add_library(afterglow_tool OBJECT ${shared} ${for_any_game} ${firmware}/protocol.c
                                  ${firmware}/packed_glow.c)
target_include_directories(afterglow_tool PUBLIC .)
target_compile_definitions(afterglow_tool PRIVATE AFTERGLOW_VERSION="${PROJECT_VERSION}")
target_link_libraries(afterglow_tool PUBLIC afterglow_desktop PkgConfig::CJSON)

write_registry(player_registry ${for_any_game})
add_library(afterglow_player STATIC player_registry.c)
add_library(afterglow::player ALIAS afterglow_player)
target_link_libraries(afterglow_player PUBLIC afterglow::engine
                      PRIVATE $<BUILD_INTERFACE:afterglow_tool> afterglow_desktop PkgConfig::CJSON)

if(NOT AFTERGLOW_PROGRAM)
  return()
endif()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER lists EXCLUDE REGEX "/assets/CMakeLists.txt$")
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

get_property(games GLOBAL PROPERTY AFTERGLOW_GAMES)
get_property(symbols GLOBAL PROPERTY AFTERGLOW_GAME_SYMBOLS)
get_property(libraries GLOBAL PROPERTY AFTERGLOW_TOOL_LIBRARIES)
file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} commands/*.c run_options/*.c)
write_registry(registry ${parts})
list(REMOVE_ITEM parts ${for_any_game})
_afterglow_game_list(game_list afterglow ${symbols})
add_executable(afterglow ${parts} registry.c ${game_list})
target_link_libraries(afterglow PRIVATE afterglow_tool ${libraries} ${games})

add_library(afterglow_game_list OBJECT EXCLUDE_FROM_ALL ${game_list})
target_link_libraries(afterglow_game_list PRIVATE afterglow::engine)
_afterglow_site(site afterglow_game_list ${games})
