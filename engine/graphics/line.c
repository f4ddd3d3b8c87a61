/* Clips lines and sets them up. The files beside this one paint them. */
#include "item.h"

enum { HALF_PX = AG_SUBPIXELS / 2 };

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

/* An ag_line_item in whole words, which the compiler keeps in registers. */
typedef struct {
    int32_t minor, slope;
    int major, steps, direction;
} stepping;

AG_INLINE void store(ag_line_item *item, stepping line) {
    item->minor = line.minor;
    item->slope = line.slope;
    item->major = (int16_t)line.major;
    item->steps = (int16_t)line.steps;
    item->direction = (int16_t)line.direction;
}

static inline bool is_steep(ag_point upper, ag_point lower) {
    return lower.y - upper.y > ag_absi(lower.x - upper.x);
}

/* These leave `steps` at 0 if the line crosses no pixel's centre. */
AG_INLINE stepping set_up_steep(ag_point upper, ag_point lower) {
    int first = ag_first_pixel(upper.y);
    int32_t slope = slope_of(ag_absi(lower.x - upper.x), lower.y - upper.y);
    int32_t lead = slope * (first * AG_SUBPIXELS + HALF_PX - upper.y) >> 4;
    bool leftward = lower.x < upper.x;
    return (stepping){.minor = upper.x * 0x1000 + (leftward ? -lead : lead),
                      .slope = leftward ? -slope : slope,
                      .major = first,
                      .steps = ag_first_pixel(lower.y) - first};
}

AG_INLINE stepping set_up_shallow(ag_point upper, ag_point lower) {
    int across = lower.x - upper.x;
    int first = ag_first_pixel(upper.x);
    int steps = ag_absi(ag_first_pixel(lower.x) - first);
    if (steps == 0) {
        return (stepping){0};
    }
    first += across >> 31;
    /* The slope is all fraction. */
    int32_t slope = ag_mini(slope_of(lower.y - upper.y, ag_absi(across)), 0xFFFF);
    int32_t lead = slope * ag_absi(first * AG_SUBPIXELS + HALF_PX - upper.x) >> 4;
    return (stepping){.minor = upper.y * 0x1000 + lead,
                      .slope = slope,
                      .major = first,
                      .steps = steps,
                      .direction = across >> 31 | 1};
}

static void add_wide(ag_list *list, ag_point upper, ag_point lower, ag_colour ink, ag_style style) {
    stepping line =
        is_steep(upper, lower) ? set_up_steep(upper, lower) : set_up_shallow(upper, lower);
    if (line.steps == 0) {
        return;
    }
    float slope = (float)line.slope * 0x1p-16F;
    int width = style == AG_SOLID ? list->pen_px * AG_SUBPIXELS : list->line_width;
    int thickness = ag_round((float)width * ag_sqrt(1 + slope * slope));
    line.minor -= thickness * 0x800;
    int top = line.major;
    int bottom = top + line.steps;
    if (line.direction) {
        int32_t lowest = line.minor + line.slope * (line.steps - 1) + thickness * 0x1000;
        top = ag_maxi(line.minor >> 16, list->clip.top);
        bottom = ag_mini((lowest >> 16) + 1, list->clip.bottom);
    }
    ag_item *item = ag_list_add(list, AG_ITEM_WIDE_LINE, top, bottom, ink, style);
    if (item) {
        store(&item->line, line);
        item->line.thickness = (uint16_t)thickness;
    }
}

AG_INLINE void append(ag_list *list, ag_item_kind kind, int top, int bottom, stepping line,
                      ag_colour ink, ag_style style) {
    ag_item *item = line.steps ? ag_list_add(list, kind, top, bottom, ink, style) : NULL;
    if (item) {
        store(&item->line, line);
        item->line.dim_ink = ag_list_dim_ink(list, ink);
    }
}

/* For a one-pixel line with both ends in the viewport. */
AG_INLINE void add_thin(ag_list *list, ag_point upper, ag_point lower, ag_colour ink,
                        ag_style style) {
    const bool smooth = style == AG_SMOOTH;
    if (is_steep(upper, lower)) {
        stepping line = set_up_steep(upper, lower);
        line.minor -= smooth * 0x8000;
        append(list, smooth ? AG_ITEM_STEEP_LINE : AG_ITEM_STEEP_CRISP_LINE,
               ag_first_pixel(upper.y), ag_first_pixel(lower.y), line, ink, style);
    } else {
        stepping line = set_up_shallow(upper, lower);
        line.minor -= smooth * 0x8000;
        append(list, smooth ? AG_ITEM_SHALLOW_LINE : AG_ITEM_SHALLOW_CRISP_LINE, line.minor >> 16,
               ((line.minor + line.slope * (line.steps - 1)) >> 16) + 1 + smooth, line, ink, style);
    }
}

/* Clips a line, and draws it if it is wide. True if a thin one is left to draw. */
AG_KERNEL bool clip_or_widen(ag_list *list, ag_point ends[2], ag_colour ink, ag_style style) {
    bool thin = list->line_width <= AG_THIN_WIDTH;
    ag_rect area = ag_list_inset(list, thin && style == AG_SMOOTH ? AG_SMOOTH_MARGIN : 0);
    if (!clip(area, &ends[0], &ends[1])) {
        return false;
    }
    if (!thin) {
        add_wide(list, ends[0], ends[1], ink, style);
    }
    return thin;
}

static inline bool is_plain(const ag_list *list, ag_point at) {
    return (unsigned)at.x - (unsigned)list->plain_corner.x < list->plain_width &&
           (unsigned)at.y - (unsigned)list->plain_corner.y < list->plain_height;
}

AG_INLINE void draw(ag_list *list, ag_point from, ag_point to, ag_colour ink, ag_style style) {
    ag_point upper = {to.y < from.y ? to.x : from.x, ag_mini(from.y, to.y)};
    ag_point lower = {to.y < from.y ? from.x : to.x, ag_maxi(from.y, to.y)};
    if (AG_RARELY(!is_plain(list, upper) || !is_plain(list, lower))) {
        ag_point ends[2] = {{upper.x, upper.y}, {lower.x, lower.y}};
        if (!clip_or_widen(list, ends, ink, style)) {
            return;
        }
        upper = (ag_point){ends[0].x, ends[0].y};
        lower = (ag_point){ends[1].x, ends[1].y};
    }
    add_thin(list, upper, lower, ink, style);
}

void ag_draw_smooth_line(ag_list *list, ag_point from, ag_point to, ag_colour ink) {
    draw(list, from, to, ink, AG_SMOOTH);
}

void ag_draw_crisp_line(ag_list *list, ag_point from, ag_point to, ag_colour ink, bool added) {
    draw(list, from, to, ink, added ? AG_ADD : AG_SOLID);
}
