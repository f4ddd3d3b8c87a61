# The firmware, as an ESP-IDF project. -DAFTERGLOW_BOARD=NAME picks a board from core/boards.c.
cmake_minimum_required(VERSION 3.20)
set(COMPONENTS main)
set(AFTERGLOW_BOARD amoled216 CACHE STRING "A board in core/boards.c")
include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(afterglow)
