#include "loader.h"

#include "at24.h"
#include "clock.h"
#include <avr/io.h>

enum { SILENCE = -1, PAUSE_TICKS = 12 /* within a request */ };

void loader_init(void) {
    UCSR0A = 1 << U2X0;
    UBRR0 = (uint16_t)((F_CPU / 4 / SW_LOAD_BAUD + 1) / 2 - 1);
    UCSR0B = 1 << RXEN0 | 1 << TXEN0;
}

bool loader_is_called(void) {
    static uint8_t knocks;
    if (bit_is_set(UCSR0A, RXC0)) {
        knocks = UDR0 == SW_LOAD_KNOCK ? knocks + 1 : 0;
    }
    bool called = knocks == 2;
    knocks = called ? 0 : knocks;
    return called;
}

static int receive(uint8_t patience_ticks) {
    clock_forgive();
    while (bit_is_clear(UCSR0A, RXC0)) {
        if (clock_is_behind()) {
            clock_forgive();
            if (--patience_ticks == 0) {
                return SILENCE;
            }
        }
    }
    return UDR0;
}

static void send(uint8_t byte) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = byte;
}

static void move_page(loader_page *page, bool writing) {
    uint8_t sum = 0;
    for (uint8_t i = 0; i < (writing ? sizeof *page : 1); i++) {
        int byte = receive(PAUSE_TICKS);
        if (byte == SILENCE) {
            send(SW_LOAD_GARBLED);
            return;
        }
        ((uint8_t *)page)[i] = (uint8_t)byte;
        sum = (uint8_t)(sum + byte);
    }
    uint16_t at = (unsigned)page->number * SW_LOAD_PAGE_BYTES;
    if (!writing) {
        at24_read(at, page->bytes, SW_LOAD_PAGE_BYTES);
    } else if ((uint8_t)(sum - page->sum) == page->sum) {
        at24_write(at, page->bytes, SW_LOAD_PAGE_BYTES);
    } else {
        send(SW_LOAD_GARBLED);
        return;
    }
    send(at24_is_there() ? SW_LOAD_DONE : SW_LOAD_NO_EEPROM);
    for (uint8_t i = 0; !writing && at24_is_there() && i < SW_LOAD_PAGE_BYTES; i++) {
        send(page->bytes[i]);
    }
}

void loader_serve(loader_page *room) {
    at24_find();
    for (int request = SW_LOAD_KNOCK; request != SILENCE && request != SW_LOAD_QUIT;
         request = receive(SW_LOAD_SILENCE_TICKS)) {
        if (request == SW_LOAD_KNOCK) {
            send(SW_LOAD_HELLO);
        } else if (request == SW_LOAD_WRITE || request == SW_LOAD_READ) {
            move_page(room, request == SW_LOAD_WRITE);
        }
    }
}
