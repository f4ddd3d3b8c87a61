#include "console.h"

enum { FAREWELL_TICKS = 20, NOTICE_TICKS = 240 };

void tk_console_start(tk_console *console, bool linked, uint32_t seed) {
    __builtin_memset(console, 0, sizeof *console);
    console->linked = linked;
    tk_match_start(&console->match, &tk_usual_tuning);
    tk_show_start(&console->show);
    tk_pilot_start(&console->computer, TK_FAIR, seed);
    ag_link_open(&console->link, &(ag_link_desc){.rules = &tk_link_rules,
                                                 .fingerprint = tk_fingerprint(),
                                                 .present = &console->match,
                                                 .confirmed = &console->confirmed,
                                                 .seed = seed,
                                                 .nonce = seed});
}

void tk_console_receive(tk_console *console, uint8_t byte) {
    size_t count = ag_frame_read(&console->reader, byte);
    if (count > 0 && console->linked) {
        ag_link_receive(&console->link, console->reader.packet, count);
    }
}

static size_t tick_link(tk_console *console, uint32_t controls, uint8_t frame[AG_FRAME_BYTES]) {
    ag_link *link = &console->link;
    enum { MS_A_TICK = 17 };
    ag_link_tick(link, controls, console->ticks * MS_A_TICK);
    console->ended_ticks += ag_link_ended(link->status);
    if (console->ended_ticks > NOTICE_TICKS ||
        (console->ended_ticks > FAREWELL_TICKS && controls & TK_READY)) {
        tk_console_start(console, true, link->nonce + console->ticks);
    }
    uint8_t packet[AG_LINK_PACKET_BYTES];
    return ag_frame_write(frame, packet, ag_link_packet(link, packet));
}

size_t tk_console_tick(tk_console *console, uint32_t controls, uint8_t frame[AG_FRAME_BYTES]) {
    size_t count = 0;
    console->ticks++;
    if (console->linked) {
        count = tick_link(console, controls, frame);
    } else {
        const uint32_t both[2] = {controls, tk_pilot_drive(&console->computer, &console->match, 1)};
        tk_match_step(&console->match, both);
    }
    tk_show_step(&console->show, &console->match);
    return count;
}

tk_sight tk_console_sight(const tk_console *console) {
    return (tk_sight){&console->match, &console->show, console->link.seat,
                      console->linked ? console->link.status : AG_LINK_PLAYING, "BTNC"};
}
