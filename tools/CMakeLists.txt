# Each commands/NAME.c defines NAME_command, and each run_options/NAME.c defines NAME_run_option.
# A folder here or under assets/ adds what they need to the property AFTERGLOW_TOOL_LIBRARIES.
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER lists EXCLUDE REGEX "/assets/CMakeLists.txt$")
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

# Appends to `registry` a NULL-ended array of the given symbols' addresses.
macro(register type array)
  set(addresses "")
  foreach(symbol ${ARGN})
    string(APPEND registry "extern const ${type} ${symbol};\n")
    string(APPEND addresses "&${symbol}, ")
  endforeach()
  string(APPEND registry "const ${type} *const ${array}[] = {${addresses}NULL};\n")
endmacro()

set(registry "#include \"tool.h\"\n")
foreach(kind command run_option)
  file(GLOB files CONFIGURE_DEPENDS ${kind}s/*.c)
  list(APPEND parts ${files})
  list(TRANSFORM files REPLACE "^.*/([^/]*)\\.c$" "\\1_${kind}")
  register(tool_${kind} tool_${kind}s ${files})
endforeach()
get_property(symbols GLOBAL PROPERTY AFTERGLOW_GAME_SYMBOLS)
register(ag_game tool_games ${symbols})
file(CONFIGURE OUTPUT registry.c CONTENT "${registry}")

get_property(games GLOBAL PROPERTY AFTERGLOW_GAMES)
get_property(libraries GLOBAL PROPERTY AFTERGLOW_TOOL_LIBRARIES)
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(afterglow ${sources} ${parts} ${CMAKE_CURRENT_BINARY_DIR}/registry.c)
target_include_directories(afterglow PRIVATE .)
target_compile_definitions(afterglow PRIVATE AFTERGLOW_VERSION="${PROJECT_VERSION}")
target_link_libraries(afterglow PRIVATE ${libraries} ${games} afterglow_desktop PkgConfig::CJSON)
