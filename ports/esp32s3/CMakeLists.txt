# The firmware, as an ESP-IDF project. -DAFTERGLOW_BOARD=NAME picks a board from core/boards.c.
cmake_minimum_required(VERSION 3.20)
set(COMPONENTS main)
# PlatformIO adds this component to its copy of ESP-IDF, and learns the compiler's options from it.
if(EXISTS $ENV{IDF_PATH}/components/__pio_env)
  list(APPEND COMPONENTS __pio_env)
endif()
set(AFTERGLOW_BOARD amoled216 CACHE STRING "A board in core/boards.c")
include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(afterglow)
