/* Clips lines and sets them up. line_paint.c paints them. */
#include "item.h"

enum { THIN_WIDTH = AG_SUBPIXELS * 5 / 4, HALF_PX = AG_SUBPIXELS / 2 };

/* In subpixels, with both ends included. */
typedef struct {
    int left, top, right, bottom;
} bounds;

static bool inside(const bounds *area, ag_point p) {
    return p.x >= area->left && p.x <= area->right && p.y >= area->top && p.y <= area->bottom;
}

/* Slides an end along the line until its coordinate `a` is within range. */
static void slide(int *a, int *b, int other_a, int other_b, int low, int high) {
    int limit = ag_clampi(*a, low, high);
    if (limit != *a) {
        *b += ag_to_int((float)(other_b - *b) * (float)(limit - *a) / (float)(other_a - *a));
        *a = limit;
    }
}

static bool misses(int a, int b, int low, int high) {
    return ag_maxi(a, b) < low || ag_mini(a, b) > high || low > high;
}

__attribute__((noinline)) static bool clip(bounds area, ag_point *from, ag_point *to) {
    if (misses(from->x, to->x, area.left, area.right)) {
        return false;
    }
    slide(&from->x, &from->y, to->x, to->y, area.left, area.right);
    slide(&to->x, &to->y, from->x, from->y, area.left, area.right);
    if (misses(from->y, to->y, area.top, area.bottom)) {
        return false;
    }
    slide(&from->y, &from->x, to->y, to->x, area.top, area.bottom);
    slide(&to->y, &to->x, from->y, from->x, area.top, area.bottom);
    return true;
}

/* Takes the ends as (major, minor), with the minor not decreasing unless the line is steep. */
static inline ag_line_item set_up(int major, int minor, int end_major, int end_minor) {
    ag_line_item line = {0};
    int first = ag_first_pixel(major);
    int last = ag_first_pixel(end_major);
    if (first == last) {
        return line;
    }
    line.direction = last > first ? 1 : -1;
    line.steps = (int16_t)ag_absi(last - first);
    first -= last < first;
    line.major = (int16_t)first;
    /* Rounded toward zero, so that no step passes the far end. */
    int32_t slope = (int32_t)(((uint32_t)ag_absi(end_minor - minor) << 16) /
                              (uint32_t)ag_absi(end_major - major));
    int32_t lead = slope * ag_absi(first * AG_SUBPIXELS + HALF_PX - major) >> 4;
    line.slope = end_minor < minor ? -slope : slope;
    line.minor = minor * 0x1000 + (end_minor < minor ? -lead : lead);
    return line;
}

__attribute__((noinline)) static void add_wide(ag_list *list, ag_line_item line, ag_colour ink,
                                               ag_style style) {
    float slope = (float)line.slope * 0x1p-16F;
    int width = style == AG_SOLID ? ag_list_pen_px(list) * AG_SUBPIXELS : list->line_width;
    line.thickness = (uint16_t)ag_round((float)width * ag_sqrt(1 + slope * slope));
    line.minor -= line.thickness * 0x800;
    int top = line.major;
    int bottom = top + line.steps;
    if (!line.steep) {
        int32_t lowest = line.minor + line.slope * (line.steps - 1) + line.thickness * 0x1000;
        top = ag_maxi(line.minor >> 16, list->clip.top);
        bottom = ag_mini((lowest >> 16) + 1, list->clip.bottom);
    }
    ag_item *item = ag_list_add(list, AG_ITEM_WIDE_LINE, top, bottom, ink, style);
    if (item) {
        item->line = line;
    }
}

void ag_draw_line(ag_list *list, ag_point from, ag_point to, ag_colour ink, ag_style style) {
    /* A smooth line lights the pixel on each side of it, and both must be in the viewport. */
    bool straddles = style == AG_SMOOTH && list->line_width <= THIN_WIDTH;
    int inset = straddles ? HALF_PX : 0;
    bounds area = {list->clip.left * AG_SUBPIXELS + inset, list->clip.top * AG_SUBPIXELS + inset,
                   list->clip.right * AG_SUBPIXELS - inset - 1,
                   list->clip.bottom * AG_SUBPIXELS - inset - 1};
    if (!inside(&area, from) || !inside(&area, to)) {
        ag_point ends[2] = {from, to}; /* copies, so that the usual path stays in registers */
        if (!clip(area, &ends[0], &ends[1])) {
            return;
        }
        from = ends[0];
        to = ends[1];
    }
    if (to.y < from.y) {
        ag_point upper = to;
        to = from;
        from = upper;
    }
    bool steep = to.y - from.y > ag_absi(to.x - from.x);
    ag_line_item line =
        steep ? set_up(from.y, from.x, to.y, to.x) : set_up(from.x, from.y, to.x, to.y);
    if (line.steps == 0) {
        return;
    }
    line.steep = steep;
    if (list->line_width > THIN_WIDTH) {
        add_wide(list, line, ink, style);
        return;
    }
    line.minor -= inset * 0x1000;
    int top = steep ? line.major : line.minor >> 16;
    int bottom = steep ? top + line.steps
                       : ((line.minor + line.slope * (line.steps - 1)) >> 16) + 1 + straddles;
    ag_item *item = ag_list_add(list, steep ? AG_ITEM_STEEP_LINE : AG_ITEM_SHALLOW_LINE, top,
                                bottom, ink, style);
    if (item) {
        item->line = line;
    }
}
