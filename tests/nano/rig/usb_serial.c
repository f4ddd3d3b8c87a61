#include "usb_serial.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { UCSRA = 0xC0, UCSRB = 0xC1, UBRRL = 0xC4, UDR = 0xC6 };
enum { RXC = 0x80, UDRE = 0x20, U2X = 0x02, RXEN = 0x10, TXEN = 0x08, FRAME_BITS = 10 };

#define SPEED_TOLERANCE 0.03

static double real_s(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int computer_baud(const usb_serial *port) {
    struct termios settings;
    tcgetattr(port->master, &settings);
    speed_t speed = cfgetospeed(&settings);
    return speed == B115200 ? 115200 : speed == B57600 ? 57600 : 9600;
}

static int bit_cycles(const avr_t *avr) {
    return (avr->data[UCSRA] & U2X ? 8 : 16) * (avr->data[UBRRL] + 1);
}

static uint8_t as_heard(const usb_serial *port, uint8_t byte) {
    double ratio = (double)BOARD_HZ / bit_cycles(port->nano->avr) / computer_baud(port);
    return fabs(ratio - 1) < SPEED_TOLERANCE ? byte : byte | 0xE0;
}

static void deliver(usb_serial *port) {
    const avr_t *avr = port->nano->avr;
    for (; port->wire_at < port->wire_count && avr->cycle >= port->next_arrives; port->wire_at++) {
        if (port->held_count < 2 && avr->data[UCSRB] & RXEN) {
            port->held[port->held_count++] = as_heard(port, port->wire[port->wire_at]);
        }
        port->next_arrives += FRAME_BITS * BOARD_HZ / computer_baud(port);
    }
}

static uint8_t read_status(avr_t *avr, avr_io_addr_t address, void *user) {
    usb_serial *port = user;
    deliver(port);
    return (avr->data[UCSRA] & U2X) | (port->held_count ? RXC : 0) |
           (avr->cycle >= port->sent ? UDRE : 0);
}

static uint8_t read_data(avr_t *avr, avr_io_addr_t address, void *user) {
    usb_serial *port = user;
    uint8_t byte = port->held[0];
    port->held[0] = port->held[1];
    port->held_count -= port->held_count > 0;
    return byte;
}

static void write_data(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *user) {
    usb_serial *port = user;
    if (port->open && avr->cycle >= port->sent && avr->data[UCSRB] & TXEN) {
        port->sent = avr->cycle + (avr_cycle_count_t)FRAME_BITS * bit_cycles(avr);
        port->open = write(port->master, &(uint8_t){as_heard(port, byte)}, 1) == 1;
    }
}

const char *usb_serial_plug_in(usb_serial *port, board *nano) {
    *port = (usb_serial){nano, posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK), .began_s = real_s()};
    grantpt(port->master);
    unlockpt(port->master);
    const char *path = ptsname(port->master);
    close(open(path, O_RDWR | O_NOCTTY)); /* so that it reads as hung up until it is opened */
    board_hook(nano->avr, UCSRA, read_status, NULL, port);
    board_hook(nano->avr, UCSRB, NULL, NULL, port);
    board_hook(nano->avr, UDR, read_data, write_data, port);
    return path;
}

void usb_serial_pump(usb_serial *port) {
    double ahead_s = board_now_s(port->nano) - (real_s() - port->began_s);
    if (ahead_s > 0) {
        usleep((useconds_t)(fmin(ahead_s, 0.001) * 1e6));
    }
    port->began_s -= ahead_s < 0 ? ahead_s : 0; /* time that was lost is not made up in a rush */
    struct pollfd state = {port->master, POLLIN, 0};
    poll(&state, 1, 0);
    bool open = !(state.revents & POLLHUP);
    if (open && !port->open) {
        board_reset(port->nano);
        port->wire_count = port->held_count = 0;
        port->sent = 0;
    }
    port->open = open;
    deliver(port);
    if (port->wire_at >= port->wire_count && state.revents & POLLIN) {
        port->wire_count = (int)read(port->master, port->wire, sizeof port->wire);
        port->wire_at = 0;
        port->next_arrives = port->nano->avr->cycle;
    }
}
