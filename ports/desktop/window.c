#include "window.h"

#include "overlay.h"
#include <stdlib.h>
#include <string.h>

enum { METER_NS = 500000000 };

static void fit_picture(dk_window *window) {
    const ag_game *game = window->game;
    int width = 1;
    int height = 1;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    ag_fit fit = ag_game_fit(game, width, height);
    if (!window->screen || game->screen(fit.size_px).width_px != window->screen->width_px) {
        dk_screen_free(window->screen);
        window->screen =
            dk_screen_new(game, (dk_screen_options){.size_px = fit.size_px, .keep_pixels = true});

        SDL_DestroyTexture(window->texture);
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB565, SDL_TEXTUREACCESS_STREAMING,
                              window->screen->width_px, window->screen->height_px);
    }
    int across = fit.shown_width_px;
    int down = across * window->screen->height_px / window->screen->width_px;
    window->place = (SDL_Rect){(width - across) / 2, (height - down) / 2, across, down};
    window->devices.picture =
        (SDL_FRect){(float)window->place.x / (float)width, (float)window->place.y / (float)height,
                    (float)across / (float)width, (float)across / (float)height};
    window->stale = true;
}

static int size_for_display(const ag_game *game) {
    ag_list_desc usual = game->screen(game->usual_size_px);
    SDL_Rect bounds = {0, 0, usual.width_px, usual.height_px};
    SDL_GetDisplayUsableBounds(0, &bounds);
    int room_px = ag_mini(bounds.w, bounds.h * usual.width_px / usual.height_px) * 15 / 16;
    int step_px = game->usual_size_px / 2;
    return ag_clampi(room_px / step_px * step_px, game->least_size_px, game->usual_size_px * 2);
}

/* With no display, SDL would pick a driver that shows nothing, and the game would run unseen. */
static bool has_display(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") ||
           (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0);
}

dk_window *dk_window_open(const ag_game *game, int size_px, bool full_screen, dk_error *error) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (!has_display()) {
        SDL_Quit();
        dk_fail(error, "there is no display to open a window on; use run --headless, or render");
        return NULL;
    }
    dk_window *window = dk_zeroed(sizeof *window);
    window->game = game;
    ag_list_desc desc = game->screen(size_px ? size_px : size_for_display(game));
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->window =
        SDL_CreateWindow(ag_format("Afterglow: %s", game->name).chars, SDL_WINDOWPOS_CENTERED,
                         SDL_WINDOWPOS_CENTERED, desc.width_px, desc.height_px, flags);
    window->renderer =
        window->window ? SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!window->renderer) {
        dk_fail(error, "cannot open a window (%s); use run --headless, or render", SDL_GetError());
        dk_window_close(window);
        return NULL;
    }
    fit_picture(window);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    window->speaker = dk_speaker_open(game);
    window->metered_ns = window->paced_ns = dk_clock_ns();
    return window;
}

void dk_window_close(dk_window *window) {
    if (!window) {
        return;
    }
    if (window->speaker) {
        dk_speaker_close(window->speaker);
    }
    dk_screen_free(window->screen);
    SDL_DestroyRenderer(window->renderer);
    SDL_DestroyWindow(window->window);
    SDL_Quit();
    free(window->costs);
    free(window);
}

/* Whether the key was the window's own. */
static bool take_key(dk_window *window, const SDL_KeyboardEvent *key) {
    bool resizes = key->keysym.sym == SDLK_F11 ||
                   (key->keysym.sym == SDLK_RETURN && key->keysym.mod & KMOD_ALT);
    bool measures = key->keysym.sym == SDLK_F3;
    if (resizes && !key->repeat) {
        bool full = SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
        SDL_SetWindowFullscreen(window->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else if (measures && !key->repeat) {
        dk_costs *shown = window->costs;
        window->costs = shown ? NULL : dk_zeroed(sizeof *shown);
        free(shown);
        window->stale = true;
    }
    return resizes || measures;
}

void dk_window_poll(dk_window *window) {
    bool changed = false;
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        window->closed |= event.type == SDL_QUIT;
        changed |= event.type == SDL_WINDOWEVENT;
        if (event.type != SDL_KEYDOWN || !take_key(window, &event.key)) {
            dk_devices_take(&window->devices, &event);
        }
    }
    if (changed) {
        fit_picture(window);
    }
}

int dk_window_wait(dk_window *window) {
    for (;;) {
        uint32_t elapsed_us = (dk_clock_ns() - window->paced_ns) / 1000;
        window->paced_ns += elapsed_us * 1000;
        int ticks = ag_pacer_ticks(&window->pacer, elapsed_us);
        if (ticks > 0) {
            dk_window_poll(window);
            window->woke_ns = dk_clock_ns();
            return window->closed ? 0 : ticks;
        }
        SDL_Delay((ag_pacer_wait_us(&window->pacer) + 999) / 1000);
    }
}

void dk_window_hold_mouse(dk_window *window, bool hold) {
    hold = hold && SDL_GetKeyboardFocus() == window->window;
    if (hold != (bool)SDL_GetRelativeMouseMode()) {
        SDL_SetRelativeMouseMode(hold ? SDL_TRUE : SDL_FALSE);
    }
}

void dk_window_submit(dk_window *window, const void *state, ag_content content, int view) {
    window->submitted_ns = dk_clock_ns();
    window->update_ns = window->submitted_ns - window->woke_ns;
    window->scene = window->game->scene_now(state);
    dk_screen_submit(window->screen, state, content, view);
}

static void paint_with_telemetry(dk_window *window) {
    uint32_t spent_ns[DK_COST_FRAME] = {window->update_ns, dk_clock_ns() - window->submitted_ns};
    dk_scene_cost *scene = dk_costs_of(window->costs, window->scene);
    int row = 1;
    for (int stage = -1; stage < DK_COST_STAGES; stage++) {
        ag_text line = dk_cost_line(scene, stage);
        if (line.chars[0]) {
            dk_overlay_note(window->screen, row++, line.chars);
        }
    }
    dk_overlay_note(window->screen, row,
                    ag_format("%d frames a second", ag_round(window->meters.frames_per_s)).chars);
    dk_screen_paint_timed(window->screen, spent_ns + DK_COST_PAINT);
    dk_costs_add(scene, spent_ns);
}

static void meter(dk_window *window) {
    uint32_t now_ns = dk_clock_ns();
    window->busy_ns += now_ns - window->woke_ns;
    window->metered_frames++;
    if (now_ns - window->metered_ns >= METER_NS) {
        float frames = (float)window->metered_frames;
        window->meters = (ag_meters){frames * 1e9F / (float)(now_ns - window->metered_ns),
                                     (float)window->busy_ns / 1e6F / frames};
        window->metered_ns = now_ns;
        window->busy_ns = 0;
        window->metered_frames = 0;
    }
}

void dk_window_show(dk_window *window) {
    const dk_screen *screen = window->screen;
    if (window->costs) {
        paint_with_telemetry(window);
    } else {
        dk_screen_paint(window->screen);
    }
    meter(window);
    SDL_UpdateTexture(window->texture, NULL, screen->pixels,
                      screen->width_px * (int)sizeof *screen->pixels);
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL, &window->place);
    SDL_RenderPresent(window->renderer);
    window->stale = false;
}
