/* Plays on simulated boards, and prints as JSON what their pins showed of each frame's cost. */
#include "models/duel.h"

#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The cycles of a fight are counted apart from those of the screens before and after it. */
static void report(const player *p) {
    if (player_complaint(p)) {
        errx(1, "%s", player_complaint(p));
    }
    double cycles = (double)(p->last_frame - p->first_frame) / (double)p->board->period;
    const work *fight = &p->work_by_phase[TK_PLAY];
    int64_t worst = 0;
    for (int phase = 0; phase < AG_COUNT(p->work_by_phase); phase++) {
        worst = p->work_by_phase[phase].most_cycles > worst ? p->work_by_phase[phase].most_cycles
                                                            : worst;
    }
    printf("{\"checksum\": \"%08x\", \"fps\": %.1f, \"frames\": %d, \"fight_cycles_mean\": %" PRId64
           ", \"fight_cycles_worst\": %" PRId64 ", \"cycles_worst\": %" PRId64,
           p->pictures_hash, (p->frames - 1) * (double)BOARD_CLOCK_HZ / cycles, p->frames,
           fight->cycles / fight->ticks, fight->most_cycles, worst);
    if (p->twin.linked) {
        printf(", \"rollbacks\": %u, \"deepest_rollback_ticks\": %d", p->twin.link.rollbacks,
               p->deepest_rollback_ticks);
    }
    printf("}\n");
}

/* A match, its result, and the start of the next. */
static bool is_done(const player *p) {
    return player_complaint(p) || p->board->now > 120 * SECOND ||
           (p->work_by_phase[TK_RESULT].ticks > 0 && p->twin.match.phase == TK_COUNTDOWN &&
            p->twin.match.phase_ticks > 60);
}

static void play_linked(void) {
    duel d = duel_begin(100, 7 * MS);
    d.players[0]->piloted = d.players[1]->piloted = true;
    d.spikes_per_s = 200;
    d.delay = 150 * MS;
    /* With the delay, each outage is long enough for the deepest rollback. */
    while (!is_done(d.players[0])) {
        d.pulled = !d.pulled;
        duel_run(&d, d.pulled ? 200 * MS : 1300 * MS);
    }
    report(d.players[0]);
    duel_end(&d);
}

static void play_computer(void) {
    player *p = player_sit(0, 0, SWITCH_COMPUTER, TK_HARD);
    p->piloted = true;
    while (!is_done(p)) {
        basys3_run(p->board, 100 * MS);
    }
    report(p);
    player_leave(p);
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "link") == 0) {
        play_linked();
    } else if (argc == 2 && strcmp(argv[1], "computer") == 0) {
        play_computer();
    } else {
        errx(2, "usage: basys3-frames link|computer");
    }
    return 0;
}
