#include "afterglow/framing.h"

_Static_assert(AG_LINK_PACKET_BYTES < 254, "every run must fit one byte of length");

size_t ag_frame_write(uint8_t frame[AG_FRAME_BYTES], const uint8_t *packet, size_t count) {
    size_t run_start = 1;
    frame[0] = 0;
    for (size_t i = 0; i <= count; i++) {
        frame[i + 2] = i < count ? packet[i] : 0;
        if (frame[i + 2] == 0) {
            frame[run_start] = (uint8_t)(i + 2 - run_start);
            run_start = i + 2;
        }
    }
    return count + 3;
}

static void keep(ag_frame_reader *reader, uint8_t byte) {
    if (reader->count < sizeof reader->packet) {
        reader->packet[reader->count++] = byte;
    } else {
        reader->overlong = true;
    }
}

size_t ag_frame_read(ag_frame_reader *reader, uint8_t byte) {
    if (byte == 0) {
        size_t whole = reader->run_left == 0 && !reader->overlong ? reader->count : 0;
        reader->count = 0;
        reader->run_left = 0;
        reader->begun = reader->overlong = false;
        return whole;
    }
    if (reader->run_left > 0) {
        keep(reader, byte);
        reader->run_left--;
    } else {
        if (reader->begun) {
            keep(reader, 0);
        }
        reader->run_left = byte - 1;
        reader->begun = true;
    }
    return 0;
}
