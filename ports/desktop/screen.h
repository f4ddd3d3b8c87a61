/* A game's picture at one size: its display list and art, and the workers that paint its bands. */
#ifndef DESKTOP_SCREEN_H
#define DESKTOP_SCREEN_H

#include "afterglow/digest.h"
#include "afterglow/font.h"
#include "afterglow/game.h"

enum { DK_MOST_THREADS = 16 };

typedef struct {
    int size_px, band_rows, threads; /* 0 for the usual */
    bool scalar;
    bool keep_pixels, keep_digest;
} dk_screen_options;

typedef struct {
    const ag_game *game;
    int width_px, height_px;
    void *art;
    ag_list list;
    ag_list overlay;  /* the port's own drawing, over the game's */
    ag_font font;     /* for the overlay */
    uint16_t *pixels; /* RGB565 in the processor's own byte order */
    ag_digest digest;
    struct dk_crew *crew;
    void *memory[3];
} dk_screen;

dk_screen *dk_screen_new(const ag_game *game, dk_screen_options options);
void dk_screen_free(dk_screen *screen);

/* Empties both lists, and has the game draw. */
void dk_screen_submit(dk_screen *screen, const void *state, ag_content content, int view);
void dk_screen_paint(dk_screen *screen);
/* On this thread alone, adding each stage's nanoseconds to `spent_ns`. */
void dk_screen_paint_timed(dk_screen *screen, uint32_t spent_ns[AG_STAGE_COUNT]);

/* It wraps every four seconds: use differences. */
uint32_t dk_clock_ns(void);

#endif
