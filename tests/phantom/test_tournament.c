#include "check.h"
#include "phantom/content/words.h"
#include <string.h>

static ph_career career;

static bool same_name(ph_callsign a, ph_callsign b) { return memcmp(&a, &b, sizeof a) == 0; }

static void win(int rounds) {
    while (rounds--) {
        ph_settle_match(&career, true, 1);
    }
}

TEST(sixteen_pilots_have_their_own_names_and_one_is_the_phantom) {
    for (int seed = 0; seed < 300; seed++) {
        career =
            (ph_career){.callsign = ph_callsign_from("ROOK"), .difficulty = seed % PH_DIFFICULTIES};
        ph_enter_tournament(&career, seed);
        const ph_entrant *pilots = career.draw.entrants;
        for (int slot = 0; slot < PH_ENTRANTS; slot++) {
            assert_int_equal(pilots[slot].voice == PH_PHANTOM_VOICE, slot == PH_SECOND_SEED_SLOT);
            assert_true(pilots[slot].rating <= pilots[PH_SECOND_SEED_SLOT].rating);
            for (int other = 0; other < slot; other++) {
                assert_false(same_name(pilots[slot].callsign, pilots[other].callsign));
            }
        }
    }
}

TEST(the_phantom_always_reaches_the_final_by_way_of_every_arena) {
    for (int seed = 0; seed < 300; seed++) {
        career = (ph_career){.difficulty = seed % PH_DIFFICULTIES};
        ph_enter_tournament(&career, seed);
        int arenas = 0;
        for (int round = 0; round < PH_ROUNDS; round++) {
            arenas |= 1 << ph_next_venue(&career.draw).arena;
            assert_int_equal(ph_next_opponent(&career.draw)->voice == PH_PHANTOM_VOICE,
                             round == PH_ROUNDS - 1);
            assert_int_equal(ph_settle_match(&career, true, 1).outcome,
                             round < PH_ROUNDS - 1 ? PH_ADVANCED : PH_CROWNED);
        }
        assert_int_equal(arenas, (1 << PH_ARENA_KINDS) - 1);
        assert_true(career.holds_title && !career.draw.under_way);
    }
}

TEST(ratings_decide_other_matches_with_room_for_an_upset) {
    int favourite_wins = 0;
    for (int seed = 0; seed < 400; seed++) {
        career = (ph_career){.difficulty = 1};
        ph_enter_tournament(&career, seed);
        win(1);
        const ph_entrant *pilots = career.draw.entrants;
        assert_true(pilots[4].rating > pilots[5].rating + 25);
        favourite_wins += ph_survivor(&career.draw, 1, 2) == 4;
    }
    assert_in_range(favourite_wins, 300, 380);
}

TEST(a_seed_gives_everyone_the_same_field_and_difficulty_raises_it) {
    ph_career mine = {.callsign = ph_callsign_from("ME"), .ship = PH_LANCE, .credits = 900};
    career = (ph_career){0};
    ph_enter_tournament(&mine, 4242);
    ph_enter_tournament(&career, 4242);
    assert_memory_equal(&mine.draw.entrants[1], &career.draw.entrants[1], 15 * sizeof(ph_entrant));
    ph_enter_tournament(&career, 4243);
    assert_memory_not_equal(&mine.draw.entrants[1], &career.draw.entrants[1],
                            15 * sizeof(ph_entrant));
    for (career.difficulty = 1; career.difficulty < PH_DIFFICULTIES; career.difficulty++) {
        ph_enter_tournament(&career, 4242);
        for (int slot = 1; slot < PH_ENTRANTS; slot++) {
            assert_true(career.draw.entrants[slot].rating > mine.draw.entrants[slot].rating);
        }
        mine = career;
    }
}

TEST(damage_carries_over_and_repairs_cost_what_the_bank_has) {
    ph_tuning tuning = ph_usual_tuning();
    career = (ph_career){0};
    ph_enter_tournament(&career, 1);
    ph_winnings winnings = ph_settle_match(&career, true, 0.2F);
    assert_int_equal(winnings.purse, 100);
    assert_int_equal(career.credits, 110);
    assert_int_equal(ph_hull_points(&career, &tuning), 22);
    ph_repair(&career, &tuning, 10);
    assert_int_equal(ph_hull_points(&career, &tuning), 32);
    ph_repair(&career, &tuning, 1000);
    assert_int_equal(ph_hull_points(&career, &tuning), 49);
    assert_int_equal(career.credits, 2);
    career.credits = 1000;
    ph_repair(&career, &tuning, 1000);
    assert_int_equal(ph_hull_points(&career, &tuning), 110);
    assert_int_equal(career.credits, 1000 - 61 * PH_CREDITS_PER_HULL);
    win(3);
    assert_int_equal(career.credits, PH_MOST_CREDITS);
}

TEST(a_loss_without_the_title_ends_the_run_and_takes_nothing) {
    career = (ph_career){.callsign = ph_callsign_from("ME"), .ship = PH_LANCE, .credits = 77};
    ph_enter_tournament(&career, 1);
    assert_int_equal(ph_settle_match(&career, false, 0).outcome, PH_ELIMINATED);
    assert_false(career.draw.under_way);
    assert_true(career.credits == 77 && career.ship == PH_LANCE &&
                same_name(career.callsign, ph_callsign_from("ME")));
}

TEST(the_title_passes_to_the_killer_in_every_generation) {
    career = (ph_career){0};
    ph_entrant holder = {ph_callsign_from("PHANTOM"), .ship = PH_LANCE};
    for (int generation = 0; generation < 12; generation++) {
        career.callsign = ph_callsign_from(ag_format("ME%d", generation).chars);
        career.ship = PH_BALLISTA;
        ph_enter_tournament(&career, generation);
        win(3);
        const ph_entrant *finalist = ph_next_opponent(&career.draw);
        assert_true(same_name(finalist->callsign, holder.callsign));
        assert_true(finalist->ship == holder.ship && finalist->voice == PH_PHANTOM_VOICE);
        win(1);

        ph_enter_tournament(&career, 100 + generation);
        for (int slot = 0; slot < PH_ENTRANTS; slot++) {
            assert_int_equal(career.draw.entrants[slot].voice == PH_PHANTOM_VOICE,
                             slot == PH_PLAYER_SLOT);
        }
        win(generation % PH_ROUNDS);
        holder = *ph_next_opponent(&career.draw);
        assert_int_equal(ph_settle_match(&career, false, 0).outcome, PH_DETHRONED);
        assert_false(career.holds_title || career.credits || career.callsign.letters[0] ||
                     career.ship == PH_BALLISTA);
        assert_int_equal(career.successions, 2 * generation + 2);
    }
}

TEST(seven_voices_have_their_own_pitch_and_lines_that_fit) {
    for (int voice = 0; voice < PH_VOICES; voice++) {
        for (int other = 0; other < voice; other++) {
            assert_true(ph_voices[voice].pitch != ph_voices[other].pitch);
        }
        for (int i = 0; i < PH_REMARKS * PH_LINES_EACH; i++) {
            const char *line = ph_voices[voice].lines[i / PH_LINES_EACH][i % PH_LINES_EACH];
            assert_in_range(strlen(line), 3,
                            ag_text_line(line, PH_RADIO_COLUMNS) + 1 + PH_RADIO_COLUMNS);
        }
    }
    for (int call = 0; call < PH_CALLS; call++) {
        const char *line = ph_broadcast[call];
        assert_in_range(strlen(line), 3,
                        ag_text_line(line, PH_RADIO_COLUMNS) + 1 + PH_RADIO_COLUMNS);
    }
}

RUN_TESTS(CASE(sixteen_pilots_have_their_own_names_and_one_is_the_phantom),
          CASE(the_phantom_always_reaches_the_final_by_way_of_every_arena),
          CASE(ratings_decide_other_matches_with_room_for_an_upset),
          CASE(a_seed_gives_everyone_the_same_field_and_difficulty_raises_it),
          CASE(damage_carries_over_and_repairs_cost_what_the_bank_has),
          CASE(a_loss_without_the_title_ends_the_run_and_takes_nothing),
          CASE(the_title_passes_to_the_killer_in_every_generation),
          CASE(seven_voices_have_their_own_pitch_and_lines_that_fit))
