/* Brings the panel from one scene to the next by sending only what differs. Every pixel that is
 * sent is finished, with its sprites and labels, so nothing is ever erased and nothing flickers. */
#ifndef NANO_PAINTER_H
#define NANO_PAINTER_H

#include "sewer/view/scene.h"

/* The caller fills it, and then calls painter_show. */
extern sw_scene painter_scene;

void painter_init(void);
void painter_show(const sw_level *level);

#endif
