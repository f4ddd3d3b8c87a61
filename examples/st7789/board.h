/* What port.c needs of a board. Write these for yours, and call port_run. */
#ifndef BOARD_H
#define BOARD_H

#include <afterglow/game.h>

/* Starts to send on the panel's SPI bus, with its D/C line low for a command and high for data. It
 * may return at once and let DMA do the work. No other transfer is under way. */
void board_spi_start(bool is_data, const void *bytes, size_t count);
/* Returns once the last byte has left. */
void board_spi_wait(void);

/* It may wrap round. */
uint32_t board_clock_us(void);
void board_sleep_us(uint32_t us);
/* `input` is zeroed. Set what the board has: keys, board_keys, touches or a stick. */
void board_read(ag_input *input);

/* Plays until the game asks to quit. False if it does not fit the panel or the memory. */
bool port_run(const ag_game *game, uint32_t seed);

#endif
