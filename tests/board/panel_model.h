/* A CO5300 or an ST7796 behind ESP-IDF's SPI queue. It knows the chips from their documents and not
 * from drivers/, and complains of anything that those forbid or leave unknown. */
#ifndef TESTS_BOARD_PANEL_MODEL_H
#define TESTS_BOARD_PANEL_MODEL_H

#include "bus.h"
#include "world.h"

enum { PANEL_SIDE_PX = 480, TRANSACTION_US = 26 };

typedef enum { PANEL_CO5300, PANEL_ST7796 } panel_kind;

typedef struct {
    const uint8_t *lent; /* NULL if the bytes were copied */
    uint8_t bytes[DRV_SPI_MOST_BYTES];
    size_t count;
    uint64_t ends_us;
    bool spoilt;
} panel_transfer;

typedef struct {
    drv_spi bus;
    world *world;
    panel_kind kind;
    int mhz;

    /* Faults. */
    uint64_t stalled_until_us;
    int spoils_in, refuses_in; /* 1 is the next transfer of pixels, and 0 is none */

    /* What has happened. */
    int frames;              /* windows filled */
    int windows;             /* row ranges set */
    int idle_gaps;           /* times that the wire ran dry within a frame */
    uint64_t frame_began_us; /* the last one */
    bool has_shown_noise;    /* it was lit before all of its memory had been written */
    uint8_t backlight;

    panel_transfer queue[DRV_SPI_QUEUE];
    uint32_t queued, collected;
    uint64_t wire_free_us;

    bool in_reset, has_been_written;
    uint64_t reset_us, quiet_until_us, woken_us, slept_us;
    struct {
        bool awake, on, inverted, takes_spi_pixels;
        uint8_t page, format, orientation, brightness;
        int left, right, top, bottom;
        int written_px; /* of the window; -1 until a write begins in it */
        int command;    /* the ST7796's last, while its bytes are awaited */
    } chip;
    uint16_t memory[PANEL_SIDE_PX][PANEL_SIDE_PX];
} panel_model;

void panel_power_on(panel_model *panel, world *where, panel_kind kind);
/* How brightly it shines, up to 255. */
int panel_light(const panel_model *panel);
/* The RGB565 that it would show, to someone who holds the board upright. */
uint16_t panel_pixel(const panel_model *panel, int x, int y);

#endif
