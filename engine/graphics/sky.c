/* Makes a sky's tables, and looks it up at the nodes. sky_paint.c fills in between. */
#include "sky_nodes.h"

enum {
    HALF_SPAN = AG_SKY_SPAN / 2 * 256, /* in 8.8 texels */
    UNIT = 1 << 20,                    /* of a direction */
    TOP_TEXEL = 4 * AG_SKY_LEVELS - 1,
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
            map->texels[row][column] = (uint8_t)ag_round(value * TOP_TEXEL);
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

typedef struct {
    int x, y, z;
} direction;

/* The chore of looking a sky up, a row of nodes at each step. */
typedef struct {
    ag_chore chore;
    sky_nodes *nodes;
    const ag_sky_map *map;
    const ag_kernels *kernels;
    int row, rows;
    direction start, step, drop; /* the row's first; to the next node; to the next row */
    ag_vec2 first_px, per_px;    /* from the view's middle; scaled so that its edges are at 1 */
    float vignette;
} survey;

static int node_columns(int width_px) { return (width_px + BLOCK_PX - 1) / BLOCK_PX + 1; }

static size_t node_bytes(int columns, int rows) {
    return sizeof(sky_nodes) + (size_t)(columns * rows + SKY_SPARE_NODES) * sizeof(uint16_t);
}

size_t ag_sky_data_bytes(int width_px, int height_px) {
    enum { ROUNDING_BYTES = 2 * 8 };
    int rows = height_px / (3 * CELLS_PER_NODE) + 3;
    return sizeof(survey) + node_bytes(node_columns(width_px), rows) + ROUNDING_BYTES;
}

static direction to_fixed(ag_vec3 v) {
    return (direction){ag_round(v.x * UNIT), ag_round(v.y * UNIT), ag_round(v.z * UNIT)};
}

/* `signs` are those of the octant. */
static inline ag_sky_place place_of(direction d, direction signs) {
    int32_t x = d.x * signs.x;
    int32_t y = d.y * signs.y;
    int32_t size = x + y + d.z * signs.z;
    if (signs.z < 0) { /* the far half is folded out to the corners */
        d.x = (size - y) * signs.x;
        d.y = (size - x) * signs.y;
    }
    return (ag_sky_place){(d.x + size) * (HALF_SPAN >> SKY_SPARE_BITS),
                          (d.y + size) * (HALF_SPAN >> SKY_SPARE_BITS), size};
}

/* How many of `count` steps are taken before a component changes its sign. */
static inline int steps_with_sign(int value, int step, int count) {
    if ((value ^ (value + step * (count - 1))) >= 0) {
        return count;
    }
    return (value < 0 ? -value - 1 : value) / ag_absi(step) + 1;
}

static void look_up_row(const ag_kernels *kernels, uint16_t *out, int count, const ag_sky_map *map,
                        direction d, direction step) {
    while (count > 0) {
        int some = steps_with_sign(
            d.x, step.x, steps_with_sign(d.y, step.y, steps_with_sign(d.z, step.z, count)));
        direction signs = {d.x >> 31 | 1, d.y >> 31 | 1, d.z >> 31 | 1};
        ag_sky_place start = place_of(d, signs);
        ag_sky_place by = place_of(step, signs);
        start.size += 1 << SKY_SPARE_BITS; /* so that it stays short of the last texel */
        kernels->sky_nodes(out, some, &map->texels[0][0], &start, &by);
        d = (direction){d.x + step.x * some, d.y + step.y * some, d.z + step.z * some};
        out += some;
        count -= some;
    }
}

float ag_sky_map_at(const ag_sky_map *map, ag_vec3 toward) {
    direction fixed = to_fixed(toward);
    uint16_t level;
    look_up_row(ag_kernels_at(0), &level, 1, map, fixed, fixed);
    return (float)level * (1.0F / (64 * TOP_TEXEL));
}

/* Raises the levels with the square of the way from the middle, where the edges are at 1. */
AG_KERNEL void shade_row(uint16_t *nodes, int count, ag_vec2 at, float step_x, float strength) {
    const float scale = strength * (24 * 256 * 256); /* eight more bits than a node has */
    const int keep = 256 - ag_round(strength * 160);
    const int curve = ag_round(2 * step_x * step_x * scale);
    int rise = ag_round((at.x * at.x + at.y * at.y + 0.244F) * scale);
    int slope = ag_round((2 * at.x + step_x) * step_x * scale);
    for (int i = 0; i < count; i++, rise += slope, slope += curve) {
        nodes[i] = (uint16_t)ag_mini((nodes[i] * keep + rise) >> 8, TOP_NODE);
    }
}

static int survey_row(ag_chore *chore) {
    survey *s = (survey *)chore;
    const int columns = s->nodes->columns;
    const int down_px = s->row * s->nodes->cell_px * CELLS_PER_NODE;
    uint16_t *out = s->nodes->levels + s->row * columns;
    if (s->map) {
        look_up_row(s->kernels, out, columns, s->map, s->start, s->step);
        s->start =
            (direction){s->start.x + s->drop.x, s->start.y + s->drop.y, s->start.z + s->drop.z};
    } else {
        __builtin_memset(out, 0, (size_t)columns * sizeof *out);
    }
    if (s->vignette > 0) {
        ag_vec2 at = {s->first_px.x * s->per_px.x, (s->first_px.y + (float)down_px) * s->per_px.y};
        shade_row(out, columns, at, BLOCK_PX * s->per_px.x, s->vignette);
    }
    return ++s->row == s->rows ? AG_CHORE_DONE : s->nodes->top + down_px;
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
    survey *s = ag_pool_take(&list->data, sizeof *s);
    if (!s) {
        list->dropped++;
        return;
    }
    sky_nodes *nodes =
        ag_list_add_data(list, AG_ITEM_SKY, area.top, area.bottom, node_bytes(columns, rows));
    if (!nodes) {
        return;
    }
    *nodes = (sky_nodes){sky->ramp, left, top, area.right - left, cell_px, columns};

    /* Nodes sit at the middles of cells. Lengths are scaled so that no component passes 1. */
    ag_vec2 first = {(float)left + 2 - camera->centre_sub.x / AG_SUBPIXELS,
                     (float)top + (float)cell_px / 2 - camera->centre_sub.y / AG_SUBPIXELS};
    float reach_px = camera->focal_px * (1 + camera->slope.x + camera->slope.y);
    float scale = 1 / (reach_px + (float)(BLOCK_PX + 2 * node_px));
    *s = (survey){.chore.step = survey_row,
                  .nodes = nodes,
                  .map = sky->map,
                  .kernels = ag_kernels_best(),
                  .rows = rows,
                  .start = to_fixed(ag_to_world(
                      &camera->basis, ag_scale(ag_v3(first.x, -first.y, camera->focal_px), scale))),
                  .step = to_fixed(ag_scale(camera->basis.right, BLOCK_PX * scale)),
                  .drop = to_fixed(ag_scale(camera->basis.up, (float)-node_px * scale)),
                  .first_px = first,
                  .per_px = {1 / ag_max(camera->slope.x * camera->focal_px, BLOCK_PX),
                             1 / ag_max(camera->slope.y * camera->focal_px, (float)node_px)},
                  .vignette = ag_saturate(sky->vignette)};
    ag_list_add_chore(list, &s->chore, area.top);
}
