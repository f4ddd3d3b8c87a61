/* Text and meters in the instruments' manner. */
#include "view.h"

static const float line_pitch[PH_FONTS] = {19, 27, 40};

bool ph_blink(const ph_view *view, int period_ticks) {
    return view->script->settings.less_flashing ||
           view->show->clock_ticks % period_ticks < period_ticks * 3 / 5;
}

void ph_text(const ph_view *view, const ag_canvas *canvas, ph_font font, ag_vec2 at, ag_align align,
             const char *text, int level) {
    ag_canvas_text(canvas, &view->art->fonts[font], at, align, text, ph_ink(view, level));
}

void ph_centred(const ph_view *view, ph_font font, float y, const char *text, int level) {
    ph_text(view, &view->flat, font, ag_v2(PH_MIDDLE, y), AG_CENTRE, text, level);
}

void ph_label(const ph_view *view, const ag_canvas *canvas, ph_font font, ag_vec2 at,
              ag_align align, const char *text, int level) {
    /* A block that bent would part company with its letters, so the whole label moves as one. */
    const ag_font *letters = &view->art->fonts[font];
    int pad = ag_maxi(letters->height_px / 4, 2);
    int width = ag_text_width_px(letters, text) + 2 * pad;
    ag_point anchor = ag_canvas_place(canvas, at);
    int left = (anchor.x >> 4) - width * (int)align / 2;
    int top = (anchor.y >> 4) - letters->height_px / 2;
    ag_draw_rect(view->list,
                 (ag_rect){left, top - pad, left + width, top + letters->height_px + pad},
                 ph_ink(view, level), AG_SOLID);
    ag_draw_text(view->list, letters, left + pad, top, text, AG_BLACK);
}

void ph_paragraph(const ph_view *view, ph_font font, float top, int columns, const char *text,
                  int letters, int level) {
    while (*text && letters > 0) {
        int length = ag_text_line(text, columns);
        ag_text line = ag_format("%s", text);
        line.chars[length] = '\0';
        /* It is centred as a whole, so that it does not slide while it is being spoken. */
        float left =
            PH_MIDDLE - ag_canvas_text_width(&view->flat, &view->art->fonts[font], line.chars) / 2;
        line.chars[ag_mini(length, letters)] = '\0';
        ph_text(view, &view->flat, font, ag_v2(left, top), AG_LEFT, line.chars, level);
        text += length + (text[length] == ' ' || text[length] == '\n');
        letters -= length + 1;
        top += line_pitch[font];
    }
}

/* What a square nib leaves on its way down from one point to another. */
static void draw_stroke(const ph_view *view, ag_vec2 from, ag_vec2 to, ag_vec2 origin, float nib,
                        ag_colour ink) {
    const float slant = 0.16F;
    float ahead = to.x < from.x ? -nib : nib;
    float trim = from.x != to.x && from.y != to.y ? 0.45F : 0; /* or a slope would look fatter */
    ag_vec2 corners[] = {
        {from.x - ahead, from.y - nib},          {from.x + ahead * (1 - trim), from.y - nib},
        {to.x + ahead, to.y - nib * (1 - trim)}, {to.x + ahead, to.y + nib},
        {to.x - ahead * (1 - trim), to.y + nib}, {from.x - ahead, from.y + nib * (1 - trim)}};
    for (int i = 0; i < AG_COUNT(corners); i++) {
        corners[i] = ag_v2(origin.x + corners[i].x - corners[i].y * slant, origin.y + corners[i].y);
    }
    ag_canvas_polygon(&view->flat, corners, AG_COUNT(corners), ink, AG_SOLID);
}

void ph_banner(const ph_view *view, float middle_y, float height, const char *text, int level) {
    ag_vec2 grid = {height * 0.165F, height / 6};
    float advance = grid.x * 6.1F;
    float left = PH_MIDDLE - (advance * (float)(ag_text_length(text) - 1) + grid.x * 4) / 2;
    for (int letter = 0; text[letter]; letter++) {
        ag_stroke strokes[AG_GLYPH_MAX_STROKES];
        int count = ag_glyph_strokes(text[letter], strokes);
        for (const ag_stroke *s = strokes; s < strokes + count; s++) {
            ag_vec2 from = {(float)s->from_x * grid.x, ((float)s->from_y - 3) * grid.y};
            ag_vec2 to = {(float)s->to_x * grid.x, ((float)s->to_y - 3) * grid.y};
            draw_stroke(view, from.y < to.y ? from : to, from.y < to.y ? to : from,
                        ag_v2(left + advance * (float)letter, middle_y), height * 0.065F,
                        ph_ink(view, level));
        }
    }
}

void ph_meter(const ph_view *view, const ag_canvas *canvas, ag_box box, float share, int level) {
    float filled = box.width * ag_saturate(share);
    ag_canvas_fill(canvas, (ag_box){box.left, box.top, filled, box.height}, ph_ink(view, level),
                   AG_SOLID);
    ag_canvas_fill(canvas, (ag_box){box.left + filled, box.top, box.width - filled, box.height},
                   ph_ink(view, PH_GHOST), AG_SOLID);
}
