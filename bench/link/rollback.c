/* Lets two computers duel over a slow wire, and prints a line of figures for each of one's frames.
 *
 * The input is three bytes: the seed, the wire's delay in ticks, and how many ticks' packets it
 * holds back to deliver together. Every tick rolls back, whether or not a guess was wrong. */
#include "../portable/stage.h"
#include "../portable/system.h"
#include "afterglow/listener.h"
#include "afterglow/versus.h"

enum { TICKS = 2400, WIRE_TICKS = 256, STATE_ROOM = 64 << 10 };

typedef struct {
    ag_session session;
    _Alignas(8) uint8_t confirmed[STATE_ROOM];
    uint8_t sent[WIRE_TICKS][AG_LINK_PACKET_BYTES], sent_bytes[WIRE_TICKS];
    int delivered;
} side;

static struct { uint8_t seed, delay_ticks, burst_ticks; } job;
static side sides[2];
static stage s;
static ag_cues cues;
static ag_synth synth;
static ag_recorder recorder;

static bool discard(void *user, const uint8_t *bytes, size_t count) {
    (void)user, (void)bytes, (void)count;
    return true;
}

static void open_side(int which, void *state) {
    uint32_t seed = job.seed * 2U + (uint32_t)which;
    GAME.start(state, &(ag_start){.bot = true, .seed = seed});
    ag_session_open(&sides[which].session, &GAME, state,
                    (ag_link_desc){.confirmed = sides[which].confirmed,
                                   .seed = seed,
                                   .nonce = seed,
                                   .always_rolls_back = which == 0});
}

static void tick_side(int which, int tick) {
    static const ag_input nobody;
    side *own = &sides[which];
    const side *other = &sides[!which];
    for (; tick % job.burst_ticks == 0 && own->delivered < tick - job.delay_ticks;
         own->delivered++) {
        int slot = own->delivered % WIRE_TICKS;
        ag_link_receive(&own->session.link, other->sent[slot], other->sent_bytes[slot]);
    }
    ag_requests requests;
    ag_session_tick(&own->session, &nobody, (uint32_t)tick * 17, which ? NULL : &recorder,
                    &requests, &cues);
    own->sent_bytes[tick % WIRE_TICKS] =
        (uint8_t)ag_link_packet(&own->session.link, own->sent[tick % WIRE_TICKS]);
}

static uint32_t print_figure(const char *name, uint32_t value) {
    system_print(ag_format(" %s=%d", name, (int)value).chars);
    return system_clock();
}

static uint32_t since(uint32_t began) { return system_instructions(system_clock() - began); }

static void play_frame(int tick) {
    const ag_link *link = &sides[0].session.link;
    const ag_link before = *link;
    system_print(GAME.scene_now(s.state));
    uint32_t began = system_clock();
    tick_side(0, tick);
    began = print_figure("update", since(began));
    ag_listen(&synth, &cues, (uint32_t)tick);
    began = print_figure("sound", since(began));
    ag_list_begin(&s.list);
    GAME.draw(s.state, (ag_content){0}, s.art, &s.list, 0);
    began = print_figure("submit", since(began));
    for (s.band.top = 0; s.band.top < s.list.height_px; s.band.top += s.band_rows) {
        ag_paint(&s.list, &s.band, ag_kernels_best());
    }
    print_figure("paint", since(began));
    print_figure("rerun", link->ticks_rerun - before.ticks_rerun);
    print_figure("confirmed", link->confirmed_tick - before.confirmed_tick);
    print_figure("packet_bytes", sides[0].sent_bytes[tick % WIRE_TICKS]);
    print_figure("snapshot_bytes", (uint32_t)GAME.versus->rules->state_bytes);
    print_figure("session_bytes", sizeof(ag_session));
    print_figure("hash", GAME.hash(s.state) >> 1);
    system_print("\n");
}

int main(void) {
    static _Alignas(8) uint8_t other_state[STATE_ROOM];
    if (system_read_input(&job, sizeof job) != sizeof job || job.burst_ticks == 0 ||
        GAME.state_bytes > STATE_ROOM) {
        return 1;
    }
    stage_set(&s);
    ag_synth_init(&synth, GAME.sounds, GAME.sound_count, AG_LISTENER_RATE_HZ);
    ag_recorder_begin(&recorder, GAME.name, GAME.rules_version, GAME.script, discard, NULL);
    open_side(0, s.state);
    open_side(1, other_state);
    for (int tick = 0; tick < TICKS; tick++) {
        play_frame(tick);
        tick_side(1, tick);
    }
    return sides[0].session.over;
}
