file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(afterglow_engine STATIC ${sources})
add_library(afterglow::engine ALIAS afterglow_engine)
target_include_directories(afterglow_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
# A fused multiply-add would give other bits on the processors that have one.
target_compile_options(afterglow_engine PUBLIC -ffp-contract=off)
if(NOT CMAKE_BUILD_TYPE)
  target_compile_options(afterglow_engine PRIVATE -O2) # inside a project that asked for nothing
endif()
target_link_libraries(afterglow_engine PUBLIC m) # for sqrtf, where an unoptimised build calls it
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(graphics/kernels_avx2.c PROPERTIES COMPILE_OPTIONS -mavx2)
endif()
