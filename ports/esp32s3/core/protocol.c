#include "protocol.h"

#include "afterglow/hash.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "messages go as they lie in memory");
_Static_assert(sizeof(fw_message) + sizeof(uint32_t) == AG_LINK_PACKET_BYTES, "one size");

const char *const fw_fault_words[FW_FAULTS] = {
    [FW_FAULT_TOUCH] = "the touch chip does not answer",
    [FW_FAULT_TILT] = "the accelerometer does not answer",
    [FW_FAULT_POWER] = "the power chip does not answer",
    [FW_FAULT_SOUND] = "the sound codec does not answer",
    [FW_FAULT_VECTOR] = "vector kernels differ: using C",
    [FW_FAULT_STORAGE] = "saves cannot be stored",
    [FW_FAULT_PANEL] = "the panel's bus has stalled",
};

typedef struct {
    fw_message message;
    uint32_t crc;
} packet;

static uint32_t crc_of(const packet *p) {
    return ag_crc32(0, (const uint8_t *)p, sizeof p->message);
}

size_t fw_message_write(uint8_t frame[AG_FRAME_BYTES], const fw_message *message) {
    packet p = {.message = *message};
    p.crc = crc_of(&p);
    return ag_frame_write(frame, (const uint8_t *)&p, sizeof p);
}

bool fw_message_read(ag_frame_reader *reader, uint8_t byte, fw_message *message) {
    packet p;
    if (ag_frame_read(reader, byte) != sizeof p) {
        return false;
    }
    __builtin_memcpy(&p, reader->packet, sizeof p);
    *message = p.message;
    return p.crc == crc_of(&p);
}

void fw_name_set(char name[FW_NAME_BYTES], const char *text) {
    for (int i = 0; i < FW_NAME_BYTES; i++) {
        name[i] = *text;
        text += *text != 0;
    }
}

ag_text fw_name_text(const char name[FW_NAME_BYTES]) {
    ag_text text = {0};
    for (int i = 0; i < FW_NAME_BYTES && name[i]; i++) {
        text.chars[i] = (char)(name[i] >= ' ' && name[i] <= '~' ? name[i] : '?');
    }
    return text;
}
