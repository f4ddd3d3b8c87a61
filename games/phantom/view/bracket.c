/* The whole draw on one screen: a column for each round, closing on the final at the right. */
#include "view.h"

#define TOP_ROW 86.0F
#define ROW_PITCH 20.5F
#define NAME_WIDTH 88.0F
#define NAME_HEIGHT 17.0F
#define COLUMN_PITCH 106.0F

static ag_vec2 place_of(int round, int group) {
    return ag_v2(PH_MIDDLE + COLUMN_PITCH * ((float)round - (PH_ROUNDS - 1) / 2.0F),
                 TOP_ROW + ROW_PITCH * (((float)group + 0.5F) * (float)(1 << round) - 0.5F));
}

static void draw_name(const ph_view *view, int round, int group) {
    const ph_draw *draw = &view->script->career.draw;
    int slot = ph_survivor(draw, round, group);
    ag_vec2 at = place_of(round, group);
    ag_box plate = {at.x - NAME_WIDTH / 2, at.y - NAME_HEIGHT / 2, NAME_WIDTH, NAME_HEIGHT};
    bool is_player = slot == PH_PLAYER_SLOT;
    ag_canvas_fill(&view->flat, plate, is_player ? ph_ink(view, PH_PLAIN + 3) : AG_RGB(24, 28, 48),
                   AG_SOLID);
    if (round == draw->round && group == 1 && ph_blink(view, 40)) {
        ag_canvas_frame(&view->flat, plate, ph_ink(view, PH_BRIGHT));
    }
    if (slot < 0) {
        return;
    }
    const ph_entrant *entrant = &draw->entrants[slot];
    bool out = draw->wins[slot] < draw->round;
    ag_canvas_text(&view->flat, &view->art->fonts[PH_SMALL], at, AG_CENTRE,
                   ph_callsign_text(entrant->callsign).chars,
                   is_player ? AG_BLACK : ph_ink(view, out ? PH_DIM : PH_BRIGHT));
    if (!out) {
        ag_canvas_fill(&view->flat, (ag_box){plate.left - 4, plate.top, 4, plate.height},
                       ph_trail_colours[entrant->colour], AG_SOLID);
    }
}

/* From a name to its place in the next round, bright if the pilot got there. */
static void draw_join(const ph_view *view, int round, int group) {
    const ph_draw *draw = &view->script->career.draw;
    int slot = ph_survivor(draw, round, group);
    ag_vec2 from = place_of(round, group);
    ag_vec2 to = place_of(round + 1, group / 2);
    float turn = from.x + NAME_WIDTH / 2 + 7;
    ag_canvas_path(
        &view->flat,
        (ag_vec2[]){
            {turn - 7, from.y}, {turn, from.y}, {turn, to.y}, {to.x - NAME_WIDTH / 2, to.y}},
        4, ph_ink(view, slot >= 0 && draw->wins[slot] > round ? PH_PLAIN : PH_FAINT));
}

void ph_draw_bracket(const ph_view *view) {
    const ph_draw *draw = &view->script->career.draw;
    ph_centred(view, PH_MEDIUM, 36, ph_round_names[draw->round], PH_BRIGHT);
    ph_centred(view, PH_SMALL, 60,
               ag_format("SEED %06d  %s", (int)draw->seed,
                         ph_difficulty_names[view->script->career.difficulty])
                   .chars,
               PH_DIM + 2);
    for (int round = 0; round < PH_ROUNDS; round++) {
        for (int group = 0; group < PH_ENTRANTS >> round; group++) {
            draw_name(view, round, group);
            if (round + 1 < PH_ROUNDS) {
                draw_join(view, round, group);
            }
        }
    }
}
