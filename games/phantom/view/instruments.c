/* The gauges. They are laid out flat, and the canvas bends them. */
#include "view.h"

#define GAUGE_INSET 20.0F
#define GAUGE_WIDTH 11.0F
#define LOW_HULL 0.3F
#define GAUGES_TOP (PH_GAUGE_TOP - 44) /* clear of their names, in any jolt */

static float gauge_y(float share) {
    return PH_GAUGE_TOP + PH_GAUGE_HEIGHT * (1 - ag_saturate(share));
}

/* `inward` is 1 for the left gauge and -1 for the right. */
static float gauge_x(float inward, float from_edge) {
    return PH_MIDDLE - inward * (PH_MIDDLE - GAUGE_INSET - from_edge);
}

static void fill_gauge(const ph_view *view, float inward, float from_share, float to_share,
                       int level) {
    float left = ag_min(gauge_x(inward, 3), gauge_x(inward, 3 + GAUGE_WIDTH));
    ag_canvas_fill(
        &view->bent,
        (ag_box){left, gauge_y(to_share), GAUGE_WIDTH, gauge_y(from_share) - gauge_y(to_share)},
        ph_ink(view, level), AG_SOLID);
}

static void draw_gauge_frame(const ph_view *view, float inward, const char *name, int value) {
    enum { MARKS = 8 };
    float top = PH_GAUGE_TOP - 3;
    float bottom = PH_GAUGE_TOP + PH_GAUGE_HEIGHT + 3;
    float rail = gauge_x(inward, GAUGE_WIDTH + 6);
    ag_vec2 outline[] = {
        {gauge_x(inward, 0), top}, {rail, top}, {rail, bottom}, {gauge_x(inward, 0), bottom}};
    ag_canvas_path(&view->bent, outline, AG_COUNT(outline), ph_ink(view, PH_DIM));
    for (int mark = 0; mark <= MARKS; mark++) {
        float y = gauge_y((float)mark / MARKS);
        ag_canvas_line(&view->bent, ag_v2(rail + inward, y),
                       ag_v2(rail + inward * (mark % 4 ? 5.0F : 9), y), ph_ink(view, PH_DIM));
    }
    ag_align align = inward > 0 ? AG_LEFT : AG_RIGHT;
    ph_label(view, &view->bent, PH_SMALL, ag_v2(gauge_x(inward, -2), top - 17), align, name,
             PH_DIM + 3);
    ph_text(view, &view->bent, PH_MEDIUM, ag_v2(gauge_x(inward, -2), bottom + 18), align,
            ag_format("%d", value).chars, PH_PLAIN + 4);
}

static void draw_speed(const ph_view *view) {
    const ph_ship *ship = &view->flight->ships[view->own];
    bool launched = view->show->stage == PH_STAGE_FIGHT;
    draw_gauge_frame(view, 1, "SPD", launched ? ag_round(ship->speed) : 0);
    fill_gauge(view, 1, 0,
               launched ? 0.02F + ph_speed_share(ship, &view->script->tuning) * 0.98F : 0,
               PH_DIM + 3);
    ag_vec2 tip = {gauge_x(1, GAUGE_WIDTH + 9),
                   gauge_y((float)view->script->controls[view->own].throttle / PH_THROTTLE_FULL)};
    ag_canvas_polygon(&view->bent,
                      (ag_vec2[]){tip, {tip.x + 12, tip.y - 7}, {tip.x + 12, tip.y + 7}}, 3,
                      ph_ink(view, PH_BRIGHT), AG_SOLID);
}

static float full_hull(const ph_view *view, int side) {
    return view->script->tuning.ships[view->flight->ships[side].kind].hull;
}

static void draw_hull(const ph_view *view) {
    float hull = view->flight->ships[view->own].hull;
    float share = hull / full_hull(view, view->own);
    draw_gauge_frame(view, -1, "HULL", ag_maxi(ag_round(hull), 1));
    fill_gauge(view, -1, 0, share, share < LOW_HULL && ph_blink(view, 30) ? PH_BRIGHT : PH_DIM + 3);
    fill_gauge(view, -1, share,
               view->show->cockpit.hull_shown[view->own] / full_hull(view, view->own), PH_BRIGHT);
}

static void draw_enemy_plate(const ph_view *view) {
    const ag_box bar = {36, 58, 112, 7};
    float share = view->flight->ships[view->foe].hull / full_hull(view, view->foe);
    float lost =
        ag_saturate(view->show->cockpit.hull_shown[view->foe] / full_hull(view, view->foe) - share);
    ph_text(view, &view->bent, PH_SMALL, ag_v2(bar.left, 44), AG_LEFT,
            ph_callsign_text(view->script->sortie.pilots[view->foe].callsign).chars, PH_PLAIN + 4);
    ph_meter(view, &view->bent, bar, share, PH_PLAIN);
    ag_canvas_fill(&view->bent,
                   (ag_box){bar.left + bar.width * share, bar.top, bar.width * lost, bar.height},
                   ph_ink(view, PH_BRIGHT), AG_SOLID);
}

static void draw_clock(const ph_view *view) {
    int seconds = ag_mini(view->flight->tick / AG_TICKS_PER_SECOND, 99 * 60);
    ag_text text = ag_format("%d:%02d", seconds / 60, seconds % 60);
    bool overtime = ph_in_overtime(view->flight, &view->script->tuning);
    (overtime ? ph_label : ph_text)(view, &view->bent, PH_SMALL, ag_v2(334, 44), AG_LEFT,
                                    text.chars, PH_PLAIN);
}

static void draw_rack(const ph_view *view) {
    const ph_ship *ship = &view->flight->ships[view->own];
    const ph_ship_tuning *model = &view->script->tuning.ships[ship->kind];
    const ag_box rack = {364, 412, 84, 24};
    ph_text(view, &view->bent, PH_SMALL, ag_v2(rack.left + rack.width, 398), AG_RIGHT,
            ship->rounds ? "MISSILE" : "RELOAD", PH_PLAIN);
    if (ship->rounds == 0) {
        ph_meter(view, &view->bent, (ag_box){rack.left, rack.top + 4, rack.width, 9},
                 1 - ship->reload_s / model->reload_s, PH_DIM);
        return;
    }
    float pitch = ag_min(rack.width / (float)model->magazine, 18);
    float width = pitch * 0.62F;
    for (int i = 0; i < model->magazine; i++) {
        float right = rack.left + rack.width - pitch * (float)i;
        float bottom = rack.top + rack.height;
        int level = i >= ship->rounds ? PH_GHOST : PH_DIM + 3;
        level = i < ship->rounds && i >= ship->rounds - ship->locks ? PH_BRIGHT : level;
        ag_vec2 shape[] = {{right - width / 2, rack.top},
                           {right, rack.top + width},
                           {right, bottom},
                           {right - width, bottom},
                           {right - width, rack.top + width}};
        ag_canvas_polygon(&view->bent, shape, AG_COUNT(shape), ph_ink(view, level), AG_SOLID);
    }
}

static void draw_gun(const ph_view *view) {
    const ph_ship *ship = &view->flight->ships[view->own];
    (ship->gun_jammed ? ph_label : ph_text)(view, &view->bent, PH_SMALL, ag_v2(32, 398), AG_LEFT,
                                            ship->gun_jammed ? "HOT" : "GUN", PH_PLAIN);
    ph_meter(view, &view->bent, (ag_box){32, 416, 84, 9}, 1 - ship->gun_heat,
             ship->gun_jammed ? PH_FAINT : PH_DIM + 3);
}

static void draw_ring_count(const ph_view *view) {
    int wanted = view->script->tuning.world.rings_in_a_row;
    ph_text(view, &view->bent, PH_SMALL, ag_v2(36, 44), AG_LEFT,
            ag_format("RINGS %d/%d", (int)view->flight->rings_passed, wanted).chars, PH_PLAIN + 4);
    float pitch = 115 / (float)wanted;
    for (int i = 0; i < wanted; i++) {
        ag_canvas_fill(&view->bent, (ag_box){36 + pitch * (float)i, 58, pitch - 4, 8},
                       ph_ink(view, i < view->flight->rings_passed ? PH_BRIGHT : PH_GHOST + 2),
                       AG_SOLID);
    }
}

/* These take much the same number of items in every frame, so little room is wasted on them. */
static void draw_gauges(ag_list *list, const void *data) {
    ph_view view = *(const ph_view *)data;
    view.list = view.flat.list = view.bent.list = list;
    draw_speed(&view);
    draw_hull(&view);
    if (!view.flight->is_course) {
        draw_gun(&view);
    }
    ph_draw_radar_dial(&view);
}

void ph_draw_instruments(const ph_view *view) {
    draw_clock(view);
    if (view->flight->is_course) {
        draw_ring_count(view);
    } else {
        draw_enemy_plate(view);
        draw_rack(view);
    }
    /* A board's second core can draw them, or its first while the top is on the wire. */
    ag_draw_later(view->list, &(ag_later){draw_gauges, view, sizeof *view,
                                          .top = ag_to_int(GAUGES_TOP * view->flat.px_per_unit),
                                          .max_items = view->list->max_items / 8});
    ph_draw_radar_contacts(view);
}
