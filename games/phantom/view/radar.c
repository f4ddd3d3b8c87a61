/* The radar: the half of a flat disc that lies ahead, seen in steep perspective. */
#include "view.h"

#define CENTRE ag_v2(PH_MIDDLE, 446)
#define RADII ag_v2(108, 64)
/* The scale closes up with distance, so nothing falls off the rim. */
#define HALFWAY_RANGE 1100.0F
#define PARKED_DROP 10.0F
#define STALK 20.0F

void ph_draw_radar_dial(const ph_view *view) {
    const ag_canvas *canvas = &view->bent;
    ag_canvas_arc(canvas, CENTRE, RADII, -0.25F, 0.25F, ph_ink(view, PH_DIM));
    ag_canvas_arc(canvas, CENTRE, ag_v2(RADII.x / 2, RADII.y / 2), -0.25F, 0.25F,
                  ph_ink(view, PH_FAINT));
    ag_canvas_line(canvas, ag_v2(CENTRE.x - RADII.x - 6, CENTRE.y),
                   ag_v2(CENTRE.x + RADII.x + 6, CENTRE.y), ph_ink(view, PH_DIM));
    float cone = view->script->tuning.weapons.lock_cone_rad;
    ag_vec2 rim = {ag_sin(cone) * RADII.x, CENTRE.y - ag_cos(cone) * RADII.y};
    ag_canvas_path(canvas,
                   (ag_vec2[]){{CENTRE.x - rim.x, rim.y}, CENTRE, {CENTRE.x + rim.x, rim.y}}, 3,
                   ph_ink(view, PH_FAINT));
}

static void draw_contact(const ph_view *view, ag_vec3 position, float size, int level) {
    const ph_ship *ship = &view->flight->ships[view->own];
    ag_vec3 local = ag_to_local(&ship->basis, ag_sub(position, ship->position));
    float range = ag_length(local);
    float out = range / (range + HALFWAY_RANGE) / ag_max(ag_length2d(ag_v2(local.x, local.z)), 1);
    ag_vec2 at = {CENTRE.x + local.x * out * RADII.x, CENTRE.y - local.z * out * RADII.y};
    if (local.z < 0) {
        at.y = CENTRE.y + PARKED_DROP;
    } else { /* a stalk shows how far above or below it is */
        ag_vec2 foot = at;
        at.y = ag_min(at.y - local.y / ag_max(range, 1) * STALK, CENTRE.y);
        ag_canvas_line(&view->bent, foot, at, ph_ink(view, level * 2 / 3));
    }
    ag_vec2 diamond[] = {
        {at.x, at.y - size}, {at.x + size, at.y}, {at.x, at.y + size}, {at.x - size, at.y}};
    ag_canvas_polygon(&view->bent, diamond, AG_COUNT(diamond), ph_ink(view, level), AG_SOLID);
}

void ph_draw_radar_contacts(const ph_view *view) {
    const ph_flight *flight = view->flight;
    for (int i = 0; i < PH_MISSILES; i++) {
        if (flight->missiles[i].state == PH_MISSILE_SEEKING) {
            bool hostile = ph_missile_side(i) == view->foe;
            draw_contact(view, flight->missiles[i].position, hostile ? 3.5F : 2.5F,
                         hostile && ph_blink(view, 14) ? PH_BRIGHT : PH_DIM);
        }
    }
    if (flight->is_course) {
        draw_contact(view, flight->rings[0].centre, 6, PH_BRIGHT);
    } else if (flight->ships[view->foe].flying) {
        draw_contact(view, flight->ships[view->foe].position, 6, PH_BRIGHT);
    }
}
