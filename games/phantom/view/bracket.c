/* The whole draw on one screen: eight pilots down each side, closing on the final in the middle. */
#include "view.h"

#define TOP_ROW 98.0F
#define ROW_PITCH 39.0F
#define NAME_WIDTH 86.0F

/* For each round, from the middle of the screen: where names are centred, and where pairs join. */
static const float name_offsets[PH_ROUNDS - 1] = {172, 84, 52};
static const float join_offsets[PH_ROUNDS - 1] = {128, 84, 52};

static float row_y(int round, int group) {
    int rows = 1 << round;
    return TOP_ROW +
           ROW_PITCH * ((float)(group * rows % (PH_ENTRANTS / 2)) + (float)(rows - 1) / 2);
}

static float side_of(int round, int group) { return group << round < PH_ENTRANTS / 2 ? -1 : 1; }

static void draw_name(const ph_view *view, int round, int group, ag_vec2 at) {
    const ph_draw *draw = &view->script->career.draw;
    int slot = ph_survivor(draw, round, group);
    ag_box plate = {at.x - NAME_WIDTH / 2, at.y - 10, NAME_WIDTH, 20};
    bool is_player = slot == PH_PLAYER_SLOT;
    bool is_next = round == draw->round && group == 1;
    ag_canvas_fill(&view->flat, plate, is_player ? ph_ink(view, PH_PLAIN + 3) : AG_RGB(8, 12, 24),
                   AG_SOLID);
    ag_canvas_frame(&view->flat, plate,
                    ph_ink(view, is_next && ph_blink(view, 40) ? PH_BRIGHT : PH_GHOST + 1));
    if (slot < 0) {
        return;
    }
    const ph_entrant *entrant = &draw->entrants[slot];
    bool out = draw->wins[slot] < draw->round;
    ag_canvas_text(&view->flat, &view->art->fonts[PH_SMALL], at, AG_CENTRE,
                   ph_callsign_text(entrant->callsign).chars,
                   is_player ? AG_BLACK : ph_ink(view, out ? PH_DIM - 1 : PH_BRIGHT));
    if (!out) {
        ag_canvas_fill(&view->flat, (ag_box){plate.left, plate.top + plate.height, plate.width, 2},
                       ph_trail_colours[entrant->colour], AG_SOLID);
    }
}

static void draw_joins(const ph_view *view, int round) {
    for (int group = 0; group < PH_ENTRANTS >> round; group += 2) {
        float side = side_of(round, group);
        float x = PH_MIDDLE + side * join_offsets[round];
        float upper = row_y(round, group);
        float lower = row_y(round, group + 1);
        ag_canvas_line(&view->flat, ag_v2(x, upper), ag_v2(x, lower), ph_ink(view, PH_DIM));
    }
}

void ph_draw_bracket(const ph_view *view) {
    const ph_draw *draw = &view->script->career.draw;
    ph_centred(view, PH_MEDIUM, 42, ph_round_names[draw->round], PH_BRIGHT);
    ph_centred(view, PH_SMALL, 66,
               ag_format("SEED %06d  %s", (int)draw->seed,
                         ph_difficulty_names[view->script->career.difficulty])
                   .chars,
               PH_DIM + 2);
    float middle = row_y(PH_ROUNDS - 1, 0);
    float join = join_offsets[PH_ROUNDS - 2];
    ag_canvas_line(&view->flat, ag_v2(PH_MIDDLE - join, middle), ag_v2(PH_MIDDLE + join, middle),
                   ph_ink(view, PH_DIM));
    for (int round = 0; round < PH_ROUNDS - 1; round++) {
        draw_joins(view, round);
    }
    for (int round = 0; round < PH_ROUNDS - 1; round++) {
        for (int group = 0; group < PH_ENTRANTS >> round; group++) {
            draw_name(view, round, group,
                      ag_v2(PH_MIDDLE + side_of(round, group) * name_offsets[round],
                            row_y(round, group)));
        }
    }
    for (int group = 0; group < 2; group++) {
        draw_name(view, PH_ROUNDS - 1, group, ag_v2(PH_MIDDLE, middle + (group ? 13 : -13)));
    }
}
