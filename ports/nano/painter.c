#include "painter.h"

#include "panel.h"
#include "store.h"
#include <string.h>

enum {
    VIEW_PX = PANEL_WIDTH_PX - SW_STRIP_PX,
    SPRITE_INKS = SW_COLOURS,
    KIN = 2,               /* frames of one animation lie this near each other */
    MERGE_PX = 4,          /* a sprite that moved less is one area, with where it was */
    MOST_SCROLL_PX = 32,   /* a longer leap wipes the view */
    DEALT_WITH = INT8_MIN, /* as a shown sprite's top */
};

sw_scene painter_scene;
#define scene painter_scene

static sw_scene shown;
static const sw_level *level;
static uint16_t shown_level = UINT16_MAX;
static uint8_t ring_start; /* the ring's line at the view's left */

/* One column of inks, with room for a sprite to hang over either end. */
static uint8_t column_room[SW_HEIGHT_PX + 2 * SW_TILE_PX];
static uint8_t *const column = column_room + SW_TILE_PX;

#define EACH_ROW(step) step(0) step(1) step(2) step(3) step(4) step(5) step(6) step(7)

/* Where a tile's column begins, and in `*stride` how to go down it. */
__attribute__((always_inline)) static inline const __flash uint8_t *
column_of(const __flash sw_tileset *tileset, uint8_t cell, uint8_t x, int8_t *stride) {
    const __flash uint8_t *pixels = tileset->pixels[cell & SW_NUMBER] + x / 2;
    *stride = cell & SW_FLIP_Y ? -SW_TILE_PX / 2 : SW_TILE_PX / 2;
    return cell & SW_FLIP_Y ? pixels + SW_TILE_BYTES - SW_TILE_PX / 2 : pixels;
}

__attribute__((always_inline)) static inline uint8_t high_half(uint8_t byte) { return byte >> 4; }

static void put_tile(uint8_t *out, uint8_t cell, uint8_t x) {
    int8_t stride;
    x ^= cell & SW_FLIP_X ? SW_TILE_PX - 1 : 0;
    const __flash uint8_t *pixels = column_of(&store_tileset, cell, x, &stride);
    if (x & 1) {
#define LOW(y) *out++ = *pixels & 15, pixels += stride;
        EACH_ROW(LOW)
    } else {
#define HIGH(y) *out++ = high_half(*pixels), pixels += stride;
        EACH_ROW(HIGH)
    }
}

static void put_sprite(uint8_t *out, uint8_t art, uint8_t x) {
    int8_t stride;
    x ^= art & SW_FLIP_X ? SW_TILE_PX - 1 : 0;
    const __flash uint8_t *pixels = column_of(&sw_sprites, art, x, &stride);
    for (uint8_t y = SW_TILE_PX; y > 0; y--, out++, pixels += stride) {
        uint8_t ink = x & 1 ? *pixels & 15 : high_half(*pixels);
        if (ink != SW_INK_CLEAR) {
            *out = SPRITE_INKS + ink;
        }
    }
}

static void put_letters(uint8_t *out, uint8_t bits, uint8_t ink) {
    bits = (uint8_t)(bits << SW_LABEL_MARGIN_PX);
    for (uint8_t y = SW_LABEL_HEIGHT_PX; y > 0; y--, bits >>= 1) {
        *out++ = SPRITE_INKS + (bits & 1 ? ink : SW_INK_BLACK);
    }
}

static void put_tiles(uint16_t x_px, uint8_t top_px, uint8_t bottom_px) {
    uint8_t number = (uint8_t)(x_px / SW_TILE_PX);
    if (number >= level->columns) {
        memset(column, SPRITE_INKS + SW_INK_BLACK, SW_HEIGHT_PX);
        return;
    }
    const uint8_t *cells = sw_pack_column(NULL, level, number) + top_px / SW_TILE_PX;
    uint8_t ripple = sw_ripple(scene.clock, number);
    for (uint8_t y = top_px & (uint8_t) ~(SW_TILE_PX - 1); y < bottom_px; y += SW_TILE_PX) {
        uint8_t cell = *cells++;
        put_tile(column + y, sw_pack_traits(NULL, cell) & SW_RIPPLE ? cell ^ ripple : cell,
                 x_px % SW_TILE_PX);
    }
}

static void put_labels(int16_t x_px, uint8_t which) {
    for (const sw_label *label = scene.labels; which; label++, which >>= 1) {
        uint16_t within_px = (uint16_t)(x_px - label->left_px);
        if (which & 1 && within_px < sw_label_width_px(label)) {
            put_letters(column + label->top_px, sw_label_column(label, (uint8_t)within_px),
                        label->ink);
        }
    }
}

static uint8_t ring_line(int16_t from_left_px) {
    int16_t line = ring_start + from_left_px;
    return (uint8_t)(line < 0                ? line + PANEL_RING_PX
                     : line >= PANEL_RING_PX ? line - PANEL_RING_PX
                                             : line);
}

/* In the level's pixels, and clipped here. */
static void paint(int16_t left_px, int16_t right_px, int16_t top, int16_t bottom) {
    int16_t camera_px = scene.camera_px;
    left_px = left_px < camera_px ? camera_px : left_px;
    right_px = right_px > camera_px + VIEW_PX ? camera_px + VIEW_PX : right_px;
    uint8_t top_px = top < 0 ? 0 : (uint8_t)top;
    uint8_t bottom_px = bottom > SW_HEIGHT_PX ? SW_HEIGHT_PX : (uint8_t)bottom;
    if (left_px >= right_px) {
        return;
    }
    /* All the sprites that touch the area lie between these. */
    const sw_sprite *front = NULL;
    const sw_sprite *behind = NULL;
    for (const sw_sprite *sprite = scene.sprites; sprite < scene.sprites + scene.sprite_count;
         sprite++) {
        if (sprite->left_px < right_px && sprite->left_px > left_px - SW_TILE_PX &&
            sprite->top_px < bottom_px && sprite->top_px > top_px - SW_TILE_PX) {
            front = front ? front : sprite;
            behind = sprite + 1;
        }
    }
    uint8_t labels = 0;
    for (const sw_label *label = scene.labels + SW_MAX_LABELS; label-- > scene.labels;) {
        labels = (uint8_t)(labels << 1 | (label->length && label->top_px < bottom_px &&
                                          label->top_px + SW_LABEL_HEIGHT_PX > top_px));
    }
    uint8_t line = ring_line(left_px - camera_px);
    panel_open(SW_STRIP_PX + line, top_px, bottom_px);
    for (int16_t x_px = left_px; x_px < right_px; x_px++, line++) {
        if (line == PANEL_RING_PX) {
            line = 0;
            panel_open(SW_STRIP_PX, top_px, bottom_px);
        }
        put_tiles((uint16_t)x_px, top_px, bottom_px);
        for (const sw_sprite *sprite = behind; sprite != front;) {
            sprite--;
            uint16_t within_px = (uint16_t)(x_px - sprite->left_px);
            if (within_px < SW_TILE_PX) {
                put_sprite(column + sprite->top_px, sprite->art, (uint8_t)within_px);
            }
        }
        put_labels(x_px, labels);
        panel_send(column + top_px, bottom_px - top_px);
    }
}

static void paint_strip(void) {
    for (uint8_t row = 0; row < SW_ROWS; row++) {
        uint8_t status = scene.status[row];
        if (status == shown.status[row]) {
            continue;
        }
        panel_open(0, row * SW_TILE_PX, (uint8_t)(row * SW_TILE_PX + SW_TILE_PX));
        for (uint8_t x = 0; x < SW_STRIP_PX; x++) {
            uint8_t within_px = (uint8_t)(x - (SW_STRIP_PX - SW_TILE_PX) / 2);
            put_letters(column, status >= SW_STATUS_NUMBER ? sw_number_column(status, x) : 0,
                        SW_INK_WHITE);
            if (status < SW_STATUS_BLANK && within_px < SW_TILE_PX) {
                put_sprite(column, status, within_px);
            } else if (x == SW_STRIP_PX - 1) {
                memset(column, SPRITE_INKS + SW_INK_SLATE, SW_TILE_PX);
            }
            panel_send(column, SW_TILE_PX);
        }
    }
}

static void paint_ripples(void) {
    uint8_t last = (uint8_t)((uint16_t)(scene.camera_px + VIEW_PX - 1) / SW_TILE_PX);
    for (uint8_t number = (uint8_t)((uint16_t)scene.camera_px / SW_TILE_PX);
         number <= last && number < level->columns; number++) {
        if (sw_ripple(scene.clock, number) == sw_ripple(shown.clock, number)) {
            continue;
        }
        const uint8_t *cells = sw_pack_column(NULL, level, number);
        for (uint8_t row = 0, from = 0; row <= SW_ROWS; row++) {
            if (row == SW_ROWS || !(sw_pack_traits(NULL, cells[row]) & SW_RIPPLE)) {
                if (from < row) {
                    paint(number * SW_TILE_PX, (number + 1) * SW_TILE_PX, from * SW_TILE_PX,
                          row * SW_TILE_PX);
                }
                from = row + 1;
            }
        }
    }
}

static void paint_label_box(const sw_label *a, const sw_label *b) {
    int16_t right_a = a->left_px + sw_label_width_px(a);
    int16_t right_b = b->left_px + sw_label_width_px(b);
    if (a->length) {
        paint(a->left_px < b->left_px ? a->left_px : b->left_px,
              right_a > right_b ? right_a : right_b, a->top_px, a->top_px + SW_LABEL_HEIGHT_PX);
    }
}

static void paint_labels(void) {
    const sw_label *was = shown.labels;
    for (const sw_label *now = scene.labels; now < scene.labels + SW_MAX_LABELS; now++, was++) {
        if (memcmp(now, was, sizeof *now) != 0) {
            bool level_with = now->length && was->length && now->top_px == was->top_px;
            paint_label_box(now, level_with ? was : now);
            if (!level_with) {
                paint_label_box(was, was);
            }
        }
    }
}

static void paint_sprite_box(const sw_sprite *a, const sw_sprite *b) {
    bool a_left = a->left_px < b->left_px;
    bool a_above = a->top_px < b->top_px;
    paint((a_left ? a : b)->left_px, (a_left ? b : a)->left_px + SW_TILE_PX,
          (a_above ? a : b)->top_px, (a_above ? b : a)->top_px + SW_TILE_PX);
}

/* Sprites are paired off in order, so those that are left alone overlap as they did. */
static void paint_sprites(void) {
    sw_sprite *end = shown.sprites + shown.sprite_count;
    sw_sprite *next = shown.sprites;
    for (const sw_sprite *now = scene.sprites; now < scene.sprites + scene.sprite_count; now++) {
        sw_sprite *was = next;
        while (was < end &&
               ((uint16_t)(was->left_px - now->left_px + MERGE_PX) > 2 * MERGE_PX ||
                (uint8_t)(was->top_px - now->top_px + MERGE_PX) > 2 * MERGE_PX ||
                (uint8_t)((was->art & SW_NUMBER) - (now->art & SW_NUMBER) + KIN) > 2 * KIN)) {
            was++;
        }
        if (was == end) {
            paint_sprite_box(now, now);
            continue;
        }
        if (was->left_px != now->left_px || was->top_px != now->top_px || was->art != now->art) {
            paint_sprite_box(now, was);
        }
        was->top_px = DEALT_WITH;
        next = was + 1;
    }
    for (const sw_sprite *was = shown.sprites; was < end; was++) {
        if (was->top_px != DEALT_WITH) {
            paint_sprite_box(was, was);
        }
    }
}

static void set_inks(uint8_t first, const __flash sw_tileset *tileset) {
    for (uint8_t i = 0; i < SW_COLOURS; i++) {
        const __flash uint8_t *rgb = tileset->palette[i];
        panel_set_ink(first + i, rgb[0], rgb[1], rgb[2]);
    }
}

void painter_init(void) {
    set_inks(0, &store_tileset);
    set_inks(SPRITE_INKS, &sw_sprites);
    memset(shown.status, SW_STATUS_BLANK + 1, sizeof shown.status);
}

void painter_show(const sw_level *of_level) {
    level = of_level;
    int16_t camera_px = scene.camera_px;
    int16_t moved_px = camera_px - shown.camera_px;
    if (shown_level != sw_u16(level->at) || moved_px > MOST_SCROLL_PX ||
        moved_px < -MOST_SCROLL_PX) {
        shown_level = sw_u16(level->at);
        if (store_tileset.clear < SW_COLOURS) {
            panel_set_ink(store_tileset.clear, level->backdrop[0], level->backdrop[1],
                          level->backdrop[2]);
        }
        paint(camera_px, camera_px + VIEW_PX, 0, SW_HEIGHT_PX);
    } else {
        if (moved_px) {
            ring_start = ring_line(moved_px);
            panel_scroll(ring_start);
            int16_t edge_px = moved_px > 0 ? shown.camera_px + VIEW_PX : camera_px;
            paint(edge_px, edge_px + (moved_px > 0 ? moved_px : -moved_px), 0, SW_HEIGHT_PX);
        }
        paint_sprites();
        paint_labels();
        paint_ripples();
    }
    paint_strip();
    shown = scene;
}
