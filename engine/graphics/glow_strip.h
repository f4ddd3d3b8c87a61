/* The loop over one strip of a glow. Each set of kernels makes its own from this, round its way of
 * lighting a span, so that no call is paid for each of a frame's thousands of short runs. */
#ifndef AFTERGLOW_GLOW_STRIP_H
#define AFTERGLOW_GLOW_STRIP_H

#include "item.h"

enum { AG_GLOW_LONGEST_PX = AG_GLOW_STRIP_PX + AG_GLOW_OVERLAP_PX };

void ag_glow_prepare_ink(ag_glow_ink *ink, ag_colour colour);

/* What all the strips share on one row of the screen. */
typedef struct {
    ag_colour *pixels;
    const ag_glow_ink *ink; /* each further step of flaring is two inks on */
    int32_t left, pitch;    /* 16.16: where the first strip begins, and the way to the next */
} ag_glow_row;

/* Rows of one strip that fall on rows of the screen one for one. */
typedef struct ag_glow_strip {
    const ag_glow_run *runs, *runs_end; /* at least one */
    int first_row;                      /* the glow's, at the first of `rows` */
    const ag_glow_row *rows;
    int index;
    const uint8_t *shades;
    const uint8_t *flares; /* by region */
    int width_px;
    const ag_colour *band_end;
    bool plain; /* it has no flares, and keeps 16 pixels clear of the screen's sides */
} ag_glow_strip;

/* Adds ink * shade / 32 to at least one pixel. It may rewrite, unchanged, up to `room` pixels from
 * `out`, and read 15 shades past `count`. */
typedef void ag_glow_span(ag_colour *out, int count, const uint8_t *shades, const ag_glow_ink *ink,
                          int room);

__attribute__((always_inline)) static inline void ag_light_strip(const ag_glow_strip *given,
                                                                 ag_glow_span *span, bool plain) {
    const ag_glow_strip strip = *given;
    const ag_glow_run *run = strip.runs;
    do {
        const ag_glow_row *row = strip.rows + (uint8_t)(run->row - strip.first_row);
        int32_t begins = row->left + row->pitch * strip.index;
        int x = (begins >> 16) + run->x;
        int count = run->length;
        if (ag_glow_run_joins(run)) { /* it is stretched or shrunk to meet the next strip */
            count = ((begins + row->pitch) >> 16) - x;
            if (count <= 0) {
                continue;
            }
        }
        const uint8_t *shades = strip.shades + run->first_shade;
        if (plain) {
            span(row->pixels + x, count, shades, row->ink, INT32_MAX);
            continue;
        }
        int start = ag_maxi(x, 0);
        count = ag_mini(x + count, strip.width_px) - start;
        if (count > 0) {
            span(row->pixels + start, count, shades + (start - x),
                 row->ink + 2 * strip.flares[run->region],
                 (int)(strip.band_end - row->pixels) - start);
        }
    } while (++run != strip.runs_end);
}

#endif
