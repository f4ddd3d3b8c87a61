#include "player.h"

#include "afterglow/hash.h"

#include <stdlib.h>
#include <string.h>

/* A byte that ends this soon before LED 1 lights waits for the next tick: it is still on its way to
 * the queue when the firmware counts what is there. */
enum { UNSEEN_CYCLES = 7 };

static void require(player *p, bool holds, const char *complaint) {
    if (!holds && !p->complaint) {
        p->complaint = complaint;
    }
}

/* The board has no keys for turning: it is a fresh press of left or right, with the modifier. */
static uint32_t with_board_controls(uint32_t wanted, uint32_t held) {
    uint32_t turn =
        (wanted & TK_TURN_LEFT ? TK_LEFT : 0U) | (wanted & TK_TURN_RIGHT ? TK_RIGHT : 0U);
    wanted &= ~(uint32_t)(TK_TURN_LEFT | TK_TURN_RIGHT);
    return turn ? (wanted & ~(uint32_t)(TK_LEFT | TK_RIGHT)) | TK_MODIFIER | (turn & ~held)
                : wanted;
}

static void move_hands(player *p) {
    basys3 *board = p->board;
    uint32_t wanted = p->controls;
    if (p->piloted) {
        wanted |= tk_pilot_drive(&p->pilot, &p->twin.match, p->twin.link.seat);
    }
    uint32_t held = with_board_controls(wanted, p->held);
    basys3_press(board,
                 (held & TK_READY ? BUTTON_CENTRE : 0) | (held & TK_FORWARD ? BUTTON_UP : 0) |
                     (held & TK_BACK ? BUTTON_DOWN : 0) | (held & TK_LEFT ? BUTTON_LEFT : 0) |
                     (held & TK_RIGHT ? BUTTON_RIGHT : 0));
    held &= board->mouse.reporting ? ~0U : ~(uint32_t)(TK_FIRE | TK_MODIFIER);
    board->mouse.buttons = (held & TK_FIRE ? PS2_LEFT : 0) | (held & TK_MODIFIER ? PS2_RIGHT : 0);
    board->in.switches = p->switches;
    p->held = held;
}

static void check_last_tick(player *p) {
    basys3 *board = p->board;
    int sent, expected;
    do {
        sent = byte_queue_take(&board->taps[1].received);
        expected = byte_queue_take(&p->to_be_sent);
    } while (sent == expected && sent >= 0);
    require(p, sent == expected, "the board sent other bytes than its twin");
    require(p, (board->out.leds & ~LED_WORKING) == p->readout.leds, "the LEDs differ");
    for (int i = 0; i < TK_DIGITS; i++) {
        require(p, (uint8_t)(board->digits >> 8 * (TK_DIGITS - 1 - i)) == p->readout.digits[i],
                "the digits differ");
    }
}

static void tick_twin(player *p) {
    basys3 *board = p->board;
    if (p->ticks == 0 || board->in.switches != p->twin_switches) {
        p->twin_switches = board->in.switches;
        tk_console_start(&p->twin, !(p->twin_switches & SWITCH_COMPUTER), (uint32_t)p->ticks);
    }
    byte_queue *heard = &board->taps[0].received;
    bool last_is_late = board->now - board->taps[0].last_received < UNSEEN_CYCLES * board->period;
    while (heard->put - heard->taken > last_is_late) {
        tk_console_receive(&p->twin, (uint8_t)byte_queue_take(heard));
    }
    uint8_t frame[AG_FRAME_BYTES];
    const ag_link *link = &p->twin.link;
    uint32_t rollbacks = link->rollbacks, guessed_ticks = link->tick - link->confirmed_tick;
    size_t count = tk_console_tick(&p->twin, p->held, frame);
    if (link->rollbacks > rollbacks) {
        p->deepest_rollback_ticks = ag_maxi(p->deepest_rollback_ticks, (int)guessed_ticks);
    }
    for (size_t i = 0; i < count; i++) {
        byte_queue_put(&p->to_be_sent, frame[i]);
    }
    tk_sight sight = tk_console_sight(&p->twin);
    require(p, p->ticks - p->frames < PLAYER_PICTURES, "the panel has fallen behind");
    tk_paint((tk_picture){p->pictures[p->ticks++ % PLAYER_PICTURES], OLED_HEIGHT_PX}, &sight);
    p->readout = tk_read_out(&sight);
}

static void on_work(basys3 *board, bool begins) {
    player *p = board->user;
    if (begins) {
        p->tick_began = board->now;
        check_last_tick(p);
        tick_twin(p);
        move_hands(p);
    } else {
        int64_t cycles = (board->now - p->tick_began) / board->period;
        work *done = &p->work_by_phase[p->twin.match.phase];
        done->ticks++;
        done->cycles += cycles;
        done->most_cycles = cycles > done->most_cycles ? cycles : done->most_cycles;
    }
}

static void on_frame(basys3 *board) {
    player *p = board->user;
    const uint8_t *seen = &board->panel.pixels[0][0][0];
    require(p, memcmp(seen, p->pictures[p->frames % PLAYER_PICTURES], sizeof p->pictures[0]) == 0,
            "a picture differs from the twin's");
    p->pictures_hash = ag_crc32(p->pictures_hash, seen, sizeof board->panel.pixels);
    if (p->frames++ == 0) {
        p->first_frame = board->now;
    }
    p->last_frame = board->now;
}

player *player_sit(int ppm, picoseconds now, uint8_t switches, tk_skill skill) {
    player *p = calloc(1, sizeof *p);
    basys3 *board = p->board = basys3_with_tanks(ppm, now);
    board->user = p;
    board->on_work = on_work;
    board->on_frame = on_frame;
    board->in.switches = p->switches = switches;
    ps2_mouse_plug(&board->mouse, 12500, now);
    tk_pilot_start(&p->pilot, skill, (uint32_t)ppm);
    return p;
}

void player_leave(player *p) {
    basys3_free(p->board);
    free(p);
}

const char *player_complaint(const player *p) {
    const char *about_board = basys3_complaint(p->board);
    return about_board ? about_board : p->complaint;
}

ag_text player_reads(const player *p) {
    static const char shapes[] = "\x3F\x06\x5B\x4F\x66\x6D\x6E\x77\x38\x79\x78\x40";
    static const char letters[] = "O1234SYALET- ";
    ag_text text = {0};
    for (int i = 0; i < TK_DIGITS; i++) {
        const char *shape =
            strchr(shapes, (int)(p->board->digits >> 8 * (TK_DIGITS - 1 - i) & 0xFF));
        text.chars[i] = (char)(shape ? letters[shape - shapes] : '?');
    }
    return text;
}
