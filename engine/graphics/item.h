/* What the display list holds, and what each kind of item's painter is given. */
#ifndef AFTERGLOW_ITEM_H
#define AFTERGLOW_ITEM_H

#include "afterglow/chores.h"
#include "afterglow/glow.h"
#include "afterglow/paint.h"

/* Xtensa has fourteen free registers. A pixel loop inlined into its set-up spills them. */
#define AG_KERNEL __attribute__((noinline)) static

#define AG_INLINE __attribute__((always_inline)) static inline
#define AG_RARELY(condition) __builtin_expect((condition) != 0, 0)
/* Hides what a variable holds from the compiler, which then cannot rework it into slower code. */
#define AG_OPAQUE(variable) __asm__("" : "+r"(variable))

typedef enum {
    AG_ITEM_SKY,
    AG_ITEM_GLOW,
    AG_ITEM_VEIL,
    AG_ITEM_SHALLOW_LINE,
    AG_ITEM_STEEP_LINE,
    AG_ITEM_SHALLOW_CRISP_LINE,
    AG_ITEM_STEEP_CRISP_LINE,
    AG_ITEM_WIDE_LINE,
    AG_ITEM_TRAPEZOID,
    AG_ITEM_PLAIN_TRAPEZOID, /* solid, and not cut by the viewport's sides */
    AG_ITEM_SURFACE,         /* a trapezoid whose ink is its triangle's place in the data */
    AG_ITEM_IMAGE,
    AG_ITEM_MIXED_IMAGE, /* one that is added, keyed, or dimmed as it is painted */
    AG_ITEM_POINT,
    AG_ITEM_GLYPH,
    AG_ITEM_CUSTOM,
    AG_ITEM_KINDS
} ag_item_kind;

/* A line takes one step a pixel along its longer, *major* axis, and always runs down the screen. */
typedef struct {
    int32_t minor, slope; /* 16.16: the other coordinate at the first step, and its change */
    int16_t major, steps;
    int16_t direction; /* of a shallow line's steps: 1 or -1. It is 0 for a steep line. */
    union {
        ag_colour dim_ink;
        uint16_t thickness; /* of a wide line: along the minor axis, in subpixels */
    };
} ag_line_item;

/* 16.16, at the top row, and biased so that truncating gives the span's ends. */
typedef struct {
    int32_t left, left_slope, right, right_slope;
} ag_trapezoid_item;

typedef struct {
    const uint8_t *rows;
    int16_t left, top;
    bool cut; /* by the viewport's side */
    ag_colour dim_ink;
} ag_glyph_item;

typedef struct ag_item {
    uint8_t kind;
    uint8_t mode; /* the viewport's number times four, plus the style */
    ag_colour ink;
    int16_t top, bottom;
    union {
        ag_line_item line;
        ag_trapezoid_item trapezoid;
        ag_glyph_item glyph;
        int point_x;
        const void *data; /* in the list's data pool */
    };
} ag_item;

/* A painter is never given more pixels than this, so a place among them fits in 16.16. */
enum { AG_PAINTER_MAX_PX = 0xFFFF };

/* One band being painted. */
typedef struct ag_painter {
    const ag_list *list;
    const ag_kernels *kernels;
    ag_colour *pixels;
    int stride_px;
    int top, bottom;
    const uint8_t *row_is_dim; /* the list's */
} ag_painter;

/* A glow's ink, in the forms that the kernels want. */
typedef struct ag_glow_ink {
    ag_colour by_shade[AG_GLOW_SHADES];
    uint32_t may_overflow; /* a pixel with none of these bits has room for any shade */
    uint16_t red, green, blue;
} ag_glow_ink;

/* Appends an item that covers rows `top` to `bottom`, which are on the screen and not empty.
 * NULL when the list is full. */
static inline ag_item *ag_list_add(ag_list *list, ag_item_kind kind, int top, int bottom,
                                   ag_colour ink, ag_style style) {
    int index = list->count;
    if (index == list->max_items) {
        list->dropped++;
        return NULL;
    }
    list->count = index + 1;
    uint32_t *bins = list->bins + (index >> 5) * list->bin_count;
    uint32_t *bin = bins + ((uint32_t)top * list->bins_per_row >> 16);
    const uint32_t *last = bins + ((uint32_t)(bottom - 1) * list->bins_per_row >> 16);
    const uint32_t bit = 1U << (index & 31);
    *bin |= bit;
    while (bin != last) {
        *++bin |= bit;
    }
    ag_item *item = &list->items[index];
    item->kind = (uint8_t)kind;
    item->mode = (uint8_t)(list->viewport * 4 + (int)style);
    item->ink = ink;
    item->top = (int16_t)top;
    item->bottom = (int16_t)bottom;
    return item;
}

/* Appends an item with `bytes` of data for the caller to fill. NULL when the list is full. */
void *ag_list_add_data(ag_list *list, ag_item_kind kind, int top, int bottom, size_t bytes);

/* Gives it to the port, or does it now. */
void ag_list_add_chore(ag_list *list, ag_chore *chore, int ready_rows);

/* Makes a list that writes to the same items and bins, within one of the viewports. */
void ag_list_branch(ag_list *branch, const ag_list *list, int viewport, int line_width);

/* ag_draw_polygon, with trapezoids of any kind. */
void ag_list_add_polygon(ag_list *list, const ag_point *corners, int count, ag_item_kind kind,
                         ag_colour ink, ag_style style);

/* It may be empty, or inside out. */
static inline ag_rect ag_list_clipped(const ag_list *list, ag_rect area) {
    return (ag_rect){ag_maxi(area.left, list->clip.left), ag_maxi(area.top, list->clip.top),
                     ag_mini(area.right, list->clip.right),
                     ag_mini(area.bottom, list->clip.bottom)};
}

/* A line up to this many subpixels wide is drawn one pixel wide. */
enum { AG_THIN_WIDTH = AG_SUBPIXELS * 5 / 4 };

/* The viewport in subpixels, less a margin. */
static inline ag_rect ag_list_inset(const ag_list *list, int margin) {
    const ag_rect *clip = &list->clip;
    return (ag_rect){clip->left * AG_SUBPIXELS + margin, clip->top * AG_SUBPIXELS + margin,
                     clip->right * AG_SUBPIXELS - margin, clip->bottom * AG_SUBPIXELS - margin};
}

/* A smooth line lights the pixel on each side of it, and both must be in the viewport. */
enum { AG_SMOOTH_MARGIN = AG_SUBPIXELS / 2 };

static inline ag_style ag_item_style(const ag_item *item) { return (ag_style)(item->mode & 3); }

static inline const ag_rect *ag_item_clip(const ag_painter *painter, const ag_item *item) {
    return &painter->list->viewports[item->mode >> 2];
}

static inline ag_colour *ag_painter_row(const ag_painter *painter, int y) {
    return painter->pixels + (y - painter->top) * painter->stride_px;
}

/* An ink as it shows on a dim row. */
static inline ag_colour ag_dimmed(const ag_list *list, ag_colour ink) {
    if (list->dim_intensity == 0) {
        return ink;
    }
    return list->dim_red[ag_red(ink)] | list->dim_green[ag_green(ink)] |
           list->dim_blue[ag_blue(ink)];
}

/* The same, while drawing. Shapes that follow one another mostly share their ink. */
static inline ag_colour ag_list_dim_ink(ag_list *list, ag_colour ink) {
    if (AG_RARELY(ink != list->last_ink)) {
        list->last_ink = ink;
        list->last_ink_dimmed = ag_dimmed(list, ink);
    }
    return list->last_ink_dimmed;
}

/* The first pixel whose centre is at or past a coordinate in subpixels. */
static inline int ag_first_pixel(int subpixels) { return (subpixels + AG_SUBPIXELS / 2 - 1) >> 4; }

/* One row of a trapezoid, on the way down it. */
typedef struct {
    ag_trapezoid_item ends;
    ag_colour *row;
    int y, stride_px, clip_left, clip_right;
} ag_span;

static inline ag_span ag_first_span(const ag_painter *painter, const ag_item *item, int y) {
    const ag_rect *clip = ag_item_clip(painter, item);
    ag_span span = {item->trapezoid, ag_painter_row(painter, y), y, painter->stride_px, clip->left,
                    clip->right};
    span.ends.left += span.ends.left_slope * (y - item->top);
    span.ends.right += span.ends.right_slope * (y - item->top);
    return span;
}

static inline void ag_next_span(ag_span *span) {
    span->ends.left += span->ends.left_slope;
    span->ends.right += span->ends.right_slope;
    span->row += span->stride_px;
    span->y++;
}

/* How many pixels show, which may be less than none, and the first of them. */
static inline int ag_span_pixels(const ag_span *span, int *x) {
    *x = ag_maxi(span->ends.left >> 16, span->clip_left);
    return ag_mini(span->ends.right >> 16, span->clip_right) - *x;
}

/* Each paints the rows from `top` to `bottom`, which lie within both the band and the item. */
typedef void ag_item_painter(const ag_painter *painter, const ag_item *item, int top, int bottom);
ag_item_painter ag_paint_sky, ag_paint_glow, ag_paint_veil, ag_paint_shallow_line,
    ag_paint_steep_line, ag_paint_shallow_crisp_line, ag_paint_steep_crisp_line, ag_paint_wide_line,
    ag_paint_trapezoid, ag_paint_plain_trapezoid, ag_paint_surface, ag_paint_image,
    ag_paint_mixed_image, ag_paint_point, ag_paint_glyph, ag_paint_custom;

#endif
