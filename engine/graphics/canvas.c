#include "afterglow/canvas.h"

/* A bent line is cut this many times across the canvas: its pieces then stray under half a unit. */
enum { PIECES_ACROSS = 10 };

ag_canvas ag_canvas_over(ag_list *list, float width_units) {
    float px_per_unit = (float)list->width_px / width_units;
    return (ag_canvas){.list = list,
                       .px_per_unit = px_per_unit,
                       .middle = {width_units / 2, (float)list->height_px / px_per_unit / 2},
                       .per_radius2 = 4 / (width_units * width_units)};
}

ag_point ag_canvas_place(const ag_canvas *canvas, ag_vec2 at) {
    float x = at.x - canvas->middle.x;
    float y = at.y - canvas->middle.y;
    float push = canvas->bend * canvas->per_radius2 * (x * x + y * y);
    /* Whole units land on pixels' centres, where a level line is crisp. */
    return ag_point_at((at.x + x * push + canvas->shift.x) * canvas->px_per_unit + 0.5F,
                       (at.y + y * push + canvas->shift.y) * canvas->px_per_unit + 0.5F);
}

ag_rect ag_canvas_rect(const ag_canvas *canvas, ag_box box) {
    ag_point middle =
        ag_canvas_place(canvas, ag_v2(box.left + box.width / 2, box.top + box.height / 2));
    int width_px = ag_round(box.width * canvas->px_per_unit);
    int height_px = ag_round(box.height * canvas->px_per_unit);
    int left = (middle.x - width_px * (AG_SUBPIXELS / 2)) >> 4;
    int top = (middle.y - height_px * (AG_SUBPIXELS / 2)) >> 4;
    return (ag_rect){left, top, left + width_px, top + height_px};
}

static int pieces_for(const ag_canvas *canvas, float length) {
    float limit = canvas->middle.x * (2.0F / PIECES_ACROSS);
    if (canvas->bend == 0 || length <= limit) {
        return 1;
    }
    return ag_mini(ag_to_int(length / limit) + 1, 4 * PIECES_ACROSS);
}

void ag_canvas_path(const ag_canvas *canvas, const ag_vec2 *points, int count, ag_colour ink) {
    ag_point last = ag_canvas_place(canvas, points[0]);
    for (int i = 1; i < count; i++) {
        ag_vec2 from = points[i - 1];
        ag_vec2 to = points[i];
        int pieces = pieces_for(canvas, ag_max(ag_abs(to.x - from.x), ag_abs(to.y - from.y)));
        for (int piece = 1; piece <= pieces; piece++) {
            ag_vec2 end = to;
            if (piece < pieces) {
                float t = (float)piece / (float)pieces;
                end = ag_v2(ag_mix(from.x, to.x, t), ag_mix(from.y, to.y, t));
            }
            ag_point next = ag_canvas_place(canvas, end);
            ag_draw_line(canvas->list, last, next, ink, AG_SMOOTH);
            last = next;
        }
    }
}

void ag_canvas_line(const ag_canvas *canvas, ag_vec2 from, ag_vec2 to, ag_colour ink) {
    ag_canvas_path(canvas, (ag_vec2[]){from, to}, 2, ink);
}

void ag_canvas_frame(const ag_canvas *canvas, ag_box box, ag_colour ink) {
    float right = box.left + box.width;
    float bottom = box.top + box.height;
    ag_vec2 corners[] = {{box.left, box.top},
                         {right, box.top},
                         {right, bottom},
                         {box.left, bottom},
                         {box.left, box.top}};
    ag_canvas_path(canvas, corners, AG_COUNT(corners), ink);
}

void ag_canvas_arc(const ag_canvas *canvas, ag_vec2 centre, ag_vec2 radii, float from_turns,
                   float to_turns, ag_colour ink) {
    /* This many chords keep within about a third of a pixel of the curve. */
    float chords_a_turn = 4 * ag_sqrt(ag_max(radii.x, radii.y) * canvas->px_per_unit);
    int chords = ag_clampi(ag_to_int(chords_a_turn * ag_abs(to_turns - from_turns)) + 1, 1, 256);
    float step = (to_turns - from_turns) * AG_TAU / (float)chords;
    ag_vec2 turn = {ag_sin(step), ag_cos(step)};
    ag_vec2 spoke = {ag_sin(from_turns * AG_TAU), ag_cos(from_turns * AG_TAU)};
    ag_point last = {0, 0};
    for (int i = 0; i <= chords; i++) {
        ag_point next = ag_canvas_place(
            canvas, ag_v2(centre.x + spoke.x * radii.x, centre.y - spoke.y * radii.y));
        if (i > 0) {
            ag_draw_line(canvas->list, last, next, ink, AG_SMOOTH);
        }
        last = next;
        spoke = ag_v2(spoke.x * turn.y + spoke.y * turn.x, spoke.y * turn.y - spoke.x * turn.x);
    }
}

void ag_canvas_circle(const ag_canvas *canvas, ag_vec2 centre, float radius, ag_colour ink) {
    ag_canvas_arc(canvas, centre, ag_v2(radius, radius), 0, 1, ink);
}

void ag_canvas_polygon(const ag_canvas *canvas, const ag_vec2 *corners, int count, ag_colour ink,
                       ag_style style) {
    ag_point placed[AG_MAX_CORNERS];
    for (int i = 0; i < ag_mini(count, AG_MAX_CORNERS); i++) {
        placed[i] = ag_canvas_place(canvas, corners[i]);
    }
    ag_draw_polygon(canvas->list, placed, count, ink, style);
}

void ag_canvas_fill(const ag_canvas *canvas, ag_box box, ag_colour ink, ag_style style) {
    if (box.width <= 0 || box.height <= 0) {
        return;
    }
    if (canvas->bend == 0) {
        ag_draw_rect(canvas->list, ag_canvas_rect(canvas, box), ink, style);
        return;
    }
    bool tall = box.height > box.width;
    int pieces = pieces_for(canvas, tall ? box.height : box.width);
    ag_vec2 step =
        tall ? ag_v2(0, box.height / (float)pieces) : ag_v2(box.width / (float)pieces, 0);
    ag_vec2 across = tall ? ag_v2(box.width, 0) : ag_v2(0, box.height);
    ag_vec2 at = {box.left, box.top};
    ag_point quad[4] = {{0, 0}};
    for (int i = 0; i <= pieces; i++) {
        quad[0] = quad[3];
        quad[1] = quad[2];
        quad[2] = ag_canvas_place(canvas, ag_v2(at.x + across.x, at.y + across.y));
        quad[3] = ag_canvas_place(canvas, at);
        if (i > 0) {
            ag_draw_polygon(canvas->list, quad, 4, ink, style);
        }
        at = ag_v2(at.x + step.x, at.y + step.y);
    }
}

float ag_canvas_text_width(const ag_canvas *canvas, const ag_font *font, const char *text) {
    return (float)ag_text_width_px(font, text) / canvas->px_per_unit;
}

void ag_canvas_text(const ag_canvas *canvas, const ag_font *font, ag_vec2 at, ag_align align,
                    const char *text, ag_colour ink) {
    /* Letters follow the curve up and down, but keep their spacing: squeezed, they would touch. */
    int lead_px = ag_text_width_px(font, text) * (int)align / 2;
    ag_point anchor = ag_canvas_place(canvas, at);
    int left = (anchor.x >> 4) - lead_px;
    float units_per_px = 1 / canvas->px_per_unit;
    for (int x = 0; *text; text++, x += font->advance_px) {
        int y = anchor.y;
        if (canvas->bend != 0) {
            int from_anchor_px = x + font->width_px / 2 - lead_px;
            y = ag_canvas_place(canvas, ag_v2(at.x + (float)from_anchor_px * units_per_px, at.y)).y;
        }
        ag_draw_glyph(canvas->list, font, left + x, (y >> 4) - font->height_px / 2, *text, ink);
    }
}
