/* Times what the desktop port does with a recording of PHANTOM, and prints the figures as JSON. */
#include "afterglow/random.h"
#include "desktop/screen.h"
#include "desktop/tape.h"
#include "phantom/phantom.h"
#include <stdlib.h>

enum { SEEKS = 200, FRAMES = 600, ROUNDS = 5 };

static double ms_since(uint32_t began_ns) { return (uint32_t)(dk_clock_ns() - began_ns) / 1e6; }

static double longest_seek_ms(dk_tape *tape) {
    ag_random random = 1;
    double longest_ms = 0;
    for (int i = 0; i < SEEKS; i++) {
        uint32_t began_ns = dk_clock_ns();
        dk_tape_seek(tape, ag_random_bits(&random) % tape->recording.ticks);
        double ms = ms_since(began_ns);
        longest_ms = ms > longest_ms ? ms : longest_ms;
    }
    return longest_ms;
}

/* A tick, its submit, and its pixels ready for a window or an encoder: the best of a few rounds. */
static double frame_ms(dk_tape *tape, int size_px, int threads) {
    dk_screen *screen = dk_screen_new(
        tape->game,
        (dk_screen_options){.size_px = size_px, .threads = threads, .keep_pixels = true});
    double best_ms = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        double total_ms = 0;
        dk_tape_seek(tape, 0);
        for (int frame = 0; frame < FRAMES; frame++) {
            uint32_t began_ns = dk_clock_ns();
            dk_tape_step(tape);
            dk_screen_submit(screen, tape->state, dk_tape_content(tape), 0);
            dk_screen_paint(screen);
            total_ms += ms_since(began_ns);
        }
        best_ms = total_ms < best_ms ? total_ms : best_ms;
    }
    dk_screen_free(screen);
    return best_ms / FRAMES;
}

int main(int argc, char **argv) {
    dk_error error = {"name a recording"};
    dk_tape *tape =
        argc == 2 ? dk_tape_open(argv[1], (const ag_game *[]){&ph_game, NULL}, &error) : NULL;
    if (!tape) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    dk_tape_index(tape);
    printf("{\"longest_seek_ms\": %.2f", longest_seek_ms(tape));
    for (int size_px = 480; size_px <= 1440; size_px *= 3) {
        for (int threads = 1; threads <= 2; threads++) {
            printf(", \"frame_ms.%d.threads%d\": %.3f", size_px, threads,
                   frame_ms(tape, size_px, threads));
        }
    }
    puts("}");
    dk_tape_free(tape);
    return EXIT_SUCCESS;
}
