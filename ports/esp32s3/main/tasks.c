/* The firmware's memory and its four tasks (../core/console.h). All of it is static, so none of
 * it can fail to be made. */
#include "chip.h"
#include "console.h"
#include "esp_attr.h"
#include "esp_log.h"
#include "esp_task_wdt.h"
#include "freertos/semphr.h"
#include "freertos/task.h"
#include "vector.h"

enum { FRAME_CORE, OTHER_CORE };
enum { SENSES_PRIORITY = 3, SOUND_PRIORITY, HELPER_PRIORITY, FRAME_PRIORITY };
enum { IDLE_WAIT_MS = 1000 };

static fw_console console;
static EXT_RAM_BSS_ATTR fw_annex annex;
static TaskHandle_t helper;
static SemaphoreHandle_t helped;

#define START(function, stack_bytes, priority, core, argument)                                     \
    ({                                                                                             \
        static StackType_t stack[stack_bytes];                                                     \
        static StaticTask_t task;                                                                  \
        xTaskCreateStaticPinnedToCore(function, #function, stack_bytes, argument, priority, stack, \
                                      &task, core);                                                \
    })

void fw_call_helper(void) { xTaskNotifyGive(helper); }

bool fw_await_helper(int wait_ms) { return xSemaphoreTake(helped, pdMS_TO_TICKS(wait_ms)); }

static void help(void *unused) {
    for (;;) {
        ulTaskNotifyTake(pdTRUE, pdMS_TO_TICKS(IDLE_WAIT_MS));
        if (fw_display_help(&console.display)) {
            xSemaphoreGive(helped);
        }
        fw_display_help_submit(&console.display);
    }
}

static void sound(void *i2c) { chip_play_sound(&annex.sound, i2c); }

static void sense(void *unused) {
    i2c_master_bus_handle_t i2c = chip_open_i2c();
    if (FW_BOARD.has_codec) {
        START(sound, 4096, SOUND_PRIORITY, OTHER_CORE, i2c);
    }
    for (;;) {
        fw_senses_poll(&console.senses, &FW_BOARD);
        fw_sleep_ms(FW_SENSES_PERIOD_MS);
    }
}

static void show(void *unused) {
    esp_task_wdt_add(NULL);
#if CONFIG_AFTERGLOW_VECTOR_KERNELS
    fw_console_start(&console, &annex, &FW_BOARD, fw_vector_adopt);
#else
    fw_console_start(&console, &annex, &FW_BOARD, NULL);
#endif
    for (;;) {
        fw_console_turn(&console);
        esp_task_wdt_reset();
    }
}

void app_main(void) {
    static StaticSemaphore_t room;
    helped = xSemaphoreCreateBinaryStatic(&room);
    chip_open_keys();
    chip_open_storage();
    chip_open_usb();
    /* A log line waits for a reader. What goes wrong from here on is shown in the launcher. */
    esp_log_level_set("*", ESP_LOG_NONE);
    helper = START(help, 8192, HELPER_PRIORITY, OTHER_CORE, NULL);
    START(sense, 4096, SENSES_PRIORITY, OTHER_CORE, NULL);
    START(show, 16384, FRAME_PRIORITY, FRAME_CORE, NULL);
}
