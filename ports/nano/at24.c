#include "at24.h"

#include "pins.h"
#include <util/delay.h>
#include <util/twi.h>

enum {
    FIRST_DEVICE = 0xA0,
    LAST_DEVICE = 0xAE,
    BIT_RATE_400_KHZ = 12,
    MOST_POLLS = 1000, /* of 25 us or more; the slowest chips program a page in 20 ms */
    FREEING_CLOCKS = 9,
};

static uint8_t device;
static bool answering;

static void await(uint8_t bit, uint8_t level) {
    for (uint8_t patience = UINT8_MAX; (TWCR & bit) != level && --patience;) {
    }
}

static void step(uint8_t controls, uint8_t expected) {
    if (answering) {
        TWCR = controls | 1 << TWINT | 1 << TWEN;
        await(1 << TWINT, 1 << TWINT);
        answering = TW_STATUS == expected;
    }
}

static void send(uint8_t byte, uint8_t expected) {
    TWDR = byte;
    step(0, expected);
}

static void stop(void) {
    TWCR = 1 << TWINT | 1 << TWEN | 1 << TWSTO;
    await(1 << TWSTO, 0);
}

static void call(void) {
    step(1 << TWSTA, TW_START);
    send(device | TW_WRITE, TW_MT_SLA_ACK);
}

static bool answers(void) {
    answering = true;
    call();
    stop();
    return answering;
}

static void seek(uint16_t at) {
    call();
    send((uint8_t)(at >> 8), TW_MT_DATA_ACK);
    send((uint8_t)at, TW_MT_DATA_ACK);
}

/* A reset in the middle of a read leaves the chip holding SDA low until it is clocked on. */
static void free_bus(void) {
    TWCR = 0;
    PORTC |= C_SDA | C_SCL;
    _delay_us(5);
    for (uint8_t i = 0; i < FREEING_CLOCKS && !(PINC & C_SDA); i++) {
        PORTC &= (uint8_t)~C_SCL;
        DDRC |= C_SCL;
        _delay_us(5);
        DDRC &= (uint8_t)~C_SCL;
        PORTC |= C_SCL;
        _delay_us(5);
    }
}

void at24_find(void) {
    free_bus();
    TWBR = BIT_RATE_400_KHZ;
    for (device = FIRST_DEVICE; !answers() && device < LAST_DEVICE;) {
        device += 2;
    }
}

bool at24_is_there(void) { return answering; }

void at24_read(uint16_t at, uint8_t *out, uint8_t count) {
    seek(at);
    step(1 << TWSTA, TW_REP_START);
    send(device | TW_READ, TW_MR_SLA_ACK);
    while (count--) {
        step(count ? 1 << TWEA : 0, count ? TW_MR_DATA_ACK : TW_MR_DATA_NACK);
        *out++ = answering ? TWDR : 0;
    }
    stop();
}

void at24_write(uint16_t at, const uint8_t *bytes, uint8_t count) {
    seek(at);
    while (count--) {
        send(*bytes++, TW_MT_DATA_ACK);
    }
    stop();
    for (uint16_t polls = answering ? MOST_POLLS : 0; polls > 0 && !answers(); polls--) {
    }
}
