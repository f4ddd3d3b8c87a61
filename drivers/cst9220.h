/* The CST9220 touch controller. It makes about a hundred reports a second while it is touched. */
#ifndef DRIVERS_CST9220_H
#define DRIVERS_CST9220_H

#include "bus.h"

enum { DRV_CST9220_ADDRESS = 0x5A, DRV_CONTACTS = 2 };

/* In the panel's native frame. */
typedef struct {
    int id, x_px, y_px;
} drv_contact;

typedef struct {
    bool is_new; /* otherwise the fingers are as they were, which is not the same as none */
    int count;
    drv_contact contacts[DRV_CONTACTS];
} drv_touch_report;

/* Resets the chip and checks what it is. Takes 120 ms. */
bool drv_cst9220_start(const drv_i2c *bus);
bool drv_cst9220_read(const drv_i2c *bus, drv_touch_report *report);

#endif
