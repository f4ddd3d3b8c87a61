#include "deck.h"

/* In the picture's own pixels, from the deck's top. */
typedef struct {
    uint8_t button;
    ag_rect area;
    const char *word;
    int point_x, point_y;
} pad;

static const pad pads[] = {
    {SW_LEFT, {2, 3, 26, 30}, NULL, -1, 0},      {SW_UP, {27, 3, 49, 16}, NULL, 0, -1},
    {SW_DOWN, {27, 17, 49, 30}, NULL, 0, 1},     {SW_RIGHT, {50, 3, 74, 30}, NULL, 1, 0},
    {SW_SLASH, {85, 3, 121, 30}, "SWORD", 0, 0}, {SW_JUMP, {122, 3, 158, 30}, "JUMP", 0, 0},
};

enum { REACH_PX = 12 }; /* a thumb this far from a button still means it */

uint8_t sw_deck_buttons_at(ag_vec2 share) {
    int x = ag_to_int(ag_clamp(share.x, -1, 2) * SW_WIDE_PX);
    int y = ag_to_int(ag_clamp(share.y, -1, 2) * SW_WIDE_PX) - SW_HEIGHT_PX;
    if (y < -SW_HEIGHT_PX / 2) {
        return SW_PAUSE;
    }
    uint8_t nearest = 0;
    int least_px = REACH_PX;
    for (const pad *each = pads; each < pads + AG_COUNT(pads); each++) {
        /* Below the deck counts as on it: a phone held upright has room there. */
        int off_px = ag_absi(x - ag_clampi(x, each->area.left, each->area.right)) +
                     ag_absi(ag_mini(y, 30) - ag_clampi(y, each->area.top, each->area.bottom));
        if (off_px < least_px) {
            least_px = off_px;
            nearest = each->button;
        }
    }
    return nearest;
}

static void box(ag_list *list, ag_rect area, int ink) {
    int zoom = list->width_px / SW_WIDE_PX;
    ag_draw_rect(list,
                 (ag_rect){area.left * zoom, (SW_HEIGHT_PX + area.top) * zoom, area.right * zoom,
                           (SW_HEIGHT_PX + area.bottom) * zoom},
                 sw_ink(ink), AG_SOLID);
}

static void write(ag_list *list, int middle, int top, const char *text, int ink) {
    int left = middle;
    for (const char *c = text; *c; c++) {
        left -= SW_ADVANCE_PX / 2;
    }
    for (; *text; text++, left += SW_ADVANCE_PX) {
        for (int x = 0; x < SW_GLYPH_PX; x++) {
            int bits = sw_glyph_column(*text, (uint8_t)x);
            for (int y = 0, from = 0; y <= SW_GLYPH_PX; y++) {
                if (!(bits >> y & 1)) {
                    if (from < y) {
                        box(list, (ag_rect){left + x, top + from, left + x + 1, top + y}, ink);
                    }
                    from = y + 1;
                }
            }
        }
    }
}

static void draw_pad(ag_list *list, const pad *each, bool down) {
    ag_rect area = each->area;
    int ink = down ? SW_INK_LIME : SW_INK_SILVER;
    box(list, (ag_rect){area.left, area.top + 1, area.right, area.bottom}, SW_INK_DEEP);
    box(list, (ag_rect){area.left, area.top + down, area.right, area.bottom - 2 + down},
        down ? SW_INK_STONE : SW_INK_SLATE);
    int x = (area.left + area.right) / 2;
    int y = (area.top + area.bottom) / 2 - 1 + down;
    if (each->word) {
        write(list, x + 1, y - 2, each->word, ink);
        return;
    }
    for (int step = 0; step < 4; step++) {
        int tip_x = x + each->point_x * (2 - step);
        int tip_y = y + each->point_y * (2 - step);
        int half_x = each->point_y ? step : 0;
        int half_y = each->point_x ? step : 0;
        box(list, (ag_rect){tip_x - half_x, tip_y - half_y, tip_x + half_x + 1, tip_y + half_y + 1},
            ink);
    }
}

void sw_draw_deck(ag_list *list, ag_device device, uint8_t held) {
    static const char *const deeds[] = {"MOVE", "JUMP", "SWORD", "PAUSE"};
    static const char *const keys[] = {"ARROWS", "Z", "X", "ESC"};
    static const char *const buttons[] = {"STICK", "A", "X", "START"};
    box(list, (ag_rect){0, 0, SW_WIDE_PX, SW_WIDE_PX - SW_HEIGHT_PX}, SW_INK_BLACK);
    box(list, (ag_rect){0, 0, SW_WIDE_PX, 1}, SW_INK_SLATE);
    if (device == AG_DEVICE_TOUCH || device == AG_DEVICE_BOARD) {
        for (const pad *each = pads; each < pads + AG_COUNT(pads); each++) {
            draw_pad(list, each, held & each->button);
        }
        return;
    }
    for (int i = 0; i < AG_COUNT(deeds); i++) {
        int middle = 24 + i * 38;
        write(list, middle, 9, device == AG_DEVICE_PAD ? buttons[i] : keys[i], SW_INK_STONE);
        write(list, middle, 18, deeds[i], SW_INK_SLATE);
    }
}
