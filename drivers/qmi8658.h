/* The QMI8658's accelerometer, at 250 Hz and 4 g, filtered. The gyroscope stays off. */
#ifndef DRIVERS_QMI8658_H
#define DRIVERS_QMI8658_H

#include "bus.h"

enum { DRV_QMI8658_ADDRESS = 0x6B, DRV_QMI8658_COUNTS_PER_G = 8192 };

/* Takes 40 ms, after which a sample is ready. */
bool drv_qmi8658_start(const drv_i2c *bus);
/* Along the chip's X, Y and Z. An axis that points up reads +1 g. */
bool drv_qmi8658_read(const drv_i2c *bus, int counts[3]);

#endif
