/* An ST7735 and its glass, held with the long side across. It knows bytes and time, and not AVRs.
 */
#ifndef RIG_ST7735_H
#define RIG_ST7735_H

#include <stdbool.h>
#include <stdint.h>

enum { GLASS_HEIGHT_PX = 128, ST7735_MOST_LINES = 162, ST7735_MOST_COLUMNS = 132 };

typedef struct {
    int width_px, lines, column_offset, row_offset, bgr; /* how the module was made */

    const char *fault; /* the first thing done that the data sheet forbids or leaves undefined */
    long bytes;
    long overdrawn_px; /* given two different colours within one `frame` */
    uint32_t frame;

    double ready_s;
    bool awake, lit;
    uint8_t command, parameters[16], orientation, depth;
    int taken;
    int first_column, last_column, first_row, last_row, column, row;
    int fixed_lines, scrolling_lines, scroll_start; /* not scrolling while that is -1 */
    uint16_t memory[ST7735_MOST_LINES][ST7735_MOST_COLUMNS];
    uint32_t written_in[ST7735_MOST_LINES][ST7735_MOST_COLUMNS];
} st7735;

void st7735_reset(st7735 *panel, double now_s);
void st7735_take(st7735 *panel, bool is_data, uint8_t byte, double now_s);
/* RGB565, `width_px` across. */
void st7735_look(const st7735 *panel, uint16_t *pixels);

#endif
