#include "paint.h"

/* A row is composed in colour numbers, with room for a sprite to hang over either end. */
enum { OVERHANG_PX = SW_TILE_PX, SPRITE_INKS = SW_COLOURS };

static ag_colour colour_of(const uint8_t rgb[3]) { return AG_RGB(rgb[0], rgb[1], rgb[2]); }

ag_colour sw_ink(int ink) { return colour_of(sw_sprites.palette[ink]); }

static const sw_tileset *tileset_of(const sw_pack *pack) {
    return (const sw_tileset *)(pack->bytes + SW_TILESET_AT);
}

static void put_sprite_row(uint8_t *out, uint8_t art, int y) {
    for (int x = 0; x < SW_TILE_PX; x++) {
        uint8_t ink = sw_tile_pixel(sw_sprites.pixels[art & SW_NUMBER], art, x, y);
        out[x] = ink == SW_INK_CLEAR ? out[x] : SPRITE_INKS + ink;
    }
}

static void compose_tiles(const sw_picture *picture, int y, uint8_t *view) {
    const sw_scene *scene = &picture->scene;
    const sw_tileset *tileset = tileset_of(&picture->pack);
    for (int x = -(scene->camera_px % SW_TILE_PX); x < scene->view_px; x += SW_TILE_PX) {
        uint8_t column = (uint8_t)((scene->camera_px + x) / SW_TILE_PX);
        if (column >= picture->level.columns) {
            __builtin_memset(view + x, SPRITE_INKS + SW_INK_BLACK, SW_TILE_PX);
            continue;
        }
        uint8_t cell = sw_pack_column(&picture->pack, &picture->level, column)[y / SW_TILE_PX];
        if (tileset->traits[cell & SW_NUMBER] & SW_RIPPLE) {
            cell ^= sw_ripple(scene->clock, column);
        }
        for (int i = 0; i < SW_TILE_PX; i++) {
            view[x + i] = sw_tile_pixel(tileset->pixels[cell & SW_NUMBER], cell, i, y % SW_TILE_PX);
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

static void paint(const void *data, const ag_band *rows, const ag_kernels *kernels) {
    (void)kernels;
    const sw_picture *picture = data;
    const sw_scene *scene = &picture->scene;
    const int zoom = picture->zoom;
    const int width_px = SW_STRIP_PX + scene->view_px;
    for (int row = 0; row < rows->rows; row++) {
        ag_colour *out = rows->pixels + row * rows->stride_px;
        if (row > 0 && (rows->top + row) % zoom != 0) {
            __builtin_memcpy(__builtin_assume_aligned(out, 4),
                             __builtin_assume_aligned(out - rows->stride_px, 4),
                             (size_t)(width_px * zoom) * sizeof *out);
            continue;
        }
        int y = (rows->top + row) / zoom;
        uint8_t inks[SW_WIDE_PX + OVERHANG_PX];
        compose_tiles(picture, y, inks + SW_STRIP_PX);
        compose_overlays(scene, y, inks + SW_STRIP_PX);
        compose_strip(scene->status[y / SW_TILE_PX], y % SW_TILE_PX, inks);
        for (int x = 0; x < width_px; x++) {
            ag_colour colour = picture->inks[inks[x]];
            for (int i = 0; i < zoom; i++) {
                *out++ = colour;
            }
        }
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
        picture->inks[i] =
            colour_of(i == tileset->clear ? game->level.backdrop : tileset->palette[i]);
        picture->inks[SPRITE_INKS + i] = sw_ink(i);
    }
}
