/* Skies and glows, through the public API. */
#include "afterglow/glow.h"
#include "afterglow/paint.h"
#include "afterglow/random.h"
#include "afterglow/sky.h"
#include "check.h"
#include <stdlib.h>
#include <string.h>

enum { SIZE = 480, BAKED = AG_GLOW_BAKED_PX, MARGIN = (BAKED - SIZE) / 2 };

static ag_list list;
static _Alignas(4) ag_colour picture[SIZE][SIZE];
static ag_glow glow;

static void begin(void) {
    static _Alignas(8) uint8_t memory[16384];
    ag_list_desc desc = {SIZE, SIZE, 8, ag_sky_data_bytes(SIZE, SIZE) + AG_GLOW_DATA_BYTES, 30};
    assert_true(ag_list_bytes(&desc) <= sizeof memory);
    ag_list_init(&list, &desc, memory);
    ag_draw_clear(&list, AG_BLACK);
}

static void paint(void) {
    ag_paint(&list, &(ag_band){&picture[0][0], SIZE, 0, SIZE}, ag_kernels_best());
}

static float leaning(const void *user, ag_vec3 direction) {
    return 0.5F + 0.5F * ag_dot(direction, *(const ag_vec3 *)user);
}

TEST(a_sky_shows_the_brightness_of_each_direction) {
    static ag_sky_map map;
    static ag_sky_ramp ramp;
    ag_random random = 3;
    for (int trial = 0; trial < 40; trial++) {
        begin();
        ag_vec3 brightest = ag_random_direction(&random);
        ag_sky_map_fill(&map, leaning, &brightest);
        ag_sky_ramp_fill(&ramp, (ag_vec3[]){{0, 0, 0}, {0, 255, 0}}, 2, &list);
        ag_vec3 ahead = trial < 6 ? ag_v3(trial / 2 == 0, trial / 2 == 1, trial / 2 == 2)
                                  : ag_random_direction(&random);
        ag_camera camera = {
            .list = &list,
            .basis = ag_basis_facing(ag_scale(ahead, trial % 2 ? -1 : 1), ag_v3(0, 1, 0)),
            .area = list.clip,
            .focal_px = 350,
            .near = 1};
        ag_camera_begin(&camera);
        ag_draw_sky(&camera, &(ag_sky){&map, &ramp, 0});
        paint();
        for (int i = 0; i < SIZE * SIZE; i += 7) {
            int y = i / SIZE;
            ag_vec3 toward =
                ag_unit(ag_to_world(&camera.basis, ag_v3(i % SIZE - 239.5F, 239.5F - y, 350)));
            assert_float_equal(ag_green(picture[y][i % SIZE]), leaning(&brightest, toward) * 63,
                               2.2);
        }
    }
}

static uint8_t shades[BAKED][BAKED];
static uint8_t regions[BAKED][BAKED];

static void bake(void) {
    static void *memory;
    memory = memory ? memory : malloc(ag_glow_bake_bytes());
    ag_pool pool = ag_pool_over(memory, ag_glow_bake_bytes());
    assert_true(ag_glow_bake(&glow, &shades[0][0], &regions[0][0], &pool));
}

TEST(a_glow_at_rest_is_its_drawing) {
    ag_random random = 4;
    for (int i = 0; i < BAKED * BAKED; i++) {
        shades[i / BAKED][i % BAKED] =
            ag_random_below(&random, 5) ? 0 : ag_random_below(&random, AG_GLOW_SHADES);
    }
    bake();
    begin();
    ag_draw_glow(&list, &glow, &(ag_glow_pose){.ink = AG_565(0, 32, 0), .shift_px = {3, -5}});
    paint();
    for (int i = 0; i < SIZE * SIZE; i++) {
        assert_int_equal(ag_green(picture[i / SIZE][i % SIZE]),
                         shades[i / SIZE + MARGIN + 5][i % SIZE + MARGIN - 3]);
    }
}

TEST(strips_meet_with_no_gap_or_overlap_in_any_pose) {
    memset(shades, 9, sizeof shades);
    bake();
    ag_random random = 5;
    for (int trial = 0; trial < 30; trial++) {
        ag_vec3 some = ag_random_in_cube(&random);
        begin();
        ag_draw_glow(&list, &glow,
                     &(ag_glow_pose){.ink = AG_565(0, 32, 0),
                                     .shift_px = {some.x * 8, some.y * 8},
                                     .roll = some.z * 0.02F,
                                     .bend = trial * 0.002F});
        paint();
        for (int i = 0; i < SIZE * SIZE; i++) {
            assert_int_equal(ag_green(picture[i / SIZE][i % SIZE]), 9);
        }
    }
}

TEST(a_wild_pose_stays_inside_its_band) {
    memset(shades, 31, sizeof shades);
    bake();
    ag_random random = 6;
    ag_colour *band = calloc(SIZE * 7, sizeof *band); /* the sanitizer guards its ends */
    int lit = 0;
    for (int trial = 0; trial < 600; trial++) {
        ag_vec3 some = ag_random_in_cube(&random);
        begin();
        ag_draw_glow(&list, &glow,
                     &(ag_glow_pose){.ink = AG_WHITE,
                                     .shift_px = {some.x * 300, some.y * 600},
                                     .roll = some.z,
                                     .bend = some.x * some.y});
        ag_paint(&list, &(ag_band){band, SIZE, ag_random_below(&random, SIZE), 7},
                 ag_kernels_at(trial % 2));
        lit += band[SIZE / 2] != AG_BLACK;
    }
    free(band);
    assert_in_range(lit, 100, 500);
}

TEST(a_veil_covers_each_region_by_its_share) {
    for (int i = 0; i < BAKED * BAKED; i++) {
        regions[i / BAKED][i % BAKED] = i % BAKED >= BAKED / 2;
    }
    bake();
    begin();
    ag_draw_veil(&list, &glow,
                 (ag_veil[AG_GLOW_REGIONS]){{AG_WHITE, AG_VEIL_OPAQUE}, {AG_WHITE, 4}});
    paint();
    int covered[2] = {0};
    for (int i = 0; i < SIZE * SIZE; i++) {
        covered[i % SIZE >= SIZE / 2] += picture[i / SIZE][i % SIZE] == AG_WHITE;
    }
    assert_int_equal(covered[0], SIZE * SIZE / 2);
    assert_int_equal(covered[1], SIZE * SIZE / 8);
}

RUN_TESTS(CASE(a_sky_shows_the_brightness_of_each_direction), CASE(a_glow_at_rest_is_its_drawing),
          CASE(strips_meet_with_no_gap_or_overlap_in_any_pose),
          CASE(a_wild_pose_stays_inside_its_band), CASE(a_veil_covers_each_region_by_its_share))
