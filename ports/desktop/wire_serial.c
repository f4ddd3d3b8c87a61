#include "afterglow/framing.h"
#include "serial.h"
#include "wire.h"
#include <SDL.h>
#include <stdlib.h>

/* The most read in one tick, which is five ticks' worth of the line. */
enum { READ_BYTES = 4096, REOPEN_EVERY_MS = 200 };

typedef struct {
    dk_wire wire;
    char *path;
    dk_serial *serial; /* NULL while the device is away */
    Uint64 reopen_ms;
    ag_frame_reader reader;
} serial_wire;

static void deliver(dk_wire *wire, ag_link *link, int wait_ms) {
    serial_wire *line = (serial_wire *)wire;
    if (!line->serial && SDL_GetTicks64() >= line->reopen_ms) {
        dk_error still_away;
        line->serial = dk_serial_open(line->path, AG_LINK_BAUD, &still_away);
        line->reopen_ms = SDL_GetTicks64() + REOPEN_EVERY_MS;
    }
    uint8_t bytes[READ_BYTES];
    int count = line->serial ? dk_serial_read(line->serial, bytes, sizeof bytes, wait_ms) : -1;
    if (count < 0) {
        dk_serial_close(line->serial);
        line->serial = NULL;
        SDL_Delay((Uint32)wait_ms);
    }
    for (int i = 0; i < count; i++) {
        size_t whole = ag_frame_read(&line->reader, bytes[i]);
        if (whole > 0) {
            ag_link_receive(link, line->reader.packet, whole);
        }
    }
}

static void send_packet(dk_wire *wire, const uint8_t *packet, size_t count) {
    serial_wire *line = (serial_wire *)wire;
    uint8_t frame[AG_FRAME_BYTES];
    if (line->serial) {
        dk_serial_write(line->serial, frame, ag_frame_write(frame, packet, count), 0);
    }
}

static void close_wire(dk_wire *wire) {
    serial_wire *line = (serial_wire *)wire;
    dk_serial_close(line->serial);
    free(line->path);
    free(line);
}

dk_wire *dk_serial_wire_open(const char *path, dk_error *error) {
    dk_serial *serial = dk_serial_open(path, AG_LINK_BAUD, error);
    if (!serial) {
        return NULL;
    }
    serial_wire *line = dk_zeroed(sizeof *line);
    line->wire = (dk_wire){.deliver = deliver, .send = send_packet, .close = close_wire};
    SDL_strlcpy(line->wire.where, path, sizeof line->wire.where);
    line->path = dk_format("%s", path);
    line->serial = serial;
    return &line->wire;
}
