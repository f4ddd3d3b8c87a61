/* The pages of a duel between two people, and what the link has to say over a flight. */
#include "view.h"

#include "afterglow/versus.h"

enum { ALL = 1000, COLUMNS = 38, WIDE_COLUMNS = 28 };

/* In one row of large letters or two of small ones. Returns where the last row ends. */
static ag_vec2 draw_host(const ph_view *view, float y, const char *text) {
    ph_font font = ag_text_length(text) > WIDE_COLUMNS ? PH_SMALL : PH_MEDIUM;
    ag_text first = ag_format("%s", text);
    bool folded = ag_text_length(text) > COLUMNS;
    first.chars[COLUMNS] = '\0';
    const char *last = folded ? text + COLUMNS : text;
    if (folded) {
        ph_centred(view, font, y - 18, first.chars, PH_BRIGHT);
    }
    ph_centred(view, font, y, last, PH_BRIGHT);
    return ag_v2(PH_MIDDLE + ag_canvas_text_width(&view->flat, &view->art->fonts[font], last) / 2,
                 y);
}

void ph_draw_friend(const ph_view *view) {
    bool networked = view->script->link.wires >> AG_WIRE_HOST & 1;
    ph_paragraph(view, PH_SMALL, 116, COLUMNS,
                 networked ? "Two computers, a cockpit each. One hosts, and the other joins."
                           : "Two boards, a cockpit each. Choose the same way on both.",
                 ALL, PH_PLAIN + 4);
}

void ph_draw_address(const ph_view *view) {
    ag_vec2 end = draw_host(view, 118, view->script->link.typed.chars);
    if (ph_blink(view, 30)) {
        ag_canvas_fill(&view->flat, (ag_box){end.x + 3, end.y - 9, 3, 18}, ph_ink(view, PH_BRIGHT),
                       AG_SOLID);
    }
    ag_canvas_fill(&view->flat, (ag_box){32, 136, 416, 2}, ph_ink(view, PH_FAINT), AG_SOLID);
    ph_centred(view, PH_SMALL, 160, "A NAME OR AN IP ADDRESS, AND", PH_PLAIN);
    ph_centred(view, PH_SMALL, 178, ag_format(":PORT UNLESS IT IS %d", AG_USUAL_UDP_PORT).chars,
               PH_PLAIN);
}

void ph_draw_seeking(const ph_view *view) {
    enum { PATIENCE_TICKS = 5 * AG_TICKS_PER_SECOND };
    const ph_script *script = view->script;
    ph_show_ship(view, script->quick.ship, script->career.colour, ag_v2(PH_MIDDLE, 156), 70, 1);
    ph_centred(view, PH_MEDIUM, 250,
               script->link.hosting ? "WAITING FOR A RIVAL AT" : "LOOKING FOR A RIVAL",
               ph_blink(view, 60) ? PH_PLAIN + 4 : PH_DIM);
    draw_host(view, 298, script->link.where.chars);
    if (script->link.hosting) {
        ph_paragraph(
            view, PH_SMALL, 340, COLUMNS,
            "Give them that address. From outside your network, the port must be forwarded to it.",
            ALL, PH_PLAIN);
    } else if (view->show->screen_ticks > PATIENCE_TICKS) {
        ph_paragraph(view, PH_SMALL, 340, COLUMNS,
                     "No answer yet. Is the other side waiting for you, with nothing in the way?",
                     ALL, PH_PLAIN);
    }
}

void ph_draw_score(const ph_view *view, float y) {
    const ph_terms *terms = &view->script->link.terms;
    ph_centred(view, PH_LARGE, y,
               ag_format("%d - %d", (int)terms->wins[view->own], (int)terms->wins[view->foe]).chars,
               PH_BRIGHT);
    if (view->script->menu.screen == PH_SCREEN_SUMMARY && terms->ready[view->foe]) {
        ph_centred(view, PH_SMALL, y + 34, "THEY ARE READY FOR ANOTHER", PH_PLAIN + 4);
    }
}

void ph_draw_lobby(const ph_view *view) {
    const ph_script *script = view->script;
    ph_draw_score(view, 52);
    ph_centred(view, PH_MEDIUM, 146, "V", PH_PLAIN);
    for (int side = 0; side < 2; side++) {
        const ph_entrant *pilot = &script->sortie.pilots[side];
        float x = side == view->own ? 130 : 350;
        bool ready = script->link.terms.ready[side];
        ph_show_ship(view, pilot->ship, pilot->colour, ag_v2(x, 146), 64, x < PH_MIDDLE ? 1 : -1);
        ph_text(view, &view->flat, PH_LARGE, ag_v2(x, 230), AG_CENTRE,
                ph_callsign_text(pilot->callsign).chars, PH_BRIGHT);
        ph_text(view, &view->flat, PH_SMALL, ag_v2(x, 262), AG_CENTRE,
                ph_ships_words[pilot->ship].name, PH_PLAIN + 3);
        (ready ? ph_label : ph_text)(view, &view->flat, PH_SMALL, ag_v2(x, 286), AG_CENTRE,
                                     ready ? "READY" : "CHOOSING", ready ? PH_BRIGHT : PH_DIM);
    }
}

void ph_draw_unlinked(const ph_view *view) {
    const ph_script *script = view->script;
    ph_paragraph(view, PH_MEDIUM, 160, WIDE_COLUMNS,
                 ag_link_words((ag_link_status)script->link.status), ALL, PH_PLAIN + 6);
    if (script->link.met) {
        ph_centred(view, PH_SMALL, 268,
                   ag_format("%s V %s",
                             ph_callsign_text(script->sortie.pilots[view->own].callsign).chars,
                             ph_callsign_text(script->sortie.pilots[view->foe].callsign).chars)
                       .chars,
                   PH_PLAIN + 3);
        ph_draw_score(view, 304);
    }
}

void ph_draw_link_notice(const ph_view *view) {
    enum { COUNT_TICKS = PH_RESUME_TICKS / 3 };
    const ph_script *script = view->script;
    const ph_terms *terms = &script->link.terms;
    bool flying = script->menu.screen == PH_SCREEN_FLIGHT;
    ag_text words = {0};
    if (script->link.status == AG_LINK_SILENT) {
        words = ag_format("NO SIGNAL: WAITING");
    } else if (!ph_is_paused(script) || !flying) {
        return;
    } else if (terms->pausing[view->foe]) {
        words = ag_format("%s HAS PAUSED",
                          ph_callsign_text(script->sortie.pilots[view->foe].callsign).chars);
    } else {
        words = ag_format("RESUMING IN %d", (int)(terms->held_ticks - 1) / COUNT_TICKS + 1);
    }
    ph_label(view, &view->flat, PH_MEDIUM, ag_v2(PH_MIDDLE, flying ? 200 : 20), AG_CENTRE,
             words.chars, PH_BRIGHT);
}
