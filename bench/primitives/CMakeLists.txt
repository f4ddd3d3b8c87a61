pkg_check_modules(PEERS REQUIRED IMPORTED_TARGET sdl2 pixman-1)
add_executable(primitives main.c work.c with_afterglow.c with_pixman.c with_sdl.c
               ../portable/system_hosted.c)
target_include_directories(primitives PRIVATE ..)
target_link_libraries(primitives PRIVATE afterglow::engine PkgConfig::PEERS)
