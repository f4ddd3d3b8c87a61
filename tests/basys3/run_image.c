/* Runs firmware.hex until the processor halts, and writes out what it sent to the USB port. */
#include "models/basys3.h"

#include <stdio.h>

int main(void) {
    basys3 *board = basys3_power_on(0, 0);
    board->in.switches = SWITCH_USB;
    while (!basys3_halted(board) && board->now < 2 * SECOND) {
        basys3_run(board, MS);
    }
    basys3_run(board, 6 * MS); /* for the queue to drain */
    for (int byte; (byte = byte_queue_take(&board->usb.received)) >= 0;) {
        putchar(byte);
    }
    bool halted = basys3_halted(board);
    basys3_free(board);
    return halted ? 0 : 1;
}
