/* One board's buttons, mouse and USB port, as the far end of its link hears of them. */
#include "check.h"
#include "models/basys3.h"
#include "tanks/console/console.h"

#define TICK (SECOND / 60)

typedef struct {
    basys3 *board;
    tk_console far;
    uint32_t held;
    int frames;
} bench;

static void count_frame(basys3 *board) { ((bench *)board->user)->frames++; }

/* Returns the board's controls that went down. */
static uint32_t run_ticks(bench *b, int ticks) {
    uint32_t pressed = 0;
    const ag_link *link = &b->far.link;
    while (ticks--) {
        basys3_run(b->board, TICK);
        assert_string_equal(basys3_complaint(b->board) ? basys3_complaint(b->board) : "", "");
        uint32_t heard = link->peer_count;
        for (int byte; (byte = byte_queue_take(&b->board->usb.received)) >= 0;) {
            tk_console_receive(&b->far, byte);
        }
        for (; heard < link->peer_count; heard++) {
            pressed |= link->peers[heard % AG_LINK_HISTORY_TICKS] & ~b->held;
            b->held = link->peers[heard % AG_LINK_HISTORY_TICKS];
        }
        uint8_t frame[AG_FRAME_BYTES];
        for (size_t i = 0, count = tk_console_tick(&b->far, 0, frame); i < count; i++) {
            byte_queue_put(&b->board->usb.to_send, frame[i]);
        }
    }
    return pressed;
}

/* The board is on USB and linked, and has no mouse. */
static int set_up(void **state) {
    bench *b = *state = test_calloc(1, sizeof *b);
    b->board = basys3_with_tanks(0, 0);
    b->board->in.switches = SWITCH_USB;
    b->board->user = b;
    b->board->on_frame = count_frame;
    tk_console_start(&b->far, true, 7);
    run_ticks(b, 16);
    return b->far.link.status != AG_LINK_PLAYING;
}

static int tear_down(void **state) {
    basys3_free(((bench *)*state)->board);
    test_free(*state);
    return 0;
}

static void a_tap_shorter_than_a_tick_counts_and_a_glitch_does_not(void **state) {
    static const uint32_t meanings[][2] = {{BUTTON_CENTRE, TK_READY},
                                           {BUTTON_UP, TK_FORWARD},
                                           {BUTTON_DOWN, TK_BACK},
                                           {BUTTON_LEFT, TK_LEFT},
                                           {BUTTON_RIGHT, TK_RIGHT}};
    bench *b = *state;
    for (int i = 0; i < AG_COUNT(meanings); i++) {
        b->board->pressed = meanings[i][0];
        basys3_run(b->board, 2500 * US);
        b->board->pressed = 0;
        assert_int_equal(run_ticks(b, 3), 0);
        basys3_press(b->board, meanings[i][0]);
        basys3_run(b->board, 7 * MS);
        basys3_press(b->board, 0);
        assert_int_equal(run_ticks(b, 4), meanings[i][1]);
        assert_int_equal(b->held, 0);
    }
}

static void plug_mouse(bench *b, int clock_hz) {
    ps2_mouse_plug(&b->board->mouse, clock_hz, b->board->now);
    assert_int_equal(run_ticks(b, 22), 0);
    assert_true(b->board->mouse.reporting);
}

static void hold(bench *b, uint8_t buttons, uint32_t controls) {
    uint32_t before = b->held;
    b->board->mouse.buttons = buttons;
    assert_int_equal(run_ticks(b, 4), controls & ~before);
    assert_int_equal(b->held, controls);
}

static void a_mouse_works_when_plugged_in_late_and_when_swapped_for_another(void **state) {
    static const int clocks_hz[] = {10000, 30000};
    bench *b = *state;
    for (int i = 0; i < AG_COUNT(clocks_hz); i++) {
        plug_mouse(b, clocks_hz[i]);
        hold(b, PS2_LEFT, TK_FIRE);
        hold(b, PS2_LEFT | PS2_RIGHT, TK_FIRE | TK_MODIFIER);
        hold(b, PS2_RIGHT, TK_MODIFIER);
    }
}

static void a_button_stays_held_at_rest_and_is_let_go_when_the_mouse_is_pulled_out(void **state) {
    bench *b = *state;
    plug_mouse(b, 16700);
    hold(b, PS2_RIGHT, TK_MODIFIER);
    assert_int_equal(run_ticks(b, 42), 0);
    assert_int_equal(b->held, TK_MODIFIER);
    b->board->mouse.buttons = 0;
    while (b->board->mouse.doing != PS2_SENDING || b->board->mouse.quarter < 18) {
        basys3_cycle(b->board);
    }
    b->board->mouse = (ps2_mouse){0};
    assert_int_equal(run_ticks(b, 42), 0);
    assert_int_equal(b->held, 0);
}

static void neither_movement_nor_a_damaged_byte_clicks_or_sticks(void **state) {
    bench *b = *state;
    ps2_mouse *mouse = &b->board->mouse;
    plug_mouse(b, 12500);
    hold(b, PS2_LEFT, TK_FIRE);
    mouse->spoil_next_byte = true;
    hold(b, 0, 0);
    mouse->moving = true;
    for (int i = 0; i < 12; i++) {
        basys3_run(b->board, i * MS);
        mouse->spoil_next_byte = true;
        assert_int_equal(run_ticks(b, 3), 0);
    }
    run_ticks(b, 2);
    hold(b, PS2_LEFT, TK_FIRE);
}

static void assert_board_hears_every_tick(bench *b) {
    uint32_t before = b->far.link.acknowledged;
    run_ticks(b, 10);
    assert_in_range(b->far.link.acknowledged - before, 9, 30);
    assert_in_range(b->far.link.own_count - b->far.link.acknowledged, 0, 5);
}

static void a_computer_whose_rate_is_three_per_cent_out_is_understood(void **state) {
    bench *b = *state;
    for (int per_cent = 97; per_cent <= 103; per_cent += 6) {
        b->board->usb.sending_bit = b->board->usb.receiving_bit = 2 * US * per_cent / 100;
        assert_board_hears_every_tick(b);
    }
}

static void rubbish_at_the_full_rate_costs_no_frame(void **state) {
    bench *b = *state;
    ag_random random = 1;
    for (int i = 0; i < AG_LINK_BAUD / 10 / 4; i++) {
        byte_queue_put(&b->board->usb.to_send, ag_random_below(&random, 256));
    }
    b->frames = 0;
    run_ticks(b, 20);
    assert_int_equal(b->frames, 20);
    assert_board_hears_every_tick(b);
}

static void only_the_chosen_line_is_spoken_on(void **state) {
    bench *b = *state;
    for (int on_usb = 1; on_usb >= 0; on_usb--) {
        b->board->in.switches = on_usb ? SWITCH_USB : 0;
        basys3_run(b->board, 5 * MS);
        bool usb = false, cable = false;
        for (picoseconds end = b->board->now + 2 * TICK; b->board->now < end;) {
            basys3_cycle(b->board);
            usb |= !b->board->out.usb_tx;
            cable |= !b->board->out.cable_tx;
        }
        assert_int_equal(usb, on_usb);
        assert_int_equal(cable, !on_usb);
    }
}

#define ON_BENCH(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

RUN_TESTS(ON_BENCH(a_tap_shorter_than_a_tick_counts_and_a_glitch_does_not),
          ON_BENCH(a_mouse_works_when_plugged_in_late_and_when_swapped_for_another),
          ON_BENCH(a_button_stays_held_at_rest_and_is_let_go_when_the_mouse_is_pulled_out),
          ON_BENCH(neither_movement_nor_a_damaged_byte_clicks_or_sticks),
          ON_BENCH(a_computer_whose_rate_is_three_per_cent_out_is_understood),
          ON_BENCH(rubbish_at_the_full_rate_costs_no_frame),
          ON_BENCH(only_the_chosen_line_is_spoken_on))
