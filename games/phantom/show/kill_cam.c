/* The replay of a kill. The rules are deterministic, so a snapshot and the controls since are all
 * that it takes to fly the last seconds again. */
#include "show.h"

void ph_kill_cam_watch(ph_kill_cam *kill, const ph_flight *flight, const ph_controls controls[2]) {
    bool decided = flight->ending != PH_UNDECIDED;
    if (decided && flight->tick >= flight->ended_tick + PH_AFTERMATH_TICKS) {
        return;
    }
    if (!decided && flight->tick % PH_KILL_SNAPSHOT_TICKS == 0) {
        kill->snapshots[flight->tick / PH_KILL_SNAPSHOT_TICKS % PH_KILL_SNAPSHOTS] = *flight;
    }
    for (int side = 0; side < 2; side++) {
        const ph_controls *c = &controls[side];
        const int8_t packed[] = {(int8_t)c->pitch, (int8_t)c->yaw, (int8_t)c->roll,
                                 (int8_t)c->throttle, (int8_t)c->buttons};
        __builtin_memcpy(kill->controls[flight->tick % PH_KILL_CONTROL_TICKS][side], packed,
                         sizeof packed);
    }
}

void ph_kill_cam_rewind(ph_kill_cam *kill, const ph_flight *flight) {
    kill->victim = !flight->winner;
    int newest = ag_maxi(flight->ended_tick - 1, 0) / PH_KILL_SNAPSHOT_TICKS;
    kill->replayed =
        kill->snapshots[ag_maxi(newest - (PH_KILL_SNAPSHOTS - 1), 0) % PH_KILL_SNAPSHOTS];
}

void ph_kill_cam_step(ph_kill_cam *kill, const ph_tuning *tuning) {
    ph_controls controls[2];
    for (int side = 0; side < 2; side++) {
        const int8_t *c = kill->controls[kill->replayed.tick % PH_KILL_CONTROL_TICKS][side];
        controls[side] = (ph_controls){c[0], c[1], c[2], c[3], c[4]};
    }
    ph_flight_step(&kill->replayed, tuning, controls);
}
