# The simulated board, for the tests and the benchmark.
find_package(verilator REQUIRED)
# A match is hundreds of millions of cycles, so this folder alone goes without the sanitizers.
add_compile_options(-fno-sanitize=all -g0)
set(rtl ${PROJECT_SOURCE_DIR}/ports/basys3/rtl)

add_library(basys3_verilated STATIC fpga.cpp)
set_target_properties(basys3_verilated PROPERTIES COMPILE_OPTIONS -w EXPORT_COMPILE_COMMANDS OFF)
verilate(basys3_verilated SOURCES ${rtl}/system.v INCLUDE_DIRS ${rtl} OPT_FAST -O2 OPT_SLOW -O0
         OPT_GLOBAL -O1 VERILATOR_ARGS -O3 --x-assign fast --default-language 1364-2005)
set_source_files_properties(fpga.cpp PROPERTIES COMPILE_OPTIONS -O2)

add_library(basys3_models STATIC basys3.c duel.c oled.c player.c ps2_mouse.c serial_port.c)
target_include_directories(basys3_models PUBLIC .. ${PROJECT_SOURCE_DIR}/ports/basys3)
target_link_libraries(basys3_models PUBLIC tanks PRIVATE basys3_verilated)

# The simulation reads build/basys3/firmware.hex, the image that goes into the bitstream.
add_custom_target(basys3_firmware
  COMMAND make -s -C ${PROJECT_SOURCE_DIR}/ports/basys3 AFTERGLOW_STRICT=${AFTERGLOW_STRICT})
add_dependencies(basys3_models basys3_firmware)
set_source_files_properties(basys3.c PROPERTIES
  COMPILE_DEFINITIONS FIRMWARE_FOLDER="${PROJECT_SOURCE_DIR}/build/basys3")
