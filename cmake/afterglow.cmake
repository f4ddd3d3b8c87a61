# Flags that every part shares, and the functions that the parts register through.
add_compile_options(-fno-math-errno -Wall -Wextra -Wconversion)
if(MINGW)
  add_compile_options(-Wno-format) # it would check against Microsoft's printf, which is not used
endif()
if(AFTERGLOW_STRICT)
  add_compile_options(-Werror)
endif()
if(AFTERGLOW_SANITIZE)
  add_compile_options(-g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# Tables that the build bakes from assets/, as C. Builds for other processors read them too.
set(AFTERGLOW_BAKED ${PROJECT_BINARY_DIR}/baked)
file(MAKE_DIRECTORY ${AFTERGLOW_BAKED})

# Adds every folder under `parent` that has a CMakeLists.txt.
function(afterglow_add_folders parent)
  cmake_path(ABSOLUTE_PATH parent NORMALIZE)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Makes the library `name` of this folder's C files and any more that are given, and puts its
# ag_game, `symbol`, in the afterglow program.
function(afterglow_game name symbol)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  add_library(${name} STATIC ${sources} ${ARGN})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
  target_link_libraries(${name} PUBLIC afterglow::engine)
  set_property(GLOBAL APPEND PROPERTY AFTERGLOW_GAMES ${name})
  set_property(GLOBAL APPEND PROPERTY AFTERGLOW_GAME_SYMBOLS ${symbol})
endfunction()
