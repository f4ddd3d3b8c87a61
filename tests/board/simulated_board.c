/* A simulated board on a pseudo-terminal, whose name it prints. It ends with its standard input.
 * Its arguments are any of these words:
 *
 *   st7796      the other board
 *   noisy       log text lands between and within its answers, and some requests are lost
 *   wrong       it draws no canopy
 *   no-touch    the touch chip is missing
 *   playing     the test card is running
 *   picture     on ending, it writes what the panel shows to panel.png */
#include "desktop/png_file.h"
#include "owner.h"
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char **words;

static bool is(const char *word) {
    char **each = words;
    while (*each && strcmp(*each, word) != 0) {
        each++;
    }
    return *each;
}

static void draw_nothing(const struct ag_glow_strip *strip) {}

static void send(int terminal, const void *bytes, size_t count) {
    if (write(terminal, bytes, count) < 0) {
        perror("simulated-board");
    }
}

static void serve(rig *r, int terminal) {
    static const char log_line[] = "E (1234) i2c.master: I2C transaction unexpected nack\r\n";
    static int requests;
    static int answers;
    uint8_t bytes[RIG_PIPE_BYTES];
    ssize_t count = read(terminal, bytes, RIG_PIPE_BYTES - r->usb_in.count);
    if (count > 0 && !(is("noisy") && ++requests % 29 == 0)) {
        rig_pipe_put(&r->usb_in, bytes, (size_t)count);
    }
    rig_turn(r);
    size_t made = rig_pipe_take(&r->usb_out, bytes, sizeof bytes);
    if (made > 0) {
        size_t before_log = is("noisy") && ++answers % 23 == 0 ? made / 2 : made;
        send(terminal, bytes, before_log);
        send(terminal, log_line, is("noisy") ? sizeof log_line - 1 : 0);
        send(terminal, bytes + before_log, made - before_log);
    }
}

static bool write_picture(const rig *r) {
    static uint16_t pixels[PANEL_SIDE_PX * PANEL_SIDE_PX];
    for (int i = 0; i < r->board->width_px * r->board->height_px; i++) {
        pixels[i] = panel_pixel(&r->panel, i % r->board->width_px, i / r->board->width_px);
    }
    dk_error error;
    return dk_write_png("panel.png", pixels, r->board->width_px, r->board->height_px, &error);
}

int main(int argc, char **argv) {
    words = argv + 1;
    rig *r = rig_new(is("st7796") ? &fw_st7796 : &fw_amoled216, 1);
    r->chips.touch.chip.is_absent = is("no-touch");
    rig_boot(r);
    rig_run(r, 300);
    r->console.kernels.glow = is("wrong") ? draw_nothing : r->console.kernels.glow;
    if (is("playing")) {
        owner_launch(r, "testcard");
    }
    int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) {
        perror("simulated-board");
        return 1;
    }
    puts(ptsname(terminal));
    fflush(stdout);
    /* Its time passes only while the port is open, and no faster than real time. */
    struct pollfd files[] = {{STDIN_FILENO, POLLIN, 0}, {terminal, POLLIN, 0}};
    while (poll(files, 2, r->annex.remote.in_charge ? 100 : 16) >= 0 && !files[0].revents) {
        if (files[1].revents & POLLHUP) {
            poll(files, 1, 20);
        } else {
            serve(r, terminal);
        }
    }
    bool good = !r->restarted_for && (!is("picture") || write_picture(r));
    free(r);
    return !good;
}
