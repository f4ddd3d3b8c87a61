get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)

if(NOT CMAKE_BUILD_EARLY_EXPANSION)
  # The desktop build bakes the assets and lists the games. It is run here, and not as a build
  # step, because PlatformIO runs no build steps of CMake's.
  if(CMAKE_HOST_WIN32)
    set(play ${root}/play.cmd)
  else()
    set(play ${root}/play)
  endif()
  # It needs the computer's own tools. PlatformIO's Ninja may be too old, and a first
  # configuration leaves the board's compiler in CC.
  cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST path)
  list(FILTER path EXCLUDE REGEX "/tool-(cmake|ninja)")
  cmake_path(CONVERT "${path}" TO_NATIVE_PATH_LIST path)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env --unset=CC --unset=CXX --unset=ASM "PATH=${path}" ${play} build
    COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${root}/assets/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})

  include(${root}/build/baked/firmware.cmake)
  file(GLOB_RECURSE shared CONFIGURE_DEPENDS ${root}/engine/*.c ${root}/drivers/*.c ../core/*.c)
  # PlatformIO names the object of a file outside the project by its last part alone.
  foreach(source IN LISTS shared AFTERGLOW_GAME_SOURCES)
    file(RELATIVE_PATH name ${root} ${source})
    string(REPLACE / _ name ${name})
    file(CONFIGURE OUTPUT ${name} CONTENT "#include \"${source}\"\n" @ONLY)
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${name})
  endforeach()
  file(GLOB own CONFIGURE_DEPENDS *.c)
  if(CONFIG_AFTERGLOW_VECTOR_KERNELS)
    list(APPEND own spans.S)
  endif()
endif()

idf_component_register(
  SRCS ${own} ${sources}
  PRIV_INCLUDE_DIRS ../core ${root}/engine/include ${root}/drivers ${root}/games
  PRIV_REQUIRES esp_codec_dev esp_driver_gpio esp_driver_i2c esp_driver_i2s esp_driver_ledc
                esp_driver_spi esp_driver_uart esp_driver_usb_serial_jtag esp_psram esp_timer
                esp_wifi nvs_flash)

include(${root}/engine/esp-idf.cmake)
afterglow_idf_options(${COMPONENT_LIB})
target_compile_definitions(${COMPONENT_LIB} PRIVATE FW_BOARD=fw_${AFTERGLOW_BOARD})
