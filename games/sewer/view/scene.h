/* A *scene* is all that is on the screen: a level's tiles, sprites over them, labels over those,
 * and the status strip at the left. paint.c paints one whole, and the Nano paints what differs from
 * the last. Places are the level's own pixels, so that what stands still need not be sent again. */
#ifndef SEWER_SCENE_H
#define SEWER_SCENE_H

#include "../content/art.h"
#include "../rules/rules.h"

enum {
    SW_STRIP_PX = 16,
    SW_WIDE_PX = SW_STRIP_PX + SW_WIDEST_VIEW_PX,
    SW_NARROW_PX = 128,
    SW_MAX_SPRITES = 32, /* past this the hindmost, which are pickups, are left out */
    SW_MAX_LABELS = 4,
    SW_LABEL_MARGIN_PX = 2,
    SW_LABEL_HEIGHT_PX = SW_GLYPH_PX + 2 * SW_LABEL_MARGIN_PX,
    SW_RIPPLE_TICKS = 16,
};

typedef struct {
    int16_t left_px;
    int8_t top_px;
    uint8_t art; /* and flips */
} sw_sprite;

/* Letters on a black box. */
typedef struct {
    int16_t left_px;
    uint8_t top_px, ink;
    uint8_t length; /* 0 if there is no label */
    char text[SW_TEXT_CHARS];
} sw_label;

/* A row of the strip is a sprite, SW_STATUS_NUMBER plus 0 to 99, or blank. */
enum { SW_STATUS_BLANK = SW_MAX_TILES, SW_STATUS_NUMBER = 128 };

typedef struct {
    int16_t camera_px;
    uint8_t view_px;
    uint8_t clock;
    uint8_t sprite_count;
    uint8_t status[SW_ROWS];
    sw_label labels[SW_MAX_LABELS];
    sw_sprite sprites[SW_MAX_SPRITES]; /* the first is in front */
} sw_scene;

void sw_scene_of(const sw_game *game, uint8_t screen_px, sw_scene *scene);
void sw_scene_empty(uint8_t screen_px, sw_scene *scene);
/* Adds a label in the middle of the view. */
sw_label *sw_scene_say(sw_scene *scene, uint8_t top_px, uint8_t ink, const SW_ROM char *text);

static inline uint8_t sw_label_width_px(const sw_label *label) {
    return (uint8_t)(label->length * SW_ADVANCE_PX - 1 + 2 * SW_LABEL_MARGIN_PX);
}

/* A column of a label or of a number in the strip, with its top in bit 0. */
uint8_t sw_label_column(const sw_label *label, uint8_t x);
uint8_t sw_number_column(uint8_t status, uint8_t x);

/* The flip that rippling tiles have in a column. One column in sixteen changes at each tick. */
static inline uint8_t sw_ripple(uint8_t clock, uint8_t column) {
    return (uint8_t)(clock + column * 5) & SW_RIPPLE_TICKS ? SW_FLIP_X : 0;
}

/* Shared by the two halves of making a scene. */
void sw_scene_add_cast(const sw_game *game, sw_scene *scene);
void sw_scene_add(sw_scene *scene, int left_px, int top_px, int art);

#endif
