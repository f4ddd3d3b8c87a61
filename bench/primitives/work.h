/* The work that every renderer is given, and what a renderer must offer to take part. */
#ifndef BENCH_WORK_H
#define BENCH_WORK_H

#include "afterglow/camera.h"

enum {
    SIZE_PX = 480,
    SHAPES = 1000,
    TEXTURE_PX = 64,
    SPRITE_LEFT = 120,
    SPRITE_TOP = 144,
    SPRITE_WIDTH = 240,
    SPRITE_HEIGHT = 192,
    TEXT_ROWS = 20,
    TEXT_COLUMNS = 25,
    CUBE_FACES = 6,
};

typedef enum { LINES, SMOOTH_LINES, TRIANGLES, CUBE, ADD, TEXT, JOBS } job;

/* In whole pixels. All colours here are RGB565 in the processor's own byte order. */
typedef struct {
    int x[3], y[3];
    uint16_t colour;
} shape;

typedef struct {
    job job;
    uint16_t background[SIZE_PX * SIZE_PX];
    shape shapes[SHAPES];
    uint16_t image[SPRITE_WIDTH * SPRITE_HEIGHT]; /* the sprite, or the texture */
    char text[TEXT_ROWS][TEXT_COLUMNS + 1];
    ag_basis cube_turn;
    /* For the renderers that have no camera: the corners of the faces that show. */
    ag_vec2 faces[CUBE_FACES][4];
    int face_count;
} work;

extern const ag_mesh cube_mesh;
#define CUBE_DISTANCE 5.25F
#define CUBE_FOCAL_PX 560.0F

void make_work(work *w, job which, uint32_t extra_seed);

static inline int text_left(void) { return 40; }
static inline int text_top(int row) { return 20 + 22 * row; }

typedef struct {
    const char *name;
    /* Does whatever can be done once. False if the renderer has no way to do the job. */
    bool (*prepare)(const work *w, uint16_t *screen);
    /* Draws on the screen, which holds the background. Returns the nanoseconds that count. */
    uint64_t (*draw)(const work *w, uint16_t *screen);
} renderer;

extern const renderer with_afterglow, with_sdl, with_pixman;

uint64_t clock_ns(void);

/* Afterglow's letters, as coverage from 0 to 255, for the renderers that have no font. */
enum { LETTER_WIDTH = 8, LETTER_HEIGHT = 8, LETTER_ADVANCE = 7, LETTERS = 26 };
void make_letters(uint8_t coverage[LETTER_HEIGHT][LETTERS * LETTER_WIDTH]);

#endif
