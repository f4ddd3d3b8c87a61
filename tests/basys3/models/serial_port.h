/* A computer's serial port, 8N1, at its two wires. */
#ifndef BASYS3_MODELS_SERIAL_PORT_H
#define BASYS3_MODELS_SERIAL_PORT_H

#include "picoseconds.h"

#include <stdbool.h>

enum { SERIAL_PORT_BYTES = 1 << 16 };

/* Bytes in order. More than SERIAL_PORT_BYTES waiting overwrite the oldest. */
typedef struct {
    uint8_t bytes[SERIAL_PORT_BYTES];
    uint32_t put, taken;
} byte_queue;

static inline void byte_queue_put(byte_queue *queue, uint8_t byte) {
    queue->bytes[queue->put++ % SERIAL_PORT_BYTES] = byte;
}

/* -1 if there is none. */
static inline int byte_queue_take(byte_queue *queue) {
    return queue->taken == queue->put ? -1 : queue->bytes[queue->taken++ % SERIAL_PORT_BYTES];
}

/* It starts zeroed but for the first two. */
typedef struct {
    picoseconds sending_bit, receiving_bit;
    byte_queue to_send, received;

    unsigned outgoing, incoming;
    int bits_left;
    bool was_high;
    picoseconds next_out, next_in;
    picoseconds last_received;
} serial_port;

/* Only listens. */
void serial_port_listen(serial_port *port, bool line, picoseconds now);
/* Takes the level on the wire in, and gives that on the wire out. */
bool serial_port_step(serial_port *port, bool line, picoseconds now);

#endif
