/* Every set of kernels against a plain twin that works a pixel at a time. */
#include "../../engine/graphics/glow_strip.h"
#include "../../engine/graphics/sky_nodes.h"
#include "afterglow/random.h"
#include "check.h"
#include "plain_colour.h"
#include <string.h>

enum { COLOURS = 65536, ROOM = 160 };

typedef enum { FILL, ADD, DARKEN, SPAN_KINDS } span_kind;

static void check_span(const ag_kernels *kernels, span_kind kind, const ag_colour *before, int size,
                       int from, int count, ag_colour ink) {
    static _Alignas(32) ag_colour got[COLOURS];
    static ag_colour wanted[COLOURS];
    memcpy(got, before, size * sizeof *got);
    memcpy(wanted, before, size * sizeof *got);
    ink = kind == DARKEN ? ink & 255 : ink;
    (kind == FILL  ? kernels->fill
     : kind == ADD ? kernels->add
                   : kernels->darken)(got + from, count, ink);
    for (int i = from; i < from + count; i++) {
        wanted[i] = kind == FILL  ? ink
                    : kind == ADD ? plain_add(before[i], ink)
                                  : plain_darken(before[i], ink);
    }
    assert_memory_equal(got, wanted, size * sizeof *got);
}

static ag_colour every_colour[COLOURS];

static void list_every_colour(void) {
    for (int i = 0; i < COLOURS; i++) {
        every_colour[i] = (ag_colour)(i * 40503);
    }
}

TEST(spans_of_every_length_and_alignment) {
    list_every_colour();
    for (int k = 0; ag_kernels_at(k); k++) {
        for (int i = 0; i < SPAN_KINDS * 18 * 70; i++) {
            check_span(ag_kernels_at(k), i % SPAN_KINDS, every_colour + i, 100, i / SPAN_KINDS % 18,
                       i / SPAN_KINDS / 18, every_colour[i * 7]);
        }
    }
}

TEST(spans_over_every_colour) {
    list_every_colour();
    for (int k = 0; ag_kernels_at(k); k++) {
        for (int level = 0; level < 64; level++) {
            check_span(ag_kernels_at(k), ADD, every_colour, COLOURS, 0, COLOURS,
                       AG_565(level / 2, level, 31 - level / 2));
            check_span(ag_kernels_at(k), DARKEN, every_colour, COLOURS, 0, COLOURS,
                       level * 255 / 63);
        }
        static uint16_t native[COLOURS];
        ag_kernels_at(k)->to_native(native, every_colour, COLOURS - 3);
        for (int i = 0; i < COLOURS - 3; i++) {
            ag_colour c = every_colour[i];
            assert_int_equal(native[i], ag_red(c) << 11 | ag_green(c) << 5 | ag_blue(c));
        }
    }
}

static void check_run(const ag_kernels *kernels, const ag_colour *before, int x, int length,
                      const uint8_t *shades, ag_colour colour, bool plain) {
    ag_colour got[ROOM];
    ag_colour wanted[ROOM];
    memcpy(got, before, sizeof got);
    memcpy(wanted, before, sizeof got);
    ag_glow_ink ink;
    ag_glow_prepare_ink(&ink, colour);
    const ag_glow_row row = {got, &ink, x * 0x10000, AG_GLOW_STRIP_PX * 0x10000};
    const ag_glow_run run = {.length = length};
    kernels->glow(&(ag_glow_strip){.runs = &run,
                                   .runs_end = &run + 1,
                                   .rows = &row,
                                   .shades = shades,
                                   .flares = (uint8_t[]){0},
                                   .width_px = ROOM,
                                   .band_end = got + ROOM,
                                   .plain = plain});
    for (int i = ag_maxi(-x, 0); i < length && x + i < ROOM; i++) {
        wanted[x + i] = plain_add(before[x + i], plain_scale(colour, shades[i], 0, AG_GLOW_SHADES));
    }
    assert_memory_equal(got, wanted, sizeof got);
}

TEST(glow_over_every_colour_length_and_place) {
    list_every_colour();
    ag_random random = 1;
    uint8_t shades[2 * ROOM];
    for (int i = 0; i < AG_COUNT(shades); i++) {
        shades[i] = i % AG_GLOW_SHADES;
    }
    for (int k = 0; ag_kernels_at(k); k++) {
        for (int i = 0; i < COLOURS - ROOM; i++) {
            bool plain = i % 2;
            int x = plain ? ag_random_below(&random, 64) : ag_random_below(&random, ROOM + 80) - 70;
            ag_colour colour = ag_random_bits(&random) & (i % 3 ? AG_565(15, 31, 15) : AG_WHITE);
            check_run(ag_kernels_at(k), every_colour + i, x,
                      1 + ag_random_below(&random, AG_GLOW_STRIP_PX), shades + i % 37, colour,
                      plain);
        }
    }
}

TEST(sky_smooth_and_steep_at_every_width) {
    enum { MOST_BLOCKS = 21, STRIDE = MOST_BLOCKS * 8 + 1, TOP = AG_SKY_LEVELS * 256 - 1 };
    ag_random random = 2;
    ag_sky_ramp ramp = {0};
    for (int i = 0; i < 3 * AG_SKY_LEVELS; i++) {
        ramp.pairs[i % 3][i / 3] = ag_random_bits(&random);
    }
    for (int trial = 0; trial < 3000; trial++) {
        uint16_t nodes[2][MOST_BLOCKS + 1];
        int reach = 1 << (6 + trial % 9);
        for (int i = 0, level = ag_random_below(&random, TOP); i < 2 * (MOST_BLOCKS + 1); i++) {
            level = nodes[i % 2][i / 2] =
                ag_clampi(level + ag_random_below(&random, 2 * reach) - reach, 0, TOP);
        }
        int blocks = 1 + ag_random_below(&random, MOST_BLOCKS);
        int down = trial % 4;
        uint32_t wanted[3][STRIDE] = {{0}};
        for (int pair = 0; pair < blocks * 8; pair++) {
            int from = nodes[0][pair / 8] * (4 - down) + nodes[1][pair / 8] * down;
            int to = nodes[0][pair / 8 + 1] * (4 - down) + nodes[1][pair / 8 + 1] * down;
            int quarters = pair % 8 / 2;
            for (int row = 0; row < 3; row++) {
                wanted[row][pair] = ramp.pairs[row][(from * 4 + (to - from) * quarters) / 4096];
            }
        }
        for (int k = 0; ag_kernels_at(k); k++) {
            uint32_t got[3 * STRIDE] = {0};
            ag_kernels_at(k)->sky(
                &(ag_sky_cells){nodes[0], nodes[1], down, &ramp, got, STRIDE, blocks});
            assert_memory_equal(got, wanted, sizeof got);
        }
    }
}

TEST(sky_nodes_anywhere_on_the_map_and_at_every_length) {
    enum { MOST = 20, SIZE = 1 << 20, TOP = (AG_SKY_SPAN * 256 - 1) * (SIZE >> SKY_SPARE_BITS) };
    static ag_sky_map map;
    ag_random random = 4;
    for (size_t i = 0; i < sizeof map; i++) {
        ((uint8_t *)&map)[i] = ag_random_bits(&random);
    }
    for (int trial = 0; trial < 20000; trial++) {
        int count = 1 + trial % MOST;
        ag_sky_place from = {trial < MOST ? TOP : (int)(ag_random_bits(&random) % TOP),
                             trial < MOST ? TOP : (int)(ag_random_bits(&random) % TOP), SIZE};
        ag_sky_place by = {-from.u / MOST, (TOP - from.v) / MOST, trial};
        for (int k = 0; ag_kernels_at(k); k++) {
            uint16_t got[MOST + SKY_SPARE_NODES];
            ag_kernels_at(k)->sky_nodes(got, count, &map.texels[0][0], &from, &by);
            for (int i = 0; i < count; i++) {
                int u = (from.u + by.u * i) / ((SIZE + by.size * i) >> SKY_SPARE_BITS);
                int v = (from.v + by.v * i) / ((SIZE + by.size * i) >> SKY_SPARE_BITS);
                int sum = 0;
                for (int corner = 0; corner < 4; corner++) {
                    sum += map.texels[v / 256 + corner / 2][u / 256 + corner % 2] *
                           (corner / 2 ? v % 256 : 256 - v % 256) *
                           (corner % 2 ? u % 256 : 256 - u % 256);
                }
                assert_int_equal(got[i], sum >> 10);
            }
        }
    }
}

TEST(vector_kernels_are_on_by_default) {
    assert_ptr_not_equal(ag_kernels_best(), ag_kernels_at(0));
}

RUN_TESTS(CASE(spans_of_every_length_and_alignment), CASE(spans_over_every_colour),
          CASE(glow_over_every_colour_length_and_place), CASE(sky_smooth_and_steep_at_every_width),
          CASE(sky_nodes_anywhere_on_the_map_and_at_every_length),
          CASE(vector_kernels_are_on_by_default))
