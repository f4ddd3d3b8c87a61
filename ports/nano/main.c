/* Sewer on an Arduino Nano. */
#include "at24.h"
#include "clock.h"
#include "loader.h"
#include "marks.h"
#include "painter.h"
#include "panel.h"
#include "pins.h"
#include "progress.h"
#include "store.h"
#include <string.h>

enum { RETRY_TICKS = 120, HEADLINE_PX = 50, ADVICE_PX = 64 };

static const sw_pack pack = {NULL, SW_PACK_MAX_BYTES};
static sw_game game;

/* The pause button is optional: up and down together do as well. */
static uint8_t read_buttons(void) {
    GPIOR0 = MARK_WANTS_BUTTONS;
    uint8_t c = (uint8_t)~PINC;
    uint8_t d = (uint8_t)~PIND;
    bool chord = (d & (D_UP | D_DOWN)) == (D_UP | D_DOWN);
    d &= chord ? (uint8_t) ~(D_UP | D_DOWN) : UINT8_MAX;
    return (uint8_t)((d & D_LEFT ? SW_LEFT : 0) | (c & C_RIGHT ? SW_RIGHT : 0) |
                     (d & D_UP ? SW_UP : 0) | (d & D_DOWN ? SW_DOWN : 0) |
                     (d & D_JUMP ? SW_JUMP : 0) | (d & D_SLASH ? SW_SLASH : 0) |
                     (chord || c & C_PAUSE ? SW_PAUSE : 0));
}

/* What is marked noinline here has variables that must leave the stack before painting begins. */
__attribute__((noinline)) static void tick(void) {
    sw_tick(&game, &pack, read_buttons());
    clock_play(game.tune, game.sound);
    progress_keep(&game.progress);
}

__attribute__((noinline)) static void compose(void) {
    sw_scene_of(&game, PANEL_WIDTH_PX, &painter_scene);
}

static void show(void) {
    painter_show(&game.level);
    panel_light();
}

static void announce(const __flash char *headline, const __flash char *advice) {
    memset(&game, 0, sizeof game);
    clock_play(SW_SILENCE, SW_SILENCE);
    sw_scene_empty(PANEL_WIDTH_PX, &painter_scene);
    sw_scene_say(&painter_scene, HEADLINE_PX, SW_INK_GOLD, headline);
    sw_scene_say(&painter_scene, ADVICE_PX, SW_INK_WHITE, advice);
    show();
}

/* NULL if nothing is wrong. */
__attribute__((noinline)) static const __flash char *find_fault(void) {
    at24_find();
    store_forget();
    sw_pack_status status = sw_pack_check(&pack);
    bool playable = status == SW_PACK_OK && store_has_our_tiles();
    return playable                    ? NULL
           : !at24_is_there()          ? SW_WORDS("NO EEPROM")
           : status == SW_PACK_BLANK   ? SW_WORDS("EEPROM IS BLANK")
           : status == SW_PACK_DAMAGED ? SW_WORDS("LEVELS DAMAGED")
           : status == SW_PACK_NEWER   ? SW_WORDS("LEVELS TOO NEW")
                                       : SW_WORDS("TILES DIFFER");
}

/* These two return whether the computer is calling. */
static bool complain(const __flash char *fault) {
    announce(fault, at24_is_there() ? SW_WORDS("./PLAY DEVICE NANO") : SW_WORDS("CHECK A4 AND A5"));
    GPIOR0 = MARK_COMPLAINED;
    for (uint8_t i = 0; i < RETRY_TICKS; i++) {
        clock_await_tick();
        if (loader_is_called()) {
            return true;
        }
    }
    return false;
}

static bool play(void) {
    progress_load(&game.progress, &pack);
    sw_power_on(&game, &pack);
    clock_forgive();
    while (at24_is_there()) {
        clock_await_tick();
        if (loader_is_called()) {
            return true;
        }
        tick();
        /* A level that is too busy loses pictures, and keeps its pace. */
        if (game.mode != SW_MODE_PLAY || !clock_is_behind()) {
            compose();
            show();
            GPIOR0 = MARK_SHOWN;
        }
    }
    return false;
}

__attribute__((OS_main)) int main(void) {
    PORTC = C_PAUSE | C_RIGHT;
    PORTD = D_LEFT | D_DOWN | D_UP | D_JUMP | D_SLASH;
    loader_init();
    panel_init();
    painter_init();
    clock_init();
    for (;;) {
        const __flash char *fault = find_fault();
        if (fault ? complain(fault) : play()) {
            announce(SW_WORDS("LOADING LEVELS"), SW_WORDS("PLEASE WAIT"));
            loader_serve((loader_page *)game.things); /* which are idle, and spare the stack */
        }
    }
}
