#include "serial.h"

#include <libserialport.h>
#include <stdlib.h>

struct dk_serial {
    struct sp_port *port;
};

static bool set_raw(struct sp_port *port, int baud) {
    return sp_set_baudrate(port, baud) == SP_OK && sp_set_bits(port, 8) == SP_OK &&
           sp_set_parity(port, SP_PARITY_NONE) == SP_OK && sp_set_stopbits(port, 1) == SP_OK &&
           sp_set_flowcontrol(port, SP_FLOWCONTROL_NONE) == SP_OK &&
           sp_flush(port, SP_BUF_INPUT) == SP_OK;
}

dk_serial *dk_serial_open(const char *path, int baud, dk_error *error) {
    dk_serial *serial = dk_zeroed(sizeof *serial);
    if (sp_get_port_by_name(path, &serial->port) != SP_OK) {
        dk_fail(error, "%s: not a serial port", path);
    } else if (sp_open(serial->port, SP_MODE_READ_WRITE) != SP_OK || !set_raw(serial->port, baud)) {
        char *cause = sp_last_error_message();
        dk_fail(error, "%s: %s", path, cause ? cause : "cannot be opened");
        sp_free_error_message(cause);
    } else {
        return serial;
    }
    dk_serial_close(serial);
    return NULL;
}

void dk_serial_close(dk_serial *serial) {
    if (serial && serial->port) {
        sp_close(serial->port);
        sp_free_port(serial->port);
    }
    free(serial);
}

/* To the library's blocking calls, no time to wait means for ever. */
int dk_serial_read(dk_serial *serial, uint8_t *bytes, size_t room, int wait_ms) {
    int count = wait_ms > 0 ? sp_blocking_read_next(serial->port, bytes, room, (unsigned)wait_ms)
                            : sp_nonblocking_read(serial->port, bytes, room);
    return count < 0 ? -1 : count;
}

/* Its other kind of write may stop after one byte, and then no frame would ever be whole. */
int dk_serial_write(dk_serial *serial, const uint8_t *bytes, size_t count, int wait_ms) {
    enum { LEAST_WAIT_MS = 8 };
    int moved = sp_blocking_write(serial->port, bytes, count, (unsigned)wait_ms + LEAST_WAIT_MS);
    return moved < 0 ? -1 : moved;
}
