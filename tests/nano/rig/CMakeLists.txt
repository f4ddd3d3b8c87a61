# The tests and the benchmark both run the firmware in this.
if(NOT TARGET nano-rig)
  pkg_check_modules(SIMAVR REQUIRED IMPORTED_TARGET GLOBAL simavr libelf)
  add_executable(nano-rig at24c128.c board.c judge.c monkey.c rig.c st7735.c usb_serial.c)
  target_include_directories(nano-rig PRIVATE ${PROJECT_SOURCE_DIR}/ports)
  target_compile_options(nano-rig PRIVATE -Wno-conversion -Wno-unused-parameter)
  target_link_libraries(nano-rig PRIVATE sewer afterglow_desktop PkgConfig::SIMAVR m)
endif()
