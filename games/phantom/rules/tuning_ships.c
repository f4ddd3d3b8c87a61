/* The four ships. `./play bench phantom.balance` shows what a change does to their chances. */
#include "tuning.h"

const ph_ship_tuning ph_usual_ships[PH_SHIP_KINDS] = {
    [PH_AEGIS] = {.hull = 110, .slowest_per_s = 170, .fastest_per_s = 420,
                  .slow_turn_rad_per_s = 2.7F, .fast_turn_rad_per_s = 0.85F, .shake = 1,
                  .magazine = 6, .reload_s = 5, .between_shots_s = 0.9F, .lock_range = 1800, .lock_s = 0.55F,
                  .locks_banked = 1,
                  .missile_per_s = 570, .missile_turn_rad_per_s = 0.95F, .damage = 15, .rim_damage_share = 0.6F,},
    [PH_LANCE] = {.hull = 95, .slowest_per_s = 170, .fastest_per_s = 390,
                  .slow_turn_rad_per_s = 2.7F, .fast_turn_rad_per_s = 0.9F, .shake = 0.8F,
                  .magazine = 4, .reload_s = 6.5F, .between_shots_s = 0.9F, .lock_range = 1800, .lock_s = 0.5F,
                  .locks_banked = 4,
                  .missile_per_s = 570, .missile_turn_rad_per_s = 0.95F, .damage = 20, .rim_damage_share = 0.2F,},
    [PH_CHARIOT] = {.hull = 76, .slowest_per_s = 180, .fastest_per_s = 460,
                    .slow_turn_rad_per_s = 2.8F, .fast_turn_rad_per_s = 0.9F, .shake = 1.6F,
                    .magazine = 12, .reload_s = 10, .between_shots_s = 0.35F, .lock_range = 1500, .lock_s = 0.3F,
                    .locks_banked = 1, .keeps_lock = 1,
                    .missile_per_s = 610, .missile_turn_rad_per_s = 0.8F, .damage = 15, .rim_damage_share = 0.85F,},
    [PH_BALLISTA] = {.hull = 90, .slowest_per_s = 165, .fastest_per_s = 340,
                     .slow_turn_rad_per_s = 2.6F, .fast_turn_rad_per_s = 0.8F, .shake = 0.55F,
                     .magazine = 3, .reload_s = 9, .between_shots_s = 1.2F, .lock_range = 3400, .lock_s = 1.0F,
                     .locks_banked = 1, .guide_cone_rad = 0.4F,
                     .missile_per_s = 600, .missile_turn_rad_per_s = 0.95F, .damage = 33, .rim_damage_share = 0.5F,},
};
