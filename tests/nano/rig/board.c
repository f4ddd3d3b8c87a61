#include "board.h"

#include <avr_eeprom.h>
#include <avr_ioport.h>
#include <sim_elf.h>
#include <sim_hex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PINC = 0x26, DDRB = 0x24, PORTB = 0x25, DDRC = 0x27, PIND = 0x29, MCUSR = 0x54 };
enum { SPCR = 0x4C, SPSR = 0x4D, SPDR = 0x4E, TWBR = 0xB8, TWSR = 0xB9, TWDR = 0xBB, TWCR = 0xBC };
enum { SPE_AND_MSTR = 0x50, SPI_MODE_AND_ORDER = 0x2C, SPIF = 0x80, SPI_OUTPUTS = 0x2F, EXTRF = 2 };
enum { TWINT = 0x80, TWEA = 0x40, TWSTA = 0x20, TWSTO = 0x10, TWEN = 0x04, NO_STATUS = 0xF8 };
enum { RESET_PIN, DATA_PIN, SELECT_PIN, SDA_PIN = 4, SCL_PIN = 5 };
enum { BOOT_AREA_AT = 0x7800 };
enum { RAM_AT = 0x100, RAM_BYTES = 2048, UNTOUCHED = 0xC5, LEAST_SCL_CYCLES = 40 };

static void forbid(board *nano, bool done, const char *what) {
    nano->fault = done && !nano->fault ? what : nano->fault;
}

void board_hook(avr_t *avr, int address, avr_io_read_t read, avr_io_write_t write, void *user) {
    avr->io[AVR_DATA_TO_IO(address)].r.c = read;
    avr->io[AVR_DATA_TO_IO(address)].w.c = write;
    avr->io[AVR_DATA_TO_IO(address)].r.param = avr->io[AVR_DATA_TO_IO(address)].w.param = user;
}

/* SPIF comes a cycle after the last bit, and the next byte may be written a cycle after that. */
static void write_spdr(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *user) {
    static const int dividers[] = {4, 16, 64, 128};
    board *nano = user;
    forbid(nano, avr->cycle <= nano->spi_done, "an SPI byte written over the last");
    forbid(nano,
           (avr->data[SPCR] & (SPE_AND_MSTR | SPI_MODE_AND_ORDER)) != SPE_AND_MSTR ||
               (avr->data[DDRB] & SPI_OUTPUTS) != SPI_OUTPUTS,
           "an SPI byte without mode 0, master, and its pins as outputs");
    nano->spi_done = avr->cycle + (8 * dividers[avr->data[SPCR] & 3] >> (avr->data[SPSR] & 1)) + 1;
    nano->spi_flag = true;
    if (!(avr->data[PORTB] >> SELECT_PIN & 1)) {
        st7735_take(&nano->panel, avr->data[PORTB] >> DATA_PIN & 1, byte, board_now_s(nano));
    }
}

static uint8_t read_spsr(avr_t *avr, avr_io_addr_t address, void *user) {
    const board *nano = user;
    return (avr->data[SPSR] & 1) | (nano->spi_flag && avr->cycle >= nano->spi_done ? SPIF : 0);
}

static void panel_pin_moved(avr_irq_t *pin, uint32_t level, void *user) {
    board *nano = user;
    forbid(nano, nano->avr->cycle < nano->spi_done, "a panel's pin moved in the middle of a byte");
    if (pin->irq == RESET_PIN && level) {
        st7735_reset(&nano->panel, board_now_s(nano));
    }
}

static int twi_byte(board *nano, bool acknowledge) {
    uint8_t *data = &nano->avr->data[TWDR];
    if (nano->twi_addressed && nano->twi_reading) {
        *data = at24_give(&nano->eeprom);
        return acknowledge ? 0x50 : 0x58;
    }
    int status = nano->twi_addressed ? 0x28 : *data & 1 ? 0x40 : 0x18;
    nano->twi_addressed = true;
    nano->twi_reading = status == 0x40;
    return at24_take(&nano->eeprom, *data, board_now_s(nano)) ? status : status + 8;
}

static void write_twcr(avr_t *avr, avr_io_addr_t address, uint8_t controls, void *user) {
    board *nano = user;
    int bit_cycles = 16 + 2 * avr->data[TWBR];
    avr->data[TWCR] = controls & ~TWINT;
    if ((controls & (TWINT | TWEN)) != (TWINT | TWEN)) {
        nano->twi_open = nano->twi_open && controls & TWEN;
        return;
    }
    forbid(nano, avr->cycle < nano->twi_done, "a TWI step begun during the last");
    forbid(nano, bit_cycles < LEAST_SCL_CYCLES, "SCL over 400 kHz");
    nano->twi_done = avr->cycle + (controls & (TWSTA | TWSTO) ? 1 : 9) * bit_cycles;
    nano->twi_flag = !(controls & TWSTO) && !nano->stuck_clocks;
    if (!nano->twi_flag) {
        at24_stop(&nano->eeprom, board_now_s(nano));
        avr->data[TWSR] = NO_STATUS;
        nano->twi_open = false;
    } else if (controls & TWSTA) {
        at24_start(&nano->eeprom);
        avr->data[TWSR] = nano->twi_open ? 0x10 : 0x08;
        nano->twi_open = true;
        nano->twi_addressed = false;
    } else {
        avr->data[TWSR] = twi_byte(nano, controls & TWEA);
    }
}

static uint8_t read_twcr(avr_t *avr, avr_io_addr_t address, void *user) {
    const board *nano = user;
    uint8_t controls = avr->data[TWCR] & ~TWINT;
    return avr->cycle < nano->twi_done ? controls
                                       : (controls & ~TWSTO) | (nano->twi_flag ? TWINT : 0);
}

static uint8_t read_twi_result(avr_t *avr, avr_io_addr_t address, void *user) {
    board *nano = user;
    forbid(nano, avr->cycle < nano->twi_done, "a TWI result read before it came");
    return avr->data[address];
}

static void write_ddrc(avr_t *avr, avr_io_addr_t address, uint8_t outputs, void *user) {
    board *nano = user;
    nano->stuck_clocks -= nano->stuck_clocks && (outputs & ~avr->data[DDRC]) >> SCL_PIN & 1;
    avr->data[DDRC] = outputs;
}

/* A button that is up reads high only through its pull-up. */
static uint8_t read_pins(avr_t *avr, avr_io_addr_t address, void *user) {
    static const struct {
        int port, pin;
    } wires[] = {{PIND, 2}, {PINC, 2}, {PIND, 4}, {PIND, 3}, {PIND, 5}, {PIND, 7}, {PINC, 0}};
    const board *nano = user;
    int levels = avr->data[address + 2];
    for (int i = 0; i < 7; i++) {
        levels &= ~((wires[i].port == address && nano->buttons >> i & 1) << wires[i].pin);
    }
    return address == PINC && nano->stuck_clocks ? levels & ~(1 << SDA_PIN) : levels;
}

static void never_wait(avr_t *avr, avr_cycle_count_t cycles) {}

static void log_errors(avr_t *avr, const int level, const char *format, va_list values) {
    if (level == LOG_ERROR) {
        vfprintf(stderr, format, values);
    }
}

static bool load(board *nano, const char *elf, const char *bootloader, dk_error *error) {
    avr_t *avr = nano->avr;
    if (bootloader) {
        ihex_chunk_p chunks = NULL;
        int count = read_ihex_chunks(bootloader, &chunks);
        if (count > 0) {
            /* Debian's Optiboot is too long for its place, and jumps only by relative addresses. */
            bool fits = chunks->baseaddr + chunks->size <= avr->flashend + 1;
            avr->reset_pc = fits ? chunks->baseaddr : BOOT_AREA_AT;
            avr_loadcode(avr, chunks->data, chunks->size, avr->reset_pc);
        }
        avr->codeend = avr->flashend;
        return count > 0 || dk_fail(error, "%s: not Intel's hex", bootloader);
    }
    elf_firmware_t firmware = {0};
    if (elf_read_firmware(elf, &firmware) != 0) {
        return dk_fail(error, "%s: not an ELF file", elf);
    }
    avr_load_firmware(avr, &firmware);
    nano->flash_bytes = (int)firmware.flashsize;
    nano->static_bytes = (int)(firmware.datasize + firmware.bsssize);
    return true;
}

bool board_power_on(board *nano, const char *elf, const char *bootloader, dk_error *error) {
    avr_global_logger_set(log_errors);
    avr_t *avr = nano->avr = avr_make_mcu_by_name("atmega328p");
    avr_init(avr);
    if (!load(nano, elf, bootloader, error)) {
        return false;
    }
    avr->frequency = BOARD_HZ;
    avr->sleep = never_wait;
    board_hook(avr, SPDR, NULL, write_spdr, nano);
    board_hook(avr, SPSR, read_spsr, NULL, nano);
    board_hook(avr, TWCR, read_twcr, write_twcr, nano);
    board_hook(avr, TWSR, read_twi_result, NULL, nano);
    board_hook(avr, TWDR, read_twi_result, NULL, nano);
    board_hook(avr, DDRC, NULL, write_ddrc, nano);
    board_hook(avr, PINC, read_pins, NULL, nano);
    board_hook(avr, PIND, read_pins, NULL, nano);
    for (int pin = RESET_PIN; pin <= SELECT_PIN; pin++) {
        avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('B'), pin),
                                panel_pin_moved, nano);
    }
    board_reset(nano);
    memset(avr->data + RAM_AT, UNTOUCHED, RAM_BYTES);
    return true;
}

void board_reset(board *nano) {
    avr_reset(nano->avr);
    nano->avr->data[MCUSR] = EXTRF;
    nano->spi_flag = nano->twi_flag = nano->twi_open = false;
    nano->spi_done = nano->twi_done = 0;
}

uint8_t *board_saves(board *nano) {
    avr_eeprom_desc_t saves = {.size = BOARD_SAVE_BYTES};
    avr_ioctl(nano->avr, AVR_IOCTL_EEPROM_GET, &saves);
    return saves.ee;
}

int board_untouched_bytes(const board *nano) {
    int end = nano->static_bytes;
    while (end < RAM_BYTES && nano->avr->data[RAM_AT + end] == UNTOUCHED) {
        end++;
    }
    return end - nano->static_bytes;
}
