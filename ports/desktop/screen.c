#include "screen.h"

#include "error.h"
#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { USUAL_THREADS = 2, OVERLAY_ITEMS = 3000, OVERLAY_COLUMNS = 48 };

typedef struct {
    dk_screen *screen;
    SDL_Thread *thread; /* the first worker is the caller */
    ag_colour *pixels;
    ag_digest digest;
} worker;

/* Workers take the next band that nobody has, so a slow or sleepy one holds nothing up. */
typedef struct dk_crew {
    dk_screen_options options;
    const ag_kernels *kernels;
    int band_count;
    atomic_int next_band, bands_left;
    atomic_bool dismissed;
    SDL_sem *start;
    worker workers[DK_MOST_THREADS];
} dk_crew;

uint32_t dk_clock_ns(void) {
    uint64_t count = SDL_GetPerformanceCounter();
    uint64_t per_s = SDL_GetPerformanceFrequency();
    return (uint32_t)(count / per_s * 1000000000 + count % per_s * 1000000000 / per_s);
}

static void paint_band(worker *self, int number, uint32_t *spent_ns) {
    dk_screen *screen = self->screen;
    const dk_crew *crew = screen->crew;
    int top = number * crew->options.band_rows;
    ag_band band = {self->pixels, (screen->width_px + 1) & ~1, top,
                    ag_mini(crew->options.band_rows, screen->height_px - top)};
    if (spent_ns) {
        ag_paint_timed(&screen->list, &band, crew->kernels, dk_clock_ns, spent_ns);
    } else {
        ag_paint(&screen->list, &band, crew->kernels);
    }
    ag_paint(&screen->overlay, &band, crew->kernels);
    if (crew->options.keep_digest) {
        ag_digest_band(&self->digest, &screen->list, &band);
    }
    for (ptrdiff_t row = 0; screen->pixels && row < band.rows; row++) {
        crew->kernels->to_native(screen->pixels + (top + row) * screen->width_px,
                                 band.pixels + row * band.stride_px, screen->width_px);
    }
}

static void take_bands(worker *self, uint32_t *spent_ns) {
    dk_crew *crew = self->screen->crew;
    for (int number = crew->next_band++; number < crew->band_count; number = crew->next_band++) {
        paint_band(self, number, spent_ns);
        crew->bands_left--;
    }
}

static int serve(void *user) {
    worker *self = user;
    dk_crew *crew = self->screen->crew;
    while (SDL_SemWait(crew->start) == 0 && !crew->dismissed) {
        take_bands(self, NULL);
    }
    return 0;
}

static void paint(dk_screen *screen, uint32_t *spent_ns) {
    dk_crew *crew = screen->crew;
    crew->bands_left = crew->band_count;
    crew->next_band = 0;
    int helpers = spent_ns ? 0 : crew->options.threads - 1;
    for (int i = (int)SDL_SemValue(crew->start); i < helpers; i++) {
        SDL_SemPost(crew->start);
    }
    take_bands(&crew->workers[0], spent_ns);
    /* At most one band each is still in hand, which takes less time than falling asleep. */
    for (int spins = 0; crew->bands_left > 0; spins++) {
        if (spins > 100000) {
            SDL_Delay(0);
        }
    }
    screen->digest = (ag_digest){0};
    for (int i = 0; i < crew->options.threads; i++) {
        ag_digest_merge(&screen->digest, &crew->workers[i].digest);
        crew->workers[i].digest = (ag_digest){0};
    }
}

void dk_screen_paint(dk_screen *screen) { paint(screen, NULL); }
void dk_screen_paint_timed(dk_screen *screen, uint32_t spent_ns[AG_STAGE_COUNT]) {
    paint(screen, spent_ns);
}

void dk_screen_submit(dk_screen *screen, const void *state, ag_content content, int view) {
    ag_list_begin(&screen->list);
    ag_list_begin(&screen->overlay);
    screen->game->draw(state, content, screen->art, &screen->list, view);
}

static void hire_crew(dk_screen *screen, dk_screen_options options) {
    dk_crew *crew = screen->crew = dk_zeroed(sizeof *crew);
    crew->options = options;
    crew->kernels = options.scalar ? ag_kernels_at(0) : ag_kernels_best();
    crew->band_count = (screen->height_px + options.band_rows - 1) / options.band_rows;
    crew->start = SDL_CreateSemaphore(0);
    for (int i = 0; i < options.threads; i++) {
        worker *hand = &crew->workers[i];
        hand->screen = screen;
        hand->pixels = dk_zeroed((size_t)(screen->width_px + 1) * (size_t)options.band_rows *
                                 sizeof(ag_colour));
        hand->thread = i > 0 ? SDL_CreateThread(serve, "bands", hand) : NULL;
    }
}

static void make_overlay(dk_screen *screen) {
    ag_list_desc desc = {screen->width_px, screen->height_px, OVERLAY_ITEMS, 0, 32};
    ag_list_init(&screen->overlay, &desc, screen->memory[1] = dk_zeroed(ag_list_bytes(&desc)));
    int advance_px = ag_maxi(screen->width_px / OVERLAY_COLUMNS, 5);
    int height_px = advance_px * 6 / 5;
    ag_pool pool = ag_pool_over(screen->memory[2] = dk_zeroed(ag_font_bytes(height_px)),
                                ag_font_bytes(height_px));
    ag_font_init(&screen->font, height_px, advance_px, &pool);
}

dk_screen *dk_screen_new(const ag_game *game, dk_screen_options options) {
    int size_px = options.size_px ? options.size_px : game->usual_size_px;
    ag_list_desc desc = game->screen(ag_clampi(size_px, game->least_size_px, game->most_size_px));
    dk_screen *screen = dk_zeroed(sizeof *screen);
    *screen = (dk_screen){.game = game, .width_px = desc.width_px, .height_px = desc.height_px};
    ag_list_init(&screen->list, &desc, screen->memory[0] = dk_zeroed(ag_list_bytes(&desc)));
    game->art_init(screen->art = dk_zeroed(game->art_bytes(desc.width_px)), desc.width_px);
    make_overlay(screen);
    if (options.keep_pixels) {
        screen->pixels =
            dk_zeroed((size_t)desc.width_px * (size_t)desc.height_px * sizeof *screen->pixels);
    }
    options.band_rows =
        ag_mini(options.band_rows ? options.band_rows : desc.band_rows, desc.height_px);
    options.threads = options.threads ? options.threads : ag_mini(USUAL_THREADS, SDL_GetCPUCount());
    hire_crew(screen, options);
    return screen;
}

void dk_screen_free(dk_screen *screen) {
    if (!screen) {
        return;
    }
    dk_crew *crew = screen->crew;
    crew->dismissed = true;
    for (int i = 1; i < crew->options.threads; i++) {
        SDL_SemPost(crew->start);
    }
    for (int i = 0; i < crew->options.threads; i++) {
        SDL_WaitThread(crew->workers[i].thread, NULL);
        free(crew->workers[i].pixels);
    }
    SDL_DestroySemaphore(crew->start);
    for (int i = 0; i < AG_COUNT(screen->memory); i++) {
        free(screen->memory[i]);
    }
    free(crew);
    free(screen->pixels);
    free(screen->art);
    free(screen);
}
