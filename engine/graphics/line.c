/* Clips lines and sets them up. The files beside this one paint them. */
#include "item.h"

enum { THIN_WIDTH = AG_SUBPIXELS * 5 / 4, HALF_PX = AG_SUBPIXELS / 2 };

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

/* `area` is in subpixels. False if nothing is left. */
static bool clip(ag_rect area, ag_point *from, ag_point *to) {
    if (misses(from->x, to->x, area.left, area.right - 1)) {
        return false;
    }
    slide(&from->x, &from->y, to->x, to->y, area.left, area.right - 1);
    slide(&to->x, &to->y, from->x, from->y, area.left, area.right - 1);
    if (misses(from->y, to->y, area.top, area.bottom - 1)) {
        return false;
    }
    slide(&from->y, &from->x, to->y, to->x, area.top, area.bottom - 1);
    slide(&to->y, &to->x, from->y, from->x, area.top, area.bottom - 1);
    return true;
}

/* Rounded toward zero, so that no step passes the far end. */
static inline int32_t slope_of(int minor_change, int major_change) {
    return (int32_t)((uint32_t)minor_change * 0x10000 / (uint32_t)major_change);
}

/* Leaves `steps` at 0 if the line crosses no pixel's centre. */
AG_INLINE ag_line_item set_up(ag_point upper, ag_point lower) {
    int across = lower.x - upper.x;
    int down = lower.y - upper.y;
    ag_line_item line = {0};
    if (down > ag_absi(across)) {
        int first = ag_first_pixel(upper.y);
        int32_t slope = slope_of(ag_absi(across), down);
        int32_t lead = slope * (first * AG_SUBPIXELS + HALF_PX - upper.y) >> 4;
        line.major = (int16_t)first;
        line.steps = (int16_t)(ag_first_pixel(lower.y) - first);
        line.slope = across < 0 ? -slope : slope;
        line.minor = upper.x * 0x1000 + (across < 0 ? -lead : lead);
    } else if (across != 0) {
        int first = ag_first_pixel(upper.x);
        line.steps = (int16_t)ag_absi(ag_first_pixel(lower.x) - first);
        first += across >> 31;
        line.major = (int16_t)first;
        line.direction = (int16_t)(across >> 31 | 1);
        line.slope = ag_mini(slope_of(down, ag_absi(across)), 0xFFFF); /* all fraction */
        line.minor = upper.y * 0x1000 +
                     (line.slope * ag_absi(first * AG_SUBPIXELS + HALF_PX - upper.x) >> 4);
    }
    return line;
}

static void add_wide(ag_list *list, ag_line_item line, ag_colour ink, ag_style style) {
    float slope = (float)line.slope * 0x1p-16F;
    int width = style == AG_SOLID ? ag_list_pen_px(list) * AG_SUBPIXELS : list->line_width;
    line.thickness = (uint16_t)ag_round((float)width * ag_sqrt(1 + slope * slope));
    line.minor -= line.thickness * 0x800;
    int top = line.major;
    int bottom = top + line.steps;
    if (line.direction) {
        int32_t lowest = line.minor + line.slope * (line.steps - 1) + line.thickness * 0x1000;
        top = ag_maxi(line.minor >> 16, list->clip.top);
        bottom = ag_mini((lowest >> 16) + 1, list->clip.bottom);
    }
    ag_item *item = ag_list_add(list, AG_ITEM_WIDE_LINE, top, bottom, ink, style);
    if (item) {
        item->line = line;
    }
}

/* For a one-pixel line with both ends in the viewport. */
AG_INLINE void add_thin(ag_list *list, ag_point upper, ag_point lower, ag_colour ink,
                        ag_style style, bool smooth) {
    ag_line_item line = set_up(upper, lower);
    if (line.steps == 0) {
        return;
    }
    line.minor -= smooth ? 0x8000 : 0;
    ag_item_kind kind = smooth ? AG_ITEM_SHALLOW_LINE : AG_ITEM_SHALLOW_CRISP_LINE;
    int top = line.major;
    int bottom = top + line.steps;
    if (line.direction) {
        top = line.minor >> 16;
        bottom = ((line.minor + line.slope * (line.steps - 1)) >> 16) + 1 + smooth;
    } else {
        kind++;
    }
    ag_item *item = ag_list_add(list, kind, top, bottom, ink, style);
    if (item) {
        line.dim_ink = ag_list_dim_ink(list, ink);
        item->line = line;
    }
}

AG_KERNEL void add_smooth(ag_list *list, ag_point upper, ag_point lower, ag_colour ink) {
    add_thin(list, upper, lower, ink, AG_SMOOTH, true);
}

AG_KERNEL void add_crisp(ag_list *list, ag_point upper, ag_point lower, ag_colour ink,
                         ag_style style) {
    add_thin(list, upper, lower, ink, style, false);
}

AG_KERNEL void clip_and_add(ag_list *list, ag_point from, ag_point to, ag_colour ink,
                            ag_style style) {
    bool thin = list->line_width <= THIN_WIDTH;
    ag_rect area = {list->clip.left * AG_SUBPIXELS, list->clip.top * AG_SUBPIXELS,
                    list->clip.right * AG_SUBPIXELS, list->clip.bottom * AG_SUBPIXELS};
    if (!clip(thin && style == AG_SMOOTH ? list->smooth_clip : area, &from, &to)) {
        return;
    }
    if (!thin) {
        ag_line_item line = set_up(from, to);
        if (line.steps > 0) {
            add_wide(list, line, ink, style);
        }
    } else if (style == AG_SMOOTH) {
        add_smooth(list, from, to, ink);
    } else {
        add_crisp(list, from, to, ink, style);
    }
}

void ag_draw_line(ag_list *list, ag_point from, ag_point to, ag_colour ink, ag_style style) {
    ag_point upper = to.y < from.y ? to : from;
    ag_point lower = to.y < from.y ? from : to;
    const ag_rect *safe = &list->smooth_clip;
    if (upper.y < safe->top || lower.y >= safe->bottom || ag_mini(upper.x, lower.x) < safe->left ||
        ag_maxi(upper.x, lower.x) >= safe->right || list->line_width > THIN_WIDTH) {
        clip_and_add(list, upper, lower, ink, style);
    } else if (style == AG_SMOOTH) {
        add_smooth(list, upper, lower, ink);
    } else {
        add_crisp(list, upper, lower, ink, style);
    }
}
