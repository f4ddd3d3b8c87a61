# The levels are played in the order of their files' names.
set(folder ${PROJECT_SOURCE_DIR}/assets/sewer)
file(GLOB maps CONFIGURE_DEPENDS ${folder}/levels/*.tmx)
file(GLOB parts CONFIGURE_DEPENDS ${folder}/*.png ${folder}/*.tsx)
add_custom_command(OUTPUT ${AFTERGLOW_BAKED}/sewer_pack.c
                   COMMAND bake-sewer pack ${AFTERGLOW_BAKED}/sewer_pack.c ${maps}
                   DEPENDS bake-sewer ${maps} ${parts} VERBATIM)
add_custom_command(OUTPUT ${AFTERGLOW_BAKED}/sewer_sprites.c
                   COMMAND bake-sewer sprites ${AFTERGLOW_BAKED}/sewer_sprites.c ${folder}/sprites.png
                   DEPENDS bake-sewer ${folder}/sprites.png VERBATIM)
afterglow_game(sewer sw_sewer ${AFTERGLOW_BAKED}/sewer_pack.c ${AFTERGLOW_BAKED}/sewer_sprites.c)
