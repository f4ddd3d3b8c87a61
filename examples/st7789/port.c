/* A whole port: any game on a 240x240 ST7789 panel over SPI, with no frame buffer. It has no sound
 * and keeps no saves. */
#include "board.h"

#include <afterglow/paint.h>

#ifndef PORT_MEMORY_BYTES
#define PORT_MEMORY_BYTES (24 * 1024) /* for the game's state, art and display list */
#endif

enum { SIZE_PX = 240, BAND_ROWS = 16 };

enum {
    SOFTWARE_RESET = 0x01,
    SLEEP_OUT = 0x11,
    INVERSION_ON = 0x21,
    DISPLAY_ON = 0x29,
    COLUMNS = 0x2A,
    ROWS = 0x2B,
    WRITE_PIXELS = 0x2C,
    PIXEL_FORMAT = 0x3A,
};

static void command(uint8_t code, const uint8_t *values, size_t count) {
    board_spi_start(false, &code, 1);
    board_spi_wait();
    if (count > 0) {
        board_spi_start(true, values, count);
        board_spi_wait();
    }
}

static void wake_panel(void) {
    const uint8_t all[] = {0, 0, 0, SIZE_PX - 1}; /* the first and the last, high bytes first */
    command(SOFTWARE_RESET, NULL, 0);
    board_sleep_us(120000);
    command(SLEEP_OUT, NULL, 0);
    board_sleep_us(120000);
    command(PIXEL_FORMAT, (const uint8_t[]){0x55}, 1); /* RGB565 */
    command(INVERSION_ON, NULL, 0);                    /* which IPS glass needs, to look normal */
    command(COLUMNS, all, sizeof all);
    command(ROWS, all, sizeof all);
}

/* One band is painted while the other is on the wire. They are in the panel's byte order. */
static void show(const ag_list *list) {
    static _Alignas(4) ag_colour pixels[2][BAND_ROWS * SIZE_PX];
    command(WRITE_PIXELS, NULL, 0);
    for (int number = 0; number < SIZE_PX / BAND_ROWS; number++) {
        ag_band band = {pixels[number % 2], SIZE_PX, number * BAND_ROWS, BAND_ROWS};
        ag_paint(list, &band, ag_kernels_best());
        board_spi_wait();
        board_spi_start(true, band.pixels, sizeof pixels[0]);
    }
    board_spi_wait();
}

bool port_run(const ag_game *game, uint32_t seed) {
    static _Alignas(8) uint8_t memory[PORT_MEMORY_BYTES];
    ag_pool pool = ag_pool_over(__builtin_memset(memory, 0, sizeof memory), sizeof memory);
    ag_list_desc desc = game->screen(SIZE_PX);
    void *state = ag_pool_take(&pool, game->state_bytes);
    void *art = ag_pool_take(&pool, game->art_bytes(SIZE_PX));
    void *items = ag_pool_take(&pool, ag_list_bytes(&desc));
    if (!state || !art || !items || desc.width_px != SIZE_PX || desc.height_px != SIZE_PX) {
        return false;
    }
    ag_list list;
    ag_list_init(&list, &desc, items);
    game->art_init(art, SIZE_PX);
    game->start(state, &(ag_start){.seed = seed});
    wake_panel();

    ag_pacer pacer = {0};
    ag_requests requests = {0};
    bool lit = false;
    for (uint32_t then_us = board_clock_us(); !requests.quit;) {
        uint32_t now_us = board_clock_us();
        int due = ag_pacer_ticks(&pacer, now_us - then_us);
        then_us = now_us;
        if (due == 0) {
            board_sleep_us(ag_pacer_wait_us(&pacer));
            continue;
        }
        for (; due > 0 && !requests.quit; due--) { /* a slow wire drops pictures, never ticks */
            ag_input input = {0};
            ag_cues cues;
            board_read(&input);
            ag_game_tick(game, state, (ag_content){0}, &input, NULL, &requests, &cues);
        }
        ag_list_begin(&list);
        game->draw(state, (ag_content){0}, art, &list, 0);
        show(&list);
        if (!lit) { /* only now, so that the panel's first noise is never seen */
            command(DISPLAY_ON, NULL, 0);
            lit = true;
        }
    }
    return true;
}
