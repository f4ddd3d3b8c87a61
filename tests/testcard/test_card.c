#include "check.h"
#include "plain_colour.h"
#include "testcard/view.h"
#include <stdlib.h>
#include <string.h>

enum { WIDTH = TC_WIDTH, HEIGHT = 320, AREA = WIDTH * HEIGHT };

typedef struct {
    _Alignas(4) ag_colour at[HEIGHT][WIDTH];
} picture;

static tc_state card;
static tc_art *art;
static ag_list list;
static picture one, other;

static void set_up(const ag_game *game, int size_px) {
    static void *list_memory;
    free(list_memory);
    free(art);
    ag_list_desc desc = game->screen(size_px);
    ag_list_init(&list, &desc, list_memory = malloc(ag_list_bytes(&desc)));
    game->art_init(art = malloc(game->art_bytes(size_px)), size_px);
    card = (tc_state){0};
    game->start(&card, &(ag_start){0});
}

static void set_up_bare(void) {
    set_up(&tc_game, WIDTH);
    card.script.labels_hidden = true;
}

static void draw(ag_rows field) {
    ag_list_begin(&list);
    list.wanted_field = field;
    tc_game.draw(&card, (ag_content){0}, art, &list, 0);
    assert_int_equal(list.dropped, 0);
}

static void paint(picture *out, int band_rows) {
    for (int top = 0; top < HEIGHT; top += band_rows) {
        ag_paint(&list, &(ag_band){out->at[top], WIDTH, top, band_rows}, ag_kernels_best());
    }
}

static void show(picture *out) {
    draw(AG_ALL_ROWS);
    paint(out, 32);
}

static bool alike(void) { return memcmp(&one, &other, sizeof one) == 0; }

static void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
        tc_game.step(&card, (ag_content){0}, NULL);
    }
}

static ag_requests give(ag_input input) {
    ag_requests requests = {0};
    tc_game.direct(&card, &input, &requests);
    tc_game.direct(&card, &(ag_input){.mouse = input.mouse}, &(ag_requests){0});
    return requests;
}

static ag_requests press(int key) {
    ag_input input = {0};
    ag_key_set(&input, key, true);
    return give(input);
}

static void assert_scanned(const picture *on, const picture *off, int intensity) {
    for (int y = 0; y < HEIGHT; y++) {
        ag_colour right[WIDTH];
        for (int x = 0; x < WIDTH; x++) {
            right[x] = y % 2 ? plain_darken(off->at[y][x], intensity) : off->at[y][x];
        }
        assert_true(memcmp(on->at[y], right, sizeof right) == 0);
    }
}

TEST(seven_seconds_on_the_pose_is_the_same_and_the_scanlines_have_switched) {
    set_up_bare();
    for (int tick = 0; tick < 420; tick++) {
        card.script.settings[TC_MODE] = tick % 20 == 0 || tick == 419 ? TC_ALTERNATE : TC_HOLD_OFF;
        show(&one);
        assert_false(tick > 0 && alike());
        run(420);
        show(&other);
        if (card.script.settings[TC_MODE] == TC_ALTERNATE) {
            assert_scanned(&other, &one, 112);
            run(420);
            show(&other);
        } else {
            run(420);
        }
        assert_true(alike());
        run(1);
    }
}

TEST(inks_and_the_pass_give_the_same_pixels_in_every_layout) {
    set_up_bare();
    int32_t *settings = card.script.settings;
    for (int i = 0; i < TC_LAYOUTS * TC_CUBES * 2; i++) {
        run(37);
        settings[TC_LAYOUT] = i / 2 % TC_LAYOUTS;
        settings[TC_CUBE] = i / 2 / TC_LAYOUTS;
        settings[TC_INTENSITY] = ((int[]){112, 0, 255, 47, 208})[i % 5];
        settings[TC_MODE] = TC_HOLD_OFF;
        show(&other);
        settings[TC_MODE] = TC_HOLD_ON;
        settings[TC_METHOD] = TC_BY_INKS;
        show(&one);
        assert_scanned(&one, &other, settings[TC_INTENSITY]);
        settings[TC_METHOD] = TC_BY_PASS;
        draw(AG_ALL_ROWS);
        paint(&other, 1 + i % 9);
        assert_true(alike());
    }
}

TEST(a_panel_that_keeps_its_fields_shows_what_a_window_does) {
    set_up_bare();
    card.script.settings[TC_MODE] = TC_HOLD_ON;
    for (int i = 0; i < TC_LAYOUTS * 3; i++) {
        int layout = card.script.settings[TC_LAYOUT] = i / 3;
        run(1);
        ag_rows field = card.tick % 2 ? AG_ODD_ROWS : AG_EVEN_ROWS;
        draw(field);
        assert_int_equal(list.field, layout >= TC_FIELD ? field : AG_ALL_ROWS);
        paint(&other, 32);
        for (int y = 0; y < HEIGHT; y++) {
            if (list.field == AG_ALL_ROWS || y % 2 == card.tick % 2) {
                memcpy(one.at[y], other.at[y], sizeof one.at[y]);
            }
        }
        show(&other);
        assert_true(i % 3 == 0 || alike());
    }
}

TEST(labels_and_counters_are_undimmed_and_at_full_resolution) {
    static const ag_rect plates[] = {{6, 287, 98, 315}, {398, 10, 474, 38}};
    set_up(&tc_game, WIDTH);
    card.script.settings[TC_MODE] = TC_HOLD_ON;
    for (int i = 0; i < 3; i++) {
        picture *out = i < 2 ? &one : &other;
        card.script.settings[TC_INTENSITY] = i < 2 ? 0 : 255;
        card.script.settings[TC_LAYOUT] = i < 2 ? TC_FULL : TC_HALF_PACKED;
        draw(AG_ALL_ROWS);
        tc_game.draw_meters(&card, art, &list, (ag_meters){60, 2});
        paint(out, 32);
    }
    for (const ag_rect *plate = plates; plate < plates + AG_COUNT(plates); plate++) {
        for (int y = plate->top; y < plate->bottom; y++) {
            assert_memory_equal(one.at[y] + plate->left, other.at[y] + plate->left,
                                (plate->right - plate->left) * sizeof(ag_colour));
        }
    }
    press(AG_KEY_LETTER('H'));
    draw(AG_ALL_ROWS);
    tc_game.draw_meters(&card, art, &list, (ag_meters){60, 2});
    assert_int_equal(ag_list_load(&list).glyphs, 0);
}

TEST(the_counters_give_triangles_over_the_time_spent_drawing_them) {
    set_up(&tc_game, WIDTH);
    int triangles = 0;
    for (int frame = 0; frame < 32; frame++) {
        run(9);
        draw(AG_ALL_ROWS);
        assert_in_range(art->triangles, 2, 6);
        triangles += art->triangles;
        tc_game.draw_meters(&card, art, &list, (ag_meters){0, 0});
    }
    draw(AG_ALL_ROWS);
    tc_game.draw_meters(&card, art, &list, (ag_meters){59.8F, 2.05F});
    paint(&one, 32);
    const ag_text values[] = {ag_format("60"), ag_format("2.05"),
                              ag_format("%d", (int)(triangles / (32 * 0.00205) + 0.5))};
    /* Writing the right figures over them changes nothing. */
    for (int i = 0; i < AG_COUNT(values); i++) {
        const ag_font *font = &art->large;
        int width_px = (ag_text_length(values[i].chars) - 1) * font->advance_px + font->width_px;
        ag_draw_rect(&list, (ag_rect){398, 22 + 30 * i, 474, 38 + 30 * i}, one.at[10][398],
                     AG_SOLID);
        ag_draw_text(&list, font, 436 - width_px / 2, 24 + 30 * i, values[i].chars, AG_WHITE);
    }
    paint(&other, 32);
    assert_true(alike());
}

TEST(keys_the_mouse_and_a_boards_keys_reach_every_setting) {
    static const int counts[TC_SETTINGS] = {TC_MODES, 17, TC_METHODS, TC_LAYOUTS, TC_CUBES};
    set_up(&tc_game, WIDTH);
    assert_int_equal(card.script.settings[TC_INTENSITY], 112);
    for (int way = 0; way < 4; way++) {
        for (int setting = 0; setting < TC_SETTINGS; setting++) {
            const tc_script before = card.script;
            for (int presses = 1; presses <= counts[setting]; presses++) {
                const ag_input ways[] = {{.mouse = {0.1F + 0.2F * (float)setting, 0.63F},
                                          .mouse_buttons = AG_MOUSE_LEFT},
                                         {.board_keys = AG_BOARD_ACTION}};
                way < 2 ? give(ways[way])
                        : press(way == 2 ? AG_KEY_DOWN : AG_KEY_LETTER("SIMLC"[setting]));
                bool round = presses == counts[setting];
                assert_int_equal(card.script.chosen, setting);
                assert_int_equal(card.script.settings[setting] == before.settings[setting], round);
            }
            assert_memory_equal(card.script.settings, before.settings, sizeof before.settings);
            way == 1 ? give((ag_input){.board_keys = AG_BOARD_SHIFT}) : press(AG_KEY_RIGHT);
        }
    }
    give((ag_input){.mouse = {0.5F, 0.3F}, .mouse_buttons = AG_MOUSE_LEFT});
    assert_true(card.script.labels_hidden);
    assert_false(give((ag_input){.board_keys = AG_BOARD_MENU}).quit);
    assert_false(card.script.labels_hidden);
    assert_true(press(AG_KEY_ESCAPE).quit);
}

TEST(both_cards_fill_their_screens_at_every_size_with_a_white_outline) {
    for (int i = 0; i < 2 * 4; i++) {
        set_up(i % 2 ? &tc_square_game : &tc_game, WIDTH * (1 + i / 2));
        const int width_px = list.width_px;
        assert_int_equal(list.height_px, (i % 2 ? 480 : 320) * (1 + i / 2));
        for (int tick = 0; tick < TC_TURN_TICKS; tick++, run(1)) {
            card.script.settings[TC_LAYOUT] = tick / 7 % TC_LAYOUTS;
            draw(AG_ALL_ROWS);
            tc_game.draw_meters(&card, art, &list, (ag_meters){(float)(1000 + tick), 0.001F});
            assert_int_equal(list.dropped, 0);
        }
        card.script.settings[TC_LAYOUT] = TC_FULL;
        card.script.settings[TC_MODE] = TC_HOLD_OFF;
        draw(AG_ALL_ROWS);
        for (int y = 0; y < list.height_px; y++) {
            ag_colour *rows[] = {one.at[0], other.at[0]};
            for (int k = 0; k < 2; k++) {
                memset(rows[k], 0x55 * k, width_px * sizeof(ag_colour));
                ag_paint(&list, &(ag_band){rows[k], width_px, y, 1}, ag_kernels_best());
            }
            assert_true(memcmp(rows[0], rows[1], width_px * sizeof(ag_colour)) == 0);
            assert_int_equal(rows[0][0] & rows[0][width_px - 1], AG_WHITE);
        }
    }
}

RUN_TESTS(CASE(seven_seconds_on_the_pose_is_the_same_and_the_scanlines_have_switched),
          CASE(inks_and_the_pass_give_the_same_pixels_in_every_layout),
          CASE(a_panel_that_keeps_its_fields_shows_what_a_window_does),
          CASE(labels_and_counters_are_undimmed_and_at_full_resolution),
          CASE(the_counters_give_triangles_over_the_time_spent_drawing_them),
          CASE(keys_the_mouse_and_a_boards_keys_reach_every_setting),
          CASE(both_cards_fill_their_screens_at_every_size_with_a_white_outline))
