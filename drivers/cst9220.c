#include "cst9220.h"

enum { RESET_MS = 10, AFTER_RESET_MS = 100, AFTER_MODE_MS = 10 };
enum { REPORT_BYTES = 15, COUNT_AT = 5, MARK_AT = 6, SECOND_AT = 7, MARK = 0xAB, DOWN = 6 };

bool drv_cst9220_start(const drv_i2c *bus) {
    static const uint8_t information_mode[] = {0xD1, 0x01};
    static const uint8_t check_code[] = {0xD1, 0xFC};
    bus->hold_reset(bus->user, true);
    bus->sleep_ms(bus->user, RESET_MS);
    bus->hold_reset(bus->user, false);
    bus->sleep_ms(bus->user, AFTER_RESET_MS);
    if (!bus->exchange(bus->user, information_mode, sizeof information_mode, NULL, 0)) {
        return false;
    }
    bus->sleep_ms(bus->user, AFTER_MODE_MS);
    uint8_t code[4];
    return bus->exchange(bus->user, check_code, sizeof check_code, code, sizeof code) &&
           code[2] == 0xCA && code[3] == 0xCA;
}

static void take_contact(drv_touch_report *report, const uint8_t *slot) {
    drv_contact contact = {slot[0] >> 4, slot[1] << 4 | slot[3] >> 4,
                           slot[2] << 4 | (slot[3] & 15)};
    /* A finger that is lifting can linger at 0, 0, which lies outside the rounded glass. */
    if ((slot[0] & 15) == DOWN && (contact.x_px || contact.y_px)) {
        report->contacts[report->count++] = contact;
    }
}

bool drv_cst9220_read(const drv_i2c *bus, drv_touch_report *report) {
    static const uint8_t address_then_mark[] = {0xD0, 0x00, MARK};
    uint8_t bytes[REPORT_BYTES];
    *report = (drv_touch_report){0};
    if (!bus->exchange(bus->user, address_then_mark, 2, bytes, sizeof bytes)) {
        return false;
    }
    /* Acknowledging puts the mark in the first byte, where it stays until the next report. */
    if (bytes[MARK_AT] != MARK || bytes[0] == MARK) {
        return true;
    }
    report->is_new = true;
    int slots = bytes[COUNT_AT] & 0x7F;
    for (int i = 0; i < slots && i < DRV_CONTACTS; i++) {
        take_contact(report, bytes + i * SECOND_AT);
    }
    return bus->exchange(bus->user, address_then_mark, sizeof address_then_mark, NULL, 0);
}
