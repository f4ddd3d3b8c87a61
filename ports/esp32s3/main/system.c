/* Time, pins, the lock and USB. */
#include "chip.h"
#include "driver/gpio.h"
#include "driver/usb_serial_jtag.h"
#include "esp_cpu.h"
#include "esp_random.h"
#include "esp_system.h"
#include "esp_timer.h"
#include "freertos/task.h"

enum { USB_BUFFER_BYTES = 1024 }; /* five messages */

_Static_assert(FW_CYCLES_PER_US == CONFIG_ESP_DEFAULT_CPU_FREQ_MHZ, "costs are counted in cycles");

static portMUX_TYPE lock = portMUX_INITIALIZER_UNLOCKED;

uint64_t fw_now_us(void) { return (uint64_t)esp_timer_get_time(); }
uint32_t fw_cycles(void) { return esp_cpu_get_cycle_count(); }
/* The first tick may be almost over. */
void fw_sleep_ms(int ms) { vTaskDelay(pdMS_TO_TICKS(ms) + 1); }
void chip_sleep_ms(void *unused, int ms) { fw_sleep_ms(ms); }
uint32_t fw_random(void) { return esp_random(); }
void fw_restart(const char *why) { esp_system_abort(why); }
void fw_lock(void) { portENTER_CRITICAL(&lock); }
void fw_unlock(void) { portEXIT_CRITICAL(&lock); }

void chip_drive_pin(int pin, bool high) {
    if (pin != FW_NO_PIN) {
        gpio_set_level(pin, high);
        gpio_config(&(gpio_config_t){.pin_bit_mask = 1ULL << pin, .mode = GPIO_MODE_OUTPUT});
    }
}

void chip_open_keys(void) {
    for (const fw_key_wiring *key = FW_BOARD.keys; key < FW_BOARD.keys + FW_KEYS; key++) {
        if (key->pin != FW_NO_PIN) {
            gpio_config(&(gpio_config_t){.pin_bit_mask = 1ULL << key->pin,
                                         .mode = GPIO_MODE_INPUT,
                                         .pull_up_en = !key->high_when_down});
        }
    }
}

bool fw_pin_is_high(int pin) { return gpio_get_level(pin); }

void chip_open_usb(void) {
    usb_serial_jtag_driver_install(&(usb_serial_jtag_driver_config_t){
        .tx_buffer_size = USB_BUFFER_BYTES, .rx_buffer_size = USB_BUFFER_BYTES});
}

size_t fw_usb_read(uint8_t *bytes, size_t room, int wait_ms) {
    if (!usb_serial_jtag_is_driver_installed()) {
        vTaskDelay(pdMS_TO_TICKS(wait_ms));
        return 0;
    }
    return (size_t)ag_maxi(usb_serial_jtag_read_bytes(bytes, room, pdMS_TO_TICKS(wait_ms)), 0);
}

void fw_usb_write(const uint8_t *bytes, size_t count) {
    usb_serial_jtag_write_bytes(bytes, count, 0);
}
