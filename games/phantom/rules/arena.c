#include "arena.h"

enum { TORUS_HOOPS = 56, SPHERE_HOOPS = 13, BOX_END_HOOPS = 3, BOX_SIDE_HOOPS = 9 };

/* The wall of a ball or a tube about `centre`. */
static ph_wall round_wall(ag_vec3 at, ag_vec3 centre, float radius) {
    ag_vec3 to_centre = ag_sub(centre, at);
    return (ph_wall){radius - ag_length(to_centre), ag_unit(to_centre)};
}

static ag_vec3 torus_spoke(float angle) { return ag_v3(ag_cos(angle), 0, ag_sin(angle)); }

static ph_wall torus_wall(const ph_world_tuning *world, ag_vec3 at) {
    return round_wall(at, ag_scale(ag_unit(ag_v3(at.x, 0, at.z)), world->torus_radius),
                      world->tube_radius);
}

static ag_vec3 torus_inside(const ph_world_tuning *world, ag_vec3 share) {
    float reach = world->tube_radius * 0.62F;
    ag_vec3 at = ag_scale(torus_spoke(share.z * AG_PI), world->torus_radius + share.x * reach);
    return ag_v3(at.x, share.y * reach, at.z);
}

static ag_vec3 torus_midline(const ph_world_tuning *world, float distance) {
    return ag_scale(torus_spoke(distance / world->torus_radius), world->torus_radius);
}

static ph_hoop torus_hoop(const ph_world_tuning *world, int index) {
    ag_vec3 spoke = torus_spoke((float)index * (AG_TAU / TORUS_HOOPS));
    return (ph_hoop){ag_scale(spoke, world->torus_radius), ag_scale(spoke, world->tube_radius),
                     ag_v3(0, world->tube_radius, 0)};
}

static ph_hoop_range torus_hoops_near(const ph_world_tuning *world, ag_vec3 at, float sight) {
    int nearest = ag_round(ag_atan2(at.z, at.x) * (TORUS_HOOPS / AG_TAU));
    int reach = ag_mini(ag_to_int(sight / world->torus_radius * (TORUS_HOOPS / AG_TAU)) + 1,
                        TORUS_HOOPS / 2);
    return (ph_hoop_range){nearest - reach, nearest + reach};
}

static ph_wall sphere_wall(const ph_world_tuning *world, ag_vec3 at) {
    return round_wall(at, ag_v3(0, 0, 0), world->sphere_radius);
}

static ag_vec3 sphere_inside(const ph_world_tuning *world, ag_vec3 share) {
    return ag_scale(share, world->sphere_radius * 0.54F);
}

static ag_vec3 straight_midline(const ph_world_tuning *world, float distance) {
    (void)world;
    return ag_v3(0, 0, distance);
}

static ph_hoop sphere_hoop(const ph_world_tuning *world, int index) {
    float from_pole = ((float)index + 0.5F) * (AG_PI / SPHERE_HOOPS);
    float radius = ag_sin(from_pole) * world->sphere_radius;
    return (ph_hoop){ag_v3(0, ag_cos(from_pole) * world->sphere_radius, 0), ag_v3(radius, 0, 0),
                     ag_v3(0, 0, radius)};
}

static ph_hoop_range sphere_hoops_near(const ph_world_tuning *world, ag_vec3 at, float sight) {
    (void)world, (void)at, (void)sight;
    return (ph_hoop_range){0, SPHERE_HOOPS - 1};
}

static ph_wall nearer_face(ph_wall wall, float at, float half, ag_vec3 axis) {
    float clearance = half - ag_abs(at);
    return clearance < wall.clearance ? (ph_wall){clearance, ag_scale(axis, at > 0 ? -1 : 1)}
                                      : wall;
}

static ph_wall box_wall(const ph_world_tuning *world, ag_vec3 at) {
    ph_wall wall = {1e9F, {0, 0, 0}};
    wall = nearer_face(wall, at.x, world->box_half_width, ag_v3(1, 0, 0));
    wall = nearer_face(wall, at.y, world->box_half_height, ag_v3(0, 1, 0));
    return nearer_face(wall, at.z, world->box_half_length, ag_v3(0, 0, 1));
}

static ag_vec3 box_inside(const ph_world_tuning *world, ag_vec3 share) {
    return ag_scale(ag_v3(share.x * world->box_half_width, share.y * world->box_half_height,
                          share.z * world->box_half_length),
                    0.82F);
}

/* Each end is a nest of shrinking hoops. */
static ph_hoop box_hoop(const ph_world_tuning *world, int index) {
    int along = ag_clampi(index - BOX_END_HOOPS, 0, BOX_SIDE_HOOPS - 1);
    float size = 1 - (float)ag_absi(index - BOX_END_HOOPS - along) * (0.84F / BOX_END_HOOPS);
    float z = ((float)along * (2.0F / (BOX_SIDE_HOOPS - 1)) - 1) * world->box_half_length;
    return (ph_hoop){ag_v3(0, 0, z), ag_v3(world->box_half_width * size, 0, 0),
                     ag_v3(0, world->box_half_height * size, 0)};
}

static ph_hoop_range box_hoops_near(const ph_world_tuning *world, ag_vec3 at, float sight) {
    (void)world, (void)at, (void)sight;
    return (ph_hoop_range){0, 2 * BOX_END_HOOPS + BOX_SIDE_HOOPS - 1};
}

const ph_arena ph_arenas[PH_ARENA_KINDS] = {
    [PH_TORUS] =
        {
            .name = "TORUS",
            .wall = torus_wall,
            .inside = torus_inside,
            .midline = torus_midline,
            .rock_share = 1,
            .hoop = torus_hoop,
            .hoops_near = torus_hoops_near,
            .sight = 4300,
        },
    [PH_SPHERE] =
        {
            .name = "SPHERE",
            .wall = sphere_wall,
            .inside = sphere_inside,
            .midline = straight_midline,
            .rock_share = 0.36F,
            .hoop = sphere_hoop,
            .hoops_near = sphere_hoops_near,
            .sight = 6400,
        },
    [PH_BOX] =
        {
            .name = "BOX",
            .wall = box_wall,
            .inside = box_inside,
            .midline = straight_midline,
            .rock_share = 0.43F,
            .hoop = box_hoop,
            .hoops_near = box_hoops_near,
            .square = true,
            .sight = 7000,
        },
};
