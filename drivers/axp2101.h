/* The AXP2101 power manager: its key, its battery gauge, and switching off.
 * No rail or charger register is written. The board's defaults are right, and a wrong value there
 * can cut the processor's own supply. */
#ifndef DRIVERS_AXP2101_H
#define DRIVERS_AXP2101_H

#include "bus.h"

enum { DRV_AXP2101_ADDRESS = 0x34 };

typedef struct {
    bool on_usb, charging, has_battery;
    int percent;
} drv_supply;

typedef struct {
    drv_supply supply;
    bool tapped, held; /* the key, since the last read; held is for a second and a half */
} drv_power;

/* Forgets the press that switched the board on. */
bool drv_axp2101_start(const drv_i2c *bus);
bool drv_axp2101_read(const drv_i2c *bus, drv_power *power);
bool drv_axp2101_switch_off(const drv_i2c *bus);

#endif
