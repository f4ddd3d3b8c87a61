/* Through the public API, in bands. The functions named measured_ are the whole of the work. */
#include "afterglow/font.h"
#include "afterglow/skin.h"
#include "work.h"

#define MEASURED __attribute__((noinline))

enum { BAND_ROWS = 32 };

static const ag_list_desc desc = {SIZE_PX, SIZE_PX, 2 * SHAPES, 16 * AG_IMAGE_DATA_BYTES,
                                  BAND_ROWS};
static ag_list list;
static ag_font font;
static ag_colour image[SPRITE_WIDTH * SPRITE_HEIGHT];
static _Alignas(32) ag_colour band_pixels[SIZE_PX * BAND_ROWS];

static ag_colour swapped(uint16_t colour) { return __builtin_bswap16(colour); }

static void make_list_and_font(void) {
    static _Alignas(8) uint8_t memory[1 << 17];
    ag_pool pool = ag_pool_over(memory, sizeof memory);
    ag_list_init(&list, &desc, ag_pool_take(&pool, ag_list_bytes(&desc)));
    ag_font_init(&font, LETTER_HEIGHT, LETTER_ADVANCE, &pool);
}

void make_letters(uint8_t coverage[LETTER_HEIGHT][LETTERS * LETTER_WIDTH]) {
    make_list_and_font();
    ag_draw_clear(&list, AG_BLACK);
    for (int i = 0; i < LETTERS; i++) {
        ag_draw_glyph(&list, &font, i * LETTER_WIDTH, 0, (char)('A' + i), AG_WHITE);
    }
    ag_paint(&list, &(ag_band){band_pixels, SIZE_PX, 0, LETTER_HEIGHT}, ag_kernels_best());
    for (int y = 0; y < LETTER_HEIGHT; y++) {
        for (int x = 0; x < LETTERS * LETTER_WIDTH; x++) {
            coverage[y][x] = (uint8_t)(ag_green(band_pixels[y * SIZE_PX + x]) * 255 / 63);
        }
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): every renderer has this signature
static bool prepare(const work *w, uint16_t *screen) {
    ag_kernels_best()->to_native(image, w->image, AG_COUNT(image)); /* the same swap either way */
    (void)screen;
    make_list_and_font();
    return true;
}

static ag_point centre_of(const shape *s, int corner) {
    return (ag_point){s->x[corner] * AG_SUBPIXELS + 8, s->y[corner] * AG_SUBPIXELS + 8};
}

static void draw_cube(const work *w) {
    const ag_image texture = {image, TEXTURE_PX, TEXTURE_PX, .stride_px = TEXTURE_PX};
    ag_camera camera = {.list = &list,
                        .position = {0, 0, -CUBE_DISTANCE},
                        .basis = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                        .area = list.clip,
                        .focal_px = CUBE_FOCAL_PX,
                        .near = 1};
    ag_camera_begin(&camera);
    ag_draw_skinned_mesh(&camera, &cube_mesh, &(ag_mesh_pose){.basis = w->cube_turn, .scale = 1},
                         &(ag_skin){AG_AFFINE, &texture, .texture_count = 1});
}

MEASURED void measured_submit(const work *w) {
    const shape *end = w->shapes + SHAPES;
    ag_list_begin(&list);
    if (w->job <= SMOOTH_LINES) {
        ag_style style = w->job == LINES ? AG_SOLID : AG_SMOOTH;
        for (const shape *s = w->shapes; s < end; s++) {
            ag_draw_line(&list, centre_of(s, 0), centre_of(s, 1), swapped(s->colour), style);
        }
    } else if (w->job == TRIANGLES) {
        for (const shape *s = w->shapes; s < end; s++) {
            ag_point corners[] = {centre_of(s, 0), centre_of(s, 1), centre_of(s, 2)};
            ag_draw_polygon(&list, corners, 3, swapped(s->colour), AG_SOLID);
        }
    } else if (w->job == CUBE) {
        draw_cube(w);
    } else if (w->job == ADD) {
        ag_draw_image(&list,
                      &(ag_image){image, SPRITE_WIDTH, SPRITE_HEIGHT, .stride_px = SPRITE_WIDTH},
                      SPRITE_LEFT, SPRITE_TOP, AG_ADD);
    } else {
        for (int row = 0; row < TEXT_ROWS; row++) {
            ag_draw_text(&list, &font, text_left(), text_top(row), w->text[row], AG_WHITE);
        }
    }
}

MEASURED void measured_paint(const ag_band *band, const ag_kernels *kernels) {
    ag_paint(&list, band, kernels);
}

/* Filling a band with the background, and taking it away, stand for a clear and for the wire. */
static uint64_t draw(const work *w, uint16_t *screen) {
    const ag_kernels *kernels = ag_kernels_best();
    uint64_t began = clock_ns();
    measured_submit(w);
    uint64_t spent_ns = clock_ns() - began;
    for (int top = 0; top < SIZE_PX; top += BAND_ROWS) {
        kernels->to_native(band_pixels, screen + top * SIZE_PX, AG_COUNT(band_pixels));
        began = clock_ns();
        measured_paint(&(ag_band){band_pixels, SIZE_PX, top, BAND_ROWS}, kernels);
        spent_ns += clock_ns() - began;
        kernels->to_native(screen + top * SIZE_PX, band_pixels, AG_COUNT(band_pixels));
    }
    return spent_ns;
}

const renderer with_afterglow = {"afterglow", prepare, draw};
