#include "qmi8658.h"

enum { WHO_AM_I = 0x00, CTRL1 = 0x02, CTRL2, CTRL5 = 0x06, CTRL7 = 0x08, X = 0x35, RESET = 0x60 };
enum { IDENTITY = 0x05, RESET_CODE = 0xB0, SETTLE_MS = 20 };
enum {
    ADVANCE_ADDRESS = 0x60,
    AT_4_G_AND_250_HZ = 0x15,
    FILTER_AT_13_HZ = 0x05,
    ACCELEROMETER = 1
};

bool drv_qmi8658_start(const drv_i2c *bus) {
    uint8_t identity;
    if (!drv_read(bus, WHO_AM_I, &identity, 1) || identity != IDENTITY ||
        !drv_write(bus, RESET, RESET_CODE)) {
        return false;
    }
    bus->sleep_ms(bus->user, SETTLE_MS);
    bool good = drv_write(bus, CTRL1, ADVANCE_ADDRESS) &&
                drv_write(bus, CTRL2, AT_4_G_AND_250_HZ) &&
                drv_write(bus, CTRL5, FILTER_AT_13_HZ) && drv_write(bus, CTRL7, ACCELEROMETER);
    bus->sleep_ms(bus->user, SETTLE_MS);
    return good;
}

bool drv_qmi8658_read(const drv_i2c *bus, int counts[3]) {
    uint8_t bytes[3][2];
    if (!drv_read(bus, X, (uint8_t *)bytes, sizeof bytes)) {
        return false;
    }
    for (int axis = 0; axis < 3; axis++) {
        counts[axis] = (int16_t)(bytes[axis][0] | bytes[axis][1] << 8);
    }
    return true;
}
