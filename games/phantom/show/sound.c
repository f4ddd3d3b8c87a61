/* Turns a flight into cues. */
#include "../content/looks.h"
#include "show.h"

static void hold(ag_cues *cues, ph_sound sound, float gain, float pitch, float pace) {
    ag_cues_add(cues, (ag_cue){(uint8_t)sound, (uint8_t)sound, gain, pitch, pace});
}

static void sound_arrival(const ph_show *show, const ph_flight *flight, ag_cues *cues) {
    const ag_glow *canopy = ph_canopies[flight->ships[show->seat].kind];
    int panes = canopy ? canopy->region_count : 1;
    int tick = show->stage_ticks;
    for (int pane = 0; pane < panes; pane++) {
        if (tick == ph_pane_tick(pane, panes)) {
            ph_play(cues, PH_SOUND_PANE, 1, 1 + (float)pane / (float)panes);
        }
    }
    if (tick == PH_INSTRUMENTS_FROM_TICK) {
        ph_play(cues, PH_SOUND_POWER, 1, 1);
    }
    if (tick >= PH_COUNT_FROM_TICK && tick < PH_LAUNCH_TICK &&
        (tick - PH_COUNT_FROM_TICK) % PH_COUNT_TICKS == 0) {
        ph_play(cues, PH_SOUND_COUNT, 1, 1);
    }
    if (tick > PH_INSTRUMENTS_FROM_TICK) {
        float spun_up = ag_saturate((float)(tick - PH_INSTRUMENTS_FROM_TICK) /
                                    (PH_LAUNCH_TICK - PH_INSTRUMENTS_FROM_TICK));
        hold(cues, PH_SOUND_ENGINE, spun_up, 0.6F + spun_up, 1);
    }
}

static void sound_cockpit(const ph_flight *flight, const ph_script *script, ag_cues *cues) {
    const ph_tuning *tuning = &script->tuning;
    const ph_ship *ship = &flight->ships[script->sortie.seat];
    float speed = ph_speed_share(ship, tuning);
    hold(cues, PH_SOUND_ENGINE, 0.7F + 0.5F * speed, 1 + speed,
         tuning->ships[ship->kind].shake * (1 + speed));
    if (flight->tick == 1 && script->sortie.running && script->sortie.setup.catapult) {
        ph_play(cues, PH_SOUND_LAUNCH, 1, 1);
        ph_play(cues, PH_SOUND_COUNT, 1, 2);
    }
    if (flight->ending != PH_UNDECIDED) {
        return;
    }
    ph_threat threat = ph_threat_to(flight, tuning, script->sortie.seat);
    if (threat.missile >= 0) {
        float near = ag_saturate(1 - threat.arrives_s / 3.5F);
        hold(cues, PH_SOUND_MISSILE_ALARM, 0.7F + 0.3F * near, 1 + 0.8F * near * near,
             1 + 3 * near * near);
    } else if (ship->locks > 0) {
        hold(cues, PH_SOUND_LOCKED, 1, 1, 1);
    } else if (ship->lock_progress > 0) {
        hold(cues, PH_SOUND_SEEKING, 1, 1 + ship->lock_progress, 1);
    }
    float danger = ph_wall_danger(flight, script);
    if (danger > 0.1F) {
        hold(cues, PH_SOUND_WALL_ALARM, 0.4F + 0.6F * danger, 1, 1 + 4.5F * danger * danger);
    }
}

static void sound_event(const ph_event *event, bool mine, float nearness, ag_cues *cues) {
    /* What is heard of each event in the ship that it happens to, and from outside. */
    static const struct {
        ph_sound own, other;
        float other_gain;
    } heard[] = {
        [PH_EVENT_LOCK] = {PH_SOUND_LOCK, PH_SOUND_LOCK, 0},
        [PH_EVENT_FIRE] = {PH_SOUND_FIRE, PH_SOUND_FIRE, 0.5F},
        [PH_EVENT_MISFIRE] = {PH_SOUND_REFUSE, PH_SOUND_REFUSE, 0},
        [PH_EVENT_RELOADED] = {PH_SOUND_RELOADED, PH_SOUND_RELOADED, 0},
        [PH_EVENT_HIT] = {PH_SOUND_HURT, PH_SOUND_BLAST, 1.3F},
        [PH_EVENT_EVADED] = {PH_SOUND_PASS, PH_SOUND_PASS, 0.4F},
        [PH_EVENT_BURST] = {PH_SOUND_BLAST, PH_SOUND_BLAST, 0.3F},
        [PH_EVENT_GUN] = {PH_SOUND_GUN, PH_SOUND_GUN, 0.4F},
        [PH_EVENT_GUN_HIT] = {PH_SOUND_BUMP, PH_SOUND_PING, 1},
        [PH_EVENT_BUMP] = {PH_SOUND_BUMP, PH_SOUND_BUMP, 0.5F},
        [PH_EVENT_DEATH] = {PH_SOUND_DEATH, PH_SOUND_DEATH, 2},
        [PH_EVENT_RING] = {PH_SOUND_RING, PH_SOUND_RING, 0},
        [PH_EVENT_RING_MISSED] = {PH_SOUND_REFUSE, PH_SOUND_REFUSE, 0},
    };
    bool counts_up = event->kind == PH_EVENT_LOCK || event->kind == PH_EVENT_RING;
    float pitch = counts_up ? 0.875F + 0.125F * event->amount : 1;
    if (mine && event->kind != PH_EVENT_BURST) {
        ph_play(cues, heard[event->kind].own, event->kind == PH_EVENT_GUN_HIT ? 0.5F : 1, pitch);
    } else {
        ph_play(cues, heard[event->kind].other, ag_min(heard[event->kind].other_gain * nearness, 1),
                0.7F + 0.3F * nearness);
    }
}

void ph_sound_flight(const ph_show *show, const ph_flight *flight, const ph_script *script,
                     ag_cues *cues) {
    if (show->stage == PH_STAGE_ARRIVAL) {
        sound_arrival(show, flight, cues);
    } else if (show->stage == PH_STAGE_FIGHT && flight->ships[script->sortie.seat].flying) {
        sound_cockpit(flight, script, cues);
    }
    ag_vec3 listener = flight->ships[ph_chased_side(show)].position;
    float muffled = show->stage == PH_STAGE_ATTRACT ? 0.3F : 1;
    for (const ph_event *event = flight->events; event < flight->events + flight->event_count;
         event++) {
        float nearness = 900 / (900 + ag_length(ag_sub(event->at, listener)));
        sound_event(event, show->stage == PH_STAGE_FIGHT && event->side == show->seat,
                    nearness * muffled, cues);
    }
}
