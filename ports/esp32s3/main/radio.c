/* The link over ESP-NOW. The radio is off until a player asks for it. */
#include "chip.h"
#include "esp_now.h"
#include "esp_wifi.h"
#include "freertos/queue.h"

enum { CHANNEL = 1, WAITING_PACKETS = 8, LOST_CALLBACK_US = 100000 };

typedef struct {
    fw_radio_address from;
    uint8_t count, bytes[AG_LINK_PACKET_BYTES];
} arrival;

static const fw_radio_address everyone = {{0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF}};
static QueueHandle_t arrivals;
static bool sending;
static uint64_t sent_us;

static void on_arrival(const esp_now_recv_info_t *info, const uint8_t *bytes, int count) {
    if (count > 0 && count <= AG_LINK_PACKET_BYTES) {
        arrival packet = {.count = (uint8_t)count};
        __builtin_memcpy(packet.from.bytes, info->src_addr, sizeof packet.from.bytes);
        __builtin_memcpy(packet.bytes, bytes, packet.count);
        xQueueSend(arrivals, &packet, 0);
    }
}

static void on_sent(const esp_now_send_info_t *info, esp_now_send_status_t status) {
    __atomic_store_n(&sending, false, __ATOMIC_RELEASE);
}

bool fw_radio_open(void) {
    static StaticQueue_t queue;
    static uint8_t room[WAITING_PACKETS * sizeof(arrival)];
    if (!arrivals) {
        arrivals = xQueueCreateStatic(WAITING_PACKETS, sizeof(arrival), room, &queue);
        esp_event_loop_create_default();
    }
    xQueueReset(arrivals);
    wifi_init_config_t config = WIFI_INIT_CONFIG_DEFAULT();
    bool good = esp_wifi_init(&config) == ESP_OK && esp_wifi_set_mode(WIFI_MODE_STA) == ESP_OK &&
                esp_wifi_start() == ESP_OK && esp_wifi_set_ps(WIFI_PS_NONE) == ESP_OK &&
                esp_wifi_set_channel(CHANNEL, WIFI_SECOND_CHAN_NONE) == ESP_OK &&
                esp_now_init() == ESP_OK && esp_now_register_recv_cb(on_arrival) == ESP_OK &&
                esp_now_register_send_cb(on_sent) == ESP_OK;
    if (!good) {
        fw_radio_close();
    }
    return good;
}

size_t fw_radio_read(uint8_t packet[AG_LINK_PACKET_BYTES], fw_radio_address *from) {
    arrival next;
    if (!xQueueReceive(arrivals, &next, 0)) {
        return 0;
    }
    *from = next.from;
    __builtin_memcpy(packet, next.bytes, next.count);
    return next.count;
}

/* One goes at a time. A packet that finds the radio busy is dropped, since the next repeats it. */
void fw_radio_write(const uint8_t *packet, size_t count, const fw_radio_address *to) {
    if (__atomic_load_n(&sending, __ATOMIC_ACQUIRE) && fw_now_us() - sent_us < LOST_CALLBACK_US) {
        return;
    }
    esp_now_peer_info_t peer = {.ifidx = WIFI_IF_STA};
    __builtin_memcpy(peer.peer_addr, (to ? to : &everyone)->bytes, sizeof peer.peer_addr);
    if (!esp_now_is_peer_exist(peer.peer_addr)) {
        esp_now_add_peer(&peer);
    }
    sent_us = fw_now_us();
    __atomic_store_n(&sending, true, __ATOMIC_RELEASE);
    if (esp_now_send(peer.peer_addr, packet, count) != ESP_OK) {
        __atomic_store_n(&sending, false, __ATOMIC_RELEASE);
    }
}

void fw_radio_close(void) {
    esp_now_deinit();
    esp_wifi_stop();
    esp_wifi_deinit();
}
