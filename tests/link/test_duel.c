/* PHANTOM between two people: through their keys, and over a slow wire. */
#include "check.h"
#include "phantom/phantom.h"
#include "two_players.h"
#include <string.h>

static two_players *pair;

static ph_state *state_of(int side) { return pair->players[side].state; }
static const ph_script *script_of(int side) { return &state_of(side)->script; }
static void wait_ms(int ms) { bad_wire_run_ms(&pair->wire, ms); }
static void tap(int side, int key) { two_players_press(pair, side, key, 20, 40); }

static void assert_screens(ph_screen first, ph_screen second) {
    assert_int_equal(script_of(0)->menu.screen, first);
    assert_int_equal(script_of(1)->menu.screen, second);
}

static void meet(void) {
    pair = two_players_start(&ph_game, 1, (weather){.delay_ms = 100}, false, false);
    wait_ms(1000);
    assert_screens(PH_SCREEN_LOBBY, PH_SCREEN_LOBBY);
}

static void launch(void) {
    tap(0, AG_KEY_ENTER);
    tap(1, AG_KEY_ENTER);
    wait_ms(7000);
    assert_screens(PH_SCREEN_FLIGHT, PH_SCREEN_FLIGHT);
    assert_in_range(state_of(0)->flight.tick, 1, 60);
}

static void finish(void) {
    two_players_finish(pair);
    two_players_free(pair);
}

static void choose_next(int side, int rows_up) {
    for (int row = 0; row < rows_up; row++) {
        tap(side, AG_KEY_UP);
    }
    tap(side, AG_KEY_RIGHT);
    for (int row = 0; row < rows_up; row++) {
        tap(side, AG_KEY_DOWN);
    }
}

TEST(each_flies_the_ship_that_they_chose_in_the_hosts_arena) {
    meet();
    choose_next(1, 2);
    choose_next(0, 1);
    choose_next(0, 1);
    choose_next(1, 1);
    launch();
    two_players_press(pair, 1, AG_KEY_LETTER('F'), 300, 0);
    two_players_press(pair, 0, AG_KEY_LETTER('W'), 600, 300);
    for (int side = 0; side < 2; side++) {
        const ph_flight *flight = &state_of(side)->flight;
        assert_int_equal(script_of(side)->sortie.seat, side);
        assert_int_equal(flight->arena, PH_SPHERE);
        assert_int_equal(flight->ships[0].kind, PH_AEGIS);
        assert_int_equal(flight->ships[1].kind, PH_LANCE);
        assert_true(flight->ships[0].throttle == 1 && flight->ships[1].throttle < 0.6F);
        assert_true(flight->ships[0].bullets_fired == 0 && flight->ships[1].bullets_fired > 0);
        assert_string_equal(ph_callsign_text(script_of(side)->sortie.pilots[1].callsign).chars,
                            "ROOKIE 2");
    }
    finish();
}

TEST(ready_can_be_taken_back) {
    meet();
    tap(0, AG_KEY_ENTER);
    wait_ms(500);
    tap(0, AG_KEY_ESCAPE);
    tap(1, AG_KEY_ENTER); /* while it still believes that the other is ready */
    wait_ms(3000);
    assert_screens(PH_SCREEN_LOBBY, PH_SCREEN_LOBBY);
    assert_int_equal(script_of(1)->sortie.number, script_of(0)->sortie.number);
    assert_int_equal(state_of(1)->seat.launched, 0);
    finish();
}

TEST(a_pause_holds_both_and_counts_them_back_in) {
    meet();
    launch();
    tap(1, AG_KEY_ESCAPE);
    wait_ms(500);
    int held_at = state_of(0)->flight.tick;
    wait_ms(20000);
    assert_screens(PH_SCREEN_FLIGHT, PH_SCREEN_PAUSE);
    assert_true(script_of(0)->link.terms.pausing[1]);
    tap(1, AG_KEY_ENTER);
    wait_ms(1000);
    assert_int_equal(state_of(0)->flight.tick, held_at);
    assert_int_equal(state_of(1)->flight.tick, held_at);
    wait_ms(1000);
    assert_true(state_of(0)->flight.tick > held_at);
    finish();
}

TEST(a_rematch_keeps_the_score_and_leaves_the_career_alone) {
    meet();
    ph_career career = script_of(0)->career;
    for (int match = 1; match <= 2; match++) {
        launch();
        two_players_press(pair, 0, AG_KEY_LETTER('W'), 500, 0); /* to be first at the wall */
        wait_ms(40000);
        assert_screens(PH_SCREEN_SUMMARY, PH_SCREEN_SUMMARY);
        assert_int_equal(script_of(0)->link.terms.wins[1], match);
        assert_int_equal(script_of(1)->link.terms.wins[1], match);
    }
    assert_memory_equal(&script_of(0)->career, &career, sizeof career);
    finish();
}

TEST(after_leaving_both_play_on_and_their_recordings_still_replay) {
    meet();
    launch();
    pair->plays_on = true;
    tap(0, AG_KEY_ESCAPE);
    tap(0, AG_KEY_UP);
    tap(0, AG_KEY_ENTER);
    wait_ms(300);
    tap(1, AG_KEY_SPACE); /* meant for the trigger */
    assert_screens(PH_SCREEN_FRIEND, PH_SCREEN_UNLINKED);
    assert_int_equal(script_of(1)->link.status, AG_LINK_PEER_LEFT);
    wait_ms(1500);
    for (int side = 0; side < 2; side++) {
        tap(side, AG_KEY_ESCAPE);
        tap(side, AG_KEY_ESCAPE);
        wait_ms(3000);
        assert_true(script_of(side)->menu.screen == PH_SCREEN_TITLE &&
                    state_of(side)->flight.tick > 100);
        two_players_replay(pair, side);
    }
    two_players_free(pair);
}

TEST(a_search_can_be_given_up_and_another_address_typed_off_the_record) {
    pair = two_players_start(&ph_game, 1, (weather){.lost_percent = 100}, false, false);
    pair->plays_on = true;
    player *own = &pair->players[0];
    state_of(0)->script.link.wires = 1 << AG_WIRE_JOIN;
    wait_ms(500);
    tap(0, AG_KEY_ESCAPE);
    tap(0, AG_KEY_ENTER);
    assert_screens(PH_SCREEN_ADDRESS, PH_SCREEN_SEEKING);
    for (const char *letter = "my den.lan:50"; *letter; letter++) {
        own->input.typed = *letter;
        while (bad_wire_step(&pair->wire) != 0) {
        }
    }
    own->input = (ag_input){0};
    tap(0, AG_KEY_BACKSPACE);
    ag_key_set(&own->input, AG_KEY_ENTER, true);
    while (bad_wire_step(&pair->wire) != 0) {
    }
    assert_int_equal(own->requests.open_wire, AG_WIRE_JOIN);
    assert_string_equal(own->requests.address.chars, "MYDEN.LAN:5");
    for (int i = 0; i < ph_script_schema.count; i++) {
        assert_not_in_range(ph_script_schema.fields[i].offset, offsetof(ph_script, link.typed),
                            offsetof(ph_script, link.where) + sizeof(ag_text) - 1);
    }
    two_players_replay(pair, 0);
    two_players_free(pair);
}

TEST(other_tuning_is_other_rules) {
    pair = two_players_start(&ph_game, 1, (weather){0}, false, false);
    ag_session *session = &pair->players[1].session;
    state_of(1)->script.tuning.ships[PH_LANCE].damage++;
    ag_session_open(session, &ph_game, state_of(1), session->link.desc);
    wait_ms(500);
    assert_screens(PH_SCREEN_UNLINKED, PH_SCREEN_UNLINKED);
    assert_int_equal(script_of(0)->link.status, AG_LINK_OTHER_RULES);
    two_players_free(pair);
}

TEST(only_a_confirmed_kill_is_shown_and_no_launch_sounds_twice) {
    for (uint32_t seed = 0; seed < 4; seed++) {
        pair = two_players_start(&ph_game, seed, (weather){.delay_ms = 150, .lost_percent = 30},
                                 true, false);
        const ph_state *own = state_of(0);
        const ph_duel *confirmed = pair->wire.links[0]->desc.confirmed;
        int guessed_ticks = 0;
        while (own->script.sortie.stage != PH_STAGE_KILL) {
            bad_wire_step(&pair->wire);
            if (pair->wire.links[0]->met && confirmed->flight.ending == PH_UNDECIDED) {
                assert_true(own->flight.ships[0].flying && own->flight.ships[1].flying);
                assert_int_equal(pair->players[0].heard[PH_SOUND_DEATH], 0);
                guessed_ticks += own->seat.present.flight.ending != PH_UNDECIDED;
            }
        }
        const ph_ship *ships = own->flight.ships;
        int fired = ships[0].tally.fired + ships[1].tally.fired;
        assert_true(guessed_ticks > 0);
        assert_int_equal(pair->players[0].heard[PH_SOUND_DEATH], 1);
        assert_in_range(pair->players[0].heard[PH_SOUND_FIRE], fired * 3 / 4, fired);
        while (own->show.kill.replayed.tick != own->flight.ended_tick) {
            bad_wire_step(&pair->wire);
        }
        assert_int_equal(own->show.kill.replayed.ending, own->flight.ending);
        finish();
    }
}

TEST(any_profile_and_any_inputs_leave_a_script_that_can_be_recorded) {
    static ph_duel duel;
    static ph_script script;
    script.tuning = ph_usual_tuning();
    ag_random random = 1;
    int ticks_flown = 0;
    for (int round = 0; round < 8; round++) {
        uint8_t profiles[2][AG_LINK_PROFILE_BYTES];
        for (size_t i = 0; i < sizeof profiles; i++) {
            profiles[i % 2][i / 2] = (uint8_t)ag_random_bits(&random);
        }
        ph_duel_start(&duel, &script.tuning, ag_random_bits(&random), profiles);
        for (int tick = 0; tick < 3000; tick++) {
            uint32_t seldom_pausing = tick % 500 ? ~ph_wish_pack(&(ph_wish){.pausing = true}) : ~0U;
            const uint32_t inputs[2] = {ag_random_bits(&random) & seldom_pausing,
                                        ag_random_bits(&random) & seldom_pausing};
            ph_duel_step(&duel, &script.tuning, inputs, NULL);
            script.sortie = duel.sortie;
            script.link.terms = duel.terms;
            memcpy(script.controls, duel.controls, sizeof duel.controls);
            assert_null(ag_schema_check(&ph_script_schema, &script));
            ticks_flown += duel.sortie.running;
        }
    }
    assert_true(ticks_flown > 5000);
}

RUN_TESTS(CASE(each_flies_the_ship_that_they_chose_in_the_hosts_arena),
          CASE(ready_can_be_taken_back), CASE(a_pause_holds_both_and_counts_them_back_in),
          CASE(a_rematch_keeps_the_score_and_leaves_the_career_alone),
          CASE(after_leaving_both_play_on_and_their_recordings_still_replay),
          CASE(a_search_can_be_given_up_and_another_address_typed_off_the_record),
          CASE(other_tuning_is_other_rules),
          CASE(only_a_confirmed_kill_is_shown_and_no_launch_sounds_twice),
          CASE(any_profile_and_any_inputs_leave_a_script_that_can_be_recorded))
