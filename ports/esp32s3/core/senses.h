/* The chips on the I2C bus. One task polls them, and the frame loop takes what it found, so a slow
 * or dead chip never holds up a frame. One that fails is started again, less and less often. */
#ifndef FIRMWARE_SENSES_H
#define FIRMWARE_SENSES_H

#include "afterglow/maths.h"
#include "axp2101.h"
#include "board.h"
#include "cst9220.h"

enum { FW_SENSES_PERIOD_MS = 5 };

typedef enum { FW_TOUCH, FW_TILT, FW_POWER, FW_CHIPS } fw_chip;

typedef struct {
    bool down;
    bool landed; /* since it was last taken, even if it has lifted again */
    int id;
    int x_px, y_px; /* upright */
} fw_finger;

typedef struct {
    bool works[FW_CHIPS], failed[FW_CHIPS]; /* neither, if it is not fitted or not yet started */
    fw_finger fingers[DRV_CONTACTS];
    ag_vec2 tilt;
    drv_power power;
} fw_sensed;

/* It starts zeroed. */
typedef struct {
    fw_sensed sensed; /* under fw_lock */
    bool switch_off;  /* likewise */

    struct {
        const drv_i2c *bus;
        int failures, retries;
        uint64_t due_us;
    } chips[FW_CHIPS];
    uint64_t touch_reported_us;
    int out_of_screen; /* the sign of the accelerometer's Z there, or 0 until it is known */
} fw_senses;

/* Call it every FW_SENSES_PERIOD_MS. */
void fw_senses_poll(fw_senses *senses, const fw_board *board);

/* These two are for the frame loop. */
fw_sensed fw_senses_take(fw_senses *senses);
void fw_senses_switch_off(fw_senses *senses);

#endif
