/* SDL2's software renderer, into a whole RGB565 surface. It has no smooth lines. */
#include "work.h"

#include <SDL.h>

static SDL_Renderer *sdl;
static SDL_Texture *texture;

static void load_image(const work *w, int width, int height, SDL_BlendMode mode) {
    texture =
        SDL_CreateTexture(sdl, SDL_PIXELFORMAT_RGB565, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_UpdateTexture(texture, NULL, w->image, width * 2);
    SDL_SetTextureBlendMode(texture, mode);
}

static void load_letters(void) {
    static uint8_t coverage[LETTER_HEIGHT][LETTERS * LETTER_WIDTH];
    static uint32_t pixels[sizeof coverage];
    make_letters(coverage);
    for (size_t i = 0; i < sizeof coverage; i++) {
        pixels[i] = (uint32_t)((uint8_t *)coverage)[i] << 24 | 0xFFFFFF;
    }
    texture = SDL_CreateTexture(sdl, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                LETTERS * LETTER_WIDTH, LETTER_HEIGHT);
    SDL_UpdateTexture(texture, NULL, pixels, LETTERS * LETTER_WIDTH * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
}

static bool prepare(const work *w, uint16_t *screen) {
    SDL_SetHint(SDL_HINT_RENDER_LINE_METHOD, "2"); /* its own line loop, which is the quickest */
    sdl = SDL_CreateSoftwareRenderer(SDL_CreateRGBSurfaceWithFormatFrom(
        screen, SIZE_PX, SIZE_PX, 16, SIZE_PX * 2, SDL_PIXELFORMAT_RGB565));
    if (w->job == CUBE) {
        load_image(w, TEXTURE_PX, TEXTURE_PX, SDL_BLENDMODE_NONE);
    } else if (w->job == ADD) {
        load_image(w, SPRITE_WIDTH, SPRITE_HEIGHT, SDL_BLENDMODE_ADD);
    } else if (w->job == TEXT) {
        load_letters();
    }
    return sdl && w->job != SMOOTH_LINES;
}

static void draw_shape(const shape *s, job which) {
    SDL_Color ink = {(Uint8)(s->colour >> 8 & 0xF8), (Uint8)(s->colour >> 3 & 0xFC),
                     (Uint8)(s->colour << 3), 255};
    if (which == LINES) {
        SDL_SetRenderDrawColor(sdl, ink.r, ink.g, ink.b, ink.a);
        SDL_RenderDrawLine(sdl, s->x[0], s->y[0], s->x[1], s->y[1]);
        return;
    }
    SDL_Vertex corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = (SDL_Vertex){{(float)s->x[i], (float)s->y[i]}, ink, {0, 0}};
    }
    SDL_RenderGeometry(sdl, NULL, corners, 3, NULL, 0);
}

static void draw_face(const ag_vec2 *at) {
    static const SDL_FPoint places[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = (SDL_Vertex){{at[i].x, at[i].y}, {255, 255, 255, 255}, places[i]};
    }
    SDL_RenderGeometry(sdl, texture, corners, 4, (int[]){0, 1, 2, 0, 2, 3}, 6);
}

// NOLINTNEXTLINE(readability-non-const-parameter): every renderer has this signature
static uint64_t draw(const work *w, uint16_t *screen) {
    (void)screen;
    uint64_t began = clock_ns();
    for (int i = 0; w->job <= TRIANGLES && i < SHAPES; i++) {
        draw_shape(&w->shapes[i], w->job);
    }
    for (int i = 0; w->job == CUBE && i < w->face_count; i++) {
        draw_face(w->faces[i]);
    }
    if (w->job == ADD) {
        SDL_RenderCopy(sdl, texture, NULL,
                       &(SDL_Rect){SPRITE_LEFT, SPRITE_TOP, SPRITE_WIDTH, SPRITE_HEIGHT});
    }
    for (int i = 0; w->job == TEXT && i < TEXT_ROWS * TEXT_COLUMNS; i++) {
        int row = i / TEXT_COLUMNS;
        int column = i % TEXT_COLUMNS;
        SDL_RenderCopy(sdl, texture,
                       &(SDL_Rect){(w->text[row][column] - 'A') * LETTER_WIDTH, 0, LETTER_ADVANCE,
                                   LETTER_HEIGHT},
                       &(SDL_Rect){text_left() + column * LETTER_ADVANCE, text_top(row),
                                   LETTER_ADVANCE, LETTER_HEIGHT});
    }
    SDL_RenderFlush(sdl);
    return clock_ns() - began;
}

const renderer with_sdl = {"sdl", prepare, draw};
