# Tells the ESP32-S3 project (ports/esp32s3) which games there are, and what they are made of.
get_property(games GLOBAL PROPERTY AFTERGLOW_GAMES)
get_property(symbols GLOBAL PROPERTY AFTERGLOW_GAME_SYMBOLS)
_afterglow_array(list ag_game fw_games ${symbols})
set(sources ${AFTERGLOW_BAKED}/firmware_games.c)
file(CONFIGURE OUTPUT ${sources} CONTENT "#include <afterglow/game.h>\n${list}")
foreach(game IN LISTS games)
  list(APPEND sources $<TARGET_PROPERTY:${game},SOURCES>)
endforeach()
file(GENERATE OUTPUT ${AFTERGLOW_BAKED}/firmware.cmake
     CONTENT "set(AFTERGLOW_GAME_SOURCES [=[${sources}]=])\n")
