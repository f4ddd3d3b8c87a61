#include "bad_wire.h"

#include "check.h"

static int up_to(ag_random *random, int most, bool worst) {
    return worst ? most : ag_random_below(random, most + 1);
}

weather weather_for(uint32_t seed) {
    ag_random random = ag_scramble(seed);
    bool worst = seed % 4 == 0;
    weather made = {.outage_every_ms = 11000, .serial = seed % 3 == 0};
    made.lost_percent = up_to(&random, 30, worst);
    made.repeated_percent = up_to(&random, 10, worst);
    made.damaged_percent = up_to(&random, 10, worst);
    made.delay_ms = up_to(&random, 150, worst);
    made.jitter_ms = up_to(&random, 50, worst);
    made.drift_ppm = up_to(&random, 20000, worst);
    made.outage_ms = up_to(&random, 3000, worst);
    made.outage_at_ms = up_to(&random, 8000, false);
    made.late_start_ms = up_to(&random, 1000, false);
    made.deaf_side_only = seed % 5 == 1;
    return made;
}

static bool chance(bad_wire *wire, int percent) {
    return ag_random_below(&wire->random, 100) < percent;
}

static bool is_cut(const bad_wire *wire, int toward) {
    const weather *sky = &wire->weather;
    int64_t since_ms = wire->now_us / 1000 - sky->outage_at_ms;
    since_ms = sky->outage_every_ms ? since_ms % sky->outage_every_ms : since_ms;
    return since_ms >= 0 && since_ms < sky->outage_ms && (toward == 0 || !sky->deaf_side_only);
}

static void damage(bad_wire *wire, parcel *sent) {
    for (int flips = 1 + ag_random_below(&wire->random, 4); flips > 0; flips--) {
        int bit = ag_random_below(&wire->random, (int)sent->count * 8);
        sent->bytes[bit / 8] ^= 1 << bit % 8;
    }
    if (chance(wire, 30)) {
        sent->count = 1 + ag_random_below(&wire->random, (int)sent->count);
    }
}

static void post(bad_wire *wire, int toward, parcel sent) {
    const weather *sky = &wire->weather;
    if (is_cut(wire, toward) || chance(wire, sky->lost_percent)) {
        return;
    }
    if (chance(wire, sky->damaged_percent)) {
        damage(wire, &sent);
    }
    sent.due_us =
        wire->now_us + 1000 * (sky->delay_ms + ag_random_below(&wire->random, sky->jitter_ms + 1));
    parcel *slot = wire->toward[toward];
    while (slot->count) {
        assert_true(++slot < wire->toward[toward] + WIRE_ROOM);
    }
    *slot = sent;
}

static void send_from(bad_wire *wire, int side) {
    uint8_t packet[AG_LINK_PACKET_BYTES];
    parcel sent = {.count = ag_link_packet(wire->links[side], packet)};
    if (wire->weather.serial) {
        sent.count = ag_frame_write(sent.bytes, packet, sent.count);
    } else {
        __builtin_memcpy(sent.bytes, packet, sent.count);
    }
    wire->bytes_sent += (int64_t)sent.count;
    post(wire, !side, sent);
    if (chance(wire, wire->weather.repeated_percent)) {
        post(wire, !side, sent);
    }
}

static void hear_byte(bad_wire *wire, int side, uint8_t byte) {
    size_t count = ag_frame_read(&wire->readers[side], byte);
    if (count > 0) {
        ag_link_receive(wire->links[side], wire->readers[side].packet, count);
    }
}

static void hear(bad_wire *wire, int side, const parcel *come) {
    if (!wire->weather.serial) {
        ag_link_receive(wire->links[side], come->bytes, come->count);
        return;
    }
    while (chance(wire, wire->weather.damaged_percent * 5)) {
        hear_byte(wire, side, (uint8_t)ag_random_bits(&wire->random));
    }
    for (size_t i = 0; i < come->count; i++) {
        hear_byte(wire, side, come->bytes[i]);
    }
}

static int64_t due_us(const bad_wire *wire, int side) {
    return side * wire->weather.late_start_ms * 1000 +
           wire->ticks[side] * (1000000 + side * wire->weather.drift_ppm) / 60;
}

int bad_wire_step(bad_wire *wire) {
    int side = due_us(wire, 1) < due_us(wire, 0);
    wire->now_us = due_us(wire, side);
    wire->ticks[side]++;
    for (parcel *come = wire->toward[side]; come < wire->toward[side] + WIRE_ROOM; come++) {
        if (come->count && come->due_us <= wire->now_us) {
            hear(wire, side, come);
            come->count = 0;
        }
    }
    /* Both clocks wrap within the first seconds. */
    wire->tick(wire->user, side, (uint32_t)(wire->now_us / 1000) - 2000 - (uint32_t)side * 3000);
    if (wire->ticks[!side] > 0) {
        send_from(wire, side);
    }
    return side;
}

void bad_wire_run_ms(bad_wire *wire, int ms) {
    for (int64_t until_us = wire->now_us + ms * 1000LL; wire->now_us < until_us;) {
        bad_wire_step(wire);
    }
}
