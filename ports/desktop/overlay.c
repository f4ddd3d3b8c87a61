#include "overlay.h"

enum { SHADE = 215 };

static int row_px(const dk_screen *screen) { return screen->font.height_px * 5 / 3; }

int dk_overlay_rows(const dk_screen *screen) { return screen->height_px / row_px(screen); }

ag_rect dk_overlay_cells(const dk_screen *screen, int column, int row, int columns, int rows) {
    int advance_px = screen->font.advance_px;
    int left = (screen->width_px - DK_COLUMNS * advance_px) / 2 + column * advance_px;
    int top = row * row_px(screen) + (row < 0 ? screen->height_px : 0);
    return (ag_rect){left, top, left + columns * advance_px, top + rows * row_px(screen)};
}

bool dk_overlay_holds(const dk_screen *screen, ag_rect area, ag_vec2 at) {
    int x = ag_to_int(at.x * (float)screen->width_px);
    int y = ag_to_int(at.y * (float)screen->width_px);
    return x >= area.left && x < area.right && y >= area.top && y < area.bottom;
}

void dk_overlay_shade(dk_screen *screen, ag_rect area) {
    ag_draw_rect(&screen->overlay, area, SHADE, AG_DARKEN);
}

static void centre_text(dk_screen *screen, ag_rect area, const char *text, ag_colour ink) {
    const ag_font *font = &screen->font;
    int width_px = ag_text_width_px(font, text);
    ag_draw_text(&screen->overlay, font, (area.left + area.right - width_px) / 2,
                 (area.top + area.bottom - font->height_px) / 2, text, ink);
}

void dk_overlay_text(dk_screen *screen, int column, int row, const char *text, ag_colour ink) {
    centre_text(screen, dk_overlay_cells(screen, column, row, ag_text_length(text), 1), text, ink);
}

void dk_overlay_note(dk_screen *screen, int row, const char *text) {
    for (; *text && row != 0; row++) {
        int length = ag_text_line(text, DK_COLUMNS - 4);
        ag_text line = ag_format("%s", text);
        line.chars[length] = 0;
        dk_overlay_shade(screen, dk_overlay_cells(screen, 1, row, DK_COLUMNS - 2, 1));
        dk_overlay_text(screen, 2, row, line.chars, DK_BRIGHT);
        text += length + (text[length] == ' ');
    }
}

void dk_overlay_button(dk_screen *screen, ag_rect area, const char *text, bool chosen) {
    int gap = screen->font.advance_px / 5;
    ag_rect inside = {area.left + gap, area.top + gap, area.right - gap, area.bottom - gap};
    ag_draw_rect(&screen->overlay, inside, chosen ? DK_BRIGHT : ag_fade(DK_DIM, 7), AG_SOLID);
    centre_text(screen, area, text, chosen ? AG_BLACK : DK_BRIGHT);
}

void dk_overlay_bar(dk_screen *screen, ag_rect area, float share) {
    int margin = (area.bottom - area.top) * 3 / 8;
    ag_rect bar = {area.left, area.top + margin, area.right, area.bottom - margin};
    ag_draw_rect(&screen->overlay, bar, ag_fade(DK_DIM, 14), AG_SOLID);
    bar.right = bar.left + ag_round((float)(bar.right - bar.left) * share);
    ag_draw_rect(&screen->overlay, bar, DK_BRIGHT, AG_SOLID);
}
