/* A Nano in simavr, wired as docs/nano.md says. simavr's own SPI and TWI have the wrong timing, so
 * their registers are modelled here, with a byte taking as long as it does on the wire. */
#ifndef RIG_BOARD_H
#define RIG_BOARD_H

#include "at24c128.h"
#include "desktop/error.h"
#include "st7735.h"
#include <sim_avr.h>

enum { BOARD_HZ = 16000000, BOARD_SAVE_BYTES = 1024 };

typedef struct {
    avr_t *avr;
    st7735 panel;
    at24c128 eeprom;
    int flash_bytes, static_bytes;
    const char *fault; /* the first misuse of a bus */
    int stuck_clocks;  /* that the EEPROM wants before it lets SDA go */
    int buttons;       /* Sewer's seven, as they are held */

    avr_cycle_count_t spi_done, twi_done;
    bool spi_flag, twi_flag, twi_open, twi_addressed, twi_reading;
} board;

/* With a bootloader, in Intel's hex, the flash is otherwise blank. Fill in the chips first. */
bool board_power_on(board *nano, const char *elf, const char *bootloader, dk_error *error);
/* As the reset pin does. */
void board_reset(board *nano);
/* The ATmega's own EEPROM. */
uint8_t *board_saves(board *nano);
/* Between the variables and the deepest that the stack has been. */
int board_untouched_bytes(const board *nano);
/* Takes a register over from simavr. Either function may be NULL. */
void board_hook(avr_t *avr, int address, avr_io_read_t read, avr_io_write_t write, void *user);

static inline double board_now_s(const board *nano) { return (double)nano->avr->cycle / BOARD_HZ; }

#endif
