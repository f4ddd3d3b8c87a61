/* Carries the link's packets over a stream of bytes, such as a serial line.
 *
 * A packet is stuffed (COBS) so that it holds no zero, and sent between two zeros. So whatever
 * noise does, the reader has its place again at the next zero. Damage within a packet is left to
 * the packet's own CRC. */
#ifndef AFTERGLOW_FRAMING_H
#define AFTERGLOW_FRAMING_H

#include "afterglow/link.h"

AG_BEGIN_C

enum { AG_LINK_BAUD = 500000, AG_FRAME_BYTES = AG_LINK_PACKET_BYTES + 3 };

/* Returns the frame's size. `count` is at most AG_LINK_PACKET_BYTES. */
size_t ag_frame_write(uint8_t frame[AG_FRAME_BYTES], const uint8_t *packet, size_t count);

/* It starts zeroed. */
typedef struct {
    uint8_t packet[AG_LINK_PACKET_BYTES];
    size_t count;
    int run_left; /* bytes until the next that stands for a zero */
    bool begun, overlong;
} ag_frame_reader;

/* Returns the size of the packet that this byte completes, or 0. The packet stays in
 * `reader->packet` until the next call. */
size_t ag_frame_read(ag_frame_reader *reader, uint8_t byte);

AG_END_C

#endif
