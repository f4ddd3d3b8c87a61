/* What the files here share. Together they make ../core/system.h out of ESP-IDF. */
#ifndef FIRMWARE_CHIP_H
#define FIRMWARE_CHIP_H

#include "driver/i2c_master.h"
#include "freertos/FreeRTOS.h"
#include "sound.h"
#include "system.h"

extern const fw_board FW_BOARD; /* the build says which */

/* Does nothing for FW_NO_PIN. */
void chip_drive_pin(int pin, bool high);
void chip_sleep_ms(void *unused, int ms);

void chip_open_keys(void);
void chip_open_storage(void);
void chip_open_usb(void);
/* Its interrupt goes to the core that calls this. NULL if there is none. */
i2c_master_bus_handle_t chip_open_i2c(void);
/* Never returns. */
void chip_play_sound(fw_sound *sound, i2c_master_bus_handle_t i2c);

#endif
