/* The wall, as hoops and rails that fade with distance. */
#include "view.h"

enum { HOOP_POINTS = 24, SHADES = 16, PATCH_LINES = 7, LAUNCH_GATES = 9 };

#define DANGER_INK AG_RGB(255, 56, 32)
#define FINE_SIGHT 3300.0F
#define PATCH_SPACING 110.0F

/* One quarter of each shape. The rest are turns of it. */
static const ag_vec2 round_quarter[HOOP_POINTS / 4] = {{1, 0},
                                                       {0.965926F, 0.258819F},
                                                       {0.866025F, 0.5F},
                                                       {0.707107F, 0.707107F},
                                                       {0.5F, 0.866025F},
                                                       {0.258819F, 0.965926F}};
static const ag_vec2 square_quarter[HOOP_POINTS / 4] = {{1, 1}, {2.0F / 3, 1},  {1.0F / 3, 1},
                                                        {0, 1}, {-1.0F / 3, 1}, {-2.0F / 3, 1}};

typedef struct wall_pen {
    const ag_camera *camera;
    ag_colour inks[SHADES]; /* by depth */
    float shades_per_unit;
    int stride;                  /* between the points of a hoop that are used */
    const struct wall_pen *fine; /* for the rails in between, or NULL */
} wall_pen;

static inline void draw_wall_edge(const wall_pen *pen, ag_vertex *from, ag_vertex *to) {
    if (ag_edge_may_show(from, to)) {
        int shade = ag_to_int((from->view.z + to->view.z) * pen->shades_per_unit);
        if (shade < SHADES) {
            ag_draw_edge(pen->camera, from, to, pen->inks[ag_maxi(shade, 0)], AG_SMOOTH);
        }
    }
}

static void place_hoop(const wall_pen *pen, const ph_arena *arena, ph_hoop hoop,
                       ag_vertex *points) {
    const ag_vec2 *quarter = arena->square ? square_quarter : round_quarter;
    for (int i = 0; i < HOOP_POINTS / 4; i += pen->stride) {
        ag_vec3 spoke = ag_along(ag_scale(hoop.across, quarter[i].x), hoop.up, quarter[i].y);
        ag_vec3 turned = ag_along(ag_scale(hoop.across, -quarter[i].y), hoop.up, quarter[i].x);
        ag_vertex_set(&points[i], pen->camera, ag_add(hoop.centre, spoke));
        ag_vertex_set(&points[i + HOOP_POINTS / 4], pen->camera, ag_add(hoop.centre, turned));
        ag_vertex_set(&points[i + HOOP_POINTS / 2], pen->camera, ag_sub(hoop.centre, spoke));
        ag_vertex_set(&points[i + HOOP_POINTS * 3 / 4], pen->camera, ag_sub(hoop.centre, turned));
    }
}

/* A hoop in view space, with a bit for each side of the view that all of it is beyond. */
typedef struct {
    ph_hoop hoop;
    int outside;
} seen_hoop;

static inline bool is_beyond(const ph_hoop *hoop, float x, float y, float z) {
    ag_vec3 inward = {x, y, z};
    return ag_dot(hoop->centre, inward) + ag_abs(ag_dot(hoop->across, inward)) +
               ag_abs(ag_dot(hoop->up, inward)) <
           0;
}

static void see_hoop(seen_hoop *seen, const ag_camera *camera, ph_hoop hoop) {
    hoop = (ph_hoop){ag_camera_see(camera, hoop.centre), ag_to_local(&camera->basis, hoop.across),
                     ag_to_local(&camera->basis, hoop.up)};
    ag_vec2 slope = camera->slope;
    *seen = (seen_hoop){
        hoop, is_beyond(&hoop, 1, 0, slope.x) | is_beyond(&hoop, -1, 0, slope.x) << 1 |
                  is_beyond(&hoop, 0, 1, slope.y) << 2 | is_beyond(&hoop, 0, -1, slope.y) << 3};
}

static void draw_rails(const wall_pen *pen, ag_vertex *from, ag_vertex *to) {
    for (int i = 0; i < HOOP_POINTS; i += ag_maxi(pen->stride, 2)) {
        draw_wall_edge(pen, &from[i], &to[i]);
    }
    /* More come up between those as the wall nears, where it would otherwise look bare. */
    for (int i = 1; pen->fine && i < HOOP_POINTS; i += 2) {
        draw_wall_edge(pen->fine, &from[i], &to[i]);
    }
}

static void draw_hoops(const wall_pen *pen, const ph_arena *arena, const ph_world_tuning *world,
                       float sight) {
    ag_vertex points[2][HOOP_POINTS];
    seen_hoop hoops[2];
    ph_hoop_range range = arena->hoops_near(world, pen->camera->position, sight);
    see_hoop(&hoops[range.first & 1], pen->camera, arena->hoop(world, range.first));
    bool railed = false; /* to the hoop before */
    for (int index = range.first; index <= range.last; index++) {
        const seen_hoop *seen = &hoops[index & 1];
        seen_hoop *next = &hoops[!(index & 1)];
        see_hoop(next, pen->camera, arena->hoop(world, ag_mini(index + 1, range.last)));
        bool railed_on = !(seen->outside & next->outside);
        ag_vertex *now = points[index & 1];
        if (railed || railed_on) {
            place_hoop(pen, arena, seen->hoop, now);
        }
        for (int i = 0, last = HOOP_POINTS - pen->stride; !seen->outside && i < HOOP_POINTS;
             last = i, i += pen->stride) {
            draw_wall_edge(pen, &now[last], &now[i]);
        }
        if (railed) {
            draw_rails(pen, points[!(index & 1)], now);
        }
        railed = railed_on;
    }
}

static float snapped(float v) { return (float)ag_round(v / PATCH_SPACING) * PATCH_SPACING; }

/* The hoops are too far apart to judge a near wall by, so a fine mesh shows on it, just ahead. */
static void draw_near_patch(const ph_view *view, const ag_camera *camera) {
    const ph_tuning *tuning = &view->script->tuning;
    ag_vec3 ahead = ag_along(camera->position, camera->basis.ahead, 260);
    ph_wall wall = ph_wall_near(view->flight, tuning, ahead);
    ag_vec3 centre = ag_along(ahead, wall.inward, -wall.clearance);
    ag_basis frame = ag_basis_facing(wall.inward, ag_v3(0.1F, 0.2F, 1));
    frame = ph_arenas[view->flight->arena].square ? ag_basis_facing(wall.inward, ag_v3(0, 0, 1))
                                                  : frame;
    /* The mesh slides past as the ship moves, as if it were fixed to the wall. */
    ag_vec3 place = ag_to_local(&frame, camera->position);
    ag_vec2 slip = {snapped(place.x) - place.x, snapped(place.y) - place.y};
    ag_vertex points[PATCH_LINES][PATCH_LINES];
    for (int row = 0; row < PATCH_LINES; row++) {
        for (int column = 0; column < PATCH_LINES; column++) {
            ag_vec2 at = {(float)(2 * column + 1 - PATCH_LINES) * (PATCH_SPACING / 2) + slip.x,
                          (float)(2 * row + 1 - PATCH_LINES) * (PATCH_SPACING / 2) + slip.y};
            ag_vec3 point = ag_along(ag_along(centre, frame.right, at.x), frame.up, at.y);
            ph_wall there = ph_wall_near(view->flight, tuning, point);
            ag_vertex *vertex = &points[row][column];
            ag_vertex_set(vertex, camera,
                          ag_camera_see(camera, ag_along(point, there.inward, -there.clearance)));
            float fade =
                1 - (at.x * at.x + at.y * at.y) * (1 / (15 * PATCH_SPACING * PATCH_SPACING));
            ag_colour ink = ag_fade(
                DANGER_INK, ag_to_int(ag_saturate(fade * view->danger * 1.6F) * AG_FULL_LEVEL));
            if (ink && column > 0) {
                ag_draw_edge(camera, vertex - 1, vertex, ink, AG_SMOOTH);
            }
            if (ink && row > 0) {
                ag_draw_edge(camera, &points[row - 1][column], vertex, ink, AG_SMOOTH);
            }
        }
    }
}

/* The catapult's gates, with a pulse that runs along them. */
static void draw_launch_tube(const ph_view *view, const ag_camera *camera) {
    static const ag_vec2 corners[] = {{-46, 62}, {46, 62},   {80, 0},
                                      {46, -62}, {-46, -62}, {-80, 0}};
    const ph_show *show = view->show;
    for (int gate = 0; gate < LAUNCH_GATES; gate++) {
        ag_vertex points[AG_COUNT(corners)];
        for (int i = 0; i < AG_COUNT(corners); i++) {
            ag_vec3 local = {corners[i].x, corners[i].y, (float)(130 + gate * 62)};
            ag_vertex_set(&points[i], camera,
                          ag_camera_see(camera, ag_add(show->launch_position,
                                                       ag_to_world(&show->launch_basis, local))));
        }
        int since_pulse = ag_wrapi(show->clock_ticks / 4 - gate, LAUNCH_GATES + 1);
        ag_colour ink = ag_fade(ph_trail_colours[view->script->sortie.pilots[view->own].colour],
                                ag_maxi(28 - since_pulse * 7, 9) * view->power / AG_FULL_LEVEL);
        for (int i = 0; i < AG_COUNT(corners); i++) {
            ag_draw_edge(camera, &points[i], &points[(i + 1) % AG_COUNT(corners)], ink, AG_SMOOTH);
        }
    }
}

static wall_pen pen_for(const ph_view *view, const ag_camera *camera, float sight, int brightest) {
    wall_pen pen = {.camera = camera, .shades_per_unit = SHADES / (2 * sight), .stride = 1};
    int danger = ag_to_int(view->danger * AG_FULL_LEVEL);
    for (int shade = 0; shade < SHADES; shade++) {
        int redness = ag_clampi(danger * 2 - shade * 3, 0, AG_FULL_LEVEL);
        int level = (SHADES + 1 - shade) * brightest * (108 + redness) / (108 * SHADES);
        pen.inks[shade] = ag_fade(ag_blend(view->palette->wall, DANGER_INK, redness),
                                  ag_mini(level, AG_FULL_LEVEL));
    }
    return pen;
}

void ph_draw_arena(const ph_view *view, const ag_camera *camera, ph_viewpoint viewpoint) {
    const ph_arena *arena = &ph_arenas[view->flight->arena];
    bool small = viewpoint == PH_IN_MIRROR;
    /* It keeps out of the way of the title's menu and the course's rings. */
    bool quiet = view->show->stage == PH_STAGE_ATTRACT || view->flight->is_course;
    /* The catapult and the fine rails light up with the instruments. */
    int power = view->power;
    /* Near the wall a red haze closes in, and the mesh ahead takes over from the fine rails. */
    float sight = arena->sight * (small ? 0.6F : quiet ? 0.7F : 1 - 0.6F * view->danger);
    int fine_level = quiet || small
                         ? 0
                         : ag_to_int(23 * (1 - 2 * view->danger - ph_dazzle(view, camera))) *
                               power / AG_FULL_LEVEL;
    wall_pen pen = pen_for(view, camera, sight, quiet ? 24 : 27);
    wall_pen fine;
    if (small) {
        pen.stride = 3;
    } else if (fine_level > 0) {
        fine = pen_for(view, camera, FINE_SIGHT, fine_level);
        pen.fine = &fine;
    }
    draw_hoops(&pen, arena, &view->script->tuning.world, sight);
    if (view->danger > 0 && !small) {
        draw_near_patch(view, camera);
    }
    if (view->script->sortie.setup.catapult && view->flight->tick < 150 && !small && power > 0 &&
        view->show->stage != PH_STAGE_KILL) {
        draw_launch_tube(view, camera);
    }
}
