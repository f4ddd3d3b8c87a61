/* Solid things, far to near: rocks, ships and the course's rings. */
#include "view.h"

#define SHIP_SCALE 0.34F
#define ROCK_SIGHT 3800.0F
/* In layout units of radius. Below the first a thing hides nothing; below the second it has no
 * shape to speak of. */
#define FILLED_FROM 7.0F
#define MODELLED_FROM 3.2F

enum { RING_SIDES = 20, HULL_SHADOW = 5 };

static float radius_in_units(const ph_view *view, const ag_camera *camera, float radius,
                             float depth) {
    return radius * camera->focal_px / (ag_max(depth, 1) * view->flat.px_per_unit);
}

static ag_mesh_pose dressed(const ph_view *view, ag_mesh_pose pose, ag_colour colour) {
    bool flat = view->script->settings.flat_shading;
    pose.style = flat ? AG_MESH_FLAT : pose.style;
    pose.edge = colour;
    pose.face = flat ? colour : ag_lit(ag_fade(colour, HULL_SHADOW), ag_spread(AG_RGB(8, 0, 16)));
    pose.toward_light = ag_v3(0.42F, 0.8F, -0.43F);
    return pose;
}

static void draw_speck(const ph_view *view, const ag_camera *camera, ag_vec3 at, float radius_units,
                       ag_colour ink) {
    if (at.z < camera->near) {
        return;
    }
    ag_point middle = ag_camera_project(camera, at);
    int r = ag_to_int(ag_max(radius_units, 1.2F) * view->flat.px_per_unit * AG_SUBPIXELS);
    ag_point corners[] = {{middle.x, middle.y - r},
                          {middle.x + r, middle.y},
                          {middle.x, middle.y + r},
                          {middle.x - r, middle.y}};
    ag_draw_polygon(view->list, corners, AG_COUNT(corners), ink, AG_SOLID);
}

void ph_draw_ship(const ph_view *view, const ag_camera *camera, int kind, int colour,
                  ag_mesh_pose pose) {
    ag_draw_mesh(
        camera, &ph_ship_models[kind],
        (ag_mesh_pose[]){dressed(view, pose, ag_blend(ph_trail_colours[colour], AG_WHITE, 8))});
}

static void draw_flying_ship(const ph_view *view, const ag_camera *camera, int side) {
    const ph_ship *ship = &view->flight->ships[side];
    int colour = view->script->sortie.pilots[side].colour;
    ag_vec3 at = ag_camera_see(camera, ship->position);
    float size = radius_in_units(view, camera, SHIP_SCALE * PH_MODEL_RADIUS, at.z);
    if (size < MODELLED_FROM * 1.4F) {
        draw_speck(view, camera, at, size * 0.7F, ph_trail_colours[colour]);
        return;
    }
    /* It leans into a turn more than it truly rolls, which shows where it is going. */
    ag_basis leaning = ag_basis_turned(&ship->basis, 0, 0, ship->turning.y * 0.3F);
    ph_draw_ship(
        view, camera, ship->kind, colour,
        (ag_mesh_pose){.position = ship->position,
                       .basis = leaning,
                       .scale = SHIP_SCALE,
                       .style = size < 2 * FILLED_FROM ? AG_MESH_EDGES : AG_MESH_HIDDEN_LINE});
}

static void draw_rock(const ph_view *view, const ag_camera *camera, int index) {
    const ph_rock *rock = &view->flight->rocks[index];
    ag_vec3 at = ag_camera_see(camera, rock->position);
    float size = radius_in_units(view, camera, rock->radius, at.z);
    ag_colour ink = ag_fade(view->palette->rock,
                            ag_to_int(ag_saturate(1.15F - at.z * (1.05F / ROCK_SIGHT)) * 26));
    if (size < MODELLED_FROM) {
        draw_speck(view, camera, at, size, ag_fade(ink, 20));
        return;
    }
    float angle =
        (float)index + (float)(view->flight->tick % 100000) * 0.0015F * (float)(1 + index % 3);
    ag_vec3 spun = {ag_sin(angle), 0.6F, ag_cos(angle)};
    ag_mesh_pose pose = {.position = rock->position,
                         .basis = ag_basis_facing(spun, ag_v3(index & 1 ? 1 : -1, 2, 0)),
                         .scale = rock->radius / PH_MODEL_RADIUS,
                         .style = size < FILLED_FROM * 1.5F ? AG_MESH_EDGES : AG_MESH_HIDDEN_LINE};
    ag_draw_mesh(camera, &ph_rock_models[index % PH_ROCK_MODELS],
                 (ag_mesh_pose[]){dressed(view, pose, ink)});
}

static void draw_ring(const ph_view *view, const ag_camera *camera, const ph_ring *ring,
                      int level) {
    ag_basis basis = ag_basis_facing(ring->facing, ag_v3(0, 1, 0));
    ag_vec3 centre = ag_camera_see(camera, ring->centre);
    float radius = view->script->tuning.world.ring_radius;
    ag_vec3 across = ag_to_local(&camera->basis, ag_scale(basis.right, radius));
    ag_vec3 up = ag_to_local(&camera->basis, ag_scale(basis.up, radius));
    ag_colour ink = ag_fade(ph_trail_colours[view->script->sortie.pilots[view->own].colour], level);
    float turn = (float)(view->flight->tick % 1200) * (AG_TAU / 1200);
    const ag_vec2 step = {ag_cos(AG_TAU / RING_SIDES), ag_sin(AG_TAU / RING_SIDES)};
    ag_vec2 way = {ag_cos(turn), ag_sin(turn)};
    int rim_count = level == PH_BRIGHT ? 2 : 1; /* the ring after next is only a hint */
    ag_vertex rims[2][2];
    for (int i = 0; i <= RING_SIDES; i++) {
        ag_vec3 spoke = ag_along(ag_scale(across, way.x), up, way.y);
        way = ag_v2(way.x * step.x - way.y * step.y, way.x * step.y + way.y * step.x);
        ag_vertex *now = rims[i & 1];
        for (int rim = 0; rim < rim_count; rim++) {
            ag_vertex_set(&now[rim], camera, ag_along(centre, spoke, rim ? 1.16F : 1));
            if (i > 0) {
                ag_draw_edge(camera, &rims[!(i & 1)][rim], &now[rim], ink, AG_SMOOTH);
            }
        }
        if (i > 0 && rim_count == 2) {
            ag_draw_edge(camera, &now[0], &now[1], ink, AG_SMOOTH);
        }
    }
}

typedef struct {
    float depth;
    int index; /* of a rock, or PH_MAX_ROCKS and more for a ship */
} sighting;

static int add_if_seen(sighting *seen, int count, const ag_camera *camera, ag_vec3 position,
                       float radius, float sight, int index) {
    float depth = ag_dot(ag_sub(position, camera->position), camera->basis.ahead);
    if (depth > sight || depth < -radius ||
        !ag_camera_may_show(camera, ag_camera_see(camera, position), radius * 1.3F)) {
        return count;
    }
    int place = count;
    for (; place > 0 && seen[place - 1].depth < depth; place--) {
        seen[place] = seen[place - 1];
    }
    seen[place] = (sighting){depth, index};
    return count + 1;
}

void ph_draw_things(const ph_view *view, const ag_camera *camera, ph_viewpoint viewpoint) {
    const ph_flight *flight = view->flight;
    sighting seen[PH_MAX_ROCKS + 2];
    int count = 0;
    float sight = viewpoint == PH_IN_MIRROR || view->show->stage == PH_STAGE_ATTRACT
                      ? ROCK_SIGHT / 2
                      : ROCK_SIGHT;
    for (int i = 0; i < flight->rock_count; i++) {
        count = add_if_seen(seen, count, camera, flight->rocks[i].position, flight->rocks[i].radius,
                            sight, i);
    }
    for (int side = 0; side < 2; side++) {
        if (flight->ships[side].flying && (side == view->foe || viewpoint == PH_FROM_OUTSIDE)) {
            count = add_if_seen(seen, count, camera, flight->ships[side].position,
                                SHIP_SCALE * PH_MODEL_RADIUS, 1e9F, PH_MAX_ROCKS + side);
        }
    }
    if (flight->is_course && flight->ending == PH_UNDECIDED) {
        if (flight->rings_passed + 1 < view->script->tuning.world.rings_in_a_row) {
            draw_ring(view, camera, &flight->rings[1], PH_FAINT);
        }
        draw_ring(view, camera, &flight->rings[0], PH_BRIGHT);
    }
    for (int i = 0; i < count; i++) {
        if (seen[i].index < PH_MAX_ROCKS) {
            draw_rock(view, camera, seen[i].index);
        } else {
            draw_flying_ship(view, camera, seen[i].index - PH_MAX_ROCKS);
        }
    }
}
