/* Chooses a tune and plays its patterns. */
#include "../content/tunes.h"
#include "show.h"

enum { STEPS_PER_BAR = 16 };

static ph_tune_id fitting_tune(const ph_flight *flight, const ph_script *script) {
    const ph_sortie *sortie = &script->sortie;
    switch (script->menu.screen) {
    case PH_SCREEN_CHAMPION:
        return PH_TUNE_VICTORY;
    case PH_SCREEN_DEFEAT:
    case PH_SCREEN_SUCCESSION:
        return PH_TUNE_LAMENT;
    case PH_SCREEN_SUMMARY:
        return flight->winner == sortie->seat ? PH_TUNE_VICTORY : PH_TUNE_LAMENT;
    case PH_SCREEN_BRACKET:
    case PH_SCREEN_HANGAR:
    case PH_SCREEN_VERSUS:
        return PH_TUNE_HANGAR;
    case PH_SCREEN_PAUSE:
        return PH_TUNE_NONE;
    default:
        break;
    }
    if (sortie->stage == PH_STAGE_SKY || sortie->stage == PH_STAGE_ATTRACT) {
        return PH_TUNE_TITLE;
    }
    if (sortie->stage != PH_STAGE_FIGHT || flight->ending != PH_UNDECIDED) {
        return PH_TUNE_NONE;
    }
    if (flight->is_course) {
        return PH_TUNE_HANGAR;
    }
    bool final = sortie->occasion == PH_TOURNAMENT_MATCH && sortie->round == PH_ROUNDS - 1;
    return final || ph_in_overtime(flight, &script->tuning) ? PH_TUNE_FINAL : PH_TUNE_FIGHT;
}

static char at_step(const char *pattern, int step) {
    return pattern[step % ag_text_length(pattern)];
}
static int semitones_of(char note) { return note <= '9' ? note - '0' : note - 'a' + 10; }

static void play_note(ag_cues *cues, ph_sound instrument, char note, int from_semitones,
                      float gain) {
    static const float ratios[12] = {1,         1.059463F, 1.122462F, 1.189207F,
                                     1.259921F, 1.334840F, 1.414214F, 1.498307F,
                                     1.587401F, 1.681793F, 1.781797F, 1.887749F};
    if (note != '.') {
        int above_lowest = from_semitones + semitones_of(note) + 24;
        ph_play(cues, instrument, gain,
                ratios[above_lowest % 12] * (float)(1 << above_lowest / 12) / 4);
    }
}

void ph_play_music(ph_show *show, const ph_flight *flight, const ph_script *script, ag_cues *cues) {
    ph_tune_id id = fitting_tune(flight, script);
    show->tune_ticks = show->tune == (int32_t)id ? show->tune_ticks + 1 : 0;
    show->tune = (int32_t)id;
    const ph_tune *tune = &ph_tunes[id];
    if (id == PH_TUNE_NONE || show->tune_ticks % tune->ticks_per_step != 0) {
        return;
    }
    int step = show->tune_ticks / tune->ticks_per_step;
    int root = tune->key + semitones_of(at_step(tune->roots, step / STEPS_PER_BAR));
    float gain = script->sortie.stage == PH_STAGE_FIGHT ? 0.7F : 1; /* the alarms must be heard */
    play_note(cues, PH_SOUND_BASS, at_step(tune->bass, step), root + (tune->key < -4 ? 12 : 0),
              gain);
    play_note(cues, PH_SOUND_PLUCK, at_step(tune->pluck, step), root, gain);
    play_note(cues, PH_SOUND_LEAD, at_step(tune->lead, step), tune->key - 12, gain);
    char drum = at_step(tune->drums, step);
    if (drum != '.') {
        ph_sound skin = drum == 'k' ? PH_SOUND_KICK : PH_SOUND_SNARE;
        ph_play(cues, drum == 'h' ? PH_SOUND_HAT : skin, gain, 1);
    }
}
