cmake_minimum_required(VERSION 3.20)
project(st7789 C)

find_package(afterglow REQUIRED)
add_library(st7789_port port.c)
target_include_directories(st7789_port PUBLIC .)
target_link_libraries(st7789_port PUBLIC afterglow::engine)

# BOARD is a C file with main and the functions of board.h.
if(BOARD)
  add_executable(firmware ${BOARD} ../bricks/bricks.c)
  target_link_libraries(firmware PRIVATE st7789_port)
endif()
