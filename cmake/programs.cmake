# Makes programs and sites of games. It is installed beside a copy of engine/ and ports/web, so the
# same functions serve this project and those that use it.
set(AFTERGLOW_CLANG clang CACHE STRING "A clang that can compile and link WebAssembly")

# afterglow_program(NAME SYMBOL SOURCE...)
# Makes the program NAME of the ag_game called SYMBOL, with a window, recording and video. Building
# the target NAME-site puts the same game for a browser in the folder NAME-site.
function(afterglow_program name symbol)
  if(NOT TARGET afterglow::player)
    message(FATAL_ERROR "afterglow_program needs the desktop's libraries, and they were left out")
  endif()
  _afterglow_game_list(list ${name} ${symbol})
  add_executable(${name} ${ARGN} ${list})
  target_link_libraries(${name} PRIVATE afterglow::player)
  _afterglow_site(${name}-site ${name})
endfunction()

# Sets `out` to C that defines a NULL-ended array of the given symbols' addresses.
function(_afterglow_array out type array)
  foreach(symbol ${ARGN})
    string(APPEND declarations "extern const ${type} ${symbol};\n")
    string(APPEND addresses "&${symbol}, ")
  endforeach()
  set(${out} "${declarations}const ${type} *const ${array}[] = {${addresses}NULL};\n" PARENT_SCOPE)
endfunction()

# Writes the C file that defines what afterglow/program.h declares, and sets `out` to its path.
function(_afterglow_game_list out name)
  _afterglow_array(games ag_game ag_program_games ${ARGN})
  set(${out} ${CMAKE_CURRENT_BINARY_DIR}/${name}_games.c)
  file(CONFIGURE OUTPUT ${${out}} CONTENT
       "#include <afterglow/program.h>\nconst char ag_program_name[] = \"${name}\";\n${games}")
  set(${out} ${${out}} PARENT_SCOPE)
endfunction()

# Makes the target `site`, which builds a folder of that name from the given targets' C files.
function(_afterglow_site site)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH home)
  set(folder ${PROJECT_BINARY_DIR}/${site})
  set(work ${CMAKE_CURRENT_BINARY_DIR}/${site}.objects)
  file(GLOB_RECURSE own CONFIGURE_DEPENDS ${home}/engine/*.c ${home}/ports/web/module/*.c)
  set(objects "")
  _afterglow_compile_for_web(${home} "" ${own})
  foreach(target ${ARGN})
    get_target_property(sources ${target} SOURCES)
    get_target_property(base ${target} SOURCE_DIR)
    list(FILTER sources INCLUDE REGEX "\\.c$")
    # The system's own headers would hide clang's, which are all that there is here.
    set(includes "$<FILTER:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,EXCLUDE,^/usr/include$>")
    set(defines "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
    _afterglow_compile_for_web(${base}
      "$<$<BOOL:${includes}>:-I$<JOIN:${includes},$<SEMICOLON>-I>>;$<$<BOOL:${defines}>:-D$<JOIN:${defines},$<SEMICOLON>-D>>"
      ${sources})
  endforeach()

  file(GLOB pages CONFIGURE_DEPENDS ${home}/ports/web/site/*)
  add_custom_command(OUTPUT ${folder}/afterglow.wasm
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${CMAKE_COMMAND} -E copy ${pages} ${folder}
    COMMAND ${AFTERGLOW_CLANG} --target=wasm32 -nostdlib ${objects} -o ${folder}/afterglow.wasm
            -Wl,--no-entry,--export-dynamic,--strip-all,--stack-first,-z,stack-size=524288
    DEPENDS ${objects} ${pages} COMMENT "Linking ${site}" VERBATIM)
  add_custom_target(${site} DEPENDS ${folder}/afterglow.wasm)
  add_dependencies(${site} ${ARGN}) # which bake any tables
endfunction()

# Appends to the caller's `objects`, which lie in its `work`.
function(_afterglow_compile_for_web base options)
  set(warnings -Wall -Wextra -Wconversion -Werror)
  if(NOT AFTERGLOW_STRICT)
    set(warnings "")
  endif()
  file(MAKE_DIRECTORY ${work})
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${base} NORMALIZE)
    cmake_path(GET source FILENAME name)
    string(MD5 unique ${source})
    string(SUBSTRING ${unique} 0 6 unique)
    set(object ${work}/${name}.${unique}.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${AFTERGLOW_CLANG} --target=wasm32 -std=c11 -O2 -msimd128 -mbulk-memory
              -mnontrapping-fptoint -msign-ext -ffreestanding -ffp-contract=off -fno-math-errno
              -fvisibility=hidden ${warnings} -I${home}/engine/include ${options}
              -MMD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source} DEPFILE ${object}.d COMMENT "Building ${name} for the browser"
      VERBATIM COMMAND_EXPAND_LISTS)
    list(APPEND objects ${object})
  endforeach()
  set(objects ${objects} PARENT_SCOPE)
endfunction()
