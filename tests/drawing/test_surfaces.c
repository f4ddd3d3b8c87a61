#include "afterglow/scan.h"
#include "afterglow/skin.h"
#include "sheet.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each texel's colour is its own place, so a pixel tells which texel it came from. */
static ag_image telling_texture(int width_px, int height_px) {
    static ag_colour texels[AG_MAX_TEXTURE_PX * AG_MAX_TEXTURE_PX];
    for (int i = 0; i < width_px * height_px; i++) {
        texels[i] = i / width_px << 8 | i % width_px;
    }
    return (ag_image){texels, width_px, height_px, .stride_px = width_px};
}

static double twice_area(ag_point a, ag_point b, ag_point c) {
    return (double)(b.x - a.x) * (c.y - a.y) - (double)(b.y - a.y) * (c.x - a.x);
}

/* Each corner's share in a pixel. False if the pixel is not clearly inside. */
static bool shares_at(const ag_corner *corners, int x, int y, double shares[3]) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        shares[i] = twice_area((ag_point){x * 16 + 8, y * 16 + 8}, corners[(i + 1) % 3].at,
                               corners[(i + 2) % 3].at) /
                    twice_area(corners[0].at, corners[1].at, corners[2].at);
        if (!(shares[i] > 0.001)) {
            return false;
        }
        sum += shares[i] /= corners[i].depth;
    }
    for (int i = 0; i < 3; i++) {
        shares[i] /= sum;
    }
    return true;
}

static void any_triangle(ag_corner corners[3], const ag_image *texture, float deepest) {
    do {
        for (int i = 0; i < 3; i++) {
            ag_vec3 some = ag_random_in_cube(&chance);
            corners[i].at = any_point(-300);
            corners[i].texel =
                ag_v2(some.x * (float)texture->width_px, some.y * (float)texture->height_px);
            corners[i].depth = ag_mix(1, deepest, some.z * some.z);
            corners[i].colour = ag_random_bits(&chance);
        }
    } while (fabs(twice_area(corners[0].at, corners[1].at, corners[2].at)) < 6e5);
}

/* In texels: how far a coordinate is outside a texel, on a texture that repeats. */
static double miss(double coordinate, int texel, int side_px) {
    return fabs(remainder(coordinate - texel - 0.5, side_px)) - 0.5;
}

static void check_texels(ag_shading shading, float deepest, double most_sides) {
    int seen = 0;
    for (int trial = 0; trial < 81; trial++) {
        sheet_begin();
        ag_image texture = telling_texture(1 << trial % 9, 1 << trial / 9);
        ag_corner corners[3];
        any_triangle(corners, &texture, deepest);
        ag_draw_surface(&list, corners, 3, &(ag_surface){shading, &texture, 0});
        sheet_paint();
        for (int i = 0; i < AREA; i++) {
            double shares[3];
            if (shares_at(corners, i % WIDTH, i / WIDTH, shares)) {
                double u = 0;
                double v = 0;
                for (int k = 0; k < 3; k++) {
                    u += shares[k] * corners[k].texel.x;
                    v += shares[k] * corners[k].texel.y;
                }
                ag_colour got = painted[i / WIDTH][i % WIDTH];
                assert_true(miss(u, got & 255, texture.width_px) <= most_sides * texture.width_px);
                assert_true(miss(v, got >> 8, texture.height_px) <= most_sides * texture.height_px);
                seen++;
            }
        }
    }
    assert_true(seen > 100000);
}

TEST(affine_textures_of_every_size_show_the_nearest_texel) {
    check_texels(AG_AFFINE, 1, 1.0 / 256);
}

/* At these depths an affine texture is out by up to a third of its side. */
TEST(perspective_textures_follow_depth) { check_texels(AG_PERSPECTIVE, 2, 1.0 / 32); }

TEST(colours_blend_between_the_corners) {
    static int (*const channels[])(ag_colour) = {ag_red, ag_green, ag_blue};
    for (int trial = 0; trial < 40; trial++) {
        sheet_begin();
        ag_corner corners[3];
        any_triangle(corners, &(ag_image){0}, 1);
        ag_draw_surface(&list, corners, 3, &(ag_surface){.shading = AG_COLOURS});
        sheet_paint();
        for (int i = 0; i < AREA; i++) {
            double shares[3];
            for (int c = 0; c < 3 && shares_at(corners, i % WIDTH, i / WIDTH, shares); c++) {
                double exact = 0;
                for (int k = 0; k < 3; k++) {
                    exact += shares[k] * channels[c](corners[k].colour);
                }
                assert_float_equal(channels[c](painted[i / WIDTH][i % WIDTH]), exact, 0.52);
            }
        }
    }
}

TEST(a_surface_covers_what_a_polygon_does_and_darkens_like_one) {
    for (int trial = 0; trial < 180; trial++) {
        sheet_begin_by_chance();
        const ag_colour ink = any_colour();
        const ag_colour dim_ink = plain_darken(ink, list.dim_intensity);
        const ag_image texture = {&ink, 1, 1, 1, .dim_pixels = trial % 2 ? &dim_ink : NULL};
        const ag_surface surface = {trial % 3, &texture, trial % 5 < 2 ? any_between(0, 255) : 0};
        ag_corner corners[3];
        any_triangle(corners, &texture, 50);
        corners[0].at = trial % 7 ? corners[0].at : any_far_point();
        corners[0].colour = corners[1].colour = corners[2].colour = ink;
        ag_draw_polygon(&list, (ag_point[]){corners[0].at, corners[1].at, corners[2].at}, 3,
                        plain_darken(ink, surface.darkness), AG_SOLID);
        sheet_paint();
        memcpy(wanted, painted, sizeof wanted);
        ag_rect viewport = list.clip;
        ag_list_begin(&list);
        ag_list_viewport(&list, viewport);
        ag_draw_surface(&list, corners, 3, &surface);
        sheet_check();
    }
}

TEST(wild_corners_read_only_the_texture) {
    ag_colour *texels = calloc(8 * 4, sizeof *texels); /* the sanitizer guards its ends */
    const ag_image texture = {texels, 8, 4, .stride_px = 8};
    int kept = 0;
    for (int trial = 0; trial < 150; trial++) {
        sheet_begin_by_chance();
        ag_corner corners[6];
        for (int i = 0; i < AG_COUNT(corners); i++) {
            ag_vec3 wild = ag_random_in_cube(&chance);
            wild = ag_scale(wild, (float)(1 << any_between(0, 30)));
            corners[i] = (ag_corner){i % 3 ? any_point(0) : any_far_point(), ag_v2(wild.x, wild.y),
                                     i == 4 ? 0 : wild.z, trial * 40503};
        }
        corners[2].at = trial % 4 ? corners[2].at : corners[1].at;
        ag_draw_surface(&list, corners, AG_COUNT(corners), &(ag_surface){trial % 3, &texture, 0});
        kept += list.count;
        sheet_paint();
    }
    assert_true(kept > 400);
    free(texels);
}

TEST(an_unfit_texture_is_left_out_and_counted) {
    const ag_colour *texels = telling_texture(4, 4).pixels;
    const ag_image unfit[] = {{texels, 3, 4, .stride_px = 3},
                              {texels, 2, 2, .stride_px = 4},
                              {texels, 512, 1, .stride_px = 512},
                              {0}};
    const ag_corner corners[] = {{.at = {0, 0}}, {.at = {900, 0}}, {.at = {0, 900}}};
    sheet_begin();
    for (int i = 0; i < AG_COUNT(unfit); i++) {
        ag_draw_surface(&list, corners, 3, &(ag_surface){AG_AFFINE, &unfit[i], 0});
    }
    ag_draw_surface(&list, corners, 3, &(ag_surface){AG_PERSPECTIVE, NULL, 0});
    assert_int_equal(list.dropped, AG_COUNT(unfit) + 1);
    assert_int_equal(list.count, 0);
}

static const int8_t box_corners[][3] = {{-1, 1, -1}, {1, 1, -1}, {1, -1, -1}, {-1, -1, -1},
                                        {-1, 1, 1},  {1, 1, 1},  {1, -1, 1},  {-1, -1, 1}};
/* They face inward. */
static const uint8_t walls[] = {4, 3, 2, 1, 0, 4, 2, 6, 5, 1, 4, 6, 7, 4, 5, 4,
                                7, 3, 0, 4, 4, 0, 1, 5, 4, 4, 7, 6, 2, 3, 0};
static const ag_colour white = AG_WHITE;
static const ag_image white_texture = {&white, 1, 1, .stride_px = 1};

static ag_camera camera_in_room(void) {
    ag_camera camera = {.list = &list, .area = list.clip, .focal_px = 90, .near = 0.05F};
    camera.position = ag_scale(ag_random_in_cube(&chance), 0.8F);
    ag_vec3 ahead = ag_random_direction(&chance);
    camera.basis = ag_basis_facing(ahead, ag_random_direction(&chance));
    return camera;
}

static const ag_mesh_pose upright = {
    .basis = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, .scale = 1, .toward_light = {0, 0.6F, 0.8F}};

TEST(walls_cut_by_the_near_plane_cover_each_pixel_once) {
    static int times[HEIGHT][WIDTH];
    const ag_colour colours[8] = {white, white, white, white, white, white, white, white};
    for (int trial = 0; trial < 90; trial++) {
        memset(times, 0, sizeof times);
        sheet_begin();
        ag_camera camera = camera_in_room();
        for (const uint8_t *wall = walls; *wall; wall += 5) {
            uint8_t face[6] = {0};
            memcpy(face, wall, 5);
            sheet_begin();
            ag_camera_begin(&camera);
            ag_draw_skinned_mesh(&camera, &(ag_mesh){box_corners, 8, face}, &upright,
                                 &(ag_skin){trial % 3, &white_texture, 1, .colours = colours});
            sheet_paint();
            for (int i = 0; i < AREA; i++) {
                times[i / WIDTH][i % WIDTH] += painted[i / WIDTH][i % WIDTH] == AG_WHITE;
            }
        }
        for (int i = 0; i < AREA; i++) {
            assert_int_equal(times[i / WIDTH][i % WIDTH], 1);
        }
    }
}

TEST(a_lit_face_is_as_bright_as_its_angle_says_in_every_layout) {
    for (int trial = 0; trial < 120; trial++) {
        sheet_begin();
        ag_camera camera = camera_in_room();
        /* The wall that the middle of the view falls on. */
        int axis = trial % 3;
        ag_vec3 out =
            ag_scale((ag_vec3[]){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}[axis], trial % 2 ? 1 : -1);
        camera.position = ag_v3(0, 0, 0);
        camera.basis = ag_basis_facing(ag_unit(ag_add(out, ag_scale(camera.basis.ahead, 0.5F))),
                                       camera.basis.up);
        ag_layout layout = {.rows = trial / 6 % 3, .half_width = trial / 18 % 2};
        ag_layout_camera(layout, &camera);
        ag_draw_skinned_mesh(&camera, &(ag_mesh){box_corners, 8, walls}, &upright,
                             &(ag_skin){AG_AFFINE, &white_texture, 1, .lit = true});
        sheet_paint();
        double light = 0.5 - 0.5 * ag_dot(out, upright.toward_light);
        assert_float_equal(ag_green(painted[camera.area.bottom / 2][camera.area.right / 2]),
                           (9 + 23 * light * light) * 63 / 32 - 1, 1.6);
    }
}

RUN_TESTS(CASE(affine_textures_of_every_size_show_the_nearest_texel),
          CASE(perspective_textures_follow_depth), CASE(colours_blend_between_the_corners),
          CASE(a_surface_covers_what_a_polygon_does_and_darkens_like_one),
          CASE(wild_corners_read_only_the_texture), CASE(an_unfit_texture_is_left_out_and_counted),
          CASE(walls_cut_by_the_near_plane_cover_each_pixel_once),
          CASE(a_lit_face_is_as_bright_as_its_angle_says_in_every_layout))
