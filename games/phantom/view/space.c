/* Stars, which show turning, and motes, which show speed. */
#include "view.h"

enum { MOTES = 72, AXIS_SCALE = 1 << 12 };

#define MOTE_FIELD 640.0F /* they repeat at this distance, so there are always some near */
#define MOTE_STREAK_S 0.07F

typedef struct {
    int x, y, z;
} axis;

static axis to_axis(ag_vec3 v) {
    return (axis){ag_round(v.x * AXIS_SCALE), ag_round(v.y * AXIS_SCALE),
                  ag_round(v.z * AXIS_SCALE)};
}

static inline int along(const ph_star *star, axis a) {
    return star->x * a.x + star->y * a.y + star->z * a.z;
}

void ph_draw_stars(const ph_view *view, const ag_camera *camera, int count) {
    const axis ahead = to_axis(camera->basis.ahead);
    const axis right = to_axis(camera->basis.right);
    const axis up = to_axis(camera->basis.up);
    float corner2 = camera->slope.x * camera->slope.x + camera->slope.y * camera->slope.y;
    int least_depth = ag_to_int(ag_rsqrt(1 + corner2) * (126 * AXIS_SCALE));
    int reach = ag_to_int(camera->slope.x * camera->focal_sub) + 4 * AG_SUBPIXELS;
    int focal = ag_to_int(camera->focal_sub / 4);
    ag_point centre = {ag_to_int(camera->centre_sub.x), ag_to_int(camera->centre_sub.y)};
    /* Each has a twin on the far side of the sky, which halves the number to look at. */
    for (const ph_star *star = view->art->stars; star < view->art->stars + count; star++) {
        int depth = along(star, ahead);
        if (ag_absi(depth) <= least_depth) {
            continue;
        }
        int x = (along(star, right) >> 2) * focal / (depth >> 4);
        if (ag_absi(x) < reach) {
            int y = (along(star, up) >> 2) * focal / (depth >> 4);
            ag_draw_point(view->list, (ag_point){centre.x + x, centre.y - y},
                          star->inks[depth < 0]);
        }
    }
}

/* How far ahead of the camera a mote is on one axis, from ten bits of its place in the field. */
static float wrapped(uint32_t place, int eye) {
    return (float)((int32_t)((place << 22) - ((uint32_t)eye << 16)) >> 16) * (MOTE_FIELD / 65536);
}

void ph_draw_motes(const ag_camera *camera, ag_vec3 velocity) {
    ag_vec3 scaled = ag_scale(camera->position, 65536 / MOTE_FIELD);
    const axis eye = {ag_to_int(scaled.x), ag_to_int(scaled.y), ag_to_int(scaled.z)};
    ag_vec3 streak = ag_to_local(&camera->basis, ag_scale(velocity, MOTE_STREAK_S));
    for (uint32_t i = 1; i <= MOTES; i++) {
        uint32_t place = ag_scramble(i);
        ag_vec3 offset = {wrapped(place, eye.x), wrapped(place >> 10, eye.y),
                          wrapped(place >> 20, eye.z)};
        float depth = ag_dot(offset, camera->basis.ahead);
        if (depth > 20 && depth < MOTE_FIELD / 2) {
            ag_vec3 at = ag_to_local(&camera->basis, offset);
            int level = ag_to_int(20 - depth * (36 / MOTE_FIELD));
            ag_draw_line3(camera, at, ag_add(at, streak), ag_fade(AG_RGB(200, 216, 240), level),
                          AG_SMOOTH);
        }
    }
}
