/* Composes a frame: chooses the camera, and draws each layer in its turn. */
#include "view.h"

#define FOCAL_UNITS 350.0F
#define MIRROR_FOCAL_UNITS 92.0F
#define NEAR 6.0F
#define INSTRUMENT_BEND (-0.055F)
#define IDLE_CANOPY_BEND 0.032F

enum { DIM_INTENSITY = 128, BEHIND_MENU_LEVEL = 11, MIRROR_STARS = 60, DRIFT_TICKS = 30000 };

static ag_camera camera_at(const ph_view *view, ag_vec3 position, ag_basis basis) {
    ag_camera camera = {.list = view->list,
                        .position = position,
                        .basis = basis,
                        .area = {0, 0, view->list->width_px, view->list->height_px},
                        .focal_px = FOCAL_UNITS * view->flat.px_per_unit,
                        .near = NEAR};
    ag_camera_begin(&camera);
    return camera;
}

static ag_vec3 about_the_pole(ag_vec3 v, ag_vec2 turn) {
    return ag_v3(v.x * turn.x - v.z * turn.y, v.y, v.x * turn.y + v.z * turn.x);
}

/* A nebula drifts past the stars. */
static void draw_sky(const ph_view *view, ag_camera camera, float vignette) {
    if (view->art->sky_kind == PH_NEBULA) {
        float angle = (float)(view->show->clock_ticks % DRIFT_TICKS) * (AG_TAU / DRIFT_TICKS);
        ag_vec2 turn = {ag_cos(angle), ag_sin(angle)};
        camera.basis = (ag_basis){about_the_pole(camera.basis.right, turn),
                                  about_the_pole(camera.basis.up, turn),
                                  about_the_pole(camera.basis.ahead, turn)};
    }
    ag_draw_sky(&camera, &(ag_sky){&view->art->sky, &view->art->ramp, vignette});
}

static void draw_world(const ph_view *view, const ag_camera *camera, ph_viewpoint viewpoint) {
    if (view->behind_menu) {
        ph_draw_arena(view, camera, viewpoint);
        return;
    }
    ph_draw_stars(view, camera, viewpoint == PH_IN_MIRROR ? MIRROR_STARS : PH_STARS);
    ph_draw_arena(view, camera, viewpoint);
    ph_draw_trails(view, camera, viewpoint);
    ph_draw_things(view, camera, viewpoint);
    ph_draw_blasts(view, camera, viewpoint);
}

static void draw_open_sky(const ph_view *view) {
    float turn = (float)(view->show->clock_ticks % 36000) * (AG_TAU / 36000);
    ag_camera camera =
        camera_at(view, ag_v3(0, 0, 0),
                  ag_basis_facing(ag_v3(ag_sin(turn), 0.1F, ag_cos(turn)), ag_v3(0, 1, 0)));
    draw_sky(view, camera, view->redness);
    ph_draw_stars(view, &camera, PH_STARS / 4); /* among words, they pass for punctuation */
}

static void draw_from_outside(const ph_view *view) {
    const ph_flight *flight = view->flight;
    const ph_ship *ship = &flight->ships[ph_chased_side(view->show)];
    const ag_basis *chase = &view->show->wake.chase;
    /* It draws back from a wreck, to take in the explosion. */
    float back =
        ship->flying ? 0 : ag_smooth((float)(flight->tick - flight->ended_tick) / 70) * 230;
    bool above_menu = view->show->stage == PH_STAGE_ATTRACT;
    ag_vec3 offset = above_menu ? ag_v3(54, -8, -180 - back) : ag_v3(44, 38, -140 - back);
    ag_camera camera = camera_at(view, ag_add(ship->position, ag_to_world(chase, offset)), *chase);
    draw_sky(view, camera, view->redness);
    draw_world(view, &camera, PH_FROM_OUTSIDE);
    if (ship->flying && !view->behind_menu) {
        ph_draw_motes(&camera, ph_velocity(ship));
    }
}

static ag_basis mirrored(ag_basis basis) {
    basis.ahead = ag_scale(basis.ahead, -1);
    return basis;
}

/* The window moves with the instruments but stays flat, or it would bend the picture inside. */
static void draw_mirror(const ph_view *view, ag_basis basis) {
    ag_rect area = ag_canvas_rect(&view->bent, PH_MIRROR_BOX);
    area.right -= area.left & 1;
    area.left &= ~1;
    ag_camera camera = {.list = view->list,
                        .position = view->flight->ships[view->own].position,
                        .basis = basis,
                        .area = area,
                        .focal_px = MIRROR_FOCAL_UNITS * view->flat.px_per_unit,
                        .near = NEAR};
    ag_camera_begin(&camera);
    draw_sky(view, camera, view->redness / 2);
    draw_world(view, &camera, PH_IN_MIRROR);
    ag_list_whole_screen(view->list);
    float units_per_px = 1 / view->flat.px_per_unit;
    ag_box frame = {(float)(area.left - 1) * units_per_px, (float)(area.top - 1) * units_per_px,
                    (float)(area.right - area.left + 1) * units_per_px,
                    (float)(area.bottom - area.top + 1) * units_per_px};
    ag_canvas_frame(&view->flat, frame, ph_ink(view, PH_DIM));
}

static int arrival_ticks(const ph_view *view) {
    return view->show->stage == PH_STAGE_ARRIVAL ? view->show->stage_ticks : PH_LAUNCH_TICK;
}

static void draw_canopy(const ph_view *view, const ag_glow *canopy) {
    const ph_cockpit *cockpit = &view->show->cockpit;
    int tick = arrival_ticks(view);
    /* The veil does not bend, so the canopy waits for it to lift. */
    float settled = ag_smooth((float)(tick - PH_INSTRUMENTS_FROM_TICK) / 50);
    float openness = view->show->stage == PH_STAGE_ARRIVAL
                         ? 0
                         : ph_speed_share(&view->flight->ships[view->own], &view->script->tuning);
    ag_glow_pose pose = {
        .ink = view->palette->canopy,
        .flare = ag_blend(view->palette->canopy, AG_WHITE,
                          view->script->settings.less_flashing ? 6 : 24),
        .shift_px = {ag_clamp(cockpit->swing.x + cockpit->jolt.x * 5, -11, 11) *
                         view->flat.px_per_unit,
                     ag_clamp(cockpit->swing.y + cockpit->jolt.y * 5, -11, 11) *
                         view->flat.px_per_unit},
        .roll = ag_clamp(cockpit->swing.z, -0.018F, 0.018F),
        .bend = IDLE_CANOPY_BEND * (1 - openness) * settled,
    };
    for (int region = 0; region < canopy->region_count; region++) {
        int clear_ticks = tick - ph_pane_tick(region, canopy->region_count) - PH_PANE_TICKS;
        /* It swells as the pane clears, and dies away. */
        pose.flares[region] = (uint8_t)ag_maxi(AG_GLOW_FLARES - 1 - ag_absi(clear_ticks) / 6, 0);
    }
    ag_draw_glow(view->list, canopy, &pose);
}

static ag_veil veil_after(const ph_view *view, int ticks) {
    enum { FLASH_TICKS = 6 };
    int cover = ag_clampi((PH_PANE_TICKS - ticks) * AG_VEIL_OPAQUE / (PH_PANE_TICKS - FLASH_TICKS),
                          0, AG_VEIL_OPAQUE);
    return (ag_veil){ticks < 0 || view->behind_menu || view->script->settings.less_flashing
                         ? AG_BLACK
                         : AG_WHITE,
                     (uint8_t)cover};
}

static void draw_veil(const ph_view *view, const ag_glow *canopy) {
    int tick = arrival_ticks(view);
    if (tick >= PH_INSTRUMENTS_FROM_TICK) {
        return;
    }
    if (!canopy) {
        int darkness = 255 - tick * 255 / PH_INSTRUMENTS_FROM_TICK;
        ag_draw_rect(view->list, view->list->clip, (ag_colour)darkness, AG_DARKEN);
        return;
    }
    ag_veil veils[AG_GLOW_REGIONS];
    for (int region = 0; region < AG_GLOW_REGIONS; region++) {
        veils[region] = veil_after(view, tick - ph_pane_tick(region, canopy->region_count));
    }
    ag_draw_veil(view->list, canopy, veils);
}

static void draw_cockpit(const ph_view *view, const ag_glow *canopy) {
    const ph_ship *ship = &view->flight->ships[view->own];
    ag_vec3 jolt = ag_scale(view->show->cockpit.jolt, 0.016F);
    ag_basis ahead = ag_basis_turned(&ship->basis, jolt.y, jolt.x, jolt.z);
    bool looking_back = view->script->hands.looking_back;
    ag_camera camera = camera_at(view, ship->position, looking_back ? mirrored(ahead) : ahead);
    draw_sky(view, camera, view->redness);
    draw_world(view, &camera, PH_THROUGH_CANOPY);
    if (view->show->stage == PH_STAGE_FIGHT && !view->behind_menu) {
        ph_draw_motes(&camera, ph_velocity(ship));
    }
    if (canopy && !looking_back) {
        draw_canopy(view, canopy);
    }
    draw_veil(view, canopy);
    if (view->power == 0) {
        return;
    }
    draw_mirror(view, looking_back ? ahead : mirrored(ahead));
    ph_draw_instruments(view);
    ph_draw_markers(view, &camera);
    ph_draw_messages(view);
    ph_draw_touch_controls(view);
}

/* The instruments stutter as they come on. */
static int instrument_power(const ph_view *view) {
    int ticks = arrival_ticks(view) - PH_INSTRUMENTS_FROM_TICK;
    if (ticks <= 0 || ticks >= AG_FULL_LEVEL) {
        return ticks > 0 ? AG_FULL_LEVEL : 0;
    }
    /* They are solid, so any fainter they would show as black against the sky. */
    return PH_FAINT + ticks * (ph_blink(view, 8) ? 5 : 2) / 8;
}

static void draw_kill_caption(const ph_view *view) {
    float bar = 54;
    ag_canvas_fill(&view->flat, (ag_box){0, 0, PH_UNITS, bar}, AG_BLACK, AG_SOLID);
    ag_canvas_fill(&view->flat, (ag_box){0, PH_UNITS - bar, PH_UNITS, bar + 1}, AG_BLACK, AG_SOLID);
    ph_label(view, &view->flat, PH_SMALL, ag_v2(PH_MIDDLE, 34), AG_CENTRE, "REPLAY",
             ph_blink(view, 50) ? PH_BRIGHT : PH_DIM);
    ag_text victim =
        ph_callsign_text(view->script->sortie.pilots[view->show->kill.victim].callsign);
    ph_centred(view, PH_SMALL, 446, ag_format("THE END OF %s", victim.chars).chars, PH_PLAIN);
}

void ph_draw_frame(const ph_state *state, ph_art *art, ag_list *list, bool from_outside) {
    const ph_script *script = &state->script;
    const ph_palette *palette = &ph_palettes[script->settings.palette];
    /* Darkening the finished picture would cost more than a whole fight's frame. */
    const ph_palette faded = {.canopy = ag_fade(palette->canopy, BEHIND_MENU_LEVEL),
                              .wall = ag_fade(palette->wall, BEHIND_MENU_LEVEL)};
    bool behind_menu = script->menu.screen != PH_SCREEN_FLIGHT &&
                       script->menu.screen != PH_SCREEN_TITLE &&
                       script->sortie.stage != PH_STAGE_SKY;
    ph_view view = {.script = script,
                    .behind_menu = behind_menu,
                    .show = &state->show,
                    .flight = ph_flight_shown(&state->show, &state->flight),
                    .art = art,
                    .palette = behind_menu ? &faded : palette,
                    .list = list,
                    .own = script->sortie.seat,
                    .foe = !script->sortie.seat,
                    .flat = ag_canvas_over(list, PH_UNITS),
                    .power = AG_FULL_LEVEL};
    int dim_px = ag_maxi(1, (list->width_px + 120) / 480);
    /* Small letters would not survive rows as dark as large ones do. */
    ag_list_dim_rows(list, 3 * dim_px, dim_px, DIM_INTENSITY / (list->width_px < 400 ? 3 : 1));
    ag_list_line_width(list, view.flat.px_per_unit * (list->width_px > 600 ? 0.85F : 1));

    const ph_cockpit *cockpit = &state->show.cockpit;
    bool in_cockpit = ph_in_cockpit(script) && view.flight->ships[view.own].flying && !from_outside;

    if (in_cockpit && !behind_menu) {
        view.danger = ph_wall_danger(view.flight, script);
        view.redness = ag_max(ag_smooth(view.danger * 1.15F),
                              cockpit->hurt * (script->settings.less_flashing ? 0.3F : 0.85F));
    }
    ph_art_prepare_sky(art, script, view.redness, behind_menu, list);
    view.bent = view.flat;
    view.bent.bend = INSTRUMENT_BEND;
    view.bent.shift = ag_v2(cockpit->jolt.y * 3, cockpit->jolt.z * 3);

    if (script->sortie.stage == PH_STAGE_SKY) {
        draw_open_sky(&view);
    } else if (in_cockpit) {
        view.power = behind_menu ? 0 : instrument_power(&view);
        draw_cockpit(&view, ph_art_prepare_canopy(art, view.flight->ships[view.own].kind));
        view.power = AG_FULL_LEVEL;
    } else {
        draw_from_outside(&view);
    }
    if (script->menu.screen != PH_SCREEN_FLIGHT) {
        view.palette = palette;
        ph_draw_page(&view);
    } else if (script->sortie.stage == PH_STAGE_KILL) {
        draw_kill_caption(&view);
    } else {
        ph_draw_radio(&view);
    }
    ph_draw_link_notice(&view);
}
