#include "pixels.h"

#include "afterglow/maths.h"
#include "afterglow/text.h"

enum { MOST_COLUMNS = 5, SPACE_COLUMNS = 2, LINE_CHARS = 20 };

/* Columns from the left, with the top dot in bit 0. An empty column ends a letter. */
static const uint8_t letters['Z' - '!' + 1][MOST_COLUMNS + 1] = {['!' - '!'] = {23},
                                                                 ['-' - '!'] = {4, 4, 4},
                                                                 ['.' - '!'] = {16},
                                                                 ['/' - '!'] = {24, 4, 3},
                                                                 ['0' - '!'] = {31, 17, 31},
                                                                 ['1' - '!'] = {18, 31, 16},
                                                                 ['2' - '!'] = {29, 21, 23},
                                                                 ['3' - '!'] = {17, 21, 31},
                                                                 ['4' - '!'] = {7, 4, 31},
                                                                 ['5' - '!'] = {23, 21, 29},
                                                                 ['6' - '!'] = {31, 21, 29},
                                                                 ['7' - '!'] = {1, 25, 7},
                                                                 ['8' - '!'] = {31, 21, 31},
                                                                 ['9' - '!'] = {23, 21, 31},
                                                                 [':' - '!'] = {10},
                                                                 ['<' - '!'] = {4, 14, 31},
                                                                 ['>' - '!'] = {31, 14, 4},
                                                                 ['?' - '!'] = {1, 21, 2},
                                                                 ['A' - '!'] = {30, 5, 30},
                                                                 ['B' - '!'] = {31, 21, 10},
                                                                 ['C' - '!'] = {14, 17, 17},
                                                                 ['D' - '!'] = {31, 17, 14},
                                                                 ['E' - '!'] = {31, 21, 17},
                                                                 ['F' - '!'] = {31, 5, 1},
                                                                 ['G' - '!'] = {14, 17, 21, 13},
                                                                 ['H' - '!'] = {31, 4, 31},
                                                                 ['I' - '!'] = {17, 31, 17},
                                                                 ['J' - '!'] = {8, 16, 15},
                                                                 ['K' - '!'] = {31, 4, 10, 17},
                                                                 ['L' - '!'] = {31, 16, 16},
                                                                 ['M' - '!'] = {31, 2, 4, 2, 31},
                                                                 ['N' - '!'] = {31, 2, 4, 31},
                                                                 ['O' - '!'] = {14, 17, 17, 14},
                                                                 ['P' - '!'] = {31, 5, 2},
                                                                 ['Q' - '!'] = {14, 17, 9, 22},
                                                                 ['R' - '!'] = {31, 5, 26},
                                                                 ['S' - '!'] = {18, 21, 9},
                                                                 ['T' - '!'] = {1, 31, 1},
                                                                 ['U' - '!'] = {31, 16, 31},
                                                                 ['V' - '!'] = {15, 16, 15},
                                                                 ['W' - '!'] = {31, 8, 4, 8, 31},
                                                                 ['X' - '!'] = {27, 4, 27},
                                                                 ['Y' - '!'] = {3, 28, 3},
                                                                 ['Z' - '!'] = {25, 21, 19}};

void tk_box(tk_picture picture, int left, int top, int width, int height, ag_colour ink) {
    int right = ag_mini(left + width, TK_COLUMNS);
    int bottom = ag_mini(top + height, picture.rows);
    left = ag_maxi(left, 0);
    uint32_t pair = (uint32_t)ink << 16 | ink;
    for (int y = ag_maxi(top, 0); y < bottom && left < right; y++) {
        ag_colour *row = picture.pixels + y * TK_COLUMNS;
        row[left] = row[right - 1] = ink;
        ag_pixel_pair *end = (ag_pixel_pair *)row + (right >> 1);
        for (ag_pixel_pair *at = (ag_pixel_pair *)row + ((left + 1) >> 1); at < end; at++) {
            *at = pair;
        }
    }
}

/* The picture is mostly runs of one colour, so the last answer is kept. */
void tk_dim(tk_picture picture, int top, int rows) {
    ag_pixel_pair *end =
        (ag_pixel_pair *)(picture.pixels + ag_mini(top + rows, picture.rows) * TK_COLUMNS);
    uint32_t bright = 0;
    uint32_t dim = 0;
    for (ag_pixel_pair *at = (ag_pixel_pair *)(picture.pixels + top * TK_COLUMNS); at < end; at++) {
        if (*at != bright) {
            bright = *at;
            dim = (uint32_t)ag_fade((ag_colour)(bright >> 16), AG_FULL_LEVEL / 4) << 16 |
                  ag_fade((ag_colour)bright, AG_FULL_LEVEL / 4);
        }
        *at = dim;
    }
}

static const uint8_t *letter_for(char c) {
    int capital = c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
    return letters[(capital >= '!' && capital <= 'Z' ? capital : '?') - '!'];
}

static int columns_of(const char *text, int count) {
    int columns = -1;
    for (int i = 0; i < count; i++, columns++) {
        columns +=
            text[i] == ' ' ? SPACE_COLUMNS : ag_text_length((const char *)letter_for(text[i]));
    }
    return columns;
}

int tk_text_columns(const char *text) { return columns_of(text, ag_text_length(text)); }

static void stamp_column(tk_picture picture, int x, int y, int zoom, int dots, ag_colour ink) {
    for (; dots; dots >>= 1, y += zoom) {
        if (dots & 1 && zoom == 1) {
            tk_dot(picture, x + 1, y + 1, AG_BLACK);
            tk_dot(picture, x, y, ink);
        } else if (dots & 1) {
            tk_box(picture, x + 1, y + 1, zoom, zoom, AG_BLACK);
            tk_box(picture, x, y, zoom, zoom, ink);
        }
    }
}

static void write_line(tk_picture picture, int middle, int top, int zoom, const char *text,
                       int count, ag_colour ink) {
    int x = middle - columns_of(text, count) * zoom / 2;
    for (int i = 0; i < count; i++, x += zoom) {
        if (text[i] == ' ') {
            x += SPACE_COLUMNS * zoom;
            continue;
        }
        for (const uint8_t *column = letter_for(text[i]); *column; column++, x += zoom) {
            stamp_column(picture, x, top, zoom, *column, ink);
        }
    }
}

void tk_text(tk_picture picture, int middle, int top, int zoom, const char *text, ag_colour ink) {
    write_line(picture, middle, top, zoom, text, ag_text_length(text), ink);
}

void tk_paragraph(tk_picture picture, int top, const char *text, ag_colour ink) {
    for (; *text; top += TK_LETTER_ROWS + 2) {
        int count = ag_text_line(text, LINE_CHARS);
        write_line(picture, TK_COLUMNS / 2, top, 1, text, count, ink);
        text += count + (text[count] == ' ');
    }
}
