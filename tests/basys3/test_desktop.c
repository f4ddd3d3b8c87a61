/* A simulated board beside the desktop's Tanks. */
#include "desktop/screen.h"
#include "match.h"
#include "tanks/shell/shell.h"
#include "tanks/tanks.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { ZOOM = 2, COMPARED_TICKS = TK_COUNTDOWN_TICKS + 120 };

static void assert_same_picture(const oled *panel, const dk_screen *screen) {
    for (int y = 0; y < OLED_HEIGHT_PX; y++) {
        for (int x = 0; x < OLED_WIDTH_PX; x++) {
            assert_int_equal(panel->pixels[y][x][0] << 8 | panel->pixels[y][x][1],
                             screen->pixels[ZOOM * (y * screen->width_px + x)]);
        }
    }
}

/* The lobby is left out: it names the key to press, and the desktop has no btnC. */
TEST(against_the_computer_the_panel_shows_what_the_window_does_for_the_same_controls) {
    player *p = player_sit(0, 0, SWITCH_COMPUTER, TK_HARD);
    p->piloted = true;
    tk_state state = {0};
    tk_game.start(&state, &(ag_start){.bot = true});
    dk_screen *screen = dk_screen_new(
        &tk_game,
        (dk_screen_options){.size_px = ZOOM * TK_COLUMNS, .threads = 1, .keep_pixels = 1});
    uint32_t controls[PLAYER_PICTURES][2];
    for (int compared = 0; compared < COMPARED_TICKS;) {
        int frame = p->frames;
        for (int ticks = p->ticks; p->frames == frame; ticks = p->ticks) {
            basys3_cycle(p->board);
            for (int seat = 0; p->ticks != ticks && seat < 2; seat++) {
                controls[ticks % PLAYER_PICTURES][seat] = p->twin.match.players[seat].controls;
            }
            if (p->board->now > 10 * SECOND) {
                fail_msg("only %d pictures of a match came", compared);
            }
        }
        check_player(p);
        memcpy(state.script.controls, controls[frame % PLAYER_PICTURES], sizeof controls[0]);
        state.script.running = 1;
        tk_game.step(&state, (ag_content){0}, &(ag_cues){0});
        if (!tk_between_matches(&state.match)) {
            dk_screen_submit(screen, &state, (ag_content){0}, 0);
            dk_screen_paint(screen);
            assert_same_picture(&p->board->panel, screen);
            compared++;
        }
    }
    assert_int_not_equal(state.match.players[0].events[TK_EVENT_SHOT], 0);
    dk_screen_free(screen);
    player_leave(p);
}

/* It is raw from the start, or it would echo the board's first bytes back to it. */
static int open_terminal(void) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    struct termios settings;
    assert_false(terminal < 0 || grantpt(terminal) || unlockpt(terminal));
    assert_false(tcgetattr(terminal, &settings));
    cfmakeraw(&settings);
    assert_false(tcsetattr(terminal, TCSANOW, &settings));
    return terminal;
}

static pid_t start_program(const char *device) {
    const char *program = getenv("AFTERGLOW");
    assert_non_null(program);
    pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execl(program, program, "run", "tanks", "--headless", "--bot", "--seed", "1", "--serial",
              device, (char *)NULL);
        _exit(127);
    }
    assert_true(child > 0);
    return child;
}

/* Plays for a tick or so, and carries no more bytes than the line could. */
static void relay(player *p, int terminal) {
    uint8_t bytes[16 * AG_LINK_BAUD / 10 / 1000];
    basys3_run(p->board, 16 * MS);
    check_player(p);
    ssize_t count = 0;
    for (int byte;
         count < AG_COUNT(bytes) && (byte = byte_queue_take(&p->board->usb.received)) >= 0;) {
        bytes[count++] = byte;
    }
    (void)!write(terminal, bytes, count); /* the link makes up for any that are lost */
    count = read(terminal, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++) {
        byte_queue_put(&p->board->usb.to_send, bytes[i]);
    }
    assert_false(ag_link_ended(p->twin.link.status));
    assert_in_range(p->board->now / SECOND, 0, 120);
}

/* The link ends if the two sides' states ever differ. The program's player says that it is ready
 * again only when its own match is over. */
TEST(it_finishes_a_match_against_the_program_over_a_pseudo_terminal) {
    int terminal = open_terminal();
    pid_t program = start_program(ptsname(terminal));
    player *p = player_sit(0, 0, SWITCH_USB, TK_HARD);
    const tk_match *match = &p->twin.confirmed;
    while (!shows_result(p) || !match->players[!p->twin.link.seat].ready) {
        p->piloted = p->twin.match.phase < TK_AFTERMATH;
        relay(p, terminal);
    }
    assert_int_equal(match->phase, TK_RESULT);
    print_message("%s at %.1f s\n", player_reads(p).chars, (double)p->board->now / SECOND);
    assert_int_equal(waitpid(program, NULL, WNOHANG), 0);
    kill(program, SIGKILL);
    waitpid(program, NULL, 0);
    close(terminal);
    player_leave(p);
}

RUN_TESTS(CASE(against_the_computer_the_panel_shows_what_the_window_does_for_the_same_controls),
          CASE(it_finishes_a_match_against_the_program_over_a_pseudo_terminal))
