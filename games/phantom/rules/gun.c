/* The gun: short in range and quick to overheat. It punishes a ship that only circles. */
#include "parts.h"

void ph_work_gun(ph_flight *flight, const ph_tuning *tuning, int side, bool trigger_down) {
    const ph_weapon_tuning *weapons = &tuning->weapons;
    ph_ship *ship = &flight->ships[side];
    ship->gun_wait_s = ag_max(ship->gun_wait_s - PH_TICK_S, 0);
    if (ship->gun_wait_s > 0) {
        return;
    }
    if (!trigger_down || ship->gun_jammed) {
        ship->gun_heat = ag_max(ship->gun_heat - PH_TICK_S / weapons->gun_cooling_s, 0);
        ship->gun_jammed = ship->gun_jammed && ship->gun_heat > 0;
        return;
    }
    ag_vec3 barrel = {ship->bullets_fired % 2 ? 7 : -7, -5, 0};
    flight->bullets[side][ship->bullets_fired++ % PH_BULLETS_EACH] =
        (ph_bullet){ag_add(ship->position, ag_to_world(&ship->basis, barrel)),
                    ag_scale(ship->basis.ahead, weapons->bullet_per_s), weapons->bullet_life_s};
    ship->gun_wait_s = weapons->between_bullets_s;
    ship->gun_heat = ag_min(ship->gun_heat + weapons->between_bullets_s / weapons->gun_burst_s, 1);
    ship->gun_jammed = ship->gun_heat == 1;
    ph_report(flight, PH_EVENT_GUN, side, ship->position, 0);
}

void ph_fly_bullets(ph_flight *flight, const ph_tuning *tuning, int side) {
    const ph_ship *target = &flight->ships[!side];
    for (ph_bullet *bullet = flight->bullets[side];
         bullet < flight->bullets[side] + PH_BULLETS_EACH; bullet++) {
        if (bullet->life_s <= 0) {
            continue;
        }
        ag_vec3 from = bullet->position;
        bullet->position = ag_along(from, bullet->velocity, PH_TICK_S);
        bullet->life_s = ph_rock_at(flight, bullet->position, 0) ? 0 : bullet->life_s - PH_TICK_S;
        if (target->flying && ph_pass_by(target, from, bullet->position).distance <
                                  tuning->flight.ship_radius * 1.3F) {
            float damage = ph_harm(flight, !side, tuning->weapons.bullet_damage, PH_BY_GUN);
            flight->ships[side].tally.gun_damage += damage;
            bullet->life_s = 0;
            ph_report(flight, PH_EVENT_GUN_HIT, !side, bullet->position, damage);
        }
    }
}
