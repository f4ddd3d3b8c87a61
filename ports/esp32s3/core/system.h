/* What the firmware needs of the chip. ../main makes it from ESP-IDF, and tests/board from models.
 * Nothing here waits without a limit. */
#ifndef FIRMWARE_SYSTEM_H
#define FIRMWARE_SYSTEM_H

#include "afterglow/game.h"
#include "afterglow/link.h"
#include "board.h"

enum { FW_CYCLES_PER_US = 240 };

/* The build makes this from games/. NULL ends it. */
extern const ag_game *const fw_games[];

uint64_t fw_now_us(void);
/* This core's. */
uint32_t fw_cycles(void);
void fw_sleep_ms(int ms);
uint32_t fw_random(void);
/* Gives the reason to whoever is listening, and starts the chip again. */
void fw_restart(const char *why);

/* Guards a few lines against the other core. */
void fw_lock(void);
void fw_unlock(void);
/* Has the other core call fw_display_help and fw_display_help_submit, if it can. */
void fw_call_helper(void);
/* Whether a call of the first has returned true within the time. */
bool fw_await_helper(int wait_ms);

/* Sets the clock, which may be done again once all transfers are collected. NULL on failure. */
const drv_spi *fw_panel_bus(int mhz);
/* NULL on failure. Ask once for each address. */
const drv_i2c *fw_i2c_chip(uint8_t address, int reset_pin);
bool fw_pin_is_high(int pin);

/* Returns the size, which is 0 if nothing is stored and more than `room` if it cannot be read. */
size_t fw_load(const char *name, void *bytes, size_t room);
/* Replaces all of it or none. A name has up to 15 characters. */
bool fw_store(const char *name, const void *bytes, size_t count);

/* Sleeps until something comes or the time is up. */
size_t fw_usb_read(uint8_t *bytes, size_t room, int wait_ms);
/* Takes all of it or none, and never waits. */
void fw_usb_write(const uint8_t *bytes, size_t count);

/* One of the cable and the radio is open at a time, and neither waits. */
bool fw_cable_open(void);
size_t fw_cable_read(uint8_t *bytes, size_t room);
void fw_cable_write(const uint8_t *bytes, size_t count);
void fw_cable_close(void);

typedef struct {
    uint8_t bytes[6];
} fw_radio_address;

bool fw_radio_open(void);
size_t fw_radio_read(uint8_t packet[AG_LINK_PACKET_BYTES], fw_radio_address *from);
/* To everyone in reach, if `to` is NULL. */
void fw_radio_write(const uint8_t *packet, size_t count, const fw_radio_address *to);
void fw_radio_close(void);

#endif
