#include "senses.h"

#include "qmi8658.h"
#include "system.h"

enum {
    FAILURES_ALLOWED = 5, /* in a row */
    FIRST_RETRY_MS = 500,
    MOST_RETRY_DOUBLINGS = 7,
    STALE_TOUCH_US = 300000, /* with no report for this long, the one of the lift was lost */
};

static void take_fingers(fw_finger fingers[DRV_CONTACTS], const drv_touch_report *report,
                         const fw_board *board) {
    const drv_contact *end = report->contacts + report->count;
    for (fw_finger *finger = fingers; finger < fingers + DRV_CONTACTS; finger++) {
        bool seen = false;
        for (const drv_contact *contact = report->contacts; contact < end; contact++) {
            seen |= contact->id == finger->id;
        }
        finger->down &= seen;
    }
    for (const drv_contact *contact = report->contacts; contact < end; contact++) {
        /* A finger keeps its slot, and a new one takes the first that is free. */
        bool in_second = fingers[1].down && fingers[1].id == contact->id;
        bool first_taken = fingers[0].down && fingers[0].id != contact->id;
        fw_finger *finger = &fingers[in_second || first_taken];
        bool turned = board->touch_is_turned;
        *finger = (fw_finger){.down = true,
                              .landed = finger->landed || !finger->down,
                              .id = contact->id,
                              .x_px = turned ? board->width_px - 1 - contact->y_px : contact->x_px,
                              .y_px = turned ? contact->x_px : contact->y_px};
    }
}

static bool read_touch(fw_senses *senses, const drv_i2c *bus, const fw_board *board) {
    drv_touch_report report;
    bool good = drv_cst9220_read(bus, &report);
    uint64_t now_us = fw_now_us();
    senses->touch_reported_us = report.is_new ? now_us : senses->touch_reported_us;
    if (report.is_new || now_us - senses->touch_reported_us > STALE_TOUCH_US) {
        fw_lock();
        take_fingers(senses->sensed.fingers, &report, board);
        fw_unlock();
    }
    return good;
}

/* X points to the picture's right. No document says on which side of the circuit board the chip
 * sits, which decides Y. But the first time that the screen is touched, it is facing upward. */
static bool read_tilt(fw_senses *senses, const drv_i2c *bus, const fw_board *board) {
    (void)board;
    int counts[3];
    if (!drv_qmi8658_read(bus, counts)) {
        return false;
    }
    if (!senses->out_of_screen && senses->sensed.fingers[0].down &&
        ag_absi(counts[2]) > DRV_QMI8658_COUNTS_PER_G / 4) {
        senses->out_of_screen = counts[2] > 0 ? 1 : -1;
    }
    int up_the_screen = senses->out_of_screen < 0 ? -counts[1] : counts[1];
    ag_vec2 tilt = {(float)-counts[0] / DRV_QMI8658_COUNTS_PER_G,
                    (float)up_the_screen / DRV_QMI8658_COUNTS_PER_G};
    fw_lock();
    senses->sensed.tilt = tilt;
    fw_unlock();
    return true;
}

static bool read_power(fw_senses *senses, const drv_i2c *bus, const fw_board *board) {
    (void)board;
    drv_power power;
    if (!drv_axp2101_read(bus, &power)) {
        return false;
    }
    fw_lock();
    power.tapped |= senses->sensed.power.tapped;
    power.held |= senses->sensed.power.held;
    senses->sensed.power = power;
    bool switch_off = senses->switch_off;
    senses->switch_off = false;
    fw_unlock();
    return !switch_off || drv_axp2101_switch_off(bus);
}

static const struct {
    uint8_t address;
    int period_ms; /* 0 is every time */
    bool (*start)(const drv_i2c *bus);
    bool (*read)(fw_senses *senses, const drv_i2c *bus, const fw_board *board);
} kinds[FW_CHIPS] = {
    [FW_TOUCH] = {DRV_CST9220_ADDRESS, 0, drv_cst9220_start, read_touch},
    [FW_TILT] = {DRV_QMI8658_ADDRESS, 8, drv_qmi8658_start, read_tilt},
    [FW_POWER] = {DRV_AXP2101_ADDRESS, 25, drv_axp2101_start, read_power},
};

static void set_working(fw_senses *senses, fw_chip chip, bool works) {
    fw_lock();
    senses->sensed.works[chip] = works;
    senses->sensed.failed[chip] = !works;
    if (chip == FW_TOUCH) {
        __builtin_memset(senses->sensed.fingers, 0, sizeof senses->sensed.fingers);
    } else if (chip == FW_POWER) {
        senses->sensed.power = (drv_power){0};
        senses->switch_off = false;
    }
    fw_unlock();
    senses->chips[chip].failures = 0;
    if (!works) {
        int doublings = ag_mini(senses->chips[chip].retries++, MOST_RETRY_DOUBLINGS);
        senses->chips[chip].due_us = fw_now_us() + ((uint64_t)FIRST_RETRY_MS * 1000 << doublings);
    }
}

static void poll_chip(fw_senses *senses, fw_chip chip, const fw_board *board) {
    const drv_i2c **bus = &senses->chips[chip].bus;
    senses->chips[chip].due_us = fw_now_us() + (uint64_t)kinds[chip].period_ms * 1000;
    if (!senses->sensed.works[chip]) {
        int reset_pin = chip == FW_TOUCH ? board->touch_reset_pin : FW_NO_PIN;
        *bus = *bus ? *bus : fw_i2c_chip(kinds[chip].address, reset_pin);
        set_working(senses, chip, *bus && kinds[chip].start(*bus));
    } else if (kinds[chip].read(senses, *bus, board)) {
        senses->chips[chip].failures = senses->chips[chip].retries = 0;
    } else if (++senses->chips[chip].failures > FAILURES_ALLOWED) {
        set_working(senses, chip, false);
    }
}

void fw_senses_poll(fw_senses *senses, const fw_board *board) {
    const bool fitted[FW_CHIPS] = {board->has_touch, board->has_tilt, board->has_power_chip};
    for (fw_chip chip = 0; chip < FW_CHIPS; chip++) {
        if (fitted[chip] && fw_now_us() >= senses->chips[chip].due_us) {
            poll_chip(senses, chip, board);
        }
    }
}

fw_sensed fw_senses_take(fw_senses *senses) {
    fw_lock();
    fw_sensed sensed = senses->sensed;
    senses->sensed.power.tapped = senses->sensed.power.held = false;
    for (int i = 0; i < DRV_CONTACTS; i++) {
        senses->sensed.fingers[i].landed = false;
    }
    fw_unlock();
    return sensed;
}

void fw_senses_switch_off(fw_senses *senses) {
    fw_lock();
    senses->switch_off = true;
    fw_unlock();
}
