/* Points, rectangles and polygons. Areas are cut into trapezoids, which paint as plain spans. */
#include "item.h"

/* Corners within this many subpixels of the origin keep every product below in 32 bits. */
enum { GUARD = (AG_MAX_SIZE_PX + 40) * AG_SUBPIXELS, MAX_CLIPPED_CORNERS = 2 * AG_MAX_CORNERS };

void ag_draw_rect(ag_list *list, ag_rect area, ag_colour ink, ag_style style) {
    area = ag_list_clipped(list, area);
    if (area.left >= area.right || area.top >= area.bottom) {
        return;
    }
    ag_item_kind kind = style == AG_SOLID ? AG_ITEM_PLAIN_TRAPEZOID : AG_ITEM_TRAPEZOID;
    ag_item *item = ag_list_add(list, kind, area.top, area.bottom, ink, style);
    if (item) {
        item->trapezoid = (ag_trapezoid_item){area.left * 0x10000, 0, area.right * 0x10000, 0};
    }
}

void ag_draw_clear(ag_list *list, ag_colour ink) { ag_draw_rect(list, list->clip, ink, AG_SOLID); }

AG_KERNEL void draw_wide_point(ag_list *list, int x, int y, ag_colour ink) {
    int size_px = list->pen_px;
    int left = (x - (size_px - 1) * (AG_SUBPIXELS / 2)) >> 4;
    int top = (y - (size_px - 1) * (AG_SUBPIXELS / 2)) >> 4;
    ag_draw_rect(list, (ag_rect){left, top, left + size_px, top + size_px}, ink, AG_ADD);
}

void ag_draw_point(ag_list *list, ag_point at, ag_colour ink) {
    int x = at.x >> 4;
    int y = at.y >> 4;
    if (AG_RARELY(list->pen_px > 1)) {
        draw_wide_point(list, at.x, at.y, ink);
    } else if (x >= list->clip.left && x < list->clip.right && y >= list->clip.top &&
               y < list->clip.bottom) {
        ag_colour shown = list->row_is_dim[y] ? ag_dimmed(list, ink) : ink;
        ag_item *item = ag_list_add(list, AG_ITEM_POINT, y, y + 1, shown, AG_ADD);
        if (item) {
            item->point_x = x;
        }
    }
}

void ag_paint_point(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    (void)bottom;
    ag_colour *pixel = ag_painter_row(painter, top) + item->point_x;
    *pixel = ag_lit(*pixel, ag_spread(item->ink));
}

/* One side of a polygon, on the way down. */
typedef struct {
    int corner, turn; /* the lower end of the current edge, and the way round to the next */
    int end_row;
    int32_t x, slope; /* 16.16 */
} side;

/* Moves on to the edge that crosses `row`. False if the side ends above it. */
static inline bool follow(side *s, const ag_point *corners, int count, int row) {
    for (int tries = count; s->end_row <= row; tries--) {
        if (tries == 0) {
            return false;
        }
        ag_point upper = corners[s->corner];
        s->corner += s->turn;
        s->corner -= s->corner >= count ? count : 0;
        ag_point lower = corners[s->corner];
        s->end_row = ag_first_pixel(lower.y);
        if (s->end_row > row) {
            /* Only the edge's own ends decide this, so two polygons that share it agree. */
            int first_row = ag_first_pixel(upper.y);
            int lead = first_row * AG_SUBPIXELS + AG_SUBPIXELS / 2 - upper.y;
            int across = (lower.x - upper.x) * 0x1000;
            int down = lower.y - upper.y;
            s->slope = s->end_row - first_row > 1
                           ? across / down * AG_SUBPIXELS + across % down * AG_SUBPIXELS / down
                           : 0;
            s->x = upper.x * 0x1000 + across / down * lead + s->slope * (row - first_row) + 0x7FFF;
        }
    }
    return true;
}

static void add_trapezoids(ag_list *list, const ag_point *corners, int count, int highest,
                           int bottom, ag_item_kind kind, ag_colour ink, ag_style style) {
    int row = ag_maxi(ag_first_pixel(corners[highest].y), list->clip.top);
    side a = {highest, 1, row, 0, 0};
    side b = {highest, count - 1, row, 0, 0};
    while (row < bottom && follow(&a, corners, count, row) && follow(&b, corners, count, row)) {
        int rows = ag_mini(ag_mini(a.end_row, b.end_row), bottom) - row;
        ag_item *item = ag_list_add(list, kind, row, row + rows, ink, style);
        if (!item) {
            return;
        }
        bool a_is_left = a.x - b.x + (a.slope - b.slope) / 2 * (rows - 1) < 0;
        item->trapezoid = a_is_left ? (ag_trapezoid_item){a.x, a.slope, b.x, b.slope}
                                    : (ag_trapezoid_item){b.x, b.slope, a.x, a.slope};
        a.x += a.slope * rows;
        b.x += b.slope * rows;
        row += rows;
    }
}

/* Keeps what has x up to GUARD, and turns it a quarter turn, so four calls trim all four sides. */
static int trim_and_turn(const ag_point *corners, int count, ag_point *out) {
    int kept = 0;
    for (int i = 0; i < count && kept < MAX_CLIPPED_CORNERS - 1; i++) {
        ag_point a = corners[i];
        ag_point b = corners[(i + 1) % count];
        if (a.x <= GUARD) {
            out[kept++] = (ag_point){-a.y, a.x};
        }
        if ((a.x <= GUARD) != (b.x <= GUARD)) {
            ag_point in = a.x < b.x ? a : b;
            ag_point beyond = a.x < b.x ? b : a;
            float t = (float)(GUARD - in.x) / (float)(beyond.x - in.x);
            out[kept++] = (ag_point){-in.y - ag_to_int((float)(beyond.y - in.y) * t), GUARD};
        }
    }
    return kept;
}

static ag_rect extent(const ag_point *corners, int count, int *highest) {
    ag_rect box = {corners[0].x, corners[0].y, corners[0].x, corners[0].y};
    *highest = 0;
    for (int i = 1; i < count; i++) {
        *highest = corners[i].y < box.top ? i : *highest;
        box = (ag_rect){ag_mini(box.left, corners[i].x), ag_mini(box.top, corners[i].y),
                        ag_maxi(box.right, corners[i].x), ag_maxi(box.bottom, corners[i].y)};
    }
    return box;
}

void ag_list_add_polygon(ag_list *list, const ag_point *corners, int count, ag_item_kind kind,
                         ag_colour ink, ag_style style) {
    if (count < 3 || count > AG_MAX_CORNERS) {
        list->dropped += count > AG_MAX_CORNERS;
        return;
    }
    int highest;
    ag_rect box = extent(corners, count, &highest);
    if (box.right < list->clip.left * AG_SUBPIXELS || box.left > list->clip.right * AG_SUBPIXELS) {
        return;
    }
    if (kind == AG_ITEM_TRAPEZOID && style == AG_SOLID &&
        box.left >= list->clip.left * AG_SUBPIXELS &&
        box.right <= list->clip.right * AG_SUBPIXELS) {
        kind = AG_ITEM_PLAIN_TRAPEZOID;
    }
    ag_point trimmed[2][MAX_CLIPPED_CORNERS];
    if (ag_mini(box.left, box.top) < -GUARD || ag_maxi(box.right, box.bottom) > GUARD) {
        for (int turn = 0; turn < 4; turn++) {
            count = trim_and_turn(corners, count, trimmed[turn & 1]);
            corners = trimmed[turn & 1];
        }
        if (count < 3) {
            return;
        }
        box = extent(corners, count, &highest);
    }
    add_trapezoids(list, corners, count, highest,
                   ag_mini(ag_first_pixel(box.bottom), list->clip.bottom), kind, ink, style);
}

void ag_draw_polygon(ag_list *list, const ag_point *corners, int count, ag_colour ink,
                     ag_style style) {
    ag_list_add_polygon(list, corners, count, AG_ITEM_TRAPEZOID, ink, style);
}

void ag_paint_trapezoid(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const ag_kernels *kernels = painter->kernels;
    void (*blend)(ag_colour *, int, ag_colour) =
        ag_item_style(item) == AG_SOLID ? kernels->fill : kernels->add;
    ag_colour inks[2] = {item->ink, ag_dimmed(painter->list, item->ink)};
    if (ag_item_style(item) == AG_DARKEN) {
        blend = kernels->darken;
        inks[0] = inks[1] = item->ink & 255;
    }
    for (ag_span span = ag_first_span(painter, item, top); span.y < bottom; ag_next_span(&span)) {
        int x;
        int count = ag_span_pixels(&span, &x);
        if (count > 0) {
            blend(span.row + x, count, inks[painter->row_is_dim[span.y]]);
        }
    }
}

void ag_paint_plain_trapezoid(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    painter->kernels->fill_trapezoid(painter, item, top, bottom);
}
