/* Draws one job with each renderer, and prints a line for each: its name, its best time in
 * nanoseconds, how many pixels it changed, and their checksum.
 *
 * The input is the job's number, the number of rounds, and a number to add to the seed, a byte
 * each. One round means Afterglow alone. */
#include "afterglow/hash.h"
#include "portable/system.h"
#include "work.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

uint64_t clock_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

typedef struct {
    const renderer *how;
    bool able;
    uint64_t best_ns;
    _Alignas(64) uint16_t screen[SIZE_PX * SIZE_PX];
} entrant;

static void report(const entrant *e, const work *w) {
    int changed_px = 0;
    for (int i = 0; i < AG_COUNT(e->screen); i++) {
        changed_px += e->screen[i] != w->background[i];
    }
    printf("%s %llu %d %08x\n", e->how->name, (unsigned long long)e->best_ns, changed_px,
           ag_hash_halfwords(AG_HASH_START, e->screen, AG_COUNT(e->screen)));
}

int main(void) {
    static work w;
    static entrant entrants[3];
    const renderer *const renderers[] = {&with_afterglow, &with_sdl, &with_pixman};
    struct {
        uint8_t job, rounds, extra_seed;
    } asked;
    if (system_read_input(&asked, sizeof asked) != sizeof asked || asked.job >= JOBS) {
        fputs("primitives: run this through ./play bench primitive\n", stderr);
        return 2;
    }
    make_work(&w, asked.job, asked.extra_seed);
    int count = asked.rounds > 1 ? AG_COUNT(entrants) : 1;
    for (int i = 0; i < count; i++) {
        entrants[i].how = renderers[i];
        entrants[i].able = renderers[i]->prepare(&w, entrants[i].screen);
        entrants[i].best_ns = UINT64_MAX;
    }
    /* In turn, so that a busy moment on the machine falls on all alike. */
    for (int turn = 0; turn < asked.rounds * count; turn++) {
        entrant *e = &entrants[turn % count];
        if (e->able) {
            memcpy(e->screen, w.background, sizeof e->screen);
            uint64_t spent_ns = e->how->draw(&w, e->screen);
            e->best_ns = spent_ns < e->best_ns ? spent_ns : e->best_ns;
        }
    }
    for (int i = 0; i < count; i++) {
        if (entrants[i].able) {
            report(&entrants[i], &w);
        }
    }
    return 0;
}
