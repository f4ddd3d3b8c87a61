/* A board for examples/st7789: a model of the panel, on a bus whose DMA reads as late as it may.
 *
 * Usage: firmware MEGABITS_PER_S TICKS. It lets the game play itself, and prints the last picture
 * as RGB565, and on standard error the pictures and microseconds that passed. A misuse of the panel
 * ends it. */
#include "board.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 240, MEMORY_ROWS = 320, SHOWN_ROWS = 240 };

extern const ag_game bricks_game;

static struct {
    uint32_t reset_us, ready_us;
    bool awake, on, inverted, rgb565;
    int command, taken;
    uint8_t values[4];
    int left, right, top, bottom;
    int pictures;
    uint8_t memory[MEMORY_ROWS][WIDTH][2];
} panel;

static struct {
    const uint8_t *bytes;
    size_t count;
    bool is_data;
} transfer;

static uint32_t now_us = UINT32_MAX - 500000; /* it soon wraps */
static uint32_t first_tick_us;
static long megabits_per_s, ticks, last_tick;

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "the panel needs %s\n", what);
        exit(1);
    }
}

static void take_command(int code) {
    require(!panel.ready_us || (int32_t)(now_us - panel.ready_us) >= 0, "5 ms to reset or wake");
    panel.command = code;
    panel.taken = 0;
    switch (code) {
    case 0x01:
        panel.awake = panel.on = panel.inverted = false;
        panel.left = panel.top = 0;
        panel.right = WIDTH - 1;
        panel.bottom = MEMORY_ROWS - 1;
        panel.reset_us = now_us;
        panel.ready_us = now_us + 5000;
        break;
    case 0x11:
        require(now_us - panel.reset_us >= 120000, "120 ms between a reset and waking");
        panel.awake = true;
        panel.ready_us = now_us + 5000;
        break;
    case 0x21:
        panel.inverted = true;
        break;
    case 0x29:
        require(panel.pictures > 0, "a picture before it is lit");
        panel.on = true;
        break;
    default:
        require((code >= 0x2A && code <= 0x2C) || code == 0x3A, "a command that the model knows");
    }
}

static void take_data(uint8_t byte) {
    int index = panel.taken++;
    if (panel.command == 0x2C) {
        int across = panel.right - panel.left + 1;
        int y = panel.top + index / 2 / across;
        require(panel.rgb565 && y <= panel.bottom, "RGB565 within the window");
        panel.memory[y][panel.left + index / 2 % across][index % 2] = byte;
        panel.pictures += panel.taken == 2 * across * (panel.bottom - panel.top + 1);
    } else if (panel.command == 0x3A) {
        panel.rgb565 = (byte & 7) == 5;
    } else {
        bool columns = panel.command == 0x2A;
        require((columns || panel.command == 0x2B) && index < 4, "no more values");
        panel.values[index] = byte;
        int first = panel.values[0] << 8 | panel.values[1];
        int last = panel.values[2] << 8 | panel.values[3];
        if (index == 3) {
            require(first <= last && last < (columns ? WIDTH : MEMORY_ROWS), "a window inside it");
            *(columns ? &panel.left : &panel.top) = first;
            *(columns ? &panel.right : &panel.bottom) = last;
        }
    }
}

void board_spi_start(bool is_data, const void *bytes, size_t count) {
    require(transfer.count == 0, "one transfer at a time");
    transfer.bytes = bytes;
    transfer.count = count;
    transfer.is_data = is_data;
}

void board_spi_wait(void) {
    for (size_t i = 0; i < transfer.count; i++) {
        if (transfer.is_data) {
            take_data(transfer.bytes[i]);
        } else {
            take_command(transfer.bytes[i]);
        }
    }
    now_us += (uint32_t)((long)transfer.count * 8 / megabits_per_s);
    transfer.count = 0;
}

uint32_t board_clock_us(void) { return now_us; }
void board_sleep_us(uint32_t us) { now_us += us; }

void board_read(ag_input *input) {
    first_tick_us = ticks++ == 0 ? now_us : first_tick_us;
    ag_key_set(input, AG_KEY_ESCAPE, ticks == last_tick);
}

static void start_with_bot(void *state, const ag_start *how) {
    bricks_game.start(state, &(ag_start){.seed = how->seed, .bot = true});
}

int main(int argc, char **argv) {
    require(argc == 3, "MEGABITS_PER_S TICKS");
    megabits_per_s = strtol(argv[1], NULL, 10);
    last_tick = strtol(argv[2], NULL, 10);
    ag_game game = bricks_game;
    game.start = start_with_bot;
    require(port_run(&game, 1), "a game that fits");
    require(panel.awake && panel.on && panel.inverted, "to be awake, lit and inverted");
    fwrite(panel.memory, sizeof panel.memory[0], SHOWN_ROWS, stdout);
    fprintf(stderr, "%d %u\n", panel.pictures, now_us - first_tick_us);
    return 0;
}
