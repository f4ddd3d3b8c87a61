/* Missiles. Nothing here decides that one will miss: it turns as hard as it can toward where it
 * believes the target will be, and a ship that turns harder gets away. */
#include "parts.h"

/* A missile that is still gaining speed plans with the speed that it will have by then. */
#define LOOK_AHEAD_S 0.6F

ag_vec3 ph_lead_point(ag_vec3 from, float speed, ag_vec3 target, ag_vec3 target_velocity) {
    /* Match the target's sideways speed, and close with what is left. */
    ag_vec3 offset = ag_sub(target, from);
    float range = ag_length(offset);
    float away = ag_dot(target_velocity, offset) / ag_max(range, 1);
    float sideways2 = ag_dot(target_velocity, target_velocity) - away * away;
    float closing = ag_max(ag_sqrt(speed * speed - sideways2) - away, speed * 0.1F);
    return ag_along(target, target_velocity, range / closing);
}

bool ph_in_overtime(const ph_flight *flight, const ph_tuning *tuning) {
    return !flight->is_course && (float)flight->tick * PH_TICK_S > tuning->weapons.overtime_s;
}

static float missile_speed(const ph_flight *flight, const ph_tuning *tuning, int side,
                           const ph_missile *missile, float later_s) {
    float boosted =
        ag_min(((float)missile->age_ticks * PH_TICK_S + later_s) / tuning->weapons.boost_s, 1);
    return tuning->ships[flight->ships[side].kind].missile_per_s *
           ag_mix(tuning->weapons.rail_speed_share, 1, boosted);
}

ph_threat ph_threat_to(const ph_flight *flight, const ph_tuning *tuning, int side) {
    const ph_ship *ship = &flight->ships[side];
    ph_threat threat = {-1, 1e6F};
    for (int i = !side * PH_MISSILES_EACH; i < (!side + 1) * PH_MISSILES_EACH; i++) {
        const ph_missile *missile = &flight->missiles[i];
        if (missile->state == PH_MISSILE_SEEKING) {
            ag_vec3 offset = ag_sub(ship->position, missile->position);
            float closing = missile_speed(flight, tuning, !side, missile, LOOK_AHEAD_S) -
                            ag_dot(ph_velocity(ship), ag_unit(offset));
            float arrives_s = ag_length(offset) / ag_max(closing, 50);
            threat = arrives_s < threat.arrives_s ? (ph_threat){i, arrives_s} : threat;
        }
    }
    return threat;
}

static void seek(ph_flight *flight, const ph_tuning *tuning, int side, ph_missile *missile) {
    const ph_weapon_tuning *weapons = &tuning->weapons;
    const ph_ship_tuning *model = &tuning->ships[flight->ships[side].kind];
    ph_ship *target = &flight->ships[!side];
    /* Ships have already moved this tick, and the missile has not. */
    ag_vec3 sight = ag_unit(ag_sub(target->last_position, missile->position));
    bool outside_cone = ag_dot(sight, missile->direction) < ag_cos(weapons->seeker_cone_rad);
    if (!target->flying || outside_cone ||
        flight->ships[side].unguided_s > weapons->guide_grace_s) {
        missile->state = PH_MISSILE_LOST;
        return;
    }
    missile->seen_heading = ag_turn_toward(missile->seen_heading, target->basis.ahead,
                                           weapons->seeker_follow_rad_per_s * PH_TICK_S);
    ag_vec3 lead =
        ph_lead_point(missile->position, missile_speed(flight, tuning, side, missile, LOOK_AHEAD_S),
                      target->last_position, ag_scale(missile->seen_heading, target->speed));
    missile->direction =
        ag_turn_toward(missile->direction, ag_unit(ag_sub(lead, missile->position)),
                       model->missile_turn_rad_per_s * PH_TICK_S);
}

/* Fires the warhead if the closest point came during this tick, wherever in it that was. */
static bool fuse(ph_flight *flight, const ph_tuning *tuning, int side, const ph_missile *missile,
                 ag_vec3 from) {
    const ph_weapon_tuning *weapons = &tuning->weapons;
    float overtime_s = ag_max((float)flight->tick * PH_TICK_S - weapons->overtime_s, 0);
    float radius = weapons->fuse_radius + overtime_s * weapons->overtime_fuse_per_s;
    ph_pass pass = ph_pass_by(&flight->ships[!side], from, missile->position);
    if (!flight->ships[!side].flying || (float)missile->age_ticks * PH_TICK_S < weapons->arming_s ||
        pass.distance > radius || pass.when > 1) {
        return false;
    }
    const ph_ship_tuning *model = &tuning->ships[flight->ships[side].kind];
    float damage = model->damage * ag_mix(1, model->rim_damage_share, pass.distance / radius);
    damage = ph_harm(flight, !side, damage, PH_BY_MISSILE);
    flight->ships[side].tally.hits += damage > 0;
    flight->ships[side].tally.missile_damage += damage;
    ph_report(flight, PH_EVENT_HIT, !side, ag_mix3(from, missile->position, ag_saturate(pass.when)),
              damage);
    return true;
}

void ph_fly_missiles(ph_flight *flight, const ph_tuning *tuning) {
    for (int i = 0; i < PH_MISSILES; i++) {
        ph_missile *missile = &flight->missiles[i];
        if (missile->state == PH_MISSILE_UNUSED) {
            continue;
        }
        int side = ph_missile_side(i);
        bool was_seeking = missile->state == PH_MISSILE_SEEKING;
        if (was_seeking) {
            seek(flight, tuning, side, missile);
        }
        ag_vec3 from = missile->position;
        missile->position = ag_along(from, missile->direction,
                                     missile_speed(flight, tuning, side, missile, 0) * PH_TICK_S);
        missile->age_ticks++;
        if (fuse(flight, tuning, side, missile, from)) {
            missile->state = PH_MISSILE_UNUSED;
            continue;
        }
        if ((float)missile->age_ticks * PH_TICK_S > tuning->weapons.missile_life_s ||
            ph_wall_near(flight, tuning, missile->position).clearance < 0 ||
            ph_rock_at(flight, missile->position, 0)) {
            missile->state = PH_MISSILE_UNUSED;
            ph_report(flight, PH_EVENT_BURST, side, missile->position, 0);
        }
        if (was_seeking && missile->state != PH_MISSILE_SEEKING && flight->ending == PH_UNDECIDED) {
            flight->ships[!side].tally.evaded++;
            ph_report(flight, PH_EVENT_EVADED, !side, missile->position, 0);
        }
    }
}
