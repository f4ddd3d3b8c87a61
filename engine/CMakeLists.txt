file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(afterglow_engine STATIC ${sources})
add_library(afterglow::engine ALIAS afterglow_engine)
target_include_directories(afterglow_engine PUBLIC include)
target_link_libraries(afterglow_engine PUBLIC m) # for sqrtf, where an unoptimised build calls it
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(graphics/kernels_avx2.c PROPERTIES COMPILE_OPTIONS -mavx2)
endif()
