/* The touch chip, the accelerometer and the power chip, on a bus at 400 kHz. */
#ifndef TESTS_BOARD_I2C_MODELS_H
#define TESTS_BOARD_I2C_MODELS_H

#include "bus.h"
#include "world.h"

typedef struct i2c_chip i2c_chip;

struct i2c_chip {
    drv_i2c bus;
    world *world;
    bool (*exchange)(i2c_chip *chip, const uint8_t *out, size_t out_count, uint8_t *in,
                     size_t in_count);
    uint64_t ready_us;
    bool in_reset;
    int exchanges;

    /* Faults. */
    bool is_absent;
    bool holds_clock; /* so that each exchange lasts until it times out */
    bool reads_ones;
    int failures; /* to come */
};

typedef struct {
    bool down;
    int x_px, y_px; /* upright */
} touch_finger;

typedef struct {
    i2c_chip chip;
    touch_finger fingers[2];
    bool loses_lifts; /* a fault */

    bool tells_identity, was_down[2];
    uint64_t reported_us;
    uint8_t report[15];
} touch_model;

typedef struct {
    i2c_chip chip;
    float right_g, down_g, in_g; /* gravity, along the upright screen and into it */
    bool is_underneath;          /* the side of the circuit board that it is on is not known */
    uint8_t registers[128];
    uint64_t sampled_us;
} tilt_model;

enum { POWER_TAPPED = 0x08, POWER_HELD = 0x04 };

typedef struct {
    i2c_chip chip;
    bool on_usb, has_battery;
    int percent;
    bool is_off;
    uint8_t enabled_events, events;
} power_model;

typedef struct {
    touch_model touch;
    tilt_model tilt;
    power_model power;
} i2c_models;

/* The board lies on its back, on USB, just switched on by its key. */
void i2c_power_on(i2c_models *models, world *where);
void power_key(power_model *power, uint8_t event);

#endif
