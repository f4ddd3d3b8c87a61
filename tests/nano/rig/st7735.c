#include "st7735.h"

#define SETTLE_S 0.120

enum { MY = 0x80, MX = 0x40, MV = 0x20, BGR = 0x08, RGB565 = 5, RGB666 = 6 };

static int columns_of(const st7735 *panel) { return panel->lines == 162 ? 132 : 128; }

static void forbid(st7735 *panel, bool done, const char *what) {
    panel->fault = done && !panel->fault ? what : panel->fault;
}

void st7735_reset(st7735 *panel, double now_s) {
    panel->ready_s = now_s + SETTLE_S;
    panel->awake = panel->lit = false;
    panel->command = panel->orientation = 0;
    panel->depth = RGB666;
    panel->scroll_start = -1;
    for (int i = 0; i < ST7735_MOST_LINES * ST7735_MOST_COLUMNS; i++) {
        panel->memory[i / ST7735_MOST_COLUMNS][i % ST7735_MOST_COLUMNS] = i * 40503U >> 3;
    }
}

static void store(st7735 *panel, uint16_t colour) {
    int x = panel->orientation & MV ? panel->row : panel->column;
    int y = panel->orientation & MV ? panel->column : panel->row;
    x = panel->orientation & MX ? columns_of(panel) - 1 - x : x;
    y = panel->orientation & MY ? panel->lines - 1 - y : y;
    if (!(panel->orientation & BGR) != !panel->bgr) {
        colour = colour << 11 | (colour & 0x07E0) | colour >> 11;
    }
    if (x >= 0 && x < columns_of(panel) && y >= 0 && y < panel->lines) {
        panel->overdrawn_px += panel->frame && panel->written_in[y][x] == panel->frame &&
                               panel->memory[y][x] != colour;
        panel->written_in[y][x] = panel->frame;
        panel->memory[y][x] = colour;
    }
    if (panel->column++ == panel->last_column) {
        panel->column = panel->first_column;
        panel->row = panel->row == panel->last_row ? panel->first_row : panel->row + 1;
    }
}

static void begin(st7735 *panel, uint8_t command, double now_s) {
    panel->command = command;
    panel->taken = 0;
    switch (command) {
    case 0x11:
        panel->awake = true;
        panel->ready_s = now_s + SETTLE_S;
        break;
    case 0x12:
    case 0x13:
        panel->scroll_start = -1;
        break;
    case 0x28:
    case 0x29:
        panel->lit = command & 1;
        break;
    case 0x2C:
        panel->column = panel->first_column;
        panel->row = panel->first_row;
        forbid(panel, panel->depth != RGB565, "pixels in a depth that is not modelled");
        forbid(panel,
               panel->first_column > panel->last_column || panel->first_row > panel->last_row,
               "a window that ends before it starts");
        break;
    default:
        break;
    }
}

static int word(const st7735 *panel, int number) {
    return panel->parameters[2 * number] << 8 | panel->parameters[2 * number + 1];
}

void st7735_take(st7735 *panel, bool is_data, uint8_t byte, double now_s) {
    panel->bytes++;
    forbid(panel, panel->ready_s == 0 || now_s < panel->ready_s, "a byte before the panel settled");
    if (!is_data) {
        begin(panel, byte, now_s);
        return;
    }
    panel->parameters[panel->taken++ % sizeof panel->parameters] = byte;
    switch (panel->command << 8 | panel->taken) {
    case 0x2A04:
        panel->first_column = word(panel, 0);
        panel->last_column = word(panel, 1);
        break;
    case 0x2B04:
        panel->first_row = word(panel, 0);
        panel->last_row = word(panel, 1);
        break;
    case 0x2C02:
        store(panel, word(panel, 0));
        panel->taken = 0;
        break;
    case 0x3306:
        panel->fixed_lines = word(panel, 0);
        panel->scrolling_lines = word(panel, 1);
        forbid(panel, word(panel, 0) + word(panel, 1) + word(panel, 2) != panel->lines,
               "scroll areas that do not add up to the memory's lines");
        break;
    case 0x3601:
        panel->orientation = byte;
        break;
    case 0x3702:
        panel->scroll_start = word(panel, 0);
        forbid(panel,
               word(panel, 0) < panel->fixed_lines ||
                   word(panel, 0) >= panel->fixed_lines + panel->scrolling_lines,
               "a scroll start outside the scrolling area");
        break;
    case 0x3A01:
        panel->depth = byte & 7;
        break;
    default:
        break;
    }
}

void st7735_look(const st7735 *panel, uint16_t *pixels) {
    for (int x = 0; x < panel->width_px; x++) {
        int line = x + panel->row_offset;
        int within = line - panel->fixed_lines;
        if (panel->scroll_start >= panel->fixed_lines && within >= 0 &&
            within < panel->scrolling_lines) {
            line = panel->fixed_lines +
                   (panel->scroll_start - panel->fixed_lines + within) % panel->scrolling_lines;
        }
        const uint16_t *bottom = panel->memory[line] + panel->column_offset;
        for (int y = 0; y < GLASS_HEIGHT_PX; y++) {
            pixels[y * panel->width_px + x] =
                panel->awake && panel->lit ? bottom[GLASS_HEIGHT_PX - 1 - y] : UINT16_MAX;
        }
    }
}
