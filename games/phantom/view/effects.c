/* Things made of light: trails, missiles, bullets and explosions. */
#include "view.h"

#define FLAME AG_RGB(255, 232, 176)
#define EMBER AG_RGB(255, 96, 24)
#define SMOKE AG_RGB(150, 150, 170)

enum { SPARKS = 14, WRECK_SPARKS = 44, WRECK_PLATES = 9 };

typedef struct {
    const ag_vec3 *points;
    int count, ticks_apart;
    int stride; /* a small view takes fewer points */
} trail;

static void draw_trail(const ph_view *view, const ag_camera *camera, ag_vec3 head, trail t,
                       ag_colour colour) {
    ag_vertex ends[2];
    ag_vertex_set(&ends[0], camera, ag_camera_see(camera, head));
    int newest = view->flight->tick / t.ticks_apart + t.count;
    for (int back = 0, next = 1; back < t.count; back += t.stride, next = !next) {
        ag_vertex_set(&ends[next], camera,
                      ag_camera_see(camera, t.points[(newest - back) % t.count]));
        if (ag_edge_may_show(&ends[0], &ends[1])) {
            ag_draw_edge(camera, &ends[0], &ends[1],
                         ag_fade(colour, (t.count - back) * AG_FULL_LEVEL / t.count), AG_SMOOTH);
        }
    }
}

/* A four-pointed glint. It keeps a least size, so that a far missile is not lost among the stars.
 */
static void draw_glint(const ph_view *view, const ag_camera *camera, ag_vec3 at, float radius,
                       ag_colour ink) {
    if (at.z < 3 * camera->near || !ag_camera_may_show(camera, at, radius)) {
        return;
    }
    ag_point p = ag_camera_project(camera, at);
    float unit = view->flat.px_per_unit * AG_SUBPIXELS;
    int far = ag_to_int(ag_clamp(radius * camera->focal_sub / at.z, 3 * unit, 32 * unit));
    int near = far / 4;
    ag_draw_polygon(
        view->list,
        (ag_point[]){{p.x, p.y - far}, {p.x + near, p.y}, {p.x, p.y + far}, {p.x - near, p.y}}, 4,
        ink, AG_ADD);
    ag_draw_polygon(
        view->list,
        (ag_point[]){{p.x, p.y - near}, {p.x + far, p.y}, {p.x, p.y + near}, {p.x - far, p.y}}, 4,
        ink, AG_ADD);
}

static void draw_missiles(const ph_view *view, const ag_camera *camera, int stride) {
    for (int i = 0; i < PH_MISSILES; i++) {
        const ph_missile *missile = &view->flight->missiles[i];
        if (missile->state == PH_MISSILE_UNUSED) {
            continue;
        }
        bool seeking = missile->state == PH_MISSILE_SEEKING;
        ag_colour tint = ph_trail_colours[view->script->sortie.pilots[ph_missile_side(i)].colour];
        draw_trail(view, camera, missile->position,
                   (trail){view->show->wake.missile_trails[i], PH_MISSILE_TRAIL_POINTS,
                           PH_MISSILE_TRAIL_TICKS, stride},
                   seeking ? ag_blend(tint, FLAME, 20) : ag_fade(SMOKE, 20));
        if (seeking) {
            draw_glint(view, camera, ag_camera_see(camera, missile->position),
                       missile->age_ticks & 2 ? 11 : 9, FLAME);
        }
    }
}

void ph_draw_trails(const ph_view *view, const ag_camera *camera, ph_viewpoint viewpoint) {
    const ph_flight *flight = view->flight;
    int stride = viewpoint == PH_IN_MIRROR ? 3 : 1;
    for (int side = 0; side < 2; side++) {
        const ph_ship *ship = &flight->ships[side];
        ag_colour colour = ph_trail_colours[view->script->sortie.pilots[side].colour];
        if (ship->flying) {
            draw_trail(view, camera, ph_exhaust(ship),
                       (trail){view->show->wake.ship_trails[side], PH_SHIP_TRAIL_POINTS,
                               PH_SHIP_TRAIL_TICKS, stride},
                       colour);
        }
        for (const ph_bullet *b = flight->bullets[side];
             b < flight->bullets[side] + PH_BULLETS_EACH; b++) {
            if (b->life_s > 0) {
                ag_draw_line3(camera, ag_camera_see(camera, b->position),
                              ag_camera_see(camera, ag_along(b->position, b->velocity, 0.04F)),
                              FLAME, AG_SMOOTH);
            }
        }
    }
    draw_missiles(view, camera, stride);
}

/* The stars are a ready supply of random directions. */
static ag_vec3 scatter(const ph_view *view, const ph_blast *blast, int index) {
    uint32_t bits = ag_scramble(blast->seed + (uint32_t)index);
    const ph_star *star = &view->art->stars[bits % PH_STARS];
    float speed = (float)(90 + (int)(bits >> 25)) * (1.0F / (217 * 127));
    return ag_scale(ag_v3(star->x, star->y, star->z), bits & 0x10000 ? speed : -speed);
}

static void draw_wreckage(const ph_view *view, const ag_camera *camera, const ph_blast *blast,
                          ag_vec3 centre, float reach, int level) {
    ag_colour ink =
        ag_fade(ph_trail_colours[view->script->sortie.pilots[blast->wreck_of - 1].colour], level);
    for (int i = 0; i < WRECK_PLATES; i++) {
        ag_vec3 at = ag_along(centre, ag_to_local(&camera->basis, scatter(view, blast, 100 + i)),
                              reach * 0.55F);
        float tumble = (float)blast->age_ticks * 0.02F * (float)(3 + i % 4) + (float)i;
        ag_vec3 edge = {ag_cos(tumble) * 11, ag_sin(tumble) * 11, 0};
        ag_vec3 corners[] = {ag_add(at, edge), ag_sub(at, edge),
                             ag_along(at, scatter(view, blast, 200 + i), 18)};
        for (int side = 0; side < 3; side++) {
            ag_draw_line3(camera, corners[side], corners[(side + 1) % 3], ink, AG_SMOOTH);
        }
    }
}

static void draw_shock_ring(const ag_camera *camera, ag_vec3 centre, ag_basis plane, float radius,
                            ag_colour ink) {
    enum { SIDES = 18 };
    ag_vec2 spoke = {radius, 0};
    ag_vertex ends[2];
    for (int i = 0; i <= SIDES; i++) {
        ag_vertex_set(&ends[i & 1], camera,
                      ag_along(ag_along(centre, plane.right, spoke.x), plane.up, spoke.y));
        if (i > 0) {
            ag_draw_edge(camera, &ends[0], &ends[1], ink, AG_SMOOTH);
        }
        spoke = ag_v2(spoke.x * 0.939693F - spoke.y * 0.342020F,
                      spoke.x * 0.342020F + spoke.y * 0.939693F);
    }
}

static void draw_blast(const ph_view *view, const ag_camera *camera, const ph_blast *blast,
                       int thinning) {
    ag_vec3 centre = ag_camera_see(camera, blast->at);
    float left = 1 - (float)blast->age_ticks / (float)blast->life_ticks;
    float reach = blast->radius * (1 - left * left * left);
    if (!ag_camera_may_show(camera, centre, blast->radius * 1.2F)) {
        return;
    }
    int level = ag_to_int(left * AG_FULL_LEVEL);
    ag_colour heat = ag_fade(ag_blend(EMBER, FLAME, ag_to_int(left * left * AG_FULL_LEVEL)),
                             ag_mini(level * 2, AG_FULL_LEVEL));
    for (int i = 0; i < (blast->wreck_of ? WRECK_SPARKS : SPARKS); i += thinning) {
        ag_vec3 way = ag_to_local(&camera->basis, scatter(view, blast, i));
        ag_draw_line3(camera, ag_along(centre, way, reach * (1 - 0.5F * left)),
                      ag_along(centre, way, reach), heat, AG_SMOOTH);
    }
    if (left > 0.7F && !view->script->settings.less_flashing) {
        draw_glint(view, camera, centre, blast->radius * (left - 0.7F) * 3, ag_fade(FLAME, level));
    }
    if (blast->radius > 80 && thinning == 1) {
        ag_vec3 tilt = ag_to_local(&camera->basis, scatter(view, blast, 300));
        draw_shock_ring(camera, centre, ag_basis_facing(tilt, ag_v3(0, 1, 0)), reach * 1.2F,
                        ag_fade(heat, level));
    }
    if (blast->wreck_of && thinning == 1) {
        draw_wreckage(view, camera, blast, centre, reach, ag_mini(level * 2, AG_FULL_LEVEL));
    }
}

void ph_draw_blasts(const ph_view *view, const ag_camera *camera, ph_viewpoint viewpoint) {
    for (const ph_blast *blast = view->show->wake.blasts;
         blast < view->show->wake.blasts + PH_BLASTS; blast++) {
        if (blast->radius > 0) {
            draw_blast(view, camera, blast, viewpoint == PH_IN_MIRROR ? 2 : 1);
        }
    }
}

float ph_dazzle(const ph_view *view, const ag_camera *camera) {
    float dazzle = 0;
    for (const ph_blast *blast = view->show->wake.blasts;
         blast < view->show->wake.blasts + PH_BLASTS; blast++) {
        if (blast->radius > 0) {
            float left = 1 - (float)blast->age_ticks / (float)blast->life_ticks;
            float distance = ag_length(ag_sub(blast->at, camera->position));
            dazzle += 2 * left * ag_saturate(blast->radius / (distance + 1) * 3 - 0.5F);
        }
    }
    return ag_saturate(dazzle);
}
