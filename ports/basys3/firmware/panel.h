/* The SSD1331 on a Pmod OLEDrgb. */
#ifndef BASYS3_PANEL_H
#define BASYS3_PANEL_H

#include "afterglow/colour.h"

enum { PANEL_WIDTH_PX = 96, PANEL_HEIGHT_PX = 64 };

/* Powers it up, black. It takes 0.15 s. */
void panel_start(void);
/* Queues a frame, waiting for room if need be. `pixels` is aligned to 4 bytes. */
void panel_send(const ag_colour *pixels);

#endif
