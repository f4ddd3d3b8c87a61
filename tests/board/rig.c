#include "rig.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SAMPLES = 128, BLOCK_US = BLOCK_SAMPLES * 1000000 / FW_SOUND_RATE_HZ };

/* system.h's functions have no argument to say whose they are. */
static rig *running;
static world *core;

bool rig_pipe_put(rig_pipe *pipe, const uint8_t *bytes, size_t count) {
    if (count > RIG_PIPE_BYTES - pipe->count) {
        return false;
    }
    memcpy(pipe->bytes + pipe->count, bytes, count);
    pipe->count += count;
    return true;
}

size_t rig_pipe_take(rig_pipe *pipe, uint8_t *bytes, size_t room) {
    size_t count = room < pipe->count ? room : pipe->count;
    memcpy(bytes, pipe->bytes, count);
    pipe->count -= count;
    memmove(pipe->bytes, pipe->bytes + count, pipe->count);
    return count;
}

static void run_other_core(rig *r) {
    core = &r->other_core;
    while (core->now_us < r->frame_core.now_us) {
        fw_senses_poll(&r->console.senses, r->board);
        core->now_us += FW_SENSES_PERIOD_MS * US_PER_MS;
    }
    for (; r->sounded_us < r->frame_core.now_us; r->sounded_us += BLOCK_US) {
        int16_t samples[BLOCK_SAMPLES];
        fw_sound_render(&r->annex.sound, samples, r->skips_pictures ? 1 : BLOCK_SAMPLES);
        r->loudest = ag_maxi(r->loudest, samples[0]);
    }
    core = &r->frame_core;
}

uint64_t fw_now_us(void) { return core->now_us; }

uint32_t fw_cycles(void) {
    static uint32_t calls; /* so that no stage seems free */
    return (uint32_t)core->now_us * FW_CYCLES_PER_US + ++calls * FW_CYCLES_PER_US;
}

void fw_sleep_ms(int ms) {
    core->now_us += (uint64_t)ms * US_PER_MS;
    running->asleep_us += (uint64_t)ms * US_PER_MS;
    run_other_core(running);
}

uint32_t fw_random(void) { return ag_random_bits(&running->random); }

void fw_restart(const char *why) {
    running->restarted_for = why;
    longjmp(running->restart, 1);
}

void fw_lock(void) {}
void fw_unlock(void) {}

/* How many bands are on the wire or queued for it. */
static int bands_ahead(const panel_model *panel) {
    int bands = 0;
    for (uint32_t i = panel->collected; i != panel->queued; i++) {
        const panel_transfer *transfer = &panel->queue[i % DRV_SPI_QUEUE];
        bands += transfer->lent && transfer->ends_us > core->now_us;
    }
    return bands;
}

static void help_submit(fw_display *display) {
    if (running->helper_hangs) {
        display->chores.slots[0].unclaimed = NULL;
    } else if (!running->helper_is_busy) {
        uint32_t cycles = display->chore_cycles;
        fw_display_help_submit(display);
        running->chores_helped += display->chore_cycles != cycles;
    }
}

void fw_call_helper(void) {
    fw_display *display = &running->console.display;
    if (display->on_offer) {
        running->bands_with_two_ahead += bands_ahead(&running->panel) == 2;
        running->helped = !running->helper_is_busy && fw_display_help(display);
        running->halves_helped += running->helped;
        core->now_us += (uint64_t)(running->band_us * display->offered.rows * 2 / FW_BAND_ROWS);
    }
    help_submit(display);
}

bool fw_await_helper(int wait_ms) { return running->helped; }

const drv_spi *fw_panel_bus(int mhz) {
    panel_model *panel = &running->panel;
    REQUIRE(core, panel->queued == panel->collected, "the clock was changed during a transfer");
    REQUIRE(core, mhz > 0 && 80 % mhz == 0, "no divider gives %d MHz", mhz);
    panel->mhz = mhz;
    return &panel->bus;
}

const drv_i2c *fw_i2c_chip(uint8_t address, int reset_pin) {
    i2c_models *chips = &running->chips;
    REQUIRE(core, core == &running->other_core, "I2C on the frame's core");
    REQUIRE(core, address == 0x6B || address == 0x34 || (address == 0x5A && reset_pin == 40),
            "there is no chip at %02X with that reset", address);
    if (address == 0x5A) {
        return &chips->touch.chip.bus;
    }
    return address == 0x6B ? &chips->tilt.chip.bus : &chips->power.chip.bus;
}

bool fw_pin_is_high(int pin) {
    enum { INVERTED_PIN = 16 };
    static const int pins[][FW_KEYS] = {[PANEL_CO5300] = {0, 18, 16}, [PANEL_ST7796] = {0, 4, 5}};
    for (int key = 0; key < FW_KEYS; key++) {
        if (pin == pins[running->panel.kind][key]) {
            return running->keys_down[key] == (pin == INVERTED_PIN);
        }
    }
    REQUIRE(core, false, "there is no key on pin %d", pin);
    return true;
}

rig_value *rig_stored(rig *r, const char *name) {
    rig_value *value = r->flash;
    while (value->count && strcmp(value->name, name) != 0) {
        value++;
    }
    return value;
}

size_t fw_load(const char *name, void *bytes, size_t room) {
    const rig_value *value = rig_stored(running, name);
    memcpy(bytes, value->bytes, value->count <= room ? value->count : 0);
    return value->count;
}

bool fw_store(const char *name, const void *bytes, size_t count) {
    rig_value *value = rig_stored(running, name);
    REQUIRE(core, strlen(name) < sizeof value->name, "too long a name for NVS: %s", name);
    if (running->flash_is_worn_out) {
        return false;
    }
    snprintf(value->name, sizeof value->name, "%s", name);
    memcpy(value->bytes, bytes, value->count = count);
    running->flash_writes++;
    return true;
}

size_t fw_usb_read(uint8_t *bytes, size_t room, int wait_ms) {
    fw_sleep_ms(running->usb_in.count ? 0 : wait_ms);
    return rig_pipe_take(&running->usb_in, bytes, room);
}

void fw_usb_write(const uint8_t *bytes, size_t count) {
    rig_pipe_put(&running->usb_out, bytes, count);
}

static bool open_wire(ag_wire kind) {
    REQUIRE(core, running->open_wire == AG_WIRE_NONE, "two wires at once");
    running->open_wire = kind;
    running->cable_in.count = running->radio_in.count = 0;
    return true;
}

static bool reaches_peer(ag_wire kind) {
    REQUIRE(core, running->open_wire == kind, "a write to a wire that is closed");
    return running->peer && running->peer->open_wire == kind &&
           (int)(fw_random() % 100) >= running->loss_percent;
}

bool fw_cable_open(void) { return open_wire(AG_WIRE_CABLE); }
bool fw_radio_open(void) { return open_wire(AG_WIRE_RADIO); }
void fw_cable_close(void) { running->open_wire = AG_WIRE_NONE; }
void fw_radio_close(void) { running->open_wire = AG_WIRE_NONE; }

/* A UART hands over what has come so far, which may be part of a frame. */
size_t fw_cable_read(uint8_t *bytes, size_t room) {
    size_t arrived = running->cable_in.count - fw_random() % 2 * (running->cable_in.count / 4);
    return rig_pipe_take(&running->cable_in, bytes, arrived < room ? arrived : room);
}

void fw_cable_write(const uint8_t *bytes, size_t count) {
    bool whole = reaches_peer(AG_WIRE_CABLE);
    if (running->peer) {
        rig_pipe_put(&running->peer->cable_in, bytes, whole ? count : count / 2);
    }
}

static fw_radio_address address_of(const rig *r) {
    fw_radio_address address;
    memcpy(&address, &(uintptr_t){(uintptr_t)r}, sizeof address);
    return address;
}

size_t fw_radio_read(uint8_t packet[AG_LINK_PACKET_BYTES], fw_radio_address *from) {
    uint8_t count = 0;
    rig_pipe_take(&running->radio_in, &count, 1);
    *from = address_of(running->peer);
    return rig_pipe_take(&running->radio_in, packet, count);
}

void fw_radio_write(const uint8_t *packet, size_t count, const fw_radio_address *to) {
    fw_radio_address peer = address_of(running->peer);
    REQUIRE(core, !to || memcmp(to, &peer, sizeof peer) == 0, "a packet for a stranger");
    running->addressed_packets += to != NULL;
    uint8_t sized[1 + AG_LINK_PACKET_BYTES] = {(uint8_t)count};
    memcpy(sized + 1, packet, count);
    if (reaches_peer(AG_WIRE_RADIO)) {
        rig_pipe_put(&running->peer->radio_in, sized, 1 + count);
    }
}

rig *rig_new(const fw_board *board, uint32_t seed) {
    rig *r = calloc(1, sizeof *r);
    r->board = board;
    r->random = ag_scramble(seed);
    i2c_power_on(&r->chips, &r->other_core);
    return r;
}

static void start(rig *r) { fw_console_start(&r->console, &r->annex, r->board, r->with_vectors); }

static void turn(rig *r) {
    r->console.ticks_since_picture =
        r->skips_pictures ? -AG_PACER_MAX_TICKS : r->console.ticks_since_picture;
    fw_console_turn(&r->console);
}

static void run_checked(rig *r, void (*work)(rig *r)) {
    running = r;
    core = &r->frame_core;
    if (!r->restarted_for && setjmp(r->restart) == 0) {
        work(r);
    }
    REQUIRE(core, !r->panel.has_shown_noise, "the panel was lit before it was cleared");
    if (r->frame_core.complaint[0] || r->other_core.complaint[0]) {
        fprintf(stderr, "a model complains: %s%s\n", r->frame_core.complaint,
                r->other_core.complaint);
        abort();
    }
}

void rig_boot(rig *r) {
    memset(&r->console, 0, sizeof r->console);
    memset(&r->annex, 0, sizeof r->annex);
    panel_power_on(&r->panel, &r->frame_core,
                   r->board == &fw_amoled216 ? PANEL_CO5300 : PANEL_ST7796);
    r->restarted_for = NULL;
    r->open_wire = AG_WIRE_NONE;
    run_checked(r, start);
}

void rig_turn(rig *r) { run_checked(r, turn); }

void rig_run(rig *r, int ms) {
    uint64_t until_us = r->frame_core.now_us + (uint64_t)ms * US_PER_MS;
    while (!r->restarted_for && r->frame_core.now_us < until_us) {
        rig_turn(r);
    }
}

fw_message rig_ask(rig *r, fw_ask ask, fw_message message) {
    static uint32_t number;
    uint8_t frame[AG_FRAME_BYTES];
    message.head = (fw_head){++number, (uint16_t)ask, 0};
    rig_pipe_put(&r->usb_in, frame, fw_message_write(frame, &message));
    rig_turn(r);
    ag_frame_reader reader = {0};
    message.head.verdict = FW_VERDICTS;
    for (uint8_t byte; rig_pipe_take(&r->usb_out, &byte, 1);) {
        fw_message_read(&reader, byte, &message);
    }
    return message;
}
