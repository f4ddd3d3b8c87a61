#include "work.h"

#include <math.h>
#include <string.h>

static const int8_t corners[][3] = {{-1, -1, -1}, {-1, 1, -1}, {1, 1, -1}, {1, -1, -1},
                                    {-1, -1, 1},  {-1, 1, 1},  {1, 1, 1},  {1, -1, 1}};
static const uint8_t faces[] = {4, 0, 1, 2, 3, 4, 3, 2, 6, 7, 4, 7, 6, 5, 4, 4,
                                4, 5, 1, 0, 4, 1, 5, 6, 2, 4, 4, 0, 3, 7, 0};
const ag_mesh cube_mesh = {corners, AG_COUNT(corners), faces};

static int below(uint32_t *seed, int limit) {
    *seed = *seed * 1664525 + 1013904223;
    return (int)(*seed >> 16) % limit;
}

static uint16_t bright_colour(uint32_t *seed) { return (uint16_t)(below(seed, 65536) | 0x8410); }

static void make_line(shape *line, uint32_t *seed) {
    line->x[0] = 64 + below(seed, 352);
    line->y[0] = 64 + below(seed, 352);
    line->x[1] = line->x[0] + below(seed, 129) - 64;
    line->y[1] = line->y[0] + below(seed, 129) - 64;
}

static void make_triangle(shape *triangle, uint32_t *seed) {
    int x = 32 + below(seed, 416);
    int y = 32 + below(seed, 416);
    for (int i = 0; i < 3; i++) {
        triangle->x[i] = x + below(seed, 65) - 32;
        triangle->y[i] = y + below(seed, 65) - 32;
    }
}

static void place_cube(work *w, float y_degrees, float x_degrees) {
    float sin_y = sinf(y_degrees * AG_PI / 180);
    float cos_y = cosf(y_degrees * AG_PI / 180);
    float sin_x = sinf(x_degrees * AG_PI / 180);
    float cos_x = cosf(x_degrees * AG_PI / 180);
    w->cube_turn = (ag_basis){{cos_y, sin_y * sin_x, -sin_y * cos_x},
                              {0, cos_x, sin_x},
                              {sin_y, -cos_y * sin_x, cos_y * cos_x}};
    for (const uint8_t *face = faces; *face; face += *face + 1) {
        ag_vec2 *at = w->faces[w->face_count];
        for (int i = 0; i < 4; i++) {
            const int8_t *corner = corners[face[i + 1]];
            ag_vec3 view = ag_to_world(&w->cube_turn, ag_v3(corner[0], corner[1], corner[2]));
            float scale = CUBE_FOCAL_PX / (view.z + CUBE_DISTANCE);
            at[i] = ag_v2(SIZE_PX / 2.0F + view.x * scale, SIZE_PX / 2.0F - view.y * scale);
        }
        w->face_count +=
            (at[1].x - at[0].x) * (at[2].y - at[0].y) > (at[1].y - at[0].y) * (at[2].x - at[0].x);
    }
}

void make_work(work *w, job which, uint32_t extra_seed) {
    static const uint32_t seeds[JOBS] = {1, 1, 2, 3, 4, 5};
    uint32_t seed = seeds[which] + extra_seed;
    memset(w, 0, sizeof *w);
    w->job = which;
    for (int i = 0; which <= TRIANGLES && i < SHAPES; i++) {
        (which == TRIANGLES ? make_triangle : make_line)(&w->shapes[i], &seed);
        w->shapes[i].colour = bright_colour(&seed);
    }
    for (int i = 0; which == ADD && i < AG_COUNT(w->background); i++) {
        w->background[i] = (uint16_t)below(&seed, 65536);
    }
    for (int i = 0; (which == CUBE || which == ADD) && i < AG_COUNT(w->image); i++) {
        w->image[i] = bright_colour(&seed);
    }
    for (int i = 0; which == TEXT && i < TEXT_ROWS * TEXT_COLUMNS; i++) {
        w->text[i / TEXT_COLUMNS][i % TEXT_COLUMNS] = (char)('A' + below(&seed, LETTERS));
    }
    place_cube(w, 30 + (float)(extra_seed % 360), 25);
}
