#include "sheet.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { GUARD = 0x5AA5 };

ag_list list;
ag_random chance;
ag_colour ground[HEIGHT][WIDTH], wanted[HEIGHT][WIDTH], painted[HEIGHT][WIDTH];

static int dim_pitch_px, dim_px, dim_intensity;

int any_between(int low, int high) { return low + ag_random_below(&chance, high - low + 1); }

ag_colour any_colour(void) {
    static const ag_colour most[] = {AG_WHITE, AG_565(15, 31, 15), AG_565(23, 15, 7)};
    ag_colour colour = ag_random_bits(&chance);
    return colour & most[any_between(0, 2)];
}

ag_point any_point(int margin) {
    int x = any_between(list.clip.left * 16 + margin, list.clip.right * 16 - 1 - margin);
    return (ag_point){x,
                      any_between(list.clip.top * 16 + margin, list.clip.bottom * 16 - 1 - margin)};
}

ag_point any_far_point(void) {
    ag_vec3 way = ag_random_in_cube(&chance);
    float reach_px = (float)(1 << any_between(6, 30));
    return ag_point_at(way.x * reach_px, way.y * reach_px);
}

static void dim_rows(int pitch_px, int rows, int intensity) {
    ag_list_dim_rows(&list, dim_pitch_px = pitch_px, dim_px = rows, dim_intensity = intensity);
}

void sheet_begin(void) {
    static const ag_list_desc desc = {WIDTH, HEIGHT, 2000, 1 << 16, 32};
    if (!list.items) {
        ag_list_init(&list, &desc, malloc(ag_list_bytes(&desc)));
    }
    ag_list_begin(&list);
    dim_rows(1, 0, 0);
    memset(ground, 0, sizeof ground);
    memset(wanted, 0, sizeof wanted);
}

void sheet_begin_by_chance(void) {
    sheet_begin();
    ag_colour most = any_colour();
    most = any_between(0, 1) ? most : AG_WHITE;
    for (int i = 0; i < AREA; i++) {
        ground[i / WIDTH][i % WIDTH] = ag_random_bits(&chance) & most;
    }
    memcpy(wanted, ground, sizeof wanted);
    if (any_between(0, 2)) {
        int pitch_px = any_between(1, 5);
        int rows = any_between(1, pitch_px);
        dim_rows(pitch_px, rows, any_between(0, 255));
    }
    if (any_between(0, 1)) {
        ag_point from = any_point(0);
        ag_point to = any_point(0);
        ag_list_viewport(
            &list, (ag_rect){from.x / 48, from.y / 48, WIDTH - to.x / 48, HEIGHT - to.y / 48});
    }
}

bool in_viewport(int x, int y) {
    return x >= list.clip.left && x < list.clip.right && y >= list.clip.top && y < list.clip.bottom;
}

ag_colour shown_on_row(ag_colour ink, int y) {
    return y % dim_pitch_px >= dim_pitch_px - dim_px ? plain_darken(ink, dim_intensity) : ink;
}

void want(int x, int y, ag_colour ink, ag_style style) {
    if (in_viewport(x, y)) {
        wanted[y][x] = style == AG_DARKEN  ? plain_darken(wanted[y][x], ink & 255)
                       : style == AG_SOLID ? shown_on_row(ink, y)
                                           : plain_add(wanted[y][x], shown_on_row(ink, y));
    }
}

typedef struct {
    const ag_kernels *kernels;
    int band_rows, stride_px, first_band, workers;
    ag_colour (*out)[WIDTH];
    bool overran;
} job;

/* Each band has just the memory that it needs, so the sanitizer guards its top and bottom. */
static void *paint_bands(void *given) {
    job *j = given;
    for (int top = j->first_band * j->band_rows; top < HEIGHT; top += j->workers * j->band_rows) {
        int rows = ag_mini(j->band_rows, HEIGHT - top);
        ag_colour *pixels = malloc(sizeof *pixels * rows * j->stride_px);
        for (int y = 0; y < rows; y++) {
            memcpy(pixels + y * j->stride_px, ground[top + y], sizeof *ground);
            for (int x = WIDTH; x < j->stride_px; x++) {
                pixels[y * j->stride_px + x] = GUARD;
            }
        }
        ag_paint(&list, &(ag_band){pixels, j->stride_px, top, j->band_rows}, j->kernels);
        for (int y = 0; y < rows; y++) {
            memcpy(j->out[top + y], pixels + y * j->stride_px, sizeof *ground);
            for (int x = WIDTH; x < j->stride_px; x++) {
                j->overran |= pixels[y * j->stride_px + x] != GUARD;
            }
        }
        free(pixels);
    }
    return NULL;
}

static void compare(ag_colour got[][WIDTH], ag_colour right[][WIDTH], const char *how) {
    if (memcmp(got, right, sizeof ground) == 0) {
        return;
    }
    for (int i = 0;; i++) {
        int x = i % WIDTH;
        int y = i / WIDTH;
        if (got[y][x] != right[y][x]) {
            fail_msg("%s: (%d, %d) is %04x, not %04x", how, x, y, got[y][x], right[y][x]);
        }
    }
}

void sheet_paint(void) {
    static ag_colour again[HEIGHT][WIDTH];
    job whole = {ag_kernels_at(0), HEIGHT, WIDTH + 1, 0, 1, painted, false};
    paint_bands(&whole);
    assert_false(whole.overran);
    for (int k = 0; ag_kernels_at(k); k++) {
        job first = {ag_kernels_at(k), 1 << any_between(0, 5), WIDTH + 1, 0, 1, again, false};
        first.band_rows += any_between(0, first.band_rows - 1);
        first.stride_px += any_between(0, 7) ? 2 * any_between(0, 4) : 4000;
        first.workers += any_between(0, 7) == 0;
        job second = first;
        second.first_band = 1;
        pthread_t helper;
        bool helped =
            first.workers == 2 && pthread_create(&helper, NULL, paint_bands, &second) == 0;
        paint_bands(&first);
        if (helped) {
            pthread_join(helper, NULL);
        }
        assert_false(first.overran || second.overran);
        compare(again, painted, first.kernels->name);
    }
    memcpy(again, ground, sizeof again);
    for (int y = list.clip.top; y < list.clip.bottom; y++) {
        memcpy(again[y] + list.clip.left, painted[y] + list.clip.left,
               sizeof(ag_colour) * (list.clip.right - list.clip.left));
    }
    compare(painted, again, "outside the viewport");
}

void sheet_check(void) {
    assert_int_equal(list.dropped, 0);
    sheet_paint();
    compare(painted, wanted, "against the plain twin");
}
