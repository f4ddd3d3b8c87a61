/* Makes a glow's runs, from an image or from another glow. */
#include "afterglow/glow.h"

enum {
    BAKED = AG_GLOW_BAKED_PX,
    SAMPLES = AG_GLOW_STRIP_PX + AG_GLOW_OVERLAP_PX,
    BRIDGED_GAP_PX = 4, /* adding a few zeros is quicker than starting another run */
    MOST_RUNS = (AG_GLOW_STRIP_PX + BRIDGED_GAP_PX + 1) / (BRIDGED_GAP_PX + 2),
    KERNEL_READ_AHEAD = 16,
};

/* Gives the shades of SAMPLES pixels from (x, y). False, with none given, if all are dark. */
typedef bool sampler(const void *source, int size_px, int x, int y, uint8_t *shades);

static int size_for(int screen_px) { return (screen_px * 16 + 14) / 15; }

static size_t cells(int size_px) { return (size_t)ag_glow_strips(size_px) * (size_t)size_px; }

static size_t region_map_bytes(void) {
    return (BAKED + 2) * sizeof(uint32_t) + (size_t)BAKED * BAKED * sizeof(ag_glow_stretch);
}

size_t ag_glow_bytes(int screen_px) {
    size_t per_cell = sizeof(uint32_t) + MOST_RUNS * sizeof(ag_glow_run) + SAMPLES;
    return cells(size_for(screen_px)) * per_cell + 64;
}

size_t ag_glow_bake_bytes(void) { return ag_glow_bytes(480) + region_map_bytes(); }

static uint8_t region_at(const ag_glow *glow, int x, int y) {
    const ag_glow_stretch *stretch =
        &glow->stretches[glow->first_stretch[y * BAKED / glow->size_px]];
    while (stretch->end_x <= x * BAKED / glow->size_px) {
        stretch++;
    }
    return (uint8_t)stretch->region;
}

/* Finds the next run at or after *x. */
static bool next_run(const uint8_t *shades, int *x, ag_glow_run *run) {
    while (*x < AG_GLOW_STRIP_PX && !shades[*x]) {
        ++*x;
    }
    int end = *x;
    for (int i = *x; i < AG_GLOW_STRIP_PX && i <= end + BRIDGED_GAP_PX; i++) {
        end = shades[i] ? i + 1 : end;
    }
    *run = (ag_glow_run){.x = (uint8_t)*x, .length = (uint8_t)(end - *x)};
    *x = end;
    return run->length > 0;
}

static bool build_runs(ag_glow *glow, sampler *sample, const void *source, ag_pool *pool) {
    int size_px = glow->size_px;
    uint32_t *first_run = ag_pool_take(pool, (cells(size_px) + 1) * sizeof *first_run);
    ag_glow_run *runs = ag_pool_take(pool, cells(size_px) * MOST_RUNS * sizeof *runs);
    uint8_t *shades = ag_pool_take(pool, cells(size_px) * SAMPLES + KERNEL_READ_AHEAD);
    if (!first_run || !runs || !shades) {
        return false;
    }
    glow->first_run = first_run;
    glow->runs = runs;
    glow->shades = shades;
    uint32_t run_count = 0;
    uint32_t shade_count = 0;
    for (int left = 0; left < size_px; left += AG_GLOW_STRIP_PX) {
        for (int y = 0; y < size_px; y++) {
            *first_run++ = run_count;
            uint8_t row[SAMPLES];
            ag_glow_run run;
            bool any = sample(source, size_px, left, y, row);
            for (int x = 0; any && next_run(row, &x, &run);) {
                uint32_t kept = run.length + (ag_glow_run_joins(&run) ? AG_GLOW_OVERLAP_PX : 0U);
                __builtin_memcpy(shades + shade_count, row + run.x, kept);
                run.first_shade = shade_count;
                run.row = (uint8_t)y;
                run.region = region_at(glow, left + run.x + run.length / 2, y);
                runs[run_count++] = run;
                shade_count += kept;
            }
        }
    }
    *first_run = run_count;
    __builtin_memset(shades + shade_count, 0, KERNEL_READ_AHEAD);
    glow->shade_bytes = shade_count + KERNEL_READ_AHEAD;
    return true;
}

static bool sample_image(const void *source, int size_px, int x, int y, uint8_t *shades) {
    const uint8_t *row = (const uint8_t *)source + y * size_px;
    for (int i = 0; i < SAMPLES; i++) {
        shades[i] = x + i < size_px ? row[x + i] % AG_GLOW_SHADES : 0;
    }
    return true;
}

static bool build_region_map(ag_glow *glow, const uint8_t *regions, ag_pool *pool) {
    uint32_t *first = ag_pool_take(pool, (BAKED + 1) * sizeof *first);
    ag_glow_stretch *stretches = ag_pool_take(pool, (size_t)BAKED * BAKED * sizeof *stretches);
    if (!first || !stretches) {
        return false;
    }
    uint32_t count = 0;
    for (int y = 0; y < BAKED; y++, regions += BAKED) {
        first[y] = count;
        for (int x = 1; x <= BAKED; x++) {
            if (x == BAKED || regions[x] != regions[x - 1]) {
                uint16_t region = regions[x - 1] % AG_GLOW_REGIONS;
                stretches[count++] = (ag_glow_stretch){(uint16_t)x, region};
                glow->region_count = ag_maxi(glow->region_count, region + 1);
            }
        }
    }
    first[BAKED] = count;
    glow->first_stretch = first;
    glow->stretches = stretches;
    return true;
}

bool ag_glow_bake(ag_glow *glow, const uint8_t *shades, const uint8_t *regions, ag_pool *pool) {
    *glow = (ag_glow){.size_px = BAKED};
    return build_region_map(glow, regions, pool) && build_runs(glow, sample_image, shades, pool);
}

/* Unpacks the strips of a baked row that hold `from_x` to `to_x`. False if they are dark. */
static bool unpack_row(const ag_glow *baked, int y, int from_x, int to_x, uint8_t *row) {
    bool any = false;
    for (int strip = from_x / AG_GLOW_STRIP_PX; strip <= to_x / AG_GLOW_STRIP_PX; strip++) {
        uint8_t *out = row + strip * AG_GLOW_STRIP_PX;
        const uint32_t *first = &baked->first_run[strip * BAKED + y];
        __builtin_memset(out, 0, AG_GLOW_STRIP_PX);
        for (const ag_glow_run *run = &baked->runs[first[0]]; run < &baked->runs[first[1]]; run++) {
            __builtin_memcpy(out + run->x, baked->shades + run->first_shade, run->length);
            any = true;
        }
    }
    return any;
}

/* Where a pixel's centre falls among the baked pixels, in 24.8. */
static int baked_place(int at, int size_px) {
    return ag_clampi((at * 2 + 1) * (BAKED * 128) / size_px - 128, 0, (BAKED - 1) * 256 - 1);
}

static bool sample_baked(const void *source, int size_px, int x, int y, uint8_t *shades) {
    uint8_t rows[2][BAKED];
    int v = baked_place(y, size_px);
    int from_x = baked_place(x, size_px) >> 8;
    int to_x = (baked_place(x + SAMPLES - 1, size_px) >> 8) + 1;
    bool upper_lit = unpack_row(source, v >> 8, from_x, to_x, rows[0]);
    if (!unpack_row(source, (v >> 8) + 1, from_x, to_x, rows[1]) && !upper_lit) {
        return false;
    }
    for (int i = 0; i < SAMPLES; i++) {
        int u = baked_place(x + i, size_px);
        int upper = rows[0][u >> 8] * (256 - (u & 255)) + rows[0][(u >> 8) + 1] * (u & 255);
        int lower = rows[1][u >> 8] * (256 - (u & 255)) + rows[1][(u >> 8) + 1] * (u & 255);
        int shade = (upper * (256 - (v & 255)) + lower * (v & 255) + 0x8000) >> 16;
        shades[i] = (uint8_t)(x + i < size_px ? shade : 0);
    }
    return true;
}

bool ag_glow_fit(ag_glow *glow, const ag_glow *baked, int screen_px, ag_pool *pool) {
    *glow = *baked;
    glow->size_px = size_for(screen_px);
    return glow->size_px == BAKED || build_runs(glow, sample_baked, baked, pool);
}
