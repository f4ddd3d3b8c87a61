/* The ST7735, on its side. It scrolls only along its memory's lines, so each line is a column of
 * the picture: the status strip's are fixed, and the rest are a ring that the view slides round.
 *
 * The build defines PANEL_WIDTH_PX (160 or 128), PANEL_LINES (of memory: 160 or 162),
 * PANEL_COLUMN_OFFSET, PANEL_ROW_OFFSET and PANEL_BGR. */
#ifndef NANO_PANEL_H
#define NANO_PANEL_H

#include "sewer/view/scene.h"

enum { PANEL_RING_PX = SW_WIDEST_VIEW_PX };

/* It stays dark until panel_light, so that what its memory woke up with is never seen. */
void panel_init(void);
void panel_light(void);
/* The line of the ring that is shown next to the strip. */
void panel_scroll(uint8_t ring_line);
/* Pixels go down from `top_px` to just above `bottom_px`, and on in the next line. */
void panel_open(uint8_t line, uint8_t top_px, uint8_t bottom_px);
void panel_send(const uint8_t *inks, uint8_t count);
void panel_set_ink(uint8_t ink, uint8_t red, uint8_t green, uint8_t blue);

#endif
