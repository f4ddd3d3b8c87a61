/* Words over the view: warnings, the countdown and the radio. */
#include "view.h"

#define WARNING_Y 150.0F

enum { GUIDE_TICKS = 420, GUIDE_FADE_TICKS = 40 };

void ph_draw_radio(const ph_view *view) {
    const ph_radio *radio = &view->show->radio;
    if (radio->age_ticks >= radio->life_ticks) {
        return;
    }
    ag_text name = radio->speaker == PH_BROADCAST
                       ? ag_format("BROADCAST")
                       : ph_callsign_text(view->script->sortie.pilots[radio->speaker].callsign);
    ph_label(view, &view->flat, PH_SMALL, ag_v2(PH_MIDDLE, 95), AG_CENTRE, name.chars, PH_DIM + 3);
    ph_paragraph(view, PH_SMALL, 115, PH_RADIO_COLUMNS, ph_radio_text(radio, view->script),
                 ph_radio_letters(radio), PH_PLAIN + 5);
}

static void warn(const ph_view *view, const char *text, bool urgent) {
    bool lit = ph_blink(view, urgent ? 14 : 32);
    (lit ? ph_label : ph_text)(view, &view->flat, PH_MEDIUM, ag_v2(PH_MIDDLE, WARNING_Y + 12),
                               AG_CENTRE, text, urgent ? PH_BRIGHT : PH_PLAIN);
}

/* Only the most pressing is shown. Returns whether any is. */
static bool draw_warning(const ph_view *view) {
    const ph_flight *flight = view->flight;
    const ph_cockpit *cockpit = &view->show->cockpit;
    ph_threat threat = ph_threat_to(flight, &view->script->tuning, view->own);
    bool too_fast = view->script->controls[view->own].throttle > PH_THROTTLE_FULL / 5;
    if (flight->ending != PH_UNDECIDED) {
        ph_banner(view, 200, 34, flight->is_course ? "CLEARED" : "KILL", PH_BRIGHT);
    } else if (view->danger > 0.45F) {
        warn(view, "WALL", true);
    } else if (threat.arrives_s < PH_BREAK_AT_S + 0.4F) { /* allowing for a person's reaction */
        warn(view, too_fast ? "SLOW AND BREAK" : "BREAK", true);
    } else if (threat.missile >= 0) {
        warn(view, too_fast ? "MISSILE: SLOW DOWN" : "MISSILE", false);
    } else if (cockpit->scored_ticks > 0 || cockpit->evaded_ticks > 0) {
        ph_centred(view, PH_MEDIUM, WARNING_Y + 12, cockpit->scored_ticks > 0 ? "HIT" : "EVADED",
                   PH_BRIGHT);
    } else if (view->script->hands.looking_back) {
        ph_centred(view, PH_MEDIUM, WARNING_Y + 12, "REAR VIEW", PH_PLAIN);
    } else {
        return false;
    }
    return true;
}

void ph_draw_messages(const ph_view *view) {
    const ph_show *show = view->show;
    bool busy = false;
    int guide_ticks = GUIDE_FADE_TICKS;
    if (show->stage == PH_STAGE_ARRIVAL) {
        int count = (PH_LAUNCH_TICK - 1 - show->stage_ticks) / PH_COUNT_TICKS + 1;
        if (show->stage_ticks >= PH_COUNT_FROM_TICK) {
            ph_banner(view, 225, 56, ag_format("%d", ag_maxi(count, 1)).chars, PH_BRIGHT);
        }
    } else {
        busy = draw_warning(view);
        guide_ticks = ag_mini(GUIDE_TICKS - view->flight->tick, GUIDE_FADE_TICKS);
    }
    bool known_by_now =
        view->script->sortie.occasion == PH_TOURNAMENT_MATCH && view->script->sortie.round > 0;
    if (view->script->settings.hints && guide_ticks > GUIDE_FADE_TICKS / 2 && !busy &&
        !known_by_now) {
        ph_draw_control_guide(view, 292, PH_PLAIN * guide_ticks / GUIDE_FADE_TICKS);
    }
}
