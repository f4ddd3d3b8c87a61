#include "serial_port.h"

enum { START_BIT = 10, STOP_BIT = 1 };

void serial_port_listen(serial_port *port, bool line, picoseconds now) {
    if (port->bits_left == 0 && port->was_high && !line) {
        port->bits_left = START_BIT;
        port->next_in = now + port->receiving_bit * 12 / 25; /* the edge was seen a little late */
    } else if (port->bits_left > 0 && now >= port->next_in) {
        if (port->bits_left == STOP_BIT && line) {
            byte_queue_put(&port->received, (uint8_t)port->incoming);
            port->last_received = now;
        }
        port->incoming = port->incoming >> 1 | (unsigned)line << 7;
        port->bits_left = port->bits_left == START_BIT && line ? 0 : port->bits_left - 1;
        port->next_in += port->receiving_bit;
    }
    port->was_high = line;
}

bool serial_port_step(serial_port *port, bool line, picoseconds now) {
    serial_port_listen(port, line, now);
    if (now >= port->next_out) {
        port->next_out += port->sending_bit;
        port->outgoing >>= 1;
        if (!port->outgoing) {
            int byte = byte_queue_take(&port->to_send);
            port->outgoing = byte < 0 ? 1 : 1U << 9 | (unsigned)byte << 1;
        }
    }
    return port->outgoing & 1;
}
