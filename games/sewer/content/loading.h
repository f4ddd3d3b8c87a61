/* How a pack goes down the serial line into the Nano's EEPROM: 8N1, and the computer speaks first.
 *
 *   KNOCK KNOCK                         answered by HELLO, as is each further KNOCK
 *   WRITE page, 64 bytes, their sum     answered by DONE, GARBLED or NO_EEPROM
 *   READ page                           answered by DONE and 64 bytes, or by NO_EEPROM
 *   QUIT                                starts the game, as a silence does
 *
 * The sum includes the page's number. KNOCK is no command to either of the Nano's bootloaders. */
#ifndef SEWER_LOADING_H
#define SEWER_LOADING_H

enum {
    SW_LOAD_KNOCK = 'L',
    SW_LOAD_WRITE = 'W',
    SW_LOAD_READ = 'R',
    SW_LOAD_QUIT = 'Q',
    SW_LOAD_HELLO = 'S',
    SW_LOAD_DONE = 'K',
    SW_LOAD_GARBLED = 'G',
    SW_LOAD_NO_EEPROM = 'E',
    SW_LOAD_PAGE_BYTES = 64,
    SW_LOAD_SILENCE_TICKS = 180,
};

#define SW_LOAD_BAUD 57600L

#endif
