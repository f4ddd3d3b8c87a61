/* Plays a baked image, with its length and checksum mended. */
#include "../../engine/store/bytes.h"
#include "playing.h"
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t count) {
    if (count < sizeof(sw_pack_head) || count > SW_PACK_MAX_BYTES) {
        return 0;
    }
    uint8_t *bytes = memcpy(malloc(count), data, count);
    ag_put_le(bytes + offsetof(sw_pack_head, bytes), 2, count);
    uint32_t crc = sw_pack_crc(&(sw_pack){bytes, count}, count);
    ag_put_le(bytes + offsetof(sw_pack_head, crc), 4, crc);
    play_if_accepted(bytes, count, crc);
    free(bytes);
    return 0;
}
