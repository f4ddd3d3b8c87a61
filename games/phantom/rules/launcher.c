/* Locking on, firing and reloading. */
#include "parts.h"

#define LOCK_DECAY_PER_S 2.5F
#define RAIL_OFFSET 12

static void work_lock(ph_flight *flight, const ph_tuning *tuning, int side) {
    ph_ship *ship = &flight->ships[side];
    const ph_ship *target = &flight->ships[!side];
    const ph_ship_tuning *model = &tuning->ships[ship->kind];
    bool in_sight = target->flying &&
                    ag_length(ag_sub(target->position, ship->position)) <= model->lock_range &&
                    ph_is_ahead(ship, target->position, tuning->weapons.lock_cone_rad);
    if (!in_sight || ship->rounds == ship->salvo_left) {
        ship->locks = 0;
        ship->lock_progress = ag_max(ship->lock_progress - LOCK_DECAY_PER_S * PH_TICK_S, 0);
    } else if (ship->locks < ag_mini(model->locks_banked, ship->rounds - ship->salvo_left)) {
        float slowed = ag_mix(1, tuning->weapons.fast_lock_factor, ph_speed_share(ship, tuning));
        ship->lock_progress += PH_TICK_S / (model->lock_s * slowed);
        if (ship->lock_progress >= 1) {
            ship->lock_progress = 0;
            ship->locks++;
            ph_report(flight, PH_EVENT_LOCK, side, target->position, (float)ship->locks);
        }
    }
    bool guided =
        model->guide_cone_rad == 0 || ph_is_ahead(ship, target->position, model->guide_cone_rad);
    ship->unguided_s = guided ? 0 : ship->unguided_s + PH_TICK_S;
}

static ph_missile *unused_missile(ph_flight *flight, int side) {
    for (int i = side * PH_MISSILES_EACH; i < (side + 1) * PH_MISSILES_EACH; i++) {
        if (flight->missiles[i].state == PH_MISSILE_UNUSED) {
            return &flight->missiles[i];
        }
    }
    return NULL;
}

static void launch(ph_flight *flight, const ph_tuning *tuning, int side, ph_missile *missile) {
    ph_ship *ship = &flight->ships[side];
    const ph_ship *target = &flight->ships[!side];
    const ph_ship_tuning *model = &tuning->ships[ship->kind];
    float wing = ship->tally.fired % 2 ? 1 : -1;
    /* The rail swivels toward the meeting point, and throws the missile a little outward. */
    ag_vec3 lead =
        ph_lead_point(ship->position, model->missile_per_s, target->position, ph_velocity(target));
    ag_vec3 aim = ag_turn_toward(ship->basis.ahead, ag_unit(ag_sub(lead, ship->position)),
                                 tuning->weapons.lock_cone_rad);
    *missile = (ph_missile){
        .state = PH_MISSILE_SEEKING,
        .position = ag_add(ship->position,
                           ag_to_world(&ship->basis, ag_v3(wing * RAIL_OFFSET, -RAIL_OFFSET, 0))),
        .direction = ag_unit(ag_along(aim, ship->basis.right, wing * 0.12F)),
        .seen_heading = target->basis.ahead,
    };
    ship->tally.fired++;
    ship->rounds--;
    ship->salvo_left--;
    ship->unguided_s = 0;
    ship->shot_wait_s = ship->salvo_left ? tuning->weapons.salvo_gap_s : model->between_shots_s;
    ship->reload_s = ship->rounds ? 0 : model->reload_s;
    ph_report(flight, PH_EVENT_FIRE, side, missile->position, 0);
}

void ph_work_launcher(ph_flight *flight, const ph_tuning *tuning, int side, bool fire_down) {
    ph_ship *ship = &flight->ships[side];
    const ph_ship_tuning *model = &tuning->ships[ship->kind];
    ship->shot_wait_s = ag_max(ship->shot_wait_s - PH_TICK_S, 0);
    ship->reload_s = ag_max(ship->reload_s - PH_TICK_S, 0);
    if (ship->rounds == 0 && ship->reload_s == 0) {
        ship->rounds = model->magazine;
        ph_report(flight, PH_EVENT_RELOADED, side, ship->position, 0);
    }
    work_lock(flight, tuning, side);

    /* A press that comes while the rail is busy waits for it, so that no press is lost. */
    if (fire_down && !ship->fire_was_down) {
        if (ship->locks > 0 && ship->salvo_left == 0) {
            ship->salvo_left = ship->locks;
            ship->locks =
                model->keeps_lock ? ag_mini(ship->locks, ship->rounds - ship->salvo_left) : 0;
            ship->lock_progress = 0;
        } else {
            ph_report(flight, PH_EVENT_MISFIRE, side, ship->position, 0);
        }
    }
    ship->fire_was_down = fire_down;
    if (ship->salvo_left > 0 && ship->shot_wait_s == 0) {
        ph_missile *missile = unused_missile(flight, side);
        if (missile) {
            launch(flight, tuning, side, missile);
        }
    }
}
