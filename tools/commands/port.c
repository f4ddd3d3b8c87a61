#include "board.h"
#include "board_port.h"
#include <stdlib.h>

extern const tool_command port_command;

static int print_port(int argc, char **argv) {
    const char *port = NULL;
    const tool_option options[] = {tool_port_option(&port, "check this one")};
    tool_parse(&port_command, argc, argv, options, AG_COUNT(options));
    dk_error error;
    char *path = tool_board_find(port, &error);
    dk_serial *serial = path ? tool_board_open_port(path, &error) : NULL;
    int status = serial ? TOOL_DONE : tool_failed(&error);
    if (serial) {
        puts(path);
    }
    dk_serial_close(serial);
    free(path);
    return status;
}

const tool_command port_command = {
    "port",
    "",
    "Prints the serial port of an ESP32-S3 board, if it is free to use.\n"
    "If there are several, it asks which and remembers.",
    0,
    0,
    print_port};
