/* The CO5300 AMOLED controller, on quad SPI. A header carries each command. */
#include "panel.h"

enum { ONE_LINE_OPCODE = 0x02, FOUR_LINE_OPCODE = 0x32 };

static const drv_setting settings[] = {
    {0xFE, 1, 0x00}, /* the user's page of commands */
    {0xC4, 1, 0x80}, /* let SPI write to the frame memory */
    {0x53, 1, 0x20}, /* obey the brightness, at once */
    {0x63, 1, 0xFF}, /* the high-brightness level */
    {0x58, 1, 0x00}, /* no sunlight enhancement, which would change the colours */
    {0},
};

static bool send(drv_panel *panel, uint8_t command, const uint8_t *bytes, size_t count) {
    bool pixels = command == DCS_WRITE || command == DCS_WRITE_MORE;
    uint32_t opcode = pixels ? FOUR_LINE_OPCODE : ONE_LINE_OPCODE;
    return drv_panel_queue(panel, (drv_transfer){.has_header = true,
                                                 .header = opcode << 24 | (uint32_t)command << 8,
                                                 .quad = pixels,
                                                 .bytes = bytes,
                                                 .count = count});
}

static bool set_brightness(drv_panel *panel, uint8_t level) {
    return send(panel, DCS_BRIGHTNESS, &level, 1);
}

const drv_panel_chip drv_co5300 = {4, settings, send, set_brightness};
