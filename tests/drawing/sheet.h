/* A small screen with odd sides. A test draws on `list`, works out `wanted` a pixel at a time, and
 * has the two compared. */
#ifndef TESTS_SHEET_H
#define TESTS_SHEET_H

#include "afterglow/paint.h"
#include "afterglow/random.h"
#include "check.h"
#include "plain_colour.h"

enum { WIDTH = 151, HEIGHT = 75, AREA = WIDTH * HEIGHT };

extern ag_list list;
extern ag_random chance;
extern ag_colour ground[HEIGHT][WIDTH], wanted[HEIGHT][WIDTH], painted[HEIGHT][WIDTH];

/* A black ground, with no dim rows and no viewport. */
void sheet_begin(void);
/* A noisy ground, dim rows and a viewport, each by chance. */
void sheet_begin_by_chance(void);

/* Both ends are included. */
int any_between(int low, int high);
/* Dark ones and bright ones take different paths when they are added. */
ag_colour any_colour(void);
/* In the viewport, less a margin in subpixels, which may be negative. */
ag_point any_point(int margin);
/* As far off as ag_point_at can put one, or nearer by any power of two. */
ag_point any_far_point(void);

bool in_viewport(int x, int y);
ag_colour shown_on_row(ag_colour ink, int y);
/* What an area of this ink and style does to a pixel. */
void want(int x, int y, ag_colour ink, ag_style style);

/* Fills `painted`. It must be the same with every set of kernels, in bands of any height, and on
 * one thread or two; and nothing outside the viewport or beside the band may change. */
void sheet_paint(void);
/* The same, and it must be what is wanted. */
void sheet_check(void);

#endif
