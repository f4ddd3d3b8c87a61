/* Whatever a computer asks, the firmware must not crash or break a model's rule. The input is
 * requests without their framing, each a byte for the ask, a length, and the start of its body. */
#include "rig.h"
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    static rig *r;
    if (!r) {
        r = rig_new(&fw_amoled216, 1);
        rig_boot(r);
    }
    for (size_t at = 0, asks = 0; at + 2 <= count && asks < 8; asks++) {
        fw_message message = {0};
        fw_ask ask = bytes[at] % (FW_ASKS + 1);
        size_t length =
            ag_mini(ag_mini(bytes[at + 1], sizeof message.chunk), (int)(count - at - 2));
        memcpy(&message.chunk, bytes + at + 2, length);
        message.run.frames %= ask == FW_ASK_RUN ? 3 : UINT32_MAX;
        if (rig_ask(r, ask, message).head.verdict >= FW_VERDICTS) {
            abort();
        }
        at += 2 + length;
    }
    rig_ask(r, FW_ASK_RELEASE, (fw_message){0});
    return 0;
}
