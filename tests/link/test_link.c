#include "bad_wire.h"
#include "check.h"
#include "toy.h"
#include <string.h>

enum { MOST_TICKS = 8000 };

static struct {
    ag_link link;
    uint32_t present, confirmed;
    uint32_t extra;            /* added to the next input only */
    uint32_t sent[MOST_TICKS]; /* the input that each tick was given */
} sides[2];
static bad_wire wire;

static void tick(void *user, int side, uint32_t now_ms) {
    ag_link *link = &sides[side].link;
    uint32_t input = (ag_scramble(link->tick / 3 + side * 1000) & 0xFFFFFF) | sides[side].extra;
    sides[side].extra = 0;
    if (ag_link_tick(link, input, now_ms)) {
        assert_true(link->tick + AG_LINK_DELAY_TICKS < MOST_TICKS);
        sides[side].sent[link->tick - 1 + AG_LINK_DELAY_TICKS] = input;
    }
}

static void open_side(int side, uint32_t nonce) {
    ag_link_open(&sides[side].link, &(ag_link_desc){.rules = &toy_rules,
                                                    .present = &sides[side].present,
                                                    .confirmed = &sides[side].confirmed,
                                                    .seed = 100 + side,
                                                    .nonce = nonce,
                                                    .profile = {'a' + side}});
}

static void open_both(weather sky) {
    memset(sides, 0, sizeof sides);
    open_side(0, 1);
    open_side(1, 2);
    wire = (bad_wire){.weather = sky, .links = {&sides[0].link, &sides[1].link}, .tick = tick};
}

static void assert_both(ag_link_status status) {
    assert_int_equal(sides[0].link.status, status);
    assert_int_equal(sides[1].link.status, status);
}

/* From the first tick, with the peer's inputs as far as they have come and its last one after. */
static uint32_t played_straight(int side, uint32_t ticks) {
    const ag_link *link = &sides[side].link;
    uint32_t state = link->seed;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        uint32_t inputs[2];
        inputs[link->seat] = sides[side].sent[tick];
        inputs[!link->seat] = sides[!side].sent[ag_clampi((int)link->peer_count - 1, 0, (int)tick)];
        state = toy_next(state, inputs);
    }
    return state;
}

TEST(the_handshake_agrees_on_seed_seats_and_profiles) {
    for (int host = 0; host < 2; host++) {
        open_both((weather){.lost_percent = 50, .delay_ms = 40, .jitter_ms = 60});
        sides[host].link.desc.hosting = true;
        bad_wire_run_ms(&wire, 2000);
        assert_both(AG_LINK_PLAYING);
        for (int side = 0; side < 2; side++) {
            assert_int_equal(sides[side].link.seat, side != host);
            assert_int_equal(sides[side].link.seed, 100 + host);
            assert_int_equal(sides[side].link.profiles[0][0], 'a' + host);
            assert_int_equal(sides[side].link.profiles[1][0], 'a' + !host);
        }
    }
}

TEST(twins_take_different_seats) {
    for (int seed = 0; seed < 50; seed++) {
        open_both((weather){.lost_percent = 30, .delay_ms = seed, .jitter_ms = 80});
        open_side(1, 1);
        wire.random = seed;
        bad_wire_run_ms(&wire, 3000);
        assert_both(AG_LINK_PLAYING);
        assert_int_not_equal(sides[0].link.seat, sides[1].link.seat);
    }
}

TEST(a_cable_looped_back_is_not_a_peer) {
    for (int delay_ms = 0; delay_ms < 100; delay_ms += 20) {
        open_both((weather){.delay_ms = delay_ms});
        wire.links[1] = wire.links[0];
        bad_wire_run_ms(&wire, 2000);
        assert_int_equal(sides[0].link.status, AG_LINK_SEEKING);
    }
}

TEST(both_sides_name_a_mismatch) {
    open_both((weather){.lost_percent = 30});
    sides[1].link.desc.fingerprint = 7;
    bad_wire_run_ms(&wire, 500);
    assert_both(AG_LINK_OTHER_RULES);

    ag_link_rules other = toy_rules;
    other.game = "to\ny";
    open_both((weather){.lost_percent = 30});
    sides[1].link.desc.rules = &other;
    bad_wire_run_ms(&wire, 500);
    assert_both(AG_LINK_OTHER_GAME);
    assert_string_equal(sides[0].link.peer_game, "to?y");

    uint8_t later_hello[16] = {'H', 1, 2, 3, 4, 2};
    open_both((weather){0});
    ag_link_receive(&sides[0].link, later_hello, seal(later_hello, 9));
    assert_int_equal(sides[0].link.status, AG_LINK_OTHER_VERSION);
}

TEST(on_every_tick_both_states_equal_straight_play) {
    for (uint32_t seed = 0; seed < 16; seed++) {
        open_both(weather_for(seed));
        ag_link_rules without_kept_presses = toy_rules;
        without_kept_presses.press_bits = 0;
        sides[0].link.desc.rules = sides[1].link.desc.rules = &without_kept_presses;
        sides[0].link.desc.always_rolls_back = seed % 2;
        while (wire.now_us < 13000000) {
            int side = bad_wire_step(&wire);
            const ag_link *link = &sides[side].link;
            if (link->met) {
                assert_int_equal(sides[side].present, played_straight(side, link->tick));
                assert_int_equal(sides[side].confirmed,
                                 played_straight(side, link->confirmed_tick));
                assert_in_range(link->tick - link->confirmed_tick, 0, AG_LINK_ROLLBACK_TICKS);
            }
        }
        assert_true(sides[0].link.confirmed_tick > 200);
    }
}

TEST(a_short_wire_needs_no_rollback_and_a_long_one_no_waiting) {
    open_both((weather){.delay_ms = 5, .late_start_ms = 8});
    bad_wire_run_ms(&wire, 10000);
    assert_int_equal(sides[0].link.rollbacks + sides[1].link.rollbacks, 0);

    open_both((weather){.delay_ms = 150, .lost_percent = 30});
    bad_wire_run_ms(&wire, 30000);
    assert_true(sides[0].link.rollbacks > 100);
    assert_in_range(sides[0].link.tick, 1740, 1800);
}

TEST(the_faster_side_slows_to_the_other) {
    open_both((weather){.delay_ms = 50, .drift_ppm = 30000});
    bad_wire_run_ms(&wire, 60000);
    assert_in_range(sides[0].link.ticks_waited, 95, 115);
    assert_in_range(sides[1].link.ticks_waited, 0, 3);
    assert_in_range(sides[0].link.tick - sides[0].link.confirmed_tick, 0, 6);
}

TEST(silence_shows_within_a_second_and_play_resumes) {
    for (int one_way = 0; one_way < 2; one_way++) {
        open_both((weather){
            .delay_ms = 30, .outage_at_ms = 1000, .outage_ms = 8000, .deaf_side_only = one_way});
        bad_wire_run_ms(&wire, 1990);
        assert_both(AG_LINK_SILENT);
        uint32_t stopped_at = sides[0].link.tick;
        assert_int_equal(stopped_at, sides[0].link.confirmed_tick + AG_LINK_ROLLBACK_TICKS);
        bad_wire_run_ms(&wire, 7000);
        assert_int_equal(sides[0].link.tick, stopped_at);
        bad_wire_run_ms(&wire, 1000);
        assert_both(AG_LINK_PLAYING);
        assert_true(sides[0].link.tick > stopped_at + 40);
    }
}

TEST(a_press_made_while_waiting_is_kept) {
    open_both((weather){.outage_at_ms = 1000, .outage_ms = 500});
    bad_wire_run_ms(&wire, 1400);
    sides[0].extra = toy_rules.press_bits;
    uint32_t next = sides[0].link.own_count;
    bad_wire_run_ms(&wire, 300);
    assert_true(sides[1].link.peers[next % AG_LINK_HISTORY_TICKS] & toy_rules.press_bits);
}

TEST(a_long_outage_ends_it_on_the_confirmed_state) {
    for (int one_way = 0; one_way < 2; one_way++) {
        open_both((weather){.outage_at_ms = 1000, .outage_ms = 60000, .deaf_side_only = one_way});
        bad_wire_run_ms(&wire, 1500 + AG_LINK_LOST_MS);
        assert_both(AG_LINK_LOST);
        assert_int_equal(sides[0].present, sides[0].confirmed);
    }
}

TEST(leaving_tells_the_peer) {
    open_both((weather){.delay_ms = 50, .lost_percent = 30});
    bad_wire_run_ms(&wire, 1000);
    ag_link_close(&sides[0].link);
    bad_wire_run_ms(&wire, 300);
    assert_int_equal(sides[1].link.status, AG_LINK_PEER_LEFT);
    assert_true(sides[1].link.confirmed_tick >= sides[0].link.confirmed_tick);
}

TEST(states_that_differ_are_noticed_by_both) {
    open_both((weather){.delay_ms = 100, .lost_percent = 30});
    bad_wire_run_ms(&wire, 2000);
    sides[1].confirmed ^= 1;
    bad_wire_run_ms(&wire, 700);
    assert_both(AG_LINK_DIVERGED);
}

static void assert_ignored(const uint8_t *packet, size_t count) {
    static ag_link before;
    memcpy(&before, &sides[0].link, sizeof before);
    assert_false(ag_link_receive(&sides[0].link, packet, count));
    assert_memory_equal(&before, &sides[0].link, sizeof before);
}

TEST(damaged_packets_and_strangers_change_nothing) {
    uint8_t packet[AG_LINK_PACKET_BYTES];
    open_both((weather){.delay_ms = 100});
    bad_wire_run_ms(&wire, 1000);
    size_t count = ag_link_packet(&sides[1].link, packet);
    for (size_t bit = 0; bit < count * 8; bit++) {
        packet[bit / 8] ^= 1 << bit % 8;
        assert_ignored(packet, count);
        packet[bit / 8] ^= 1 << bit % 8;
        assert_ignored(packet, bit / 8);
    }
    packet[1] ^= 2; /* another's nonce */
    assert_ignored(packet, seal(packet, count - 4));
    open_side(1, 99);
    sides[1].link.desc.fingerprint = 5;
    assert_ignored(packet, ag_link_packet(&sides[1].link, packet));
}

TEST(a_thing_undone_and_redone_is_noticed_once) {
    ag_once once = {0};
    assert_true(ag_once_due(&once, 1));
    assert_false(ag_once_due(&once, 1));
    assert_false(ag_once_due(&once, 0));
    assert_false(ag_once_due(&once, 1));
    for (int tick = 0; tick <= AG_LINK_ROLLBACK_TICKS; tick++) {
        assert_false(ag_once_due(&once, 0));
    }
    for (int count = 1; count < 600; count++) {
        assert_true(ag_once_due(&once, (uint8_t)count));
    }
}

TEST(a_frame_is_found_after_any_noise) {
    ag_random random = 1;
    ag_frame_reader reader = {0};
    for (int round = 0; round < 3000; round++) {
        uint8_t packet[AG_LINK_PACKET_BYTES];
        uint8_t frame[AG_FRAME_BYTES];
        size_t count = 1 + round % AG_LINK_PACKET_BYTES;
        for (size_t i = 0; i < count; i++) {
            packet[i] = (uint8_t)(ag_random_below(&random, round % 5 ? 255 : 2) + (round % 7 == 1));
        }
        for (int noise = ag_random_below(&random, 400); noise > 0; noise--) {
            ag_frame_read(&reader, (uint8_t)ag_random_bits(&random));
        }
        size_t whole = 0;
        for (size_t i = 0, size = ag_frame_write(frame, packet, count); i < size; i++) {
            whole = ag_frame_read(&reader, frame[i]);
        }
        assert_int_equal(whole, count);
        assert_memory_equal(reader.packet, packet, count);
    }
}

RUN_TESTS(CASE(the_handshake_agrees_on_seed_seats_and_profiles), CASE(twins_take_different_seats),
          CASE(a_cable_looped_back_is_not_a_peer), CASE(both_sides_name_a_mismatch),
          CASE(on_every_tick_both_states_equal_straight_play),
          CASE(a_short_wire_needs_no_rollback_and_a_long_one_no_waiting),
          CASE(the_faster_side_slows_to_the_other),
          CASE(silence_shows_within_a_second_and_play_resumes),
          CASE(a_press_made_while_waiting_is_kept),
          CASE(a_long_outage_ends_it_on_the_confirmed_state), CASE(leaving_tells_the_peer),
          CASE(states_that_differ_are_noticed_by_both),
          CASE(damaged_packets_and_strangers_change_nothing),
          CASE(a_thing_undone_and_redone_is_noticed_once), CASE(a_frame_is_found_after_any_noise))
