/* Saves, in NVS, which replaces a value all at once or not at all. */
#include "chip.h"
#include "nvs_flash.h"

static nvs_handle_t saves;
static bool is_open;

void chip_open_storage(void) {
    esp_err_t result = nvs_flash_init();
    /* Either means that the partition holds what the board's last firmware left there. */
    if (result == ESP_ERR_NVS_NO_FREE_PAGES || result == ESP_ERR_NVS_NEW_VERSION_FOUND) {
        nvs_flash_erase();
        result = nvs_flash_init();
    }
    is_open = result == ESP_OK && nvs_open("afterglow", NVS_READWRITE, &saves) == ESP_OK;
}

size_t fw_load(const char *name, void *bytes, size_t room) {
    size_t count = room;
    esp_err_t result = is_open ? nvs_get_blob(saves, name, bytes, &count) : ESP_FAIL;
    if (result == ESP_ERR_NVS_NOT_FOUND) {
        return 0;
    }
    return result == ESP_OK ? count : room + 1;
}

bool fw_store(const char *name, const void *bytes, size_t count) {
    return is_open && nvs_set_blob(saves, name, bytes, count) == ESP_OK &&
           nvs_commit(saves) == ESP_OK;
}
