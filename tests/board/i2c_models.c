#include "i2c_models.h"

#include <string.h>

enum { BYTE_US = 23, TIMEOUT_MS = 20, REPORT_US = 10000, MARK = 0xAB, LAST_PX = 479 };

static uint64_t after_ms(const i2c_chip *chip, int ms) {
    return chip->world->now_us + (uint64_t)ms * US_PER_MS;
}

/* Contacts fill the slots in order. One that is lifting is still counted, as down, at 0, 0. */
static void make_report(touch_model *touch) {
    uint8_t report[sizeof touch->report] = {[6] = MARK};
    bool any_down = touch->fingers[0].down || touch->fingers[1].down;
    for (int id = 0; id < 2; id++) {
        touch_finger finger = touch->fingers[id];
        int x = finger.down ? finger.y_px : 0;
        int y = finger.down ? LAST_PX - finger.x_px : 0;
        if (finger.down || touch->was_down[id]) {
            const uint8_t slot[] = {id << 4 | (any_down ? 6 : 0), x >> 4, y >> 4,
                                    x << 4 | (y & 15)};
            memcpy(report + 7 * report[5]++, slot, sizeof slot);
        }
        touch->was_down[id] = finger.down;
    }
    if (report[5] > 0 && (any_down || !touch->loses_lifts)) {
        memcpy(touch->report, report, sizeof report);
        touch->reported_us = touch->chip.world->now_us;
    }
}

static bool touch_exchange(i2c_chip *chip, const uint8_t *out, size_t out_count, uint8_t *in,
                           size_t in_count) {
    touch_model *touch = (touch_model *)chip;
    int address = out_count >= 2 ? out[0] << 8 | out[1] : 0;
    if (address == 0xD101 && out_count == 2 && in_count == 0) {
        touch->tells_identity = true;
        chip->ready_us = after_ms(chip, 10);
    } else if (address == 0xD1FC && in_count == 4 && touch->tells_identity) {
        memcpy(in, (const uint8_t[]){1, 0, 0xCA, 0xCA}, 4);
    } else if (address == 0xD000 && out_count == 3 && out[2] == MARK && in_count == 0) {
        touch->report[0] = MARK;
    } else if (address == 0xD000 && out_count == 2 && in_count <= sizeof touch->report) {
        if (chip->world->now_us >= touch->reported_us + REPORT_US) {
            make_report(touch);
        }
        memcpy(in, touch->report, in_count);
    } else {
        REQUIRE(chip->world, false, "an unknown exchange with the touch chip, at %04X", address);
    }
    return true;
}

static void sample_tilt(tilt_model *tilt) {
    const uint8_t *registers = tilt->registers;
    REQUIRE(tilt->chip.world, registers[8] & 1 && tilt->chip.world->now_us >= tilt->sampled_us,
            "the accelerometer was read before its first sample");
    /* It feels the push that holds it up. Turned over, its Y and Z are both reversed. */
    float side = tilt->is_underneath ? -1 : 1;
    const float pushes_g[] = {-tilt->right_g, side * tilt->down_g, side * tilt->in_g};
    for (int axis = 0; axis < 3; axis++) {
        int counts = (int)(pushes_g[axis] * (float)(16384 >> (registers[3] >> 4 & 3)));
        tilt->registers[0x35 + 2 * axis] = (uint8_t)counts;
        tilt->registers[0x36 + 2 * axis] = (uint8_t)(counts >> 8);
    }
}

static void reset_tilt(tilt_model *tilt) {
    memset(tilt->registers, 0, sizeof tilt->registers);
    memcpy(tilt->registers, "\x05\x7C\x20", 3);
}

static bool tilt_exchange(i2c_chip *chip, const uint8_t *out, size_t out_count, uint8_t *in,
                          size_t in_count) {
    tilt_model *tilt = (tilt_model *)chip;
    int at = out[0] & 0x7F;
    if (out_count == 2 && at == 0x60 && out[1] == 0xB0) {
        reset_tilt(tilt);
        chip->ready_us = after_ms(chip, 15);
    } else if (out_count == 2 && at >= 2 && at <= 8) {
        tilt->registers[at] = out[1];
        tilt->sampled_us = after_ms(chip, 3 + 3 * 4);
    } else {
        REQUIRE(chip->world, out_count == 1, "a write to the accelerometer's %02X", at);
    }
    if (at >= 0x35 && in_count > 0) {
        sample_tilt(tilt);
    }
    bool advances = tilt->registers[2] & 0x40;
    for (size_t i = 0; i < in_count; i++) {
        in[i] = tilt->registers[(at + (advances ? i : 0)) & 0x7F];
    }
    return true;
}

static bool power_exchange(i2c_chip *chip, const uint8_t *out, size_t out_count, uint8_t *in,
                           size_t in_count) {
    enum { COMMON = 0x30 };
    power_model *power = (power_model *)chip;
    if (out_count == 2 && out[0] == 0x10 && (out[1] & ~1) == COMMON) {
        power->is_off = out[1] & 1;
    } else if (out_count == 2 && out[0] == 0x41) {
        power->enabled_events = out[1];
    } else if (out_count == 2 && out[0] == 0x49) {
        power->events &= ~out[1];
    } else {
        REQUIRE(chip->world, out_count == 1, "a write to the power chip's %02X", out[0]);
    }
    const uint8_t registers[256] = {
        [0x00] = power->on_usb << 5 | power->has_battery << 3,
        [0x01] = power->has_battery ? (power->on_usb ? 0x20 : 0x40) : 0,
        [0x10] = COMMON,
        [0x49] = power->events,
        [0xA4] = power->has_battery ? power->percent : 0,
    };
    for (size_t i = 0; i < in_count; i++) {
        in[i] = registers[(uint8_t)(out[0] + i)];
    }
    return true;
}

void power_key(power_model *power, uint8_t event) {
    power->events |= event & power->enabled_events;
}

static bool exchange(void *user, const uint8_t *out, size_t out_count, uint8_t *in,
                     size_t in_count) {
    i2c_chip *chip = user;
    world *w = chip->world;
    chip->exchanges++;
    bool fails = chip->is_absent || chip->holds_clock || (chip->failures > 0 && chip->failures--);
    REQUIRE(w, fails || (!chip->in_reset && w->now_us >= chip->ready_us),
            "a chip was addressed before it was ready");
    w->now_us += chip->holds_clock ? TIMEOUT_MS * US_PER_MS : BYTE_US * (2 + out_count + in_count);
    bool answered = !fails && chip->exchange(chip, out, out_count, in, in_count);
    if (chip->reads_ones && in_count > 0) {
        memset(in, 0xFF, in_count);
    }
    return answered;
}

/* Only the touch chip has such a line. */
static void hold_reset(void *user, bool held) {
    touch_model *touch = user;
    i2c_chip *chip = &touch->chip;
    REQUIRE(chip->world, held || chip->world->now_us >= chip->ready_us, "too short a reset");
    chip->in_reset = held;
    chip->ready_us = after_ms(chip, held ? 10 : 100);
    touch->tells_identity = false;
    memset(touch->report, 0, sizeof touch->report);
}

static void sleep_ms(void *user, int ms) {
    i2c_chip *chip = user;
    chip->world->now_us = after_ms(chip, ms);
}

void i2c_power_on(i2c_models *models, world *where) {
    *models = (i2c_models){
        .touch.chip = {{&models->touch, exchange, hold_reset, sleep_ms}, where, touch_exchange},
        .tilt = {{{&models->tilt, exchange, NULL, sleep_ms}, where, tilt_exchange}, .in_g = 1},
        .power = {{{&models->power, exchange, NULL, sleep_ms}, where, power_exchange},
                  .on_usb = true,
                  .has_battery = true,
                  .percent = 80,
                  .enabled_events = 0xFC,
                  .events = POWER_TAPPED}};
    reset_tilt(&models->tilt);
}
