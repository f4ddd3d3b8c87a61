#include "board_port.h"

#include "desktop/files.h"
#include <SDL.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Over USB the rate means nothing. */
enum { MOST_BOARDS = 16, BAUD = 115200, MOST_NAME_BYTES = 4096 };

/* On Linux, where the name holds the chip's serial number; and on macOS. */
static const struct {
    const char *folder, *prefix;
} places[] = {{"/serial/by-id", "usb-Espressif_USB_JTAG"}, {"", "cu.usbmodem"}};

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int list_boards(char *paths[MOST_BOARDS]) {
    const char *devices = getenv("AFTERGLOW_DEVICES");
    int count = 0;
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        char *folder = dk_format("%s%s", devices ? devices : "/dev", places[i].folder);
        DIR *listing = opendir(folder);
        for (const struct dirent *entry; listing && (entry = readdir(listing));) {
            if (count < MOST_BOARDS && strstr(entry->d_name, places[i].prefix) == entry->d_name) {
                paths[count++] = dk_format("%s/%s", folder, entry->d_name);
            }
        }
        if (listing) {
            closedir(listing);
        }
        free(folder);
    }
    qsort(paths, (size_t)count, sizeof *paths, by_name);
    return count;
}

static int ask_which(char *const *paths, int count) {
    for (int i = 0; i < count; i++) {
        fprintf(stderr, "  %d  %s\n", i + 1, paths[i]);
    }
    for (char line[64];;) {
        fprintf(stderr, "Which board, from 1 to %d? ", count);
        if (!fgets(line, sizeof line, stdin)) {
            return -1;
        }
        long number = strtol(line, NULL, 10);
        if (number >= 1 && number <= count) {
            return (int)number - 1;
        }
    }
}

static int choose(char *const *paths, int count) {
    char *folder = SDL_GetPrefPath("", "afterglow");
    char *note = folder ? dk_format("%sboard-port", folder) : NULL;
    dk_bytes noted = {0};
    dk_error error;
    int chosen = note && dk_read_file(note, MOST_NAME_BYTES, &noted, &error) ? count - 1 : -1;
    while (chosen >= 0 && strcmp(paths[chosen], (const char *)noted.bytes) != 0) {
        chosen--;
    }
    if (chosen < 0 && isatty(STDIN_FILENO)) {
        chosen = ask_which(paths, count);
        if (chosen >= 0 && note &&
            dk_write_file(note, paths[chosen], strlen(paths[chosen]), &error)) {
            fputs("That one will be used from now on; --port picks another.\n", stderr);
        }
    }
    free(noted.bytes);
    free(note);
    SDL_free(folder);
    return chosen;
}

char *tool_board_find(const char *port, dk_error *error) {
    if (port && SDL_strcasecmp(port, "auto") != 0) {
        return dk_format("%s", port);
    }
    char *paths[MOST_BOARDS];
    int count = list_boards(paths);
    int chosen = count > 1 ? choose(paths, count) : count - 1;
    if (count == 0) {
        dk_fail(error, "no board was found: plug it in with a cable that carries data and switch "
                       "it on, or name its port with --port");
    } else if (chosen < 0) {
        dk_fail(error, "there are %d boards: name one with --port, such as %s", count, paths[0]);
    }
    for (int i = 0; i < count; i++) {
        if (i != chosen) {
            free(paths[i]);
        }
    }
    return chosen < 0 ? NULL : paths[chosen];
}

/* 0 for what is not one. */
static dev_t device_of(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISCHR(about.st_mode) ? about.st_rdev : 0;
}

static bool has_open(long process, dev_t port) {
    char *folder = dk_format("/proc/%ld/fd", process);
    DIR *listing = opendir(folder);
    bool found = false;
    for (const struct dirent *entry; listing && !found && (entry = readdir(listing));) {
        char *file = dk_format("%s/%s", folder, entry->d_name);
        found = device_of(file) == port;
        free(file);
    }
    if (listing) {
        closedir(listing);
    }
    free(folder);
    return found;
}

/* Linux lets two programs open one port, and then each gets some of its bytes. */
static bool is_free(const char *path, dk_error *error) {
    dev_t port = device_of(path);
    DIR *listing = port ? opendir("/proc") : NULL;
    long holder = 0;
    for (const struct dirent *entry; listing && !holder && (entry = readdir(listing));) {
        long process = strtol(entry->d_name, NULL, 10);
        holder = process > 0 && process != getpid() && has_open(process, port) ? process : 0;
    }
    if (listing) {
        closedir(listing);
    }
    if (!holder) {
        return true;
    }
    char *name_file = dk_format("/proc/%ld/comm", holder);
    dk_bytes name;
    const char *text =
        dk_read_file(name_file, MOST_NAME_BYTES, &name, error) ? (const char *)name.bytes : "it";
    dk_fail(error, "%s: the port is held by process %ld; close %.*s first", path, holder,
            (int)strcspn(text, "\n"), text);
    free(name.bytes);
    free(name_file);
    return false;
}

dk_serial *tool_board_open_port(const char *path, dk_error *error) {
    dk_serial *serial = dk_serial_open(path, BAUD, error);
    if (serial && !is_free(path, error)) {
        dk_serial_close(serial);
        return NULL;
    }
    return serial;
}
