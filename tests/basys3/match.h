/* Steps of a match between two simulated boards, judged by what their players can see. */
#ifndef BASYS3_MATCH_H
#define BASYS3_MATCH_H

#include "check.h"
#include "models/duel.h"

#include <string.h>

enum { FULL_HEALTH_LEDS = 0xFE00 };

static inline unsigned health_leds(const player *p) {
    return p->board->out.leds & FULL_HEALTH_LEDS;
}

static inline bool reads(const player *p, const char *digits) {
    return strcmp(player_reads(p).chars, digits) == 0;
}

static inline void check_player(const player *p) {
    if (player_complaint(p)) {
        fail_msg("at tick %d, %s", p->ticks, player_complaint(p));
    }
}

static inline void play(duel *d, picoseconds time) {
    duel_run(d, time);
    check_player(d->players[0]);
    check_player(d->players[1]);
}

#define PLAY_UNTIL(d, most_seconds, condition)                                                     \
    for (int tenths = 0; !(condition); tenths++) {                                                 \
        assert_in_range(tenths, 0, 10 * (most_seconds));                                           \
        play(d, 100 * MS);                                                                         \
    }

static inline bool both_are(const duel *d, ag_link_status status) {
    return d->players[0]->twin.link.status == status && d->players[1]->twin.link.status == status;
}

/* The match must wait for the second of the two presses of btnC. */
static inline void get_ready(duel *d) {
    PLAY_UNTIL(d, 1, both_are(d, AG_LINK_PLAYING));
    for (int i = 0; i < 2; i++) {
        assert_false(reads(d->players[0], "   S"));
        d->players[i]->controls = TK_READY;
        play(d, 50 * MS);
        d->players[i]->controls = 0;
        play(d, 100 * MS);
    }
    PLAY_UNTIL(d, 1, reads(d->players[0], "   S") && reads(d->players[1], "   S"));
    assert_int_equal(health_leds(d->players[0]), FULL_HEALTH_LEDS);
    assert_int_equal(health_leds(d->players[1]), FULL_HEALTH_LEDS);
}

static inline void pull_cable(duel *d, picoseconds time) {
    d->pulled = true;
    play(d, time);
    assert_true(both_are(d, AG_LINK_SILENT));
    d->pulled = false;
    PLAY_UNTIL(d, 1, both_are(d, AG_LINK_PLAYING));
}

static inline bool shows_result(const player *p) {
    return reads(p, " YAY") || reads(p, "LOSE") || reads(p, " T1E");
}

/* Returns the winner's index. */
static inline int play_to_result(duel *d, int most_seconds) {
    player **p = d->players;
    PLAY_UNTIL(d, most_seconds, shows_result(p[0]) && shows_result(p[1]));
    p[0]->piloted = p[1]->piloted = false;
    int winner = reads(p[1], " YAY");
    assert_string_equal(player_reads(p[winner]).chars, " YAY");
    assert_string_equal(player_reads(p[!winner]).chars, "LOSE");
    assert_int_not_equal(health_leds(p[winner]), 0);
    assert_int_equal(health_leds(p[!winner]), 0);
    print_message("a result at %.1f s; %d and %d pictures, %u and %u rollbacks\n",
                  (double)p[0]->board->now / SECOND, p[0]->frames, p[1]->frames,
                  p[0]->twin.link.rollbacks, p[1]->twin.link.rollbacks);
    return winner;
}

#endif
