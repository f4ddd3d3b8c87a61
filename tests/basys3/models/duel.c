#include "duel.h"

duel duel_begin(int ppm, picoseconds late) {
    return (duel){.players = {player_sit(ppm, 0, 0, TK_HARD), player_sit(-ppm, late, 0, TK_EASY)},
                  .random = (ag_random)ppm};
}

static bool spiking(duel *d, wire *w, picoseconds now) {
    if (now >= w->spike_until) {
        w->spike_from = now + ag_random_below(&d->random, 2000) * MS / d->spikes_per_s;
        w->spike_until = w->spike_from + ag_random_below(&d->random, 6000) * NS;
    }
    return now >= w->spike_from;
}

/* Takes the level at the sending end, and gives that at the other. */
static bool carry(duel *d, wire *w, bool level, picoseconds now) {
    if (level == w->sent % 2) {
        w->arrivals[w->sent++ % WIRE_EDGES] = now + d->delay;
    }
    w->arrived += w->arrived != w->sent && now >= w->arrivals[w->arrived % WIRE_EDGES];
    return (d->pulled || w->arrived % 2 == 0) != (d->spikes_per_s && spiking(d, w, now));
}

void duel_run(duel *d, picoseconds time) {
    basys3 *boards[2] = {d->players[0]->board, d->players[1]->board};
    for (picoseconds end = boards[0]->now + time; boards[0]->now < end;) {
        int next = boards[1]->now < boards[0]->now;
        basys3 *board = boards[next];
        board->in.cable_rx = carry(d, &d->wires[next], boards[!next]->out.cable_tx, board->now);
        basys3_cycle(board);
    }
}

void duel_end(duel *d) {
    player_leave(d->players[0]);
    player_leave(d->players[1]);
}
