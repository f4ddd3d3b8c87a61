/* The deck under the picture, which makes the screen square. It holds the buttons of a touch
 * screen, and on other devices names the controls. */
#ifndef SEWER_DECK_H
#define SEWER_DECK_H

#include "afterglow/input.h"
#include "paint.h"

enum { SW_DECK_MAX_ITEMS = 320 };

void sw_draw_deck(ag_list *list, ag_device device, uint8_t held);
/* The buttons that a finger holds. The picture itself is the pause button. */
uint8_t sw_deck_buttons_at(ag_vec2 share);

#endif
