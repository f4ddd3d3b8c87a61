/* Makes a sky's tables, and looks it up at the nodes. sky_paint.c fills in between. */
#include "sky_nodes.h"

enum {
    HALF_SPAN = AG_SKY_SPAN / 2 * 256, /* in 8.8 texels */
    UNIT = 1 << 16,                    /* of a direction; times HALF_SPAN it fits 32 bits */
    TOP_NODE = AG_SKY_LEVELS * 256 - 16,
};

void ag_sky_map_fill(ag_sky_map *map, float (*brightness)(const void *user, ag_vec3 direction),
                     const void *user) {
    for (int row = 0; row <= AG_SKY_SPAN; row++) {
        for (int column = 0; column <= AG_SKY_SPAN; column++) {
            float u = (float)column * (2.0F / AG_SKY_SPAN) - 1;
            float v = (float)row * (2.0F / AG_SKY_SPAN) - 1;
            ag_vec3 direction = {u, v, 1 - ag_abs(u) - ag_abs(v)};
            if (direction.z < 0) {
                direction.x = u < 0 ? ag_abs(v) - 1 : 1 - ag_abs(v);
                direction.y = v < 0 ? ag_abs(u) - 1 : 1 - ag_abs(u);
            }
            float value = ag_saturate(brightness(user, ag_unit(direction)));
            map->texels[row][column] = (uint8_t)ag_round(value * 255);
        }
    }
}

/* Channels are in sixteenths of a step. Green is dithered against the others, so that brightness,
 * which the eye sees best, stays even. */
static inline uint32_t dithered(int red, int green, int blue, int threshold) {
    int rounded_green = (green + 15 - threshold) >> 4;
    return AG_565((red + threshold) >> 4, rounded_green, (blue + threshold) >> 4);
}

void ag_sky_ramp_fill(ag_sky_ramp *ramp, const ag_vec3 *stops, int count, const ag_list *list) {
    float stops_per_level = (float)(count - 1) / (AG_SKY_LEVELS - 1);
    int keep = (255 - list->dim_intensity) * 256 / 255;
    for (int level = 0; level < AG_SKY_LEVELS; level++) {
        float place = (float)level * stops_per_level;
        int stop = ag_mini(ag_to_int(place), count - 2);
        ag_vec3 colour = ag_mix3(stops[stop], stops[stop + 1], place - (float)stop);
        int red = ag_clampi(ag_to_int(colour.x * (31.0F * 16 / 255)), 0, 31 * 16);
        int green = ag_clampi(ag_to_int(colour.y * (63.0F * 16 / 255)), 0, 63 * 16);
        int blue = ag_clampi(ag_to_int(colour.z * (31.0F * 16 / 255)), 0, 31 * 16);
        ramp->pairs[0][level] = dithered(red, green, blue, 1) | dithered(red, green, blue, 9) << 16;
        ramp->pairs[1][level] = dithered(red, green, blue, 14) | dithered(red, green, blue, 6)
                                                                     << 16;
        red = red * keep >> 8;
        green = green * keep >> 8;
        blue = blue * keep >> 8;
        ramp->pairs[2][level] = dithered(red, green, blue, 4) | dithered(red, green, blue, 11)
                                                                    << 16;
    }
}

static int node_columns(int width_px) { return (width_px + BLOCK_PX - 1) / BLOCK_PX + 1; }

size_t ag_sky_data_bytes(int width_px, int height_px) {
    int rows = height_px / (3 * CELLS_PER_NODE) + 3;
    return sizeof(sky_nodes) + (size_t)(node_columns(width_px) * rows) * sizeof(uint16_t) + 8;
}

typedef struct {
    int x, y, z;
} direction;

static direction to_fixed(ag_vec3 v) {
    return (direction){ag_round(v.x * UNIT), ag_round(v.y * UNIT), ag_round(v.z * UNIT)};
}

/* Directions need not be unit vectors, so they step evenly along a row of the screen. */
AG_KERNEL void look_up_row(uint16_t *out, int count, const ag_sky_map *map, const direction *start,
                           const direction *step) {
    direction d = *start;
    for (; count > 0; count--, d.x += step->x, d.y += step->y, d.z += step->z) {
        /* A little over the sum, so that the result stays short of the last texel. */
        int sum = ag_absi(d.x) + ag_absi(d.y) + ag_absi(d.z) + 1;
        int u = d.x * HALF_SPAN / sum;
        int v = d.y * HALF_SPAN / sum;
        if (d.z < 0) {
            int folded_u = HALF_SPAN - 1 - ag_absi(v);
            int folded_v = HALF_SPAN - 1 - ag_absi(u);
            u = d.x < 0 ? -folded_u : folded_u;
            v = d.y < 0 ? -folded_v : folded_v;
        }
        const uint8_t *texel = &map->texels[0][0] +
                               ((v >> 8) + AG_SKY_SPAN / 2) * (AG_SKY_SPAN + 1) + (u >> 8) +
                               AG_SKY_SPAN / 2;
        int upper = texel[0] * 256 + (texel[1] - texel[0]) * (u & 255);
        int lower = texel[AG_SKY_SPAN + 1] * 256 +
                    (texel[AG_SKY_SPAN + 2] - texel[AG_SKY_SPAN + 1]) * (u & 255);
        *out++ =
            (uint16_t)((uint32_t)(upper * 256 + (lower - upper) * (v & 255)) * AG_SKY_LEVELS >> 16);
    }
}

float ag_sky_map_at(const ag_sky_map *map, ag_vec3 toward) {
    direction fixed = to_fixed(toward);
    uint16_t level;
    look_up_row(&level, 1, map, &fixed, &fixed);
    return (float)level * (1.0F / (255 * AG_SKY_LEVELS));
}

/* x and y are in 256ths of the way from the middle to the edge. */
AG_KERNEL void shade_row(uint16_t *nodes, int count, int x, int step_x, int y, int strength) {
    int keep = 256 - strength * 5 / 8;
    for (int i = 0; i < count; i++, x += step_x) {
        int rise = ((x >> 8) * (x >> 8) + y * y + 16000) * strength >> 10;
        nodes[i] = (uint16_t)ag_mini((nodes[i] * keep >> 8) + rise * 11 / 16, TOP_NODE);
    }
}

void ag_draw_sky(const ag_camera *camera, const ag_sky *sky) {
    ag_list *list = camera->list;
    ag_rect area = list->clip;
    if (area.left >= area.right || area.top >= area.bottom) {
        return;
    }
    int cell_px = ag_maxi(list->dim_pitch_px, 3);
    int node_px = cell_px * CELLS_PER_NODE;
    int top = area.top - area.top % cell_px; /* cells line up with the dim rows */
    int left = area.left & ~1;
    int columns = node_columns(area.right - left);
    int rows = (area.bottom - top + node_px - 1) / node_px + 1;
    sky_nodes *nodes =
        ag_list_add_data(list, AG_ITEM_SKY, area.top, area.bottom,
                         sizeof *nodes + (size_t)(columns * rows) * sizeof(uint16_t));
    if (!nodes) {
        return;
    }
    *nodes = (sky_nodes){sky->ramp, left, top, area.right - left, cell_px, columns};

    /* Nodes sit at the middles of cells. Lengths are scaled so that no component passes 1. */
    ag_vec2 first = {(float)left + 2 - camera->centre_sub.x / AG_SUBPIXELS,
                     (float)top + (float)cell_px / 2 - camera->centre_sub.y / AG_SUBPIXELS};
    float reach_px = camera->focal_px * (1 + camera->slope.x + camera->slope.y);
    float scale = 1 / (reach_px + (float)(BLOCK_PX + 2 * node_px));
    direction step = to_fixed(ag_scale(camera->basis.right, BLOCK_PX * scale));
    ag_vec2 per_px = {256 / (camera->slope.x * camera->focal_px),
                      256 / (camera->slope.y * camera->focal_px)};
    int strength = ag_round(ag_saturate(sky->vignette) * 256);
    for (int row = 0; row < rows; row++) {
        uint16_t *out = nodes->levels + row * columns;
        float y = first.y + (float)(row * node_px);
        if (sky->map) {
            ag_vec3 through = ag_scale(ag_v3(first.x, -y, camera->focal_px), scale);
            direction start = to_fixed(ag_to_world(&camera->basis, through));
            look_up_row(out, columns, sky->map, &start, &step);
        } else {
            __builtin_memset(out, 0, (size_t)columns * sizeof *out);
        }
        if (strength > 0) {
            shade_row(out, columns, ag_round(first.x * per_px.x * 256),
                      ag_round(ag_min(BLOCK_PX * per_px.x, 512) * 256),
                      ag_round(ag_clamp(y * per_px.y, -512, 512)), strength);
        }
    }
}
