/* The feel of the cockpit: the canopy's spring, the shake, and what lingers on the instruments. */
#include "show.h"

#define SPRING_PER_S2 70.0F
#define DAMPING_PER_S 8.0F
#define SWING_PER_RAD_PER_S 2.6F
#define ROLL_SWING_PER_RAD_PER_S 0.006F

enum { WORD_TICKS = 50 };

float ph_wall_danger(const ph_flight *flight, const ph_script *script) {
    const ph_ship *ship = &flight->ships[script->sortie.seat];
    float clearance = ph_wall_near(flight, &script->tuning, ship->position).clearance;
    return ship->flying ? ag_saturate(1 - clearance / PH_WALL_WARNING_RANGE) : 0;
}

static float died_away(float value, float keep) { return value > 0.002F ? value * keep : 0; }

static void feel(ph_cockpit *cockpit, const ph_event *event, int seat) {
    static const float shakes[] = {
        [PH_EVENT_FIRE] = 0.22F,   [PH_EVENT_HIT] = 1,     [PH_EVENT_GUN] = 0.1F,
        [PH_EVENT_GUN_HIT] = 0.3F, [PH_EVENT_BUMP] = 0.9F, [PH_EVENT_RING_MISSED] = 0};
    bool blow = event->kind == PH_EVENT_HIT || event->kind == PH_EVENT_GUN_HIT ||
                event->kind == PH_EVENT_BUMP;
    if (event->side == seat) {
        cockpit->shake = ag_max(cockpit->shake, shakes[event->kind]);
        cockpit->hurt = ag_max(cockpit->hurt, blow ? shakes[event->kind] : 0);
        cockpit->evaded_ticks = event->kind == PH_EVENT_EVADED ? WORD_TICKS : cockpit->evaded_ticks;
    } else if (event->kind == PH_EVENT_HIT) {
        cockpit->scored_ticks = WORD_TICKS;
    }
}

void ph_cockpit_step(ph_cockpit *cockpit, const ph_flight *flight, const ph_script *script,
                     ag_random *random) {
    const ph_ship *ship = &flight->ships[script->sortie.seat];
    const ph_ship_tuning *model = &script->tuning.ships[ship->kind];
    cockpit->shake = died_away(cockpit->shake, 0.91F);
    cockpit->hurt = died_away(cockpit->hurt, 0.94F);
    cockpit->scored_ticks -= cockpit->scored_ticks > 0;
    cockpit->evaded_ticks -= cockpit->evaded_ticks > 0;
    for (int i = 0; i < flight->event_count; i++) {
        feel(cockpit, &flight->events[i], script->sortie.seat);
    }
    for (int side = 0; side < 2; side++) {
        cockpit->hull_shown[side] =
            ag_max(cockpit->hull_shown[side] - 0.25F, flight->ships[side].hull);
    }

    float strength = model->shake * (float)script->settings.shake / PH_FULL_SHAKE;
    float speed = script->sortie.running ? ship->speed / model->fastest_per_s : 0;
    float rumble = ag_clamp((speed - 0.8F) * 0.4F, 0, 0.4F);
    cockpit->jolt =
        ag_scale(ag_random_in_cube(random), ag_min((cockpit->shake + rumble) * strength, 1));

    /* The canopy hangs back from a turn. The small constant keeps a spring at rest from reaching
     * subnormals. */
    ag_vec3 lag = {-ship->turning.y * SWING_PER_RAD_PER_S, ship->turning.x * SWING_PER_RAD_PER_S,
                   -(ship->turning.z + ship->turning.y * 0.5F) * ROLL_SWING_PER_RAD_PER_S};
    ag_vec3 rest = ag_along(ag_v3(1e-6F, 1e-6F, 1e-6F), lag, strength);
    ag_vec3 pull = ag_along(ag_scale(ag_sub(rest, cockpit->swing), SPRING_PER_S2),
                            cockpit->swing_rate, -DAMPING_PER_S);
    cockpit->swing_rate = ag_along(cockpit->swing_rate, pull, PH_TICK_S);
    cockpit->swing = ag_along(cockpit->swing, cockpit->swing_rate, PH_TICK_S);
}
