pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET GLOBAL libpng)

if(WIN32)
  set(system windows)
  # SDL's flags would rename main, and take away the console.
  set_target_properties(PkgConfig::SDL2 PROPERTIES INTERFACE_COMPILE_OPTIONS -DSDL_MAIN_HANDLED
                                                   INTERFACE_LINK_OPTIONS "")
else()
  set(system posix)
endif()

# Files and errors are apart, because baking needs them and no window.
add_library(afterglow_files STATIC error.c files.c png_file.c system_${system}.c)
target_include_directories(afterglow_files PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/ports>)
target_compile_definitions(afterglow_files PUBLIC _GNU_SOURCE)
target_link_libraries(afterglow_files PUBLIC afterglow::engine PkgConfig::PNG)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/(error|files|png_file|.*_posix|.*_windows)\\.c$")
add_library(afterglow_desktop STATIC ${sources} serial_${system}.c)
target_link_libraries(afterglow_desktop PUBLIC afterglow_files PkgConfig::SDL2 PkgConfig::ENET)
if(WIN32)
  pkg_check_modules(SERIALPORT REQUIRED IMPORTED_TARGET GLOBAL libserialport)
  target_link_libraries(afterglow_desktop PUBLIC PkgConfig::SERIALPORT ws2_32 winmm)
endif()
