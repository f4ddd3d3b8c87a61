/* The I2C bus. ESP-IDF's driver holds one lock over each whole exchange. */
#include "chip.h"
#include "senses.h"

enum { CLOCK_HZ = 400000, WAIT_MS = 20, GLITCH_CYCLES = 7 };

typedef struct {
    drv_i2c calls;
    i2c_master_dev_handle_t device;
    int reset_pin;
} chip;

static i2c_master_bus_handle_t bus;
static chip chips[FW_CHIPS];
static int chip_count;

i2c_master_bus_handle_t chip_open_i2c(void) {
    i2c_master_bus_config_t config = {.i2c_port = I2C_NUM_0,
                                      .sda_io_num = FW_BOARD.i2c_data_pin,
                                      .scl_io_num = FW_BOARD.i2c_clock_pin,
                                      .clk_source = I2C_CLK_SRC_DEFAULT,
                                      .glitch_ignore_cnt = GLITCH_CYCLES};
    if (FW_BOARD.i2c_data_pin == FW_NO_PIN || i2c_new_master_bus(&config, &bus) != ESP_OK) {
        bus = NULL;
    }
    return bus;
}

static bool exchange(void *user, const uint8_t *out, size_t out_count, uint8_t *in,
                     size_t in_count) {
    i2c_master_dev_handle_t device = ((const chip *)user)->device;
    return (in_count ? i2c_master_transmit_receive(device, out, out_count, in, in_count, WAIT_MS)
                     : i2c_master_transmit(device, out, out_count, WAIT_MS)) == ESP_OK;
}

static void hold_reset(void *user, bool held) {
    chip_drive_pin(((const chip *)user)->reset_pin, !held);
}

const drv_i2c *fw_i2c_chip(uint8_t address, int reset_pin) {
    if (!bus || chip_count == FW_CHIPS) {
        return NULL;
    }
    chip *added = &chips[chip_count];
    *added = (chip){{added, exchange, hold_reset, chip_sleep_ms}, .reset_pin = reset_pin};
    i2c_device_config_t config = {.device_address = address, .scl_speed_hz = CLOCK_HZ};
    if (i2c_master_bus_add_device(bus, &config, &added->device) != ESP_OK) {
        return NULL;
    }
    chip_count++;
    return &added->calls;
}
