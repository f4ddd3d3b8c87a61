/* A baked glow as one block of bytes: its two tables of places, and then what they point to. */
#include "protocol.h"

enum { CELLS = AG_GLOW_BAKED_PX / AG_GLOW_STRIP_PX * AG_GLOW_BAKED_PX };

typedef struct {
    uint32_t region_count, shade_bytes;
    uint32_t first_run[CELLS + 1], first_stretch[AG_GLOW_BAKED_PX + 1];
} tables;

static uint8_t *put(uint8_t *at, const void *bytes, size_t count) {
    __builtin_memcpy(at, bytes, count);
    return at + count;
}

static uint64_t size_with(uint64_t runs, uint64_t stretches, uint64_t shade_bytes) {
    return sizeof(tables) + runs * sizeof(ag_glow_run) + stretches * sizeof(ag_glow_stretch) +
           shade_bytes;
}

size_t fw_glow_pack(uint8_t out[FW_INBOX_BYTES], const ag_glow *glow) {
    uint32_t runs = glow->first_run[CELLS];
    uint32_t stretches = glow->first_stretch[AG_GLOW_BAKED_PX];
    uint64_t bytes = size_with(runs, stretches, glow->shade_bytes);
    if (bytes > FW_INBOX_BYTES) {
        return (size_t)bytes;
    }
    const uint32_t counts[] = {(uint32_t)glow->region_count, glow->shade_bytes};
    uint8_t *at = put(out, counts, sizeof counts);
    at = put(at, glow->first_run, (CELLS + 1) * sizeof(uint32_t));
    at = put(at, glow->first_stretch, (AG_GLOW_BAKED_PX + 1) * sizeof(uint32_t));
    at = put(at, glow->runs, runs * sizeof *glow->runs);
    at = put(at, glow->stretches, stretches * sizeof *glow->stretches);
    return (size_t)(put(at, glow->shades, glow->shade_bytes) - out);
}

static bool never_falls(const uint32_t *places, int steps) {
    bool good = true;
    for (int i = 0; i < steps; i++) {
        good &= places[i] <= places[i + 1];
    }
    return good;
}

static bool runs_fit(const ag_glow *glow) {
    bool good = never_falls(glow->first_run, CELLS);
    for (uint32_t i = 0, cell = 0; good && i < glow->first_run[CELLS]; i++) {
        while (glow->first_run[cell + 1] <= i) {
            cell++;
        }
        ag_glow_run run = glow->runs[i];
        uint64_t end = (uint64_t)run.first_shade + run.length +
                       (ag_glow_run_joins(&run) ? AG_GLOW_OVERLAP_PX : 0);
        good = run.x + run.length <= AG_GLOW_STRIP_PX && run.region < AG_GLOW_REGIONS &&
               run.row == (uint8_t)(cell % AG_GLOW_BAKED_PX) && end <= glow->shade_bytes;
    }
    for (uint32_t i = 0; good && i < glow->shade_bytes; i++) {
        good = glow->shades[i] < AG_GLOW_SHADES;
    }
    return good;
}

static bool stretches_fit(const ag_glow *glow) {
    bool good = never_falls(glow->first_stretch, AG_GLOW_BAKED_PX);
    for (int row = 0; good && row < AG_GLOW_BAKED_PX; row++) {
        int x = 0;
        for (uint32_t i = glow->first_stretch[row]; i < glow->first_stretch[row + 1]; i++) {
            good &= glow->stretches[i].end_x > x && glow->stretches[i].region < AG_GLOW_REGIONS;
            x = glow->stretches[i].end_x;
        }
        good &= x == AG_GLOW_BAKED_PX;
    }
    return good;
}

bool fw_glow_unpack(ag_glow *glow, const uint8_t *bytes, size_t count) {
    const tables *head = (const tables *)bytes;
    if (count < sizeof *head || head->region_count > AG_GLOW_REGIONS ||
        count != size_with(head->first_run[CELLS], head->first_stretch[AG_GLOW_BAKED_PX],
                           head->shade_bytes)) {
        return false;
    }
    const ag_glow_run *runs = (const ag_glow_run *)(head + 1);
    *glow = (ag_glow){.size_px = AG_GLOW_BAKED_PX,
                      .first_run = head->first_run,
                      .runs = runs,
                      .shades = bytes + count - head->shade_bytes,
                      .shade_bytes = head->shade_bytes,
                      .region_count = (int)head->region_count,
                      .first_stretch = head->first_stretch,
                      .stretches = (const ag_glow_stretch *)(runs + head->first_run[CELLS])};
    return runs_fit(glow) && stretches_fit(glow);
}
