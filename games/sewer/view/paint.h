/* Paints a scene into the engine's bands, at a whole zoom. */
#ifndef SEWER_PAINT_H
#define SEWER_PAINT_H

#include "afterglow/paint.h"
#include "scene.h"

typedef struct {
    sw_scene scene;
    sw_level level;
    sw_pack pack;
    int zoom;
    uint32_t ink_pairs[2 * SW_COLOURS]; /* two pixels each: the tiles', then the sprites' */
} sw_picture;

void sw_draw_picture(ag_list *list, const sw_game *game, sw_pack pack, uint8_t screen_px);
ag_colour sw_ink(int ink);

#endif
