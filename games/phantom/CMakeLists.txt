# The folder is a dependency too, so that adding or removing a drawing is noticed.
set(folder ${PROJECT_SOURCE_DIR}/assets/canopy)
file(GLOB drawings CONFIGURE_DEPENDS ${folder}/*)
add_custom_command(OUTPUT ${AFTERGLOW_BAKED}/phantom_canopies.c
                   COMMAND bake-canopies ${folder} ${AFTERGLOW_BAKED}/phantom_canopies.c
                   DEPENDS bake-canopies ${folder} ${drawings} VERBATIM)
afterglow_game(phantom ph_game ${AFTERGLOW_BAKED}/phantom_canopies.c)
