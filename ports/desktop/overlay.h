/* What the port draws over a game, on a grid of 48 columns. Rows are counted from the top, or from
 * the bottom if negative. */
#ifndef DESKTOP_OVERLAY_H
#define DESKTOP_OVERLAY_H

#include "screen.h"

#define DK_BRIGHT AG_RGB(255, 190, 70)
#define DK_DIM AG_RGB(170, 120, 40)

enum { DK_COLUMNS = 48 };

int dk_overlay_rows(const dk_screen *screen);
/* In pixels. */
ag_rect dk_overlay_cells(const dk_screen *screen, int column, int row, int columns, int rows);
/* Whether a pointer's place, in shares of the picture's width, is inside. */
bool dk_overlay_holds(const dk_screen *screen, ag_rect area, ag_vec2 at);

void dk_overlay_shade(dk_screen *screen, ag_rect area);
void dk_overlay_text(dk_screen *screen, int column, int row, const char *text, ag_colour ink);
/* Text on a shaded strip, wrapped onto as many rows as it needs. */
void dk_overlay_note(dk_screen *screen, int row, const char *text);
void dk_overlay_button(dk_screen *screen, ag_rect area, const char *text, bool chosen);
void dk_overlay_bar(dk_screen *screen, ag_rect area, float share);

#endif
