/* Reads any bytes as a serial line. A packet that is found must frame to just those bytes. */
#include "afterglow/framing.h"
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    ag_frame_reader reader = {0};
    for (size_t i = 0; i < count; i++) {
        size_t whole = ag_frame_read(&reader, bytes[i]);
        uint8_t frame[AG_FRAME_BYTES];
        size_t after_first_zero = whole ? ag_frame_write(frame, reader.packet, whole) - 1 : 0;
        if (after_first_zero > i + 1 ||
            memcmp(frame + 1, bytes + i + 1 - after_first_zero, after_first_zero) != 0) {
            abort();
        }
    }
    return 0;
}
