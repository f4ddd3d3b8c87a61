#include "axp2101.h"

enum { STATUS = 0x00, COMMON = 0x10, KEY_ENABLES = 0x41, KEY_EVENTS = 0x49, PERCENT = 0xA4 };
enum { USB_GOOD = 1 << 5, BATTERY_PRESENT = 1 << 3, CHARGING = 1, SWITCH_OFF = 1 };
enum { SHORT_PRESS = 1 << 3, LONG_PRESS = 1 << 2 };

bool drv_axp2101_start(const drv_i2c *bus) {
    return drv_write(bus, KEY_ENABLES, SHORT_PRESS | LONG_PRESS) &&
           drv_write(bus, KEY_EVENTS, 0xFF);
}

bool drv_axp2101_read(const drv_i2c *bus, drv_power *power) {
    uint8_t status[2];
    uint8_t percent;
    uint8_t events;
    /* Writing back what was read clears only those events, and loses none that came between. */
    if (!drv_read(bus, STATUS, status, sizeof status) || !drv_read(bus, PERCENT, &percent, 1) ||
        !drv_read(bus, KEY_EVENTS, &events, 1) || (events && !drv_write(bus, KEY_EVENTS, events))) {
        return false;
    }
    *power = (drv_power){.supply = {.on_usb = status[0] & USB_GOOD,
                                    .charging = (status[1] >> 5 & 3) == CHARGING,
                                    .has_battery = status[0] & BATTERY_PRESENT,
                                    .percent = percent},
                         .tapped = events & SHORT_PRESS,
                         .held = events & LONG_PRESS};
    return percent <= 100 || !power->supply.has_battery;
}

bool drv_axp2101_switch_off(const drv_i2c *bus) {
    uint8_t common;
    return drv_read(bus, COMMON, &common, 1) && drv_write(bus, COMMON, common | SWITCH_OFF);
}
