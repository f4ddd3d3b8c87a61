/* Marks that point at things. They stay flat, because they must line up with the world. */
#include "view.h"

#define ENEMY_ARROW_RADIUS 128.0F
#define MISSILE_ARROW_RADIUS 100.0F
#define EDGE_MARGIN 50.0F /* nearer the edge than this, a mark would be lost among the gauges */

/* Whether a point shows well inside the view, and where. If not, `at` is the way to turn. */
static bool locate(const ph_view *view, const ag_camera *camera, ag_vec3 position, ag_vec2 *at) {
    ag_vec3 seen = ag_camera_see(camera, position);
    if (seen.z > camera->near) {
        float scale = camera->focal_px / (view->flat.px_per_unit * seen.z);
        *at = ag_v2(PH_MIDDLE + seen.x * scale, PH_MIDDLE - seen.y * scale);
        if (ag_max(ag_abs(seen.x), ag_abs(seen.y)) * scale < PH_MIDDLE - EDGE_MARGIN) {
            return true;
        }
    }
    float aside = ag_length2d(ag_v2(seen.x, seen.y));
    *at = aside > 0.01F ? ag_v2(seen.x / aside, -seen.y / aside) : ag_v2(0, 1);
    return false;
}

static ag_vec2 on_ray(ag_vec2 way, float out, float aside) {
    return ag_v2(PH_MIDDLE + way.x * out - way.y * aside, PH_MIDDLE + way.y * out + way.x * aside);
}

static void draw_arrow(const ph_view *view, ag_vec2 way) {
    for (int half = -1; half <= 1; half += 2) {
        ag_vec2 corners[] = {on_ray(way, ENEMY_ARROW_RADIUS + 22, 0),
                             on_ray(way, ENEMY_ARROW_RADIUS - 2, (float)half * 11),
                             on_ray(way, ENEMY_ARROW_RADIUS + 4, 0)};
        ag_canvas_polygon(&view->flat, corners, 3, ph_ink(view, half < 0 ? PH_BRIGHT : PH_PLAIN),
                          AG_SOLID);
    }
}

static void draw_diamond(const ph_view *view, ag_vec2 at, float r, int level) {
    ag_vec2 points[] = {
        {at.x, at.y - r}, {at.x + r, at.y}, {at.x, at.y + r}, {at.x - r, at.y}, {at.x, at.y - r}};
    ag_canvas_path(&view->flat, points, AG_COUNT(points), ph_ink(view, level));
}

static void draw_brackets(const ph_view *view, ag_vec2 at, float r, int level) {
    for (int corner = 0; corner < 4; corner++) {
        ag_vec2 out = {corner & 1 ? r : -r, corner & 2 ? r : -r};
        ag_vec2 points[] = {{at.x + out.x, at.y + out.y * 0.5F},
                            {at.x + out.x, at.y + out.y},
                            {at.x + out.x * 0.5F, at.y + out.y}};
        ag_canvas_path(&view->flat, points, AG_COUNT(points), ph_ink(view, level));
    }
}

/* Where to put the nose for the gun to hit, and where the nose is. */
static void draw_gun_sight(const ph_view *view, const ag_camera *camera) {
    const ph_ship *ships = view->flight->ships;
    ag_vec3 lead =
        ph_lead_point(ships[view->own].position, view->script->tuning.weapons.bullet_per_s,
                      ships[view->foe].position, ph_velocity(&ships[view->foe]));
    ag_vec2 at;
    if (locate(view, camera, lead, &at)) {
        ag_canvas_circle(&view->flat, at, 6, ph_ink(view, PH_BRIGHT));
        draw_diamond(view, ag_v2(PH_MIDDLE, PH_MIDDLE), 3, PH_PLAIN);
    }
}

static void mark_enemy(const ph_view *view, const ag_camera *camera) {
    const ph_ship *ships = view->flight->ships;
    const ph_tuning *tuning = &view->script->tuning;
    float range = ag_length(ag_sub(ships[view->foe].position, ships[view->own].position));
    ag_vec2 at;
    if (!locate(view, camera, ships[view->foe].position, &at)) {
        draw_arrow(view, at);
        return;
    }
    float r = ag_clamp(16000 / ag_max(range, 1), 15, 70);
    bool in_range = range <= tuning->ships[ships[view->own].kind].lock_range;
    draw_brackets(view, at, r, ships[view->own].locks ? PH_BRIGHT : PH_PLAIN);
    if (ships[view->own].lock_progress > 0) {
        draw_diamond(view, at, r * 1.45F + 60 * (1 - ships[view->own].lock_progress),
                     PH_FAINT + ag_to_int(ships[view->own].lock_progress * 18));
    }
    ag_vec2 under = {at.x, at.y + r * 1.45F + 12};
    if (ships[view->own].locks) {
        draw_diamond(view, at, r * 1.45F, PH_BRIGHT);
        ag_text word = ships[view->own].locks > 1
                           ? ag_format("LOCK %d", (int)ships[view->own].locks)
                           : ag_format("LOCK");
        (ph_blink(view, 24) ? ph_label : ph_text)(view, &view->flat, PH_SMALL, under, AG_CENTRE,
                                                  word.chars, PH_BRIGHT);
    } else {
        ph_text(view, &view->flat, PH_SMALL, under, AG_CENTRE,
                ag_format("%d", ag_to_int(range / 10) * 10).chars, in_range ? PH_PLAIN : PH_DIM);
    }
    if (range < tuning->weapons.bullet_per_s * tuning->weapons.bullet_life_s &&
        !view->script->hands.looking_back) {
        draw_gun_sight(view, camera);
    }
}

static void mark_missile(const ph_view *view, const ag_camera *camera, const ph_missile *missile) {
    int level = ph_blink(view, 14) ? PH_BRIGHT : PH_DIM;
    ag_vec2 at;
    if (locate(view, camera, missile->position, &at)) {
        ag_vec2 points[] = {
            {at.x - 11, at.y - 7}, {at.x + 11, at.y - 7}, {at.x, at.y + 12}, {at.x - 11, at.y - 7}};
        ag_canvas_path(&view->flat, points, AG_COUNT(points), ph_ink(view, level));
        return;
    }
    for (int i = 0; i < 2; i++) {
        float out = MISSILE_ARROW_RADIUS + (float)i * 7;
        ag_canvas_path(
            &view->flat,
            (ag_vec2[]){on_ray(at, out, -11), on_ray(at, out + 9, 0), on_ray(at, out, 11)}, 3,
            ph_ink(view, level));
    }
}

/* Four short arcs show where a lock can be had. A guided missile closes them into its ring. */
static void draw_cone(const ph_view *view, const ag_camera *camera) {
    const ph_tuning *tuning = &view->script->tuning;
    float guide_cone = tuning->ships[view->flight->ships[view->own].kind].guide_cone_rad;
    bool guiding = guide_cone > 0 && ph_threat_to(view->flight, tuning, view->foe).missile >= 0;
    float cone = guiding ? guide_cone : tuning->weapons.lock_cone_rad;
    float r = ag_sin(cone) / ag_cos(cone) * camera->focal_px / view->flat.px_per_unit;
    float half = guiding ? 0.125F : 0.04F;
    bool slipping = guiding && view->flight->ships[view->own].unguided_s > 0 && !ph_blink(view, 10);
    for (int i = 0; i < 4 && !slipping; i++) {
        float middle = 0.125F + 0.25F * (float)i;
        ag_canvas_arc(&view->flat, ag_v2(PH_MIDDLE, PH_MIDDLE), ag_v2(r, r), middle - half,
                      middle + half, ph_ink(view, guiding ? PH_PLAIN : PH_FAINT));
    }
}

void ph_draw_markers(const ph_view *view, const ag_camera *camera) {
    const ph_flight *flight = view->flight;
    ag_vec2 at;
    if (flight->ending != PH_UNDECIDED || view->show->stage != PH_STAGE_FIGHT) {
        return;
    }
    if (flight->is_course) {
        if (!locate(view, camera, flight->rings[0].centre, &at)) {
            draw_arrow(view, at);
        }
        return;
    }
    if (!view->script->hands.looking_back) {
        draw_cone(view, camera);
    }
    mark_enemy(view, camera);
    for (int i = 0; i < PH_MISSILES; i++) {
        if (flight->missiles[i].state == PH_MISSILE_SEEKING && ph_missile_side(i) == view->foe) {
            mark_missile(view, camera, &flight->missiles[i]);
        }
    }
}
