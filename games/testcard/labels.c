/* The settings and the counters, drawn over the picture in the panel's own pixels. */
#include "view.h"

#define PLATE AG_RGB(12, 10, 32)
#define CHOSEN_PLATE AG_RGB(72, 40, 136)
#define CAPTION AG_RGB(176, 184, 224)
#define ACCENT AG_RGB(255, 208, 48)

/* These take units. */
static void plate(const tc_art *art, ag_list *list, ag_rect area, ag_colour ink) {
    int zoom = art->zoom;
    ag_draw_rect(
        list, (ag_rect){area.left * zoom, area.top * zoom, area.right * zoom, area.bottom * zoom},
        ink, AG_SOLID);
}

static void centred(const tc_art *art, ag_list *list, const ag_font *font, int middle, int top,
                    const char *text, ag_colour ink) {
    int width_px = ag_text_width_px(font, text);
    ag_draw_text(list, font, middle * art->zoom - width_px / 2, top * art->zoom, text, ink);
}

static void cell(const tc_art *art, ag_list *list, int left, int top, int width, ag_colour ground,
                 const char *caption, const char *value, ag_colour ink) {
    plate(art, list, (ag_rect){left, top, left + width, top + TC_CELL_HEIGHT}, ground);
    centred(art, list, &art->small, left + width / 2, top + 3, caption, CAPTION);
    centred(art, list, &art->large, left + width / 2, top + 14, value, ink);
}

static ag_text value_of(const tc_script *script, tc_setting setting) {
    static const char *const names[TC_SETTINGS][TC_LAYOUTS] = {
        [TC_MODE] = {"AUTO", "HOLD OFF", "HOLD ON"},
        [TC_METHOD] = {"INKS", "PASS"},
        [TC_LAYOUT] = {"FULL", "HALF", "FIELD", "PACKED", "1/2 FIELD", "1/2 PACK"},
        [TC_CUBE] = {"AFFINE", "PERSP.", "LIT", "COLOURS"},
    };
    int value = script->settings[setting];
    return setting == TC_INTENSITY ? ag_format("%d", value)
                                   : ag_format("%s", names[setting][value]);
}

enum { SIDE_WIDTH = 76, SIDE_TOP = 2 * TC_MARGIN, SIDE_PITCH = TC_CELL_HEIGHT + 2 };

void tc_draw_labels(const tc_state *state, const tc_art *art, ag_list *list) {
    static const char *const captions[TC_SETTINGS] = {"S: SCANLINES", "I: INTENSITY", "M: METHOD",
                                                      "L: LAYOUT", "C: CUBE"};
    const tc_script *script = &state->script;
    int top = list->height_px / art->zoom - TC_MARGIN - TC_CELL_HEIGHT;
    for (int i = 0; i < TC_SETTINGS; i++) {
        cell(art, list, TC_MARGIN + i * TC_CELL_WIDTH + 1, top, TC_CELL_WIDTH - 2,
             i == script->chosen ? CHOSEN_PLATE : PLATE, captions[i],
             value_of(script, (tc_setting)i).chars, AG_WHITE);
    }
    bool on = tc_scanlines_on(script, state->tick);
    int left = TC_MARGIN + 1;
    cell(art, list, left, SIDE_TOP, SIDE_WIDTH, PLATE, "SCANLINES", on ? "ON" : "OFF",
         on ? ACCENT : AG_WHITE);
    if (script->settings[TC_MODE] == TC_ALTERNATE) {
        int until_change = SIDE_WIDTH - SIDE_WIDTH * (state->tick % TC_TURN_TICKS) / TC_TURN_TICKS;
        int bottom = SIDE_TOP + TC_CELL_HEIGHT;
        plate(art, list, (ag_rect){left, bottom - 2, left + until_change, bottom}, ACCENT);
    }
    plate(art, list,
          (ag_rect){left, SIDE_TOP + SIDE_PITCH, left + SIDE_WIDTH, SIDE_TOP + SIDE_PITCH + 13},
          PLATE);
    centred(art, list, &art->small, left + SIDE_WIDTH / 2, SIDE_TOP + SIDE_PITCH + 3, "H: HIDE",
            CAPTION);
    /* Naming the bars shows up a panel that has red and blue the other way round. */
    static const char *const bars[] = {"WHITE",   "YELLOW", "CYAN", "GREEN",
                                       "MAGENTA", "RED",    "BLUE", "BLACK"};
    for (int i = 0; i < AG_COUNT(bars); i++) {
        if (i < 2 || i > 5) {
            centred(art, list, &art->small, i * TC_BAR_WIDTH + TC_BAR_WIDTH / 2,
                    list->height_px / art->zoom - TC_BARS_BOTTOM - 12, bars[i],
                    i < 4 ? AG_BLACK : AG_WHITE);
        }
    }
}

/* Averages the triangles over the same frames as the port averaged their time. */
static void tally(tc_art *art, ag_meters meters) {
    enum { MOST_FRAMES = 1000 };
    bool measured_anew = meters.frame_ms != art->tally.shown.frame_ms ||
                         meters.frames_per_s != art->tally.shown.frames_per_s;
    if ((measured_anew && art->tally.frames > 0) || art->tally.frames == MOST_FRAMES) {
        art->tally.triangles_per_frame = (float)art->tally.triangles / (float)art->tally.frames;
        art->tally.frames = art->tally.triangles = 0;
        art->tally.shown = meters;
    }
    art->tally.frames++;
    art->tally.triangles += art->triangles;
}

void tc_draw_counters(tc_art *art, ag_list *list, ag_meters meters) {
    static const char *const captions[] = {"FPS", "MS", "TRI/S"};
    tally(art, meters);
    ag_meters shown = art->tally.shown;
    if (shown.frame_ms <= 0) {
        return;
    }
    int hundredths = ag_round(shown.frame_ms * 100);
    const ag_text values[] = {
        ag_format("%d", ag_round(shown.frames_per_s)),
        ag_format("%d.%02d", hundredths / 100, hundredths % 100),
        ag_format("%d", ag_round(art->tally.triangles_per_frame * 1000 / shown.frame_ms))};
    for (int i = 0; i < AG_COUNT(values); i++) {
        cell(art, list, TC_WIDTH - TC_MARGIN - 1 - SIDE_WIDTH, SIDE_TOP + i * SIDE_PITCH,
             SIDE_WIDTH, PLATE, captions[i], values[i].chars, AG_WHITE);
    }
}
