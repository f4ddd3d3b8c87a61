/* Runs the Nano's firmware on a modelled board, and prints what it saw as JSON.
 *
 * Its arguments are NAME=VALUE:
 *   elf, bootloader   the firmware; or a bootloader, in Intel's hex, on an otherwise blank chip
 *   panel             width,lines,column offset,row offset,1 for BGR
 *   eeprom, address   what the AT24C128 holds, and where it answers; with no file there is no chip
 *   protected, stuck  its WP pin is high; it holds SDA low for so many clocks
 *   unplug            it goes after so many frames
 *   saves             a file for the ATmega's own EEPROM
 *   recording         play this, and judge each frame
 *   monkey            and then play at random for so many ticks
 *   seconds           or run for this long, holding `buttons`
 *   serial            or print a port's path, and run until the standard input ends
 *   picture           a PNG of the glass at the end
 * The two EEPROMs' files are written back. */
#include "desktop/png_file.h"
#include "judge.h"
#include "sewer/sewer.h"
#include "sewer/view/scene.h"
#include "usb_serial.h"
#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { TICK_VECTOR_AT = 11 * 4, SLICE_CYCLES = BOARD_HZ / 2000, USUAL_ADDRESS = 0x51 };

static char **arguments;
static board nano;
static judge umpire;
static usb_serial port;

/* simavr has no way to free a processor. */
const char *__asan_default_options(void) { // NOLINT(bugprone-reserved-identifier)
    return "detect_leaks=0";
}

static const char *text(const char *name) {
    for (char **each = arguments; *each; each++) {
        if (strncmp(*each, name, strlen(name)) == 0 && (*each)[strlen(name)] == '=') {
            return *each + strlen(name) + 1;
        }
    }
    return NULL;
}

static int number(const char *name, int usual) { return text(name) ? atoi(text(name)) : usual; }

static bool fill(const char *path, uint8_t *memory, size_t room, dk_error *error) {
    dk_bytes file = {0};
    bool read = !path || dk_read_file(path, room, &file, error);
    memset(memory, UINT8_MAX, room);
    if (file.count) {
        memcpy(memory, file.bytes, file.count);
    }
    return read;
}

static bool assemble(dk_error *error) {
    st7735 *panel = &nano.panel;
    sscanf(text("panel") ? text("panel") : "160,160,0,0,1", "%d,%d,%d,%d,%d", &panel->width_px,
           &panel->lines, &panel->column_offset, &panel->row_offset, &panel->bgr);
    nano.eeprom.address = text("eeprom") ? number("address", USUAL_ADDRESS) : 0;
    nano.eeprom.protected = number("protected", 0);
    nano.stuck_clocks = number("stuck", 0);
    nano.buttons = number("buttons", 0);
    dk_tape *tape = NULL;
    if (!board_power_on(&nano, text("elf"), text("bootloader"), error) ||
        !fill(text("eeprom"), nano.eeprom.memory, AT24_BYTES, error) ||
        !fill(text("saves"), board_saves(&nano), BOARD_SAVE_BYTES, error) ||
        (text("recording") &&
         !(tape = dk_tape_open(text("recording"), (const ag_game *[]){&sw_sewer, NULL}, error)))) {
        return false;
    }
    judge_begin(&umpire, &nano, tape);
    umpire.monkey.ticks_left = number("monkey", 0);
    return true;
}

static bool run_a_slice(dk_error *error) {
    avr_t *avr = nano.avr;
    for (avr_cycle_count_t end = avr->cycle + SLICE_CYCLES; avr->cycle < end && !umpire.done;) {
        if (avr->pc == TICK_VECTOR_AT) {
            judge_interrupt(&umpire);
        }
        avr->run(avr);
        if (avr->state == cpu_Done || avr->state == cpu_Crashed) {
            return dk_fail(error, "the firmware stopped at 0x%x", avr->pc);
        }
        if (avr->cycle + SLICE_CYCLES < end) {
            break; /* a reset has turned the clock back */
        }
    }
    return true;
}

static bool run(dk_error *error) {
    bool serial = text("serial");
    int seconds = number("seconds", INT32_MAX);
    int unplug = number("unplug", INT32_MAX);
    if (serial) {
        puts(usb_serial_plug_in(&port, &nano));
        fflush(stdout);
    }
    while (!umpire.done && board_now_s(&nano) < seconds && !(umpire.tape && umpire.complained)) {
        if (!run_a_slice(error)) {
            return false;
        }
        nano.eeprom.address = umpire.frames < unplug ? nano.eeprom.address : 0;
        if (serial) {
            usb_serial_pump(&port);
            umpire.done = poll(&(struct pollfd){0, POLLIN, 0}, 1, 0) > 0;
        }
    }
    return true;
}

static bool keep(dk_error *error) {
    static uint16_t glass[SW_WIDE_PX * GLASS_HEIGHT_PX];
    st7735_look(&nano.panel, glass);
    return (!text("picture") ||
            dk_write_png(text("picture"), glass, nano.panel.width_px, GLASS_HEIGHT_PX, error)) &&
           (!text("eeprom") ||
            dk_write_file(text("eeprom"), nano.eeprom.memory, AT24_BYTES, error)) &&
           (!text("saves") ||
            dk_write_file(text("saves"), board_saves(&nano), BOARD_SAVE_BYTES, error));
}

int main(int argc, char **argv) {
    dk_error error;
    arguments = argv + 1;
    if (!assemble(&error) || !run(&error) || !keep(&error)) {
        dk_warn("%s", error.text);
        return 1;
    }
    putchar('{');
    judge_print(&umpire);
    printf("\"flash_bytes\": %d, \"static_bytes\": %d, \"untouched_bytes\": %d, "
           "\"overdrawn_pixels\": %ld, \"fault\": \"%s\"}\n",
           nano.flash_bytes, nano.static_bytes, board_untouched_bytes(&nano),
           nano.panel.overdrawn_px,
           nano.fault         ? nano.fault
           : nano.panel.fault ? nano.panel.fault
                              : "");
    return 0;
}
