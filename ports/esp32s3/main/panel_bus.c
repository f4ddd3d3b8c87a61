/* The panel's SPI bus, reset line and backlight. */
#include "chip.h"
#include "driver/ledc.h"
#include "driver/spi_master.h"
#include "esp_attr.h"
#include "hal/gpio_ll.h"

enum { HEADER_COMMAND_BITS = 8, HEADER_ADDRESS_BITS = 24, BACKLIGHT_HZ = 20000 };

static spi_device_handle_t device;
/* The driver reads a descriptor until it is collected, and they are collected in order. */
static spi_transaction_ext_t descriptors[DRV_SPI_QUEUE];
static uint32_t queued;
static int command_pin; /* a copy that an interrupt can read while the cache is off */

static IRAM_ATTR void set_command_line(spi_transaction_t *transaction) {
    gpio_ll_set_level(&GPIO, command_pin, transaction->user == NULL);
}

static bool queue(void *unused, const drv_transfer *transfer) {
    spi_transaction_ext_t *descriptor = &descriptors[queued % DRV_SPI_QUEUE];
    *descriptor = (spi_transaction_ext_t){
        /* With the last flag, a buffer that the driver would have to copy is an error. */
        .base = {.flags = SPI_TRANS_VARIABLE_CMD | SPI_TRANS_VARIABLE_ADDR |
                          (transfer->quad ? SPI_TRANS_MODE_QIO : 0) |
                          SPI_TRANS_DMA_BUFFER_ALIGN_MANUAL,
                 .cmd = transfer->header >> HEADER_ADDRESS_BITS,
                 .addr = transfer->header & ((1 << HEADER_ADDRESS_BITS) - 1),
                 .length = transfer->count * 8,
                 .user = transfer->is_command ? descriptor : NULL},
        .command_bits = transfer->has_header ? HEADER_COMMAND_BITS : 0,
        .address_bits = transfer->has_header ? HEADER_ADDRESS_BITS : 0};
    if (transfer->count > DRV_SPI_COPIED_BYTES) {
        descriptor->base.tx_buffer = transfer->bytes;
    } else if (transfer->count > 0) {
        descriptor->base.flags |= SPI_TRANS_USE_TXDATA;
        __builtin_memcpy(descriptor->base.tx_data, transfer->bytes, transfer->count);
    }
    bool taken = spi_device_queue_trans(device, &descriptor->base, 0) == ESP_OK;
    queued += taken;
    return taken;
}

static drv_outcome collect(void *unused, int wait_ms) {
    spi_transaction_t *done;
    esp_err_t result = spi_device_get_trans_result(device, &done, pdMS_TO_TICKS(wait_ms));
    if (result == ESP_ERR_TIMEOUT) {
        return DRV_LATE;
    }
    return result == ESP_OK ? DRV_SENT : DRV_SPOILT;
}

static void hold_reset(void *unused, bool held) {
    chip_drive_pin(FW_BOARD.panel_pins.reset, !held);
}

static void set_backlight(void *unused, uint8_t level) {
    if (FW_BOARD.panel_pins.backlight != FW_NO_PIN) {
        ledc_set_duty(LEDC_LOW_SPEED_MODE, LEDC_CHANNEL_0, level);
        ledc_update_duty(LEDC_LOW_SPEED_MODE, LEDC_CHANNEL_0);
    }
}

static bool open_bus(void) {
    const int *data = FW_BOARD.panel_pins.data;
    command_pin = FW_BOARD.panel_pins.command;
    chip_drive_pin(command_pin, true);
    if (FW_BOARD.panel_pins.backlight != FW_NO_PIN) {
        ledc_timer_config(
            &(ledc_timer_config_t){.duty_resolution = LEDC_TIMER_8_BIT, .freq_hz = BACKLIGHT_HZ});
        ledc_channel_config(&(ledc_channel_config_t){.gpio_num = FW_BOARD.panel_pins.backlight});
    }
    spi_bus_config_t config = {.sclk_io_num = FW_BOARD.panel_pins.clock,
                               .data0_io_num = data[0],
                               .data1_io_num = data[1],
                               .data2_io_num = data[2],
                               .data3_io_num = data[3],
                               .max_transfer_sz = DRV_SPI_MOST_BYTES,
                               .intr_flags = ESP_INTR_FLAG_IRAM};
    return spi_bus_initialize(SPI2_HOST, &config, SPI_DMA_CH_AUTO) == ESP_OK;
}

const drv_spi *fw_panel_bus(int mhz) {
    static const drv_spi bus = {NULL, queue, collect, hold_reset, set_backlight, chip_sleep_ms};
    if (device ? spi_bus_remove_device(device) != ESP_OK : !open_bus()) {
        return NULL;
    }
    spi_device_interface_config_t config = {.clock_speed_hz = mhz * 1000000,
                                            .spics_io_num = FW_BOARD.panel_pins.select,
                                            .flags = SPI_DEVICE_HALFDUPLEX | SPI_DEVICE_NO_DUMMY,
                                            .queue_size = DRV_SPI_QUEUE,
                                            .pre_cb =
                                                command_pin == FW_NO_PIN ? NULL : set_command_line};
    return spi_bus_add_device(SPI2_HOST, &config, &device) == ESP_OK ? &bus : NULL;
}
