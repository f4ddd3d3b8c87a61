/* The link over a UART. */
#include "afterglow/framing.h"
#include "chip.h"
#include "driver/gpio.h"
#include "driver/uart.h"

#define PORT UART_NUM_1

enum { BUFFER_BYTES = 1024 };

bool fw_cable_open(void) {
    uart_config_t config = {.baud_rate = AG_LINK_BAUD,
                            .data_bits = UART_DATA_8_BITS,
                            .stop_bits = UART_STOP_BITS_1,
                            .source_clk = UART_SCLK_DEFAULT};
    return uart_param_config(PORT, &config) == ESP_OK &&
           uart_set_pin(PORT, FW_BOARD.cable_out_pin, FW_BOARD.cable_in_pin, UART_PIN_NO_CHANGE,
                        UART_PIN_NO_CHANGE) == ESP_OK &&
           gpio_pullup_en(FW_BOARD.cable_in_pin) == ESP_OK && /* so that no cable is silence */
           uart_driver_install(PORT, BUFFER_BYTES, BUFFER_BYTES, 0, NULL, 0) == ESP_OK;
}

size_t fw_cable_read(uint8_t *bytes, size_t room) {
    return (size_t)ag_maxi(uart_read_bytes(PORT, bytes, room, 0), 0);
}

/* The driver would wait for room. It counts that room loosely, hence the margin. */
void fw_cable_write(const uint8_t *bytes, size_t count) {
    size_t room;
    if (uart_get_tx_buffer_free_size(PORT, &room) == ESP_OK && room >= 2 * count) {
        uart_write_bytes(PORT, bytes, count);
    }
}

void fw_cable_close(void) { uart_driver_delete(PORT); }
