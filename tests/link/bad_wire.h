/* Two machines with their own clocks, and a seeded wire between them that does its worst. */
#ifndef TESTS_BAD_WIRE_H
#define TESTS_BAD_WIRE_H

#include "afterglow/framing.h"
#include "afterglow/random.h"

typedef struct {
    int lost_percent, repeated_percent, damaged_percent;
    int delay_ms, jitter_ms; /* each way; jitter reorders */
    int drift_ppm;           /* how much slower side 1's clock is */
    int late_start_ms;       /* of side 1 */
    int outage_at_ms, outage_ms, outage_every_ms;
    bool deaf_side_only; /* an outage cuts only what side 0 hears */
    bool serial;         /* framed, with noise between the frames too */
} weather;

enum { WIRE_ROOM = 64 };

typedef struct {
    int64_t due_us;
    size_t count; /* 0 when free */
    uint8_t bytes[AG_FRAME_BYTES];
} parcel;

typedef struct {
    weather weather;
    ag_random random;
    ag_link *links[2];
    void (*tick)(void *user, int side, uint32_t now_ms);
    void *user;

    int64_t now_us, ticks[2], bytes_sent;
    parcel toward[2][WIRE_ROOM];
    ag_frame_reader readers[2];
} bad_wire;

/* Up to 30% loss, 150 ms each way, and 3 s outages. One seed in four has all at their worst. */
weather weather_for(uint32_t seed);
/* Runs the next tick of whichever side is due, and returns that side. */
int bad_wire_step(bad_wire *wire);
void bad_wire_run_ms(bad_wire *wire, int ms);

#endif
