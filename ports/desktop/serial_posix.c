#include "serial.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

struct dk_serial {
    int file;
};

static bool set_raw(int file, int baud) {
    struct termios settings;
    if (tcgetattr(file, &settings) != 0) {
        return false;
    }
    cfmakeraw(&settings);
    settings.c_iflag &= ~(tcflag_t)IXOFF;
    settings.c_cflag = (settings.c_cflag & ~(tcflag_t)(CSTOPB | CRTSCTS)) | CLOCAL | CREAD;
    return cfsetspeed(&settings, (speed_t)baud) == 0 && tcsetattr(file, TCSANOW, &settings) == 0 &&
           tcflush(file, TCIFLUSH) == 0;
}

dk_serial *dk_serial_open(const char *path, int baud, dk_error *error) {
    int file = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0 || !set_raw(file, baud)) {
        dk_fail(error, "%s: %s%s", path, errno == ENOTTY ? "not a serial port" : strerror(errno),
                errno == EACCES ? " (serial ports usually belong to the group dialout)" : "");
        if (file >= 0) {
            close(file);
        }
        return NULL;
    }
    dk_serial *serial = dk_zeroed(sizeof *serial);
    serial->file = file;
    return serial;
}

void dk_serial_close(dk_serial *serial) {
    if (serial) {
        close(serial->file);
    }
    free(serial);
}

static bool is_ready(const dk_serial *serial, short event, int wait_ms) {
    return poll(&(struct pollfd){.fd = serial->file, .events = event}, 1, wait_ms) > 0;
}

/* A device that is ready and yet moves nothing has hung up. */
static int moved(ssize_t count) {
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
        return 0;
    }
    return count > 0 ? (int)count : -1;
}

int dk_serial_read(dk_serial *serial, uint8_t *bytes, size_t room, int wait_ms) {
    return is_ready(serial, POLLIN, wait_ms) ? moved(read(serial->file, bytes, room)) : 0;
}

int dk_serial_write(dk_serial *serial, const uint8_t *bytes, size_t count, int wait_ms) {
    return count > 0 && is_ready(serial, POLLOUT, wait_ms)
               ? moved(write(serial->file, bytes, count))
               : 0;
}
