/* The card and the cube: all that scanlines and layouts apply to. */
#include "afterglow/skin.h"
#include "view.h"

enum { MOST_ITEMS = 112, MOST_IMAGES = 24 };

/* In units, up from the bottom. The colour bars take what is left. */
enum { HUES_TOP = 38, EDGES_TOP = 58, GRATINGS_TOP = 82, RAMPS_TOP = 122 };

typedef struct {
    const tc_art *art;
    ag_list *list;
    ag_layout layout;
    int width_px, height_px; /* the panel's */
    int turn_tick;
} picture;

static int from_bottom(const picture *p, int units) { return p->height_px - units * p->art->zoom; }

static void fill(const picture *p, ag_rect on_panel, ag_colour ink) {
    ag_draw_rect(p->list, ag_layout_rect(p->layout, on_panel), ink, AG_SOLID);
}

static void draw_stripe(const picture *p, tc_stripe stripe, int top, int bottom) {
    ag_rect area = ag_layout_rect(p->layout, (ag_rect){0, top, 0, bottom});
    ag_image image = p->art->stripes[stripe];
    image.height_px = area.bottom - area.top;
    ag_draw_image(p->list, &image, 0, area.top, AG_SOLID);
}

/* White on the even rows at one end and on the odd rows at the other, so that scanlines dim one. */
static void draw_level_lines(const picture *p, int top, int bottom) {
    int width_px = TC_BAR_WIDTH * p->art->zoom;
    for (int y = top; y < bottom; y++) {
        int left = y % 2 ? p->width_px - width_px : 0;
        fill(p, (ag_rect){left, y, left + width_px, y + 1}, AG_WHITE);
    }
}

/* Blocks that slide by whole units. Their pitch divides the distance of a turn. */
static void draw_moving_edges(const picture *p, int top, int bottom, int speed, int pitch,
                              ag_colour ink, ag_colour ground) {
    int zoom = p->art->zoom;
    fill(p, (ag_rect){0, top, p->width_px, bottom}, ground);
    for (int x = ag_wrapi(p->turn_tick * speed, pitch) - pitch; x < TC_WIDTH; x += pitch) {
        fill(p, (ag_rect){x * zoom, top, (x + pitch / 2) * zoom, bottom}, ink);
    }
}

static void draw_card(const picture *p) {
    const int ramp_units = (RAMPS_TOP - GRATINGS_TOP) / 4;
    const int bars_top = TC_MARGIN * p->art->zoom;
    draw_stripe(p, TC_CASTELLATIONS, 0, bars_top);
    draw_stripe(p, TC_BARS, bars_top, from_bottom(p, TC_BARS_BOTTOM));
    draw_stripe(p, TC_REVERSED_BARS, from_bottom(p, TC_BARS_BOTTOM), from_bottom(p, RAMPS_TOP));
    for (int i = 0; i < 4; i++) {
        draw_stripe(p, (tc_stripe)(TC_RED_RAMP + i), from_bottom(p, RAMPS_TOP - i * ramp_units),
                    from_bottom(p, RAMPS_TOP - (i + 1) * ramp_units));
    }
    int edges_top = from_bottom(p, EDGES_TOP);
    int edges_middle = from_bottom(p, (EDGES_TOP + HUES_TOP) / 2);
    int edges_bottom = from_bottom(p, HUES_TOP);
    draw_stripe(p, TC_GRATINGS, from_bottom(p, GRATINGS_TOP), edges_top);
    draw_level_lines(p, from_bottom(p, GRATINGS_TOP), edges_top);
    draw_moving_edges(p, edges_top, edges_middle, 1, 60, AG_RGB(255, 208, 48), AG_RGB(24, 16, 72));
    draw_moving_edges(p, edges_middle, edges_bottom, -4, 120, AG_WHITE, AG_BLACK);
    draw_stripe(p, TC_HUES, edges_bottom, p->height_px);
    /* A panel that is out by a pixel loses part of the outline. The stripes hold their own. */
    fill(p, (ag_rect){0, edges_top, 1, edges_bottom}, AG_WHITE);
    fill(p, (ag_rect){p->width_px - 1, edges_top, p->width_px, edges_bottom}, AG_WHITE);
    fill(p, (ag_rect){0, 0, p->width_px, 1}, AG_WHITE);
    fill(p, (ag_rect){0, p->height_px - 1, p->width_px, p->height_px}, AG_WHITE);
}

/* Returns how many triangles it drew. */
static int draw_cube(const picture *p, int look) {
    static const int8_t corners[][3] = {{-1, 1, -1}, {1, 1, -1}, {1, -1, -1}, {-1, -1, -1},
                                        {-1, 1, 1},  {1, 1, 1},  {1, -1, 1},  {-1, -1, 1}};
    static const uint8_t faces[] = {4, 0, 1, 2, 3, 4, 1, 5, 6, 2, 4, 5, 4, 7, 6, 4,
                                    4, 0, 3, 7, 4, 4, 5, 1, 0, 4, 3, 2, 6, 7, 0};
    static const ag_colour colours[] = {AG_565(0, 63, 0),  AG_565(31, 63, 0), AG_565(31, 0, 0),
                                        AG_BLACK,          AG_565(0, 63, 31), AG_WHITE,
                                        AG_565(31, 0, 31), AG_565(0, 0, 31)};
    static const ag_shading shadings[TC_CUBES] = {AG_AFFINE, AG_PERSPECTIVE, AG_PERSPECTIVE,
                                                  AG_COLOURS};
    static const ag_mesh cube = {corners, AG_COUNT(corners), faces};
    static const ag_basis upright = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

    ag_camera camera = {.list = p->list,
                        .position = {0, -0.3F, -7},
                        .basis = upright,
                        .area = {0, 0, p->width_px, p->height_px},
                        .focal_px = 1.4F * (float)p->height_px,
                        .near = 1};
    ag_layout_camera(p->layout, &camera);
    float angle = (float)p->turn_tick * (AG_TAU / TC_TURN_TICKS);
    ag_basis tilted =
        ag_basis_turned(&upright, 0.75F * ag_sin(angle + 2.4F), 0, 0.3F * ag_sin(2 * angle));
    const ag_mesh_pose pose = {.basis = ag_basis_turned(&tilted, 0, angle, 0),
                               .scale = 1,
                               .toward_light = ag_unit(ag_v3(-2, 3, -4))};
    const ag_skin skin = {.shading = shadings[look],
                          .textures = p->art->faces,
                          .texture_count = TC_FACES,
                          .colours = colours,
                          .lit = look == TC_LIT};
    return ag_draw_skinned_mesh(&camera, &cube, &pose, &skin);
}

/* Each row of level lines is an item, so there are more at a larger zoom. */
static ag_layer_desc layer_for(int width_px) {
    return (ag_layer_desc){.max_items =
                               MOST_ITEMS + (GRATINGS_TOP - EDGES_TOP) * (width_px / TC_WIDTH - 1),
                           .data_bytes = MOST_IMAGES * AG_IMAGE_DATA_BYTES};
}

size_t tc_picture_bytes(int width_px, int height_px) {
    ag_layer_desc layer = layer_for(width_px);
    return 2 * ag_layer_bytes(&layer, width_px, height_px);
}

static void draw_layer(const tc_script *script, tc_art *art, ag_list *list, ag_layout layout,
                       int tick) {
    ag_layer_desc layer = layer_for(list->width_px);
    layer.layout = layout;
    layer.intensity = tc_scanlines_on(script, tick) ? script->settings[TC_INTENSITY] : 0;
    layer.by_inks = script->settings[TC_METHOD] == TC_BY_INKS;
    picture p = {art,
                 ag_draw_layer(list, &layer),
                 layout,
                 list->width_px,
                 list->height_px,
                 tick % TC_TURN_TICKS};
    if (p.list) {
        draw_card(&p);
        art->triangles += draw_cube(&p, script->settings[TC_CUBE]);
        list->dropped += p.list->dropped;
    }
}

void tc_draw_picture(const tc_state *state, tc_art *art, ag_list *list) {
    const tc_script *script = &state->script;
    int chosen = script->settings[TC_LAYOUT];
    ag_layout layout = {.packed = chosen == TC_PACKED || chosen == TC_HALF_PACKED,
                        .half_width = chosen == TC_HALF || chosen >= TC_HALF_FIELD};
    tc_art_prepare(art, layout.half_width, script->settings[TC_INTENSITY]);
    art->triangles = 0;
    if (chosen >= TC_FIELD) {
        ag_rows this_tick = state->tick % 2 ? AG_ODD_ROWS : AG_EVEN_ROWS;
        list->field = list->wanted_field;
        layout.rows = list->field == AG_ALL_ROWS ? this_tick : list->field;
    }
    draw_layer(script, art, list, layout, state->tick);
    if (layout.rows != list->field) {
        /* No panel is holding the last tick's field, so it is drawn again between these rows. */
        layout.rows = layout.rows == AG_ODD_ROWS ? AG_EVEN_ROWS : AG_ODD_ROWS;
        layout.packed = false;
        draw_layer(script, art, list, layout, ag_wrapi(state->tick - 1, TC_LOOP_TICKS));
    }
}
