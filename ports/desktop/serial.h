/* A serial port or a pseudo-terminal, raw, 8N1, with no flow control. Nothing here blocks unless
 * it is given a time to wait.
 *
 * Windows has libserialport. The rest use termios, because it refuses pseudo-terminals. */
#ifndef DESKTOP_SERIAL_H
#define DESKTOP_SERIAL_H

#include "error.h"
#include <stdint.h>

typedef struct dk_serial dk_serial;

dk_serial *dk_serial_open(const char *path, int baud, dk_error *error);
void dk_serial_close(dk_serial *serial);

/* Each waits up to `wait_ms` to move anything, and returns how many bytes it moved, or -1 once the
 * device has gone. */
int dk_serial_read(dk_serial *serial, uint8_t *bytes, size_t room, int wait_ms);
int dk_serial_write(dk_serial *serial, const uint8_t *bytes, size_t count, int wait_ms);

#endif
