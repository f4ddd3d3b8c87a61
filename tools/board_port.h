/* Finds the serial port of an ESP32-S3 board, and opens it. */
#ifndef TOOLS_BOARD_PORT_H
#define TOOLS_BOARD_PORT_H

#include "desktop/serial.h"

/* `port` itself, unless it is NULL or "auto": then the one that is plugged in. Of several, it takes
 * the one that was chosen before, or else asks, and remembers. Free the path. */
char *tool_board_find(const char *port, dk_error *error);
/* Refuses a port that another program has open, and names the program. */
dk_serial *tool_board_open_port(const char *path, dk_error *error);

#endif
