#include "oled.h"

#include <string.h>

static void require(oled *panel, bool holds, const char *complaint) {
    if (!holds && !panel->complaint) {
        panel->complaint = complaint;
    }
}

static int parameter_count(uint8_t command) {
    static const char with_none[] = "\x2E\xA4\xAE\xAF";
    static const char with_one[] =
        "\x81\x82\x83\x87\x8A\x8B\x8C\xA0\xA1\xA2\xA8\xAD\xB0\xB1\xB3\xBB\xBE\xFD";
    return memchr(with_none, command, sizeof with_none - 1) ? 0
           : memchr(with_one, command, sizeof with_one - 1) ? 1
           : command == 0x15 || command == 0x75             ? 2
           : command == 0x25                                ? 4
                                                            : -1;
}

static void obey(oled *panel, picoseconds now) {
    const uint8_t *given = panel->command + 1;
    switch (panel->command[0]) {
    case 0x15:
        require(panel, given[0] <= given[1] && given[1] < OLED_WIDTH_PX, "bad columns");
        panel->x = panel->left = given[0] % OLED_WIDTH_PX;
        panel->right = given[1] % OLED_WIDTH_PX;
        break;
    case 0x75:
        require(panel, given[0] <= given[1] && given[1] < OLED_HEIGHT_PX, "bad rows");
        panel->y = panel->top = given[0] % OLED_HEIGHT_PX;
        panel->bottom = given[1] % OLED_HEIGHT_PX;
        break;
    case 0x25:
        panel->busy_until = now + 5 * MS;
        break;
    case 0xA0:
        panel->in_reading_order = given[0] == 0x72;
        break;
    case 0xAE:
        panel->on = false;
        break;
    case 0xAF:
        require(panel, panel->pins & OLED_VCC_ENABLE && now - panel->vcc_rose >= 25 * MS,
                "turned on before the supply had settled");
        panel->on = true;
        panel->busy_until = now + 100 * MS;
        break;
    default:
        break;
    }
}

static void take_command(oled *panel, picoseconds now) {
    require(panel, panel->half == 0, "a command inside a pixel");
    panel->command[panel->command_bytes++] = panel->byte;
    int parameters = parameter_count(panel->command[0]);
    require(panel, parameters >= 0, "an unknown command");
    if (panel->command_bytes > parameters) {
        panel->command_bytes = 0;
        obey(panel, now);
    }
}

static bool take_data(oled *panel) {
    require(panel, panel->command_bytes == 0, "pixels inside a command");
    require(panel, panel->on && panel->pins & OLED_VCC_ENABLE, "pixels for a dark panel");
    require(panel, panel->in_reading_order, "pixels in another layout");
    panel->pixels[panel->y][panel->x][panel->half] = panel->byte;
    panel->half = !panel->half;
    if (panel->half || panel->x++ < panel->right) {
        return false;
    }
    panel->x = panel->left;
    if (panel->y++ < panel->bottom) {
        return false;
    }
    panel->y = panel->top;
    return true;
}

static void watch_power(oled *panel, unsigned rose, unsigned fell, picoseconds now) {
    if (rose & OLED_PMOD_ENABLE) {
        panel->busy_until = now + 20 * MS;
    }
    if (fell & OLED_RESET_N) {
        require(panel, now >= panel->busy_until, "reset before the logic supply had settled");
        panel->reset_fell = now;
    }
    if (rose & OLED_RESET_N && panel->pins & OLED_PMOD_ENABLE) {
        panel->was_reset = now - panel->reset_fell >= 3 * US;
        panel->busy_until = now + 3 * US;
    }
    if (rose & OLED_VCC_ENABLE) {
        require(panel, panel->was_reset && now >= panel->busy_until, "the supply came on early");
        panel->vcc_rose = now;
    }
}

bool oled_pins(oled *panel, uint8_t pins, picoseconds now) {
    unsigned changed = pins ^ panel->pins, rose = changed & pins;
    panel->pins = pins;
    if (changed >= OLED_RESET_N) {
        watch_power(panel, rose, changed ^ rose, now);
    }
    if (changed & OLED_CS_N) {
        require(panel, pins & OLED_SCK && panel->bits == 0, "selection changed inside a byte");
    }
    if (pins & OLED_CS_N || !(rose & OLED_SCK)) {
        return false;
    }
    require(panel, changed == OLED_SCK, "a pin changed as the clock rose");
    require(panel, now - panel->rose >= 150 * NS, "the clock is too fast");
    panel->rose = now;
    panel->byte = (uint8_t)(panel->byte << 1 | ((pins & OLED_MOSI) != 0));
    if (++panel->bits < 8) {
        return false;
    }
    panel->bits = 0;
    require(panel, panel->was_reset && now >= panel->busy_until, "a byte before it was ready");
    if (pins & OLED_DC) {
        return take_data(panel);
    }
    take_command(panel, now);
    return false;
}
