/* The Nano's USB serial port, as a pseudo-terminal. Bytes take their time, overrun the UART's two
 * places and are garbled at the wrong speed; and opening the port resets the board, as DTR does. */
#ifndef RIG_USB_SERIAL_H
#define RIG_USB_SERIAL_H

#include "board.h"

typedef struct {
    board *nano;
    int master;
    bool open;
    double began_s;
    uint8_t wire[4096], held[2];
    int wire_at, wire_count, held_count;
    avr_cycle_count_t next_arrives, sent;
} usb_serial;

/* Returns the path for the computer's side. */
const char *usb_serial_plug_in(usb_serial *port, board *nano);
/* Call it about every millisecond of the board's time. It holds the board to real time. */
void usb_serial_pump(usb_serial *port);

#endif
