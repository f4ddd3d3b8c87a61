/* Who speaks, and when. */
#include "show.h"

enum { READING_TICKS = 110, GAP_TICKS = 300, IDLE_TICKS = 1100, SYLLABLE_TICKS = 5 };

#define DYING_PITCH 0.72F

const char *ph_radio_text(const ph_radio *radio, const ph_script *script) {
    if (radio->speaker == PH_BROADCAST) {
        return ph_broadcast[radio->line];
    }
    return ph_voices[script->sortie.pilots[radio->speaker].voice].lines[radio->remark][radio->line];
}

static void open_channel(ph_radio *radio, const ph_script *script, int speaker, ph_remark remark,
                         int line) {
    *radio = (ph_radio){.speaker = speaker, .remark = (int32_t)remark, .line = line};
    radio->life_ticks = ag_text_length(ph_radio_text(radio, script)) * 4 / 3 + READING_TICKS;
}

static void announce(ph_show *show, const ph_script *script, int call) {
    open_channel(&show->radio, script, PH_BROADCAST, PH_SAY_TAUNT, call);
}

static void say(ph_show *show, const ph_script *script, int side, ph_remark remark) {
    /* Never the line that was last used. */
    int line =
        (show->radio.line + 1 + ag_random_below(&show->random, PH_LINES_EACH - 1)) % PH_LINES_EACH;
    open_channel(&show->radio, script, side, remark, line);
}

static void cover_course(ph_show *show, const ph_flight *flight, const ph_script *script) {
    if (flight->tick == 30) {
        announce(show, script, PH_CALL_COURSE_RULES);
    }
    for (const ph_event *event = flight->events; event < flight->events + flight->event_count;
         event++) {
        int left = script->tuning.world.rings_in_a_row - flight->rings_passed;
        if (event->kind == PH_EVENT_RING && left <= 1) {
            announce(show, script, left == 1 ? PH_CALL_COURSE_LAST : PH_CALL_COURSE_DONE);
        } else if (event->kind == PH_EVENT_RING && flight->rings_passed == 2) {
            announce(show, script, PH_CALL_COURSE_THROTTLE);
        } else if (event->kind == PH_EVENT_RING_MISSED || event->kind == PH_EVENT_DEATH) {
            announce(show, script,
                     event->kind == PH_EVENT_DEATH ? PH_CALL_COURSE_CRASH : PH_CALL_COURSE_MISS);
        }
    }
}

static void cover_duel(ph_show *show, const ph_flight *flight, const ph_script *script) {
    bool champion = script->sortie.pilots[script->sortie.seat].voice == PH_PHANTOM_VOICE;
    if (flight->ending == PH_UNDECIDED &&
        (flight->tick == 50 || show->radio.quiet_ticks > IDLE_TICKS)) {
        bool awed = champion && ag_random_below(&show->random, 3) > 0;
        say(show, script, !show->seat, awed ? PH_SAY_TO_CHAMPION : PH_SAY_TAUNT);
    }
    if (flight->tick == ag_to_int(script->tuning.weapons.overtime_s / PH_TICK_S)) {
        announce(show, script, PH_CALL_OVERTIME);
    }
    if (champion && flight->ending != PH_UNDECIDED && flight->winner == show->seat &&
        flight->tick == flight->ended_tick + 75) {
        say(show, script, show->seat, PH_SAY_TO_CHAMPION);
    }
    for (const ph_event *event = flight->events; event < flight->events + flight->event_count;
         event++) {
        bool free_to_talk =
            event->side != show->seat &&
            show->radio.quiet_ticks > GAP_TICKS / (event->kind == PH_EVENT_HIT ? 4 : 1);
        if (event->kind == PH_EVENT_DEATH && (event->side != show->seat || champion)) {
            say(show, script, event->side, PH_SAY_DEATH);
        } else if (free_to_talk && (event->kind == PH_EVENT_HIT || event->kind == PH_EVENT_FIRE)) {
            say(show, script, !show->seat,
                event->kind == PH_EVENT_HIT ? PH_SAY_WOUND : PH_SAY_SHOT);
        }
    }
}

static void speak(ph_show *show, const ph_script *script, ag_cues *cues) {
    const ph_radio *radio = &show->radio;
    const char *text = ph_radio_text(radio, script);
    int letter = ph_radio_letters(radio);
    if (radio->age_ticks == 0) {
        ph_play(cues, PH_SOUND_STATIC, 1, 1);
    } else if (radio->age_ticks % SYLLABLE_TICKS == 0 && letter < ag_text_length(text) &&
               text[letter] >= 'A') {
        float pitch = radio->speaker == PH_BROADCAST
                          ? 1.75F
                          : ph_voices[script->sortie.pilots[radio->speaker].voice].pitch;
        float lilt = 0.9F + (float)(text[letter] % 7) * 0.035F;
        ph_play(cues, PH_SOUND_SYLLABLE, 1,
                pitch * lilt * (radio->remark == PH_SAY_DEATH ? DYING_PITCH : 1));
    }
}

void ph_radio_step(ph_show *show, const ph_flight *flight, const ph_script *script, ag_cues *cues) {
    ph_radio *radio = &show->radio;
    if (show->stage == PH_STAGE_ARRIVAL) {
        if (show->stage_ticks == PH_RADIO_FROM_TICK) {
            int call = flight->is_course ? PH_CALL_COURSE : PH_CALL_DUEL;
            announce(show, script,
                     script->sortie.occasion == PH_TOURNAMENT_MATCH
                         ? PH_CALL_ROUND + script->sortie.round
                         : call);
        }
    } else if (flight->is_course) {
        cover_course(show, flight, script);
    } else if (script->sortie.running) {
        cover_duel(show, flight, script);
    }
    if (radio->age_ticks < radio->life_ticks) {
        speak(show, script, cues);
        radio->age_ticks++;
    } else {
        radio->quiet_ticks++;
    }
}
