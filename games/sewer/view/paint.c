#include "paint.h"

/* A row is composed in colour numbers, with room for a sprite to hang over either end. */
enum { OVERHANG_PX = SW_TILE_PX, SPRITE_INKS = SW_COLOURS, USUAL_ZOOM = 3 };

#define TWICE 0x10001U

static ag_colour colour_of(const uint8_t rgb[3]) { return AG_RGB(rgb[0], rgb[1], rgb[2]); }

ag_colour sw_ink(int ink) { return colour_of(sw_sprites.palette[ink]); }

static const sw_tileset *tileset_of(const sw_pack *pack) {
    return (const sw_tileset *)(pack->bytes + SW_TILESET_AT);
}

/* Row `y` of a tile or a sprite, after its flips, with the left pixel in the lowest four bits. */
static inline uint32_t row_of(const sw_tileset *tileset, uint8_t cell, int y) {
    const uint8_t *bytes = tileset->pixels[cell & SW_NUMBER] +
                           (cell & SW_FLIP_Y ? SW_TILE_PX - 1 - y : y) * (SW_TILE_PX / 2);
    if (cell & SW_FLIP_X) {
        return (uint32_t)bytes[0] << 24 | (uint32_t)(bytes[1] << 16 | bytes[2] << 8 | bytes[3]);
    }
    uint32_t row = (uint32_t)bytes[3] << 24 | (uint32_t)(bytes[2] << 16 | bytes[1] << 8 | bytes[0]);
    return (row & 0x0F0F0F0F) << 4 | (row >> 4 & 0x0F0F0F0F);
}

static void put_sprite_row(uint8_t *out, uint8_t art, int y) {
    for (uint32_t row = row_of(&sw_sprites, art, y); row; row >>= 4, out++) {
        if ((row & 15) != SW_INK_CLEAR) {
            *out = SPRITE_INKS + (row & 15);
        }
    }
}

static void compose_tiles(const sw_picture *picture, int y, uint8_t *view) {
    const sw_scene *scene = &picture->scene;
    const sw_tileset *tileset = tileset_of(&picture->pack);
    const uint8_t *cells = sw_pack_column(&picture->pack, &picture->level, 0) + y / SW_TILE_PX;
    const uint8_t *end = view + scene->view_px;
    const uint8_t columns = picture->level.columns;
    const uint8_t clock = scene->clock;
    uint8_t column = (uint8_t)(scene->camera_px / SW_TILE_PX);
    for (view -= scene->camera_px % SW_TILE_PX; view < end; view += SW_TILE_PX, column++) {
        if (column >= columns) {
            __builtin_memset(view, SPRITE_INKS + SW_INK_BLACK, SW_TILE_PX);
            continue;
        }
        uint8_t cell = cells[column * SW_ROWS];
        if (tileset->traits[cell & SW_NUMBER] & SW_RIPPLE) {
            cell ^= sw_ripple(clock, column);
        }
        uint32_t row = row_of(tileset, cell, y & (SW_TILE_PX - 1));
#pragma GCC unroll 8
        for (int x = 0; x < SW_TILE_PX; x++) {
            view[x] = row >> 4 * x & 15;
        }
    }
}

static void compose_overlays(const sw_scene *scene, int y, uint8_t *view) {
    for (int i = scene->sprite_count - 1; i >= 0; i--) {
        const sw_sprite *sprite = &scene->sprites[i];
        if (y >= sprite->top_px && y < sprite->top_px + SW_TILE_PX) {
            put_sprite_row(view + sprite->left_px - scene->camera_px, sprite->art,
                           y - sprite->top_px);
        }
    }
    for (const sw_label *label = scene->labels; label < scene->labels + SW_MAX_LABELS; label++) {
        if (label->length && y >= label->top_px && y < label->top_px + SW_LABEL_HEIGHT_PX) {
            for (uint8_t x = 0; x < sw_label_width_px(label); x++) {
                int bits = sw_label_column(label, x) << SW_LABEL_MARGIN_PX;
                view[label->left_px - scene->camera_px + x] =
                    SPRITE_INKS + (bits >> (y - label->top_px) & 1 ? label->ink : SW_INK_BLACK);
            }
        }
    }
}

static void compose_strip(uint8_t status, int y, uint8_t *strip) {
    __builtin_memset(strip, SPRITE_INKS + SW_INK_BLACK, SW_STRIP_PX - 1);
    strip[SW_STRIP_PX - 1] = SPRITE_INKS + SW_INK_SLATE;
    if (status < SW_STATUS_BLANK) {
        put_sprite_row(strip + (SW_STRIP_PX - SW_TILE_PX) / 2, status, y);
    }
    for (uint8_t x = 0; status >= SW_STATUS_NUMBER && x < SW_STRIP_PX; x++) {
        if (sw_number_column(status, x) << SW_LABEL_MARGIN_PX >> y & 1) {
            strip[x] = SPRITE_INKS + SW_INK_WHITE;
        }
    }
}

/* Two inks fill `zoom` pairs of pixels, in each of `rows` rows. */
__attribute__((always_inline)) static inline void enlarge(const sw_picture *picture,
                                                          const uint8_t *inks, ag_pixel_pair *out,
                                                          int stride_pairs, int zoom, int rows) {
    const uint8_t *end = inks + SW_STRIP_PX + picture->scene.view_px;
    for (; inks < end; inks += 2, out += zoom) {
        uint32_t left = picture->ink_pairs[inks[0]];
        uint32_t right = picture->ink_pairs[inks[1]];
#pragma GCC unroll 3
        for (int row = 0; row < rows; row++) {
            ag_pixel_pair *pairs = out + row * stride_pairs;
            pairs[zoom / 2] = left >> 16 | right << 16;
            for (int i = 0; i < zoom / 2; i++) {
                pairs[i] = left;
                pairs[zoom - 1 - i] = right;
            }
        }
    }
}

/* The usual zoom has a loop of its own, with no loop left inside it. */
__attribute__((noinline)) static void put_rows(const sw_picture *picture, const uint8_t *inks,
                                               ag_pixel_pair *out, int stride_pairs, int rows) {
    if (picture->zoom == USUAL_ZOOM && rows == USUAL_ZOOM) {
        enlarge(picture, inks, out, stride_pairs, USUAL_ZOOM, USUAL_ZOOM);
        return;
    }
    enlarge(picture, inks, out, stride_pairs, picture->zoom, 1);
    size_t pairs = (SW_STRIP_PX + (size_t)picture->scene.view_px) / 2 * (size_t)picture->zoom;
    for (int row = 1; row < rows; row++) {
        __builtin_memcpy(out + row * stride_pairs, out, pairs * sizeof *out);
    }
}

static void paint(const void *data, const ag_band *band, const ag_kernels *kernels) {
    (void)kernels;
    const sw_picture *picture = data;
    const sw_scene *scene = &picture->scene;
    for (int row = 0, rows = 0; row < band->rows; row += rows) {
        int y = (band->top + row) / picture->zoom;
        uint8_t inks[SW_WIDE_PX + OVERHANG_PX];
        rows = ag_mini((y + 1) * picture->zoom - band->top, band->rows) - row;
        compose_tiles(picture, y, inks + SW_STRIP_PX);
        compose_overlays(scene, y, inks + SW_STRIP_PX);
        compose_strip(scene->status[y / SW_TILE_PX], y % SW_TILE_PX, inks);
        put_rows(picture, inks, (ag_pixel_pair *)(band->pixels + row * band->stride_px),
                 band->stride_px / 2, rows);
    }
}

void sw_draw_picture(ag_list *list, const sw_game *game, sw_pack pack, uint8_t screen_px) {
    int zoom = list->width_px / screen_px;
    sw_picture *picture = ag_draw_custom(list, 0, SW_HEIGHT_PX * zoom, paint, sizeof *picture);
    if (!picture) {
        return;
    }
    const sw_tileset *tileset = tileset_of(&pack);
    sw_scene_of(game, screen_px, &picture->scene);
    picture->level = game->level;
    picture->pack = pack;
    picture->zoom = zoom;
    for (int i = 0; i < SW_COLOURS; i++) {
        picture->ink_pairs[i] =
            TWICE * colour_of(i == tileset->clear ? game->level.backdrop : tileset->palette[i]);
        picture->ink_pairs[SPRITE_INKS + i] = TWICE * sw_ink(i);
    }
}
