/* The game as a player meets it: input in, and the script and saves out. */
#include "check.h"
#include "player.h"
#include <string.h>

static player p;
static ph_script *const script = &p.state.script;

static void start(ag_device device, const char *scene) {
    p.save_bytes = 0;
    player_start(&p, device, scene, 1);
}

static void assert_scene(const char *name) { assert_string_equal(ph_scene_now(&p.state), name); }

static void choose_all(const char *const *labels) {
    for (; *labels; labels++) {
        player_choose(&p, *labels);
    }
}

#define CHOOSE(...) choose_all((const char *const[]){__VA_ARGS__, NULL})

static void fly_round(int round) {
    assert_scene("bracket");
    CHOOSE("GO ON");
    if (round > 0) {
        CHOOSE("REPAIR ALL YOU CAN", "READY");
    }
    int hull = ph_hull_points(&script->career, &script->tuning);
    CHOOSE("LAUNCH");
    assert_int_equal(ag_round(p.state.flight.ships[0].hull), hull);
    /* The best pilot can lose, so it may try again from the launch, flying a little differently. */
    static player launched;
    launched = p;
    for (int attempt = 0; attempt < 4 && (attempt == 0 || p.state.flight.winner != 0); attempt++) {
        p = launched;
        player_fly_out(&p, PH_TOP_RATING - attempt);
    }
    assert_scene("summary");
    assert_int_equal(p.state.flight.winner, 0);
    CHOOSE("GO ON");
}

TEST(each_device_alone_goes_from_the_title_to_the_championship) {
    for (ag_device device = 0; device < AG_DEVICE_COUNT; device++) {
        start(device, "title");
        CHOOSE("TOURNAMENT", "NEXT", "NEXT", "NEXT", "A", "C", "X", "ERASE", "E", "DONE",
               "TAKE IT");
        CHOOSE("DIFFICULTY", "DIFFICULTY", "SEED", "4", "2", "DONE", "ENTER");
        assert_true(script->career.difficulty == 0 && script->career.draw.seed == 42);
        player_fly_out(&p, PH_TOP_RATING);
        assert_int_equal(p.state.flight.ending, PH_BY_RINGS);
        for (int round = 0; round < PH_ROUNDS; round++) {
            if (round == 2) { /* the power goes, and the save brings the tournament back */
                player_start(&p, device, "title", 9);
                CHOOSE("CONTINUE");
            }
            fly_round(round);
        }
        assert_scene("champion");
        player_start(&p, device, "title", 2);
        assert_true(script->career.holds_title);
        assert_string_equal(ph_callsign_text(script->career.callsign).chars, "ACE");
    }
}

TEST(every_item_is_in_reach_apart_and_clear_of_the_corners) {
    for (int screen = 0; screen < PH_SCREENS; screen++) {
        ph_page page;
        start(AG_DEVICE_KEYS, ph_game.scenes[screen]);
        ph_page_of(&page, script);
        for (int i = 0; i < page.count; i++) {
            ag_box box = page.items[i].box;
            /* The panel's corners are rounded, with a radius of about 75. */
            float out_x = ag_max(ag_max(75 - box.left, box.left + box.width - 405), 0);
            float out_y = ag_max(ag_max(75 - box.top, box.top + box.height - 405), 0);
            assert_true(ag_length2d(ag_v2(out_x, out_y)) < 75);
            for (const ph_item *other = page.items; other < &page.items[i]; other++) {
                assert_true(other->box.left + other->box.width <= box.left ||
                            box.left + box.width <= other->box.left ||
                            other->box.top + other->box.height <= box.top ||
                            box.top + box.height <= other->box.top);
            }
            const ag_device devices[] = {AG_DEVICE_KEYS, AG_DEVICE_PAD, AG_DEVICE_BOARD};
            p.input.device = devices[i % 3];
            player_reach(&p, i);
        }
    }
}

TEST(each_device_pauses_and_changes_a_setting_that_is_saved) {
    for (ag_device device = 0; device < AG_DEVICE_COUNT; device++) {
        start(device, "title");
        CHOOSE("QUICK DUEL", "LAUNCH");
        player_wait(&p, 400);
        player_pause(&p);
        assert_scene("pause");
        int tick = p.state.flight.tick;
        CHOOSE("SETTINGS", "PALETTE", "SOUND", "CONTROLS", "PITCH", "BACK", "BACK");
        player_wait(&p, 2);
        assert_true(p.requests.still && !p.requests.hold_mouse && p.state.flight.tick == tick);
        CHOOSE("RESUME");
        player_wait(&p, 5);
        assert_true(p.state.flight.tick > tick && script->controls[0].buttons == 0);
        player_start(&p, device, "title", 1);
        assert_true(script->settings.palette == 1 && script->settings.sound_volume == 9 &&
                    script->settings.inverted);
    }
}

TEST(losing_the_focus_pauses) {
    start(AG_DEVICE_PAD, "fight");
    p.input.interrupted = true;
    player_wait(&p, 1);
    assert_scene("pause");
}

static void launch_first_match(ag_device device) {
    start(device, "title");
    CHOOSE("TOURNAMENT", "SKIP", "DONE", "TAKE IT", "ENTER");
    player_pause(&p);
    CHOOSE("SKIP THE COURSE", "GO ON", "LAUNCH");
    player_wait(&p, PH_LAUNCH_TICK + 10);
}

TEST(a_loss_is_saved_at_once_and_a_rehearsal_never_is) {
    launch_first_match(AG_DEVICE_KEYS);
    while (p.state.flight.ending == PH_UNDECIDED) {
        player_wait(&p, 2);
    }
    player_wait(&p, 1);
    player_start(&p, AG_DEVICE_KEYS, "title", 1);
    assert_true(script->career.knows_story && !script->career.draw.under_way);
    start(AG_DEVICE_KEYS, "settings");
    CHOOSE("PALETTE", "BACK");
    assert_int_equal(p.save_bytes, 0);
}

static void drag_up_right(int ticks) {
    p.input.touches[0] = (ag_touch){true, {0.6F, 0.6F}};
    player_wait(&p, 1);
    p.input.touches[0].at = ag_v2(0.7F, 0.5F);
    player_wait(&p, ticks);
}

TEST(steering_is_by_stick_relative_or_tilt_and_may_be_inverted) {
    const ph_controls *controls = &script->controls[0];
    start(AG_DEVICE_BOARD, "fight");
    drag_up_right(60);
    assert_true(controls->yaw > 15 && controls->pitch > 15 && script->hands.ring_x == 288);
    script->settings.inverted = 1;
    p.input.board_keys = AG_BOARD_SHIFT;
    player_wait(&p, 1);
    assert_true(controls->yaw == 0 && controls->roll > 15 && controls->pitch < -15);

    start(AG_DEVICE_BOARD, "fight");
    script->settings.steering = PH_STEER_RELATIVE;
    drag_up_right(1);
    assert_true(controls->yaw > 15);
    player_wait(&p, 60);
    assert_int_equal(controls->yaw, 0);

    start(AG_DEVICE_BOARD, "launch");
    script->settings.steering = PH_STEER_TILT;
    p.input = (ag_input){AG_DEVICE_BOARD, .has_tilt = true, .tilt = {0.1F, 0.6F}};
    player_wait(&p, 400);
    assert_true(controls->yaw == 0 && controls->pitch == 0);
    p.input.tilt.x = 0.4F;
    player_wait(&p, 1);
    assert_true(controls->yaw > 15);
}

TEST(looking_back_changes_the_view_and_not_the_ship) {
    start(AG_DEVICE_TOUCH, "fight");
    player_wait(&p, 30);
    uint32_t hash = ph_game.hash(&p.state);
    start(AG_DEVICE_TOUCH, "fight");
    p.input.touches[1] = (ag_touch){true, {0.5F, 0.08F}};
    player_wait(&p, 30);
    assert_true(script->hands.looking_back);
    assert_int_equal(ph_game.hash(&p.state), hash);
}

TEST(binding_a_key_that_is_taken_swaps_the_two) {
    start(AG_DEVICE_KEYS, "keys");
    CHOOSE("MISSILE");
    player_tap_key(&p, AG_KEY_LETTER('F'));
    assert_int_equal(script->settings.keys[PH_KEY_FIRE], AG_KEY_LETTER('F'));
    assert_int_equal(script->settings.keys[PH_KEY_GUN], AG_KEY_SPACE);
    CHOOSE("RESET");
    assert_memory_equal(script->settings.keys, ph_usual_keys, sizeof ph_usual_keys);
}

TEST(leaving_a_match_keeps_its_damage_and_a_new_entry_keeps_the_bank) {
    launch_first_match(AG_DEVICE_KEYS);
    script->career.credits = 50;
    p.state.flight.ships[0].hull = 40;
    player_pause(&p);
    player_start(&p, AG_DEVICE_KEYS, "title", 1);
    CHOOSE("CONTINUE", "GO ON", "READY", "LAUNCH");
    assert_int_equal(ag_round(p.state.flight.ships[0].hull), 40);
    player_pause(&p);
    CHOOSE("LEAVE TO TITLE", "NEW ENTRY", "GIVE IT UP", "DONE", "TAKE IT", "ENTER");
    assert_true(script->career.draw.damage == 0 && script->career.credits == 50);
}

TEST(a_champion_who_dies_is_told_and_the_save_has_the_heir) {
    launch_first_match(AG_DEVICE_KEYS);
    script->career.holds_title = 1;
    script->career.credits = 900;
    ph_callsign killer = ph_next_opponent(&script->career.draw)->callsign;
    while (p.state.flight.ending == PH_UNDECIDED) {
        player_wait(&p, 2);
    }
    player_pause(&p);
    CHOOSE("LEAVE TO TITLE", "GO ON");
    assert_scene("succession");
    player_start(&p, AG_DEVICE_KEYS, "title", 1);
    assert_true(!script->career.holds_title && script->career.credits == 0);
    assert_memory_equal(&script->career.heir.callsign, &killer, sizeof killer);
}

TEST(a_steering_finger_lifted_in_a_pause_chooses_nothing) {
    start(AG_DEVICE_BOARD, "fight");
    p.input.touches[0] = (ag_touch){true, {330.0F / 480, 205.0F / 480}};
    player_wait(&p, 5);
    p.input.board_keys = AG_BOARD_MENU;
    player_wait(&p, 5);
    p.input.touches[0].down = false;
    player_wait(&p, 5);
    assert_scene("pause");
    assert_int_equal(script->menu.cursor, 0);
}

TEST(the_pilot_takes_a_colour_and_any_callsign_but_the_phantoms) {
    start(AG_DEVICE_TOUCH, "title");
    CHOOSE("TOURNAMENT", "SKIP", "P", "H", "A", "N", "T", "O", "M", "TAKEN");
    assert_scene("callsign");
    p.input.touches[0] = (ag_touch){true, {215.0F / 480, 370.0F / 480}};
    player_wait(&p, 1);
    p.input.touches[0].down = false;
    player_wait(&p, 1);
    CHOOSE("S", "DONE", "TAKE IT", "ENTER");
    assert_int_equal(script->career.draw.entrants[PH_PLAYER_SLOT].colour, 3);
}

TEST(each_device_has_the_gun_and_keys_mouse_and_pad_roll_and_look_back) {
    for (ag_device device = 0; device < AG_DEVICE_COUNT; device++) {
        start(device, "fight");
        player_fly(&p, (ph_controls){.buttons = PH_GUN});
        assert_int_equal(script->controls[0].buttons, PH_GUN);
    }
    ag_input ways[] = {
        {AG_DEVICE_KEYS},
        {AG_DEVICE_MOUSE, .mouse_buttons = AG_MOUSE_MIDDLE | AG_MOUSE_SIDE, .mouse_travel = {0.3F}},
        {AG_DEVICE_PAD, .pad_buttons = AG_PAD_RIGHT_BUMPER | AG_PAD_NORTH}};
    ag_key_set(&ways[0], AG_KEY_LETTER('D'), true);
    ag_key_set(&ways[0], AG_KEY_LETTER('R'), true);
    for (int i = 0; i < AG_COUNT(ways); i++) {
        start(ways[i].device, "fight");
        p.input = ways[i];
        player_wait(&p, 2);
        assert_true(script->controls[0].roll > 30 && script->hands.looking_back);
    }
}

RUN_TESTS(CASE(leaving_a_match_keeps_its_damage_and_a_new_entry_keeps_the_bank),
          CASE(a_champion_who_dies_is_told_and_the_save_has_the_heir),
          CASE(a_steering_finger_lifted_in_a_pause_chooses_nothing),
          CASE(the_pilot_takes_a_colour_and_any_callsign_but_the_phantoms),
          CASE(each_device_has_the_gun_and_keys_mouse_and_pad_roll_and_look_back),
          CASE(each_device_alone_goes_from_the_title_to_the_championship),
          CASE(every_item_is_in_reach_apart_and_clear_of_the_corners),
          CASE(each_device_pauses_and_changes_a_setting_that_is_saved),
          CASE(losing_the_focus_pauses), CASE(a_loss_is_saved_at_once_and_a_rehearsal_never_is),
          CASE(steering_is_by_stick_relative_or_tilt_and_may_be_inverted),
          CASE(looking_back_changes_the_view_and_not_the_ship),
          CASE(binding_a_key_that_is_taken_swaps_the_two))
