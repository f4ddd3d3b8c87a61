#include "nano_upload.h"

#include "afterglow/maths.h"
#include "desktop/serial.h"
#include "sewer/content/loading.h"
#include <string.h>

/* Opening the port resets the board, which then takes up to four seconds to start. */
enum { KNOCK_MS = 100, KNOCKS = 100, ANSWER_MS = 1000, TRIES = 3 };

typedef struct {
    const char *port;
    dk_serial *serial;
    dk_error *error;
} nano;

static bool send(const nano *board, const uint8_t *bytes, size_t count) {
    for (int moved = 0; count > 0; bytes += moved, count -= (size_t)moved) {
        if ((moved = dk_serial_write(board->serial, bytes, count, ANSWER_MS)) <= 0) {
            return false;
        }
    }
    return true;
}

static bool receive(const nano *board, uint8_t *bytes, size_t count, int wait_ms) {
    for (int moved = 0; count > 0; bytes += moved, count -= (size_t)moved) {
        if ((moved = dk_serial_read(board->serial, bytes, count, wait_ms)) <= 0) {
            return false;
        }
    }
    return true;
}

static bool greet(const nano *board) {
    for (int knock = 0; knock < KNOCKS; knock++) {
        uint8_t answer = 0;
        if (send(board, &(uint8_t){SW_LOAD_KNOCK}, 1) && receive(board, &answer, 1, KNOCK_MS) &&
            answer == SW_LOAD_HELLO) {
            return true;
        }
    }
    return dk_fail(board->error,
                   "%s: Sewer's firmware does not answer; ./play device nano flashes it",
                   board->port);
}

/* Sends a request until the answer is DONE. Answers to earlier knocks may still be on their way. */
static bool ask(const nano *board, const uint8_t *request, size_t count) {
    uint8_t answer = 0;
    for (int try = 0; try < TRIES && answer != SW_LOAD_NO_EEPROM; try++) {
        bool heard = send(board, request, count);
        answer = SW_LOAD_HELLO;
        for (int i = 0; heard && answer == SW_LOAD_HELLO && i <= KNOCKS; i++) {
            heard = receive(board, &answer, 1, ANSWER_MS);
        }
        if (heard && answer == SW_LOAD_DONE) {
            return true;
        }
    }
    return dk_fail(board->error, "%s: %s", board->port,
                   answer == SW_LOAD_NO_EEPROM
                       ? "the board finds no EEPROM; check SDA on A4, SCL on A5 and their pull-ups"
                       : "the board stopped answering, and its levels are incomplete");
}

static bool write_page(const nano *board, uint8_t page, const uint8_t *bytes, size_t count) {
    uint8_t request[SW_LOAD_PAGE_BYTES + 3] = {SW_LOAD_WRITE, page};
    memcpy(request + 2, bytes, count);
    for (size_t i = 1; i < sizeof request - 1; i++) {
        request[sizeof request - 1] += request[i];
    }
    return ask(board, request, sizeof request);
}

static bool check_page(const nano *board, uint8_t page, const uint8_t *bytes, size_t count) {
    uint8_t stored[SW_LOAD_PAGE_BYTES];
    for (int try = 0; try < TRIES; try++) {
        if (!ask(board, (uint8_t[]){SW_LOAD_READ, page}, 2)) {
            return false;
        }
        if (receive(board, stored, sizeof stored, ANSWER_MS) && memcmp(stored, bytes, count) == 0) {
            return true;
        }
    }
    return dk_fail(board->error,
                   "%s: the EEPROM reads back wrong from byte %d; is it an AT24C128, with WP low?",
                   board->port, page * SW_LOAD_PAGE_BYTES);
}

/* All is written before any is read, which shows up a smaller chip whose addresses wrap. */
bool nano_upload(const char *port, sw_pack pack, bool (*progress)(void *, float share),
                 dk_error *error) {
    nano board = {port, dk_serial_open(port, SW_LOAD_BAUD, error), error};
    bool good = board.serial && greet(&board);
    int pages = (pack.count + SW_LOAD_PAGE_BYTES - 1) / SW_LOAD_PAGE_BYTES;
    for (int step = 0; good && step < 2 * pages; step++) {
        int at = step % pages * SW_LOAD_PAGE_BYTES;
        good = (step < pages ? write_page
                             : check_page)(&board, (uint8_t)(step % pages), pack.bytes + at,
                                           (size_t)ag_mini(pack.count - at, SW_LOAD_PAGE_BYTES));
        progress(NULL, (float)step / (float)(2 * pages));
    }
    if (board.serial) {
        send(&board, &(uint8_t){SW_LOAD_QUIT}, 1);
    }
    dk_serial_close(board.serial);
    return good;
}
