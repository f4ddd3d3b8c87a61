/* The rules, in rooms that are drawn here. */
#include "check.h"
#include "sewer/view/scene.h"
#include <string.h>

static const char tile_marks[] = " #H^=";
static const char thing_marks[SW_KINDS + 1] = "@EC?o+kSRLsbrBfdK";
static const uint8_t tile_traits[] = {0, SW_SOLID, SW_LADDER, SW_HAZARD, SW_LEDGE};

static uint8_t bytes[SW_PACK_MAX_BYTES];
static const sw_pack pack = {bytes, sizeof bytes};
static sw_game game;
static sw_body *const hero = &game.hero.body;

static void hold(uint8_t buttons, int ticks) {
    for (; ticks > 0; ticks--) {
        sw_tick(&game, &pack, buttons);
    }
}

#define HOLD_UNTIL(buttons, condition)                                                             \
    for (int ticks = 0; !(condition); ticks++) {                                                   \
        assert_true(ticks < 900);                                                                  \
        hold(buttons, 1);                                                                          \
    }

/* The rows are a level's lowest. */
static void enter(const char *const *rows, int count) {
    memset(bytes, 0, sizeof bytes);
    ((sw_pack_head *)bytes)->level_count = 1;
    memcpy(bytes + SW_TILESET_AT + offsetof(sw_tileset, traits), tile_traits, sizeof tile_traits);
    sw_level *level = (sw_level *)(bytes + SW_LEVELS_AT);
    *level = (sw_level){.at = {0, 16}, .columns = strlen(rows[0])};
    sw_thing *things = (sw_thing *)(bytes + sw_things_at(level));
    for (int row = SW_ROWS - count; row < SW_ROWS; row++, rows++) {
        for (int column = 0; column < level->columns; column++) {
            const char *tile = strchr(tile_marks, (*rows)[column]);
            bytes[sw_u16(level->at) + column * SW_ROWS + row] = tile ? tile - tile_marks : 0;
            if (!tile) {
                things[level->thing_count++] =
                    (sw_thing){strchr(thing_marks, (*rows)[column]) - thing_marks, column, row, 0};
            }
        }
    }
    game = (sw_game){0};
    sw_power_on(&game, &pack);
    sw_begin_level(&game, &pack, 0);
    HOLD_UNTIL(0, game.mode == SW_MODE_PLAY);
}

#define ROOM(...)                                                                                  \
    enter((const char *[]){__VA_ARGS__}, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))

static int jump_height_px(int held_ticks) {
    ROOM(" @ ", "###");
    int floor_px = sw_px(hero->y);
    int top_px = floor_px;
    for (int tick = 0; tick == 0 || !hero->grounded; tick++) {
        hold(tick < held_ticks ? SW_JUMP : 0, 1);
        top_px = sw_px(hero->y) < top_px ? sw_px(hero->y) : top_px;
    }
    return floor_px - top_px;
}

TEST(a_jump_is_as_high_as_the_press_is_long) {
    assert_in_range(jump_height_px(1), SW_TILE_PX, 2 * SW_TILE_PX - 1);
    assert_in_range(jump_height_px(6), 2 * SW_TILE_PX, 3 * SW_TILE_PX - 1);
    assert_in_range(jump_height_px(99), 3 * SW_TILE_PX, 4 * SW_TILE_PX - 1);
}

TEST(a_jump_works_for_a_moment_after_a_ledge) {
    for (int late = 0; late < 10; late++) {
        ROOM(" @      ", "###     ", "###     ", "###     ", "########");
        HOLD_UNTIL(SW_RIGHT, !hero->grounded);
        hold(SW_RIGHT, late);
        hold(SW_JUMP, 1);
        assert_int_equal(hero->speed_y < 0, late < SW_GRACE_TICKS);
    }
}

TEST(a_press_just_before_landing_is_kept) {
    ROOM("@", " ", " ", " ", " ", " ", "#");
    int falling_ticks = 0;
    for (; falling_ticks == 0 || !hero->grounded; falling_ticks++) {
        hold(0, 1);
    }
    for (int early = 1; early < 11; early++) {
        ROOM("@", " ", " ", " ", " ", " ", "#");
        hold(0, falling_ticks - early);
        hold(SW_JUMP, early + 1);
        assert_int_equal(hero->speed_y < 0, early <= SW_BUFFER_TICKS);
    }
}

TEST(a_ladder_goes_up_through_a_floor_and_down_again) {
    ROOM("   ", "#H#", " H ", "@H ", "###");
    int floor_px = sw_px(hero->y);
    hold(SW_RIGHT, 9);
    hold(SW_UP, 60);
    hold(0, 9);
    assert_true(hero->grounded);
    assert_int_equal(sw_px(hero->y), floor_px - 3 * SW_TILE_PX);
    hold(SW_DOWN, 60);
    assert_int_equal(sw_px(hero->y), floor_px);
}

TEST(a_ledge_holds_from_above_only) {
    ROOM("=", "@", "#");
    int floor_px = sw_px(hero->y);
    hold(SW_JUMP, 60);
    assert_int_equal(sw_px(hero->y), floor_px - 2 * SW_TILE_PX);
}

TEST(one_slip_on_a_hazard_costs_one_heart_and_health_gives_it_back) {
    ROOM("@         +", "##^########", "###########");
    HOLD_UNTIL(SW_RIGHT, game.hero.hearts < SW_HEARTS);
    hold(SW_RIGHT, 40);
    assert_int_equal(game.hero.hearts, SW_HEARTS - 1);
    HOLD_UNTIL(SW_RIGHT, game.hero.hearts == SW_HEARTS);
}

TEST(death_returns_to_the_checkpoint_with_the_coins) {
    ROOM("@ C o     ", "#####     ");
    HOLD_UNTIL(SW_RIGHT, game.mode == SW_MODE_DEAD);
    HOLD_UNTIL(0, game.mode == SW_MODE_PLAY);
    assert_int_equal(sw_px(hero->x) / SW_TILE_PX, 2);
    hold(SW_RIGHT, 20);
    assert_int_equal(game.coins, 1);
}

TEST(the_door_waits_for_the_key_and_the_last_one_ends_the_game) {
    ROOM("@ E o k", "#######");
    HOLD_UNTIL(SW_RIGHT, game.locks == 0);
    assert_int_equal(game.mode, SW_MODE_PLAY);
    HOLD_UNTIL(SW_LEFT, game.mode == SW_MODE_ENDING);
    assert_int_equal(game.progress.cleared, 1);
    assert_int_equal(game.progress.best_coins[0], 1);
}

TEST(each_foe_that_hunts_hurts_a_still_hero_and_falls_to_the_sword) {
    static const char *const rooms[] = {"@   s", "@   b", "@   r", "@   B"};
    for (int i = 0; i < 4; i++) {
        ROOM(rooms[i], "#####");
        HOLD_UNTIL(0, game.hero.hearts < SW_HEARTS);
        ROOM(rooms[i], "#####");
        HOLD_UNTIL(game.clock & 1 ? SW_SLASH : 0, game.fates[1] == SW_GONE);
    }
}

TEST(a_slime_can_be_jumped_on_and_a_bug_cannot) {
    ROOM("@", " ", "s", "#");
    hold(0, 20);
    assert_int_equal(game.fates[1], SW_GONE);
    assert_int_equal(game.hero.hearts, SW_HEARTS);
    ROOM("@", " ", "b", "#");
    hold(0, 20);
    assert_int_equal(game.fates[1], SW_AWAKE);
    assert_int_equal(game.hero.hearts, SW_HEARTS - 1);
}

TEST(fish_leap_and_drips_fall) {
    ROOM("@", "=", " ", "f");
    HOLD_UNTIL(0, game.hero.hearts < SW_HEARTS);
    ROOM("d", " ", "@", "#");
    HOLD_UNTIL(0, game.hero.hearts < SW_HEARTS);
}

TEST(a_spring_throws_and_a_raft_and_a_lift_carry) {
    ROOM("@", "S", "#");
    HOLD_UNTIL(0, sw_px(hero->y) <= SW_HEIGHT_PX - 8 * SW_TILE_PX);
    ROOM("@        ", "R        ");
    HOLD_UNTIL(0, sw_px(hero->x) >= SW_FERRY_TRAVEL_PX);
    ROOM("@ ", "L ");
    HOLD_UNTIL(0, sw_px(hero->y) == SW_HEIGHT_PX - SW_TILE_PX - SW_FERRY_TRAVEL_PX);
    assert_int_equal(game.hero.hearts, SW_HEARTS);
}

TEST(pausing_stops_everything) {
    ROOM("@    b", "######");
    hold(SW_JUMP, 3);
    hold(SW_PAUSE, 1);
    sw_game before = game;
    hold(SW_RIGHT, 50);
    assert_memory_equal(&game.hero, &before.hero, sizeof game.hero);
    assert_memory_equal(game.foes, before.foes, sizeof game.foes);
    hold(SW_DOWN, 1);
    hold(SW_JUMP, 1);
    assert_int_equal(game.mode, SW_MODE_TITLE);
}

/* From each of our levels' things in turn, so that every part of a level is reached. */
TEST(random_play_never_enters_a_wall_or_loses_a_sprite) {
    uint32_t noise = 1;
    for (int run = 0; run < 8 * 18; run++) {
        game = (sw_game){0};
        sw_power_on(&game, &sw_own_pack);
        sw_begin_level(&game, &sw_own_pack, run % 8);
        const sw_thing *thing = &game.things[run / 8 * game.level.thing_count / 18];
        hero->x = (int16_t)(sw_thing_x_px(thing) * SW_SUBPIXELS);
        hero->y = (int16_t)(sw_thing_y_px(thing) * SW_SUBPIXELS);
        for (int tick = 0; tick < 1200; tick++) {
            sw_scene scene;
            noise = tick % 12 ? noise : noise * 1664525 + 1013904223;
            sw_tick(&game, &sw_own_pack, noise >> 16 & (SW_PAUSE - 1));
            sw_scene_of(&game, SW_WIDE_PX, &scene);
            assert_true(scene.sprite_count < SW_MAX_SPRITES);
            int row = (sw_px(hero->y) - 4) / SW_TILE_PX;
            if (game.mode == SW_MODE_PLAY && row >= 0 && row < SW_ROWS) {
                uint8_t cell =
                    sw_pack_column(&sw_own_pack, &game.level, sw_px(hero->x) / SW_TILE_PX)[row];
                assert_false(sw_pack_traits(&sw_own_pack, cell) & SW_SOLID);
            }
        }
    }
}

TEST(every_note_is_in_the_buzzers_range_and_only_melodies_repeat) {
    for (int tune = SW_TUNE_DRAINS; tune < SW_TUNES; tune++) {
        bool melody = tune < SW_SOUND_PICK;
        sw_band band = {0};
        int last_heard = -1;
        for (int tick = 0; tick < 3000; tick++) {
            sw_band_tick(&band, melody ? tune : SW_SILENCE, !melody && !tick ? tune : SW_SILENCE);
            if (sw_band_solo(&band)) {
                assert_in_range(sw_band_solo(&band), SW_LOWEST_NOTE, SW_HIGHEST_NOTE);
                last_heard = tick;
            }
        }
        assert_in_range(last_heard, melody ? 2900 : 1, melody ? 3000 : 90);
    }
}

RUN_TESTS(CASE(a_jump_is_as_high_as_the_press_is_long),
          CASE(a_jump_works_for_a_moment_after_a_ledge), CASE(a_press_just_before_landing_is_kept),
          CASE(a_ladder_goes_up_through_a_floor_and_down_again),
          CASE(a_ledge_holds_from_above_only),
          CASE(one_slip_on_a_hazard_costs_one_heart_and_health_gives_it_back),
          CASE(death_returns_to_the_checkpoint_with_the_coins),
          CASE(the_door_waits_for_the_key_and_the_last_one_ends_the_game),
          CASE(each_foe_that_hunts_hurts_a_still_hero_and_falls_to_the_sword),
          CASE(a_slime_can_be_jumped_on_and_a_bug_cannot), CASE(fish_leap_and_drips_fall),
          CASE(a_spring_throws_and_a_raft_and_a_lift_carry), CASE(pausing_stops_everything),
          CASE(random_play_never_enters_a_wall_or_loses_a_sprite),
          CASE(every_note_is_in_the_buzzers_range_and_only_melodies_repeat))
