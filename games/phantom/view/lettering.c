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
    int width = (ag_text_length(text) - 1) * letters->advance_px + letters->width_px + 2 * pad;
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

void ph_banner(const ph_view *view, float middle_y, float height, const char *text, int level) {
    const float slant = 0.16F;
    ag_vec2 grid = {height * 0.17F, height / 6};
    float advance = grid.x * 5.9F;
    float left = PH_MIDDLE - (advance * (float)(ag_text_length(text) - 1) + grid.x * 4) / 2;
    for (int letter = 0; text[letter]; letter++) {
        ag_stroke strokes[AG_GLYPH_MAX_STROKES];
        int count = ag_glyph_strokes(text[letter], strokes);
        float x = left + advance * (float)letter;
        for (const ag_stroke *s = strokes; s < strokes + count; s++) {
            ag_vec2 from = {x + (float)s->from_x * grid.x, ((float)s->from_y - 3) * grid.y};
            ag_vec2 to = {x + (float)s->to_x * grid.x, ((float)s->to_y - 3) * grid.y};
            /* Three lines make the stroke, and a fourth its afterglow. */
            float drop =
                s->from_y == s->to_y || (s->to_x - s->from_x) * (s->to_y - s->from_y) < 0 ? 1 : 0;
            for (int echo = 0; echo < 4; echo++) {
                float off = echo < 3 ? (float)echo * 0.75F : height * 0.11F;
                ag_canvas_line(&view->flat,
                               ag_v2(from.x - from.y * slant + off, middle_y + from.y + off * drop),
                               ag_v2(to.x - to.y * slant + off, middle_y + to.y + off * drop),
                               ph_ink(view, echo < 3 ? level : level / 3));
            }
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
