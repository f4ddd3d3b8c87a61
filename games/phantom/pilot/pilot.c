#include "pilot.h"

/* A hand does not move sixty times a second, and steady controls record small. */
enum { THINK_TICKS = 4 };
#define THINK_S (THINK_TICKS * PH_TICK_S)

#define RAMMING_RANGE 170
#define CIRCLING_RANGE 280
#define CIRCLING_PATIENCE_S 1.8F
#define HURRY_RANGE 825
#define ROOM_TO_TURN 1500
#define WALL_MARGIN 170

/* What the pilot means to do for the next moment. */
typedef struct {
    ag_vec2 stick;
    float throttle;
} intent;

void ph_pilot_start(ph_pilot *pilot, int rating, uint32_t seed) {
    *pilot = (ph_pilot){.skill = ph_skill_for(rating), .random = seed, .threat = -1};
}

ag_vec2 ph_stick_toward(const ph_ship *ship, const ph_tuning *tuning, ag_vec3 direction) {
    ag_vec3 local = ag_to_local(&ship->basis, direction);
    float aside = ag_length2d(ag_v2(local.x, local.y));
    if (aside < 1e-4F) {
        return ag_v2(0, local.z < 0 ? 1 : 0);
    }
    float pull = ag_min(ag_atan2(aside, local.z) * 4.5F / ph_turn_rad_per_s(ship, tuning), 1);
    return ag_v2(local.x / aside * pull, local.y / aside * pull);
}

ag_vec2 ph_stick_across(const ph_ship *ship, const ph_missile *missile) {
    /* Out of the plane that holds both courses: that swerve is all across the missile's path. */
    ag_vec3 local = ag_to_local(&ship->basis, ag_sub(missile->position, ship->position));
    float aside = ag_length2d(ag_v2(local.x, local.y));
    return aside < 1 ? ag_v2(0, 1) : ag_v2(-local.y / aside, local.x / aside);
}

static void adopt(ph_pilot *pilot, ph_tactic tactic) {
    pilot->tactic = tactic;
    pilot->tactic_s = 0;
}

/* Decides once for each missile whether, when and how well to break. */
static void watch_missiles(ph_pilot *pilot, const ph_flight *flight, const ph_tuning *tuning,
                           int side) {
    const ph_skill *skill = &pilot->skill;
    ph_threat threat = ph_threat_to(flight, tuning, side);
    if (threat.missile != pilot->threat) {
        pilot->threat = threat.missile;
        pilot->break_at_s =
            PH_BREAK_AT_S + ag_random_between(&pilot->random, -1, 1) * skill->break_error_s;
        if (ag_random_between(&pilot->random, 0, 1) > skill->break_chance) {
            pilot->break_at_s = -1;
        }
        pilot->will_slow = ag_random_between(&pilot->random, 0, 1) < skill->slowing_chance;
    }
    pilot->threat_s = threat.arrives_s;
    if (pilot->tactic == PH_BREAK) {
        if (threat.arrives_s > PH_BREAK_AT_S * 2) {
            adopt(pilot, PH_PURSUE);
        }
    } else if (threat.arrives_s < pilot->break_at_s &&
               (float)flight->missiles[threat.missile].age_ticks * PH_TICK_S > skill->reaction_s) {
        const ph_ship *ship = &flight->ships[side];
        ag_vec2 across = ph_stick_across(ship, &flight->missiles[threat.missile]);
        ag_vec3 way = ag_to_world(&ship->basis, ag_v3(across.x, across.y, 0));
        float sign = ag_dot(way, ph_wall_near(flight, tuning, ship->position).inward) < 0 ? -1 : 1;
        pilot->break_stick = ag_v2(across.x * sign, across.y * sign);
        adopt(pilot, PH_BREAK);
    }
}

static void watch_enemy(ph_pilot *pilot, const ph_ship *enemy) {
    float notice = THINK_S / (pilot->skill.reaction_s + THINK_S);
    pilot->seen_velocity = ag_mix3(pilot->seen_velocity, ph_velocity(enemy), notice);
    pilot->seen_position = ag_mix3(ag_along(pilot->seen_position, pilot->seen_velocity, THINK_S),
                                   enemy->position, notice);
    ag_vec3 tremor = ag_scale(ag_random_in_cube(&pilot->random), pilot->skill.aim_error_rad * 6);
    pilot->aim_error = ag_mix3(pilot->aim_error, tremor, 0.1F);
}

static float gun_range(const ph_tuning *tuning) {
    return tuning->weapons.bullet_per_s * tuning->weapons.bullet_life_s;
}

static intent steer(const ph_pilot *pilot, const ph_ship *ship, const ph_tuning *tuning,
                    ag_vec3 way, float throttle) {
    ag_vec2 stick = ph_stick_toward(ship, tuning, way);
    float share = ag_min(pilot->skill.stick_share / ag_max(ag_length2d(stick), 0.01F), 1);
    return (intent){{stick.x * share, stick.y * share}, throttle};
}

/* Two slow ships can circle each other for ever, so it makes room after a while. But it turns back
 * early on a pursuer, to whom running only gives free shots. */
static void choose_tactic(ph_pilot *pilot, const ph_ship *ship, ag_vec3 offset) {
    float range = ag_length(offset);
    float facing = ag_dot(ag_unit(offset), ship->basis.ahead);
    bool rearming = ship->reload_s > 3;
    bool circling = pilot->tactic == PH_PURSUE && range < CIRCLING_RANGE;
    pilot->circling_s = circling ? pilot->circling_s + (ship->lock_progress > 0 ? 0 : THINK_S) : 0;
    bool followed = ag_dot(pilot->seen_velocity, offset) < 0;
    if (pilot->tactic == PH_PURSUE &&
        (pilot->circling_s > CIRCLING_PATIENCE_S || (range < RAMMING_RANGE && facing > 0.5F) ||
         (rearming && range < ROOM_TO_TURN && facing < 0))) {
        adopt(pilot, PH_EXTEND);
        pilot->extend_s = ag_random_between(&pilot->random, 3, 5);
    } else if (pilot->tactic == PH_EXTEND &&
               (pilot->tactic_s > pilot->extend_s ||
                (range > (followed ? ROOM_TO_TURN / 2.0F : ROOM_TO_TURN) && !rearming))) {
        adopt(pilot, PH_PURSUE);
    }
}

static intent fight(ph_pilot *pilot, const ph_flight *flight, const ph_tuning *tuning, int side) {
    const ph_ship *ship = &flight->ships[side];
    ag_vec3 offset = ag_sub(pilot->seen_position, ship->position);
    float range = ag_length(offset);
    float facing = ag_dot(ag_unit(offset), ship->basis.ahead);
    choose_tactic(pilot, ship, offset);
    if (pilot->tactic == PH_BREAK) {
        return (intent){pilot->break_stick, pilot->will_slow ? 0 : ship->throttle};
    }
    if (pilot->tactic == PH_EXTEND) {
        ag_vec3 aside = ag_basis_facing(ship->basis.ahead, ag_scale(offset, -1)).up;
        return steer(pilot, ship, tuning,
                     ag_along(ship->basis.ahead, aside, facing > 0 ? 0.6F : 0.08F), 1);
    }
    ag_vec3 aim =
        ph_lead_point(ship->position, tuning->weapons.bullet_per_s, pilot->seen_position,
                      ag_scale(pilot->seen_velocity, range < gun_range(tuning) * 1.3F ? 1 : 0.25F));
    bool far = range > tuning->ships[ship->kind].lock_range * pilot->skill.long_shot_share;
    float throttle = facing > 0.8F && far ? 0.9F : pilot->skill.close_throttle;
    return steer(pilot, ship, tuning,
                 ag_add(ag_unit(ag_sub(aim, ship->position)), pilot->aim_error), throttle);
}

/* Bends an intent toward a way out, more as the danger nears 1. */
static intent swerve(intent plan, const ph_ship *ship, const ph_tuning *tuning, ag_vec3 way,
                     float danger) {
    ag_vec2 stick = ph_stick_toward(ship, tuning, way);
    danger = ag_saturate(danger);
    return (intent){{ag_mix(plan.stick.x, stick.x, danger), ag_mix(plan.stick.y, stick.y, danger)},
                    plan.throttle * (1 - danger * 0.8F)};
}

static intent keep_clear(intent plan, const ph_flight *flight, const ph_tuning *tuning,
                         const ph_ship *ship) {
    for (const ph_rock *rock = flight->rocks; rock < flight->rocks + flight->rock_count; rock++) {
        ag_vec3 offset = ag_sub(rock->position, ship->position);
        float ahead = ag_dot(offset, ship->basis.ahead);
        if (ahead > 0 && ahead < ship->speed + rock->radius) {
            ag_vec3 miss = ag_along(offset, ship->basis.ahead, -ahead);
            plan = swerve(plan, ship, tuning, ag_sub(ship->basis.ahead, ag_unit(miss)),
                          (rock->radius + 70 - ag_length(miss)) / 40);
        }
    }
    /* In a corner the wall ahead is not the wall beside, and the way out is away from both. */
    ph_wall ahead = ph_wall_near(flight, tuning, ag_along(ship->position, ph_velocity(ship), 0.9F));
    ph_wall beside = ph_wall_near(flight, tuning, ship->position);
    ag_vec3 way = ag_along(ag_add(ahead.inward, beside.inward), ship->basis.ahead, 0.6F);
    return swerve(plan, ship, tuning, way,
                  (2 * WALL_MARGIN - ag_min(ahead.clearance, beside.clearance * 1.5F)) /
                      WALL_MARGIN);
}

static bool would_arm(const ph_ship *ship, const ph_ship *enemy, const ph_tuning *tuning) {
    const ph_weapon_tuning *weapons = &tuning->weapons;
    float mean_share =
        ag_mix(weapons->rail_speed_share, 1, weapons->arming_s / weapons->boost_s / 2);
    ag_vec3 then = ag_along(enemy->position, ph_velocity(enemy), weapons->arming_s);
    return ag_dot(ag_sub(then, ship->position), ship->basis.ahead) >
           tuning->ships[ship->kind].missile_per_s * mean_share * weapons->arming_s;
}

static int32_t choose_buttons(ph_pilot *pilot, const ph_flight *flight, const ph_tuning *tuning,
                              int side) {
    const ph_ship *ship = &flight->ships[side];
    const ph_ship *enemy = &flight->ships[!side];
    const ph_ship_tuning *model = &tuning->ships[ship->kind];
    float range = ag_length(ag_sub(enemy->position, ship->position));
    pilot->locked_s = ship->locks > 0 ? pilot->locked_s + THINK_S : 0;
    pilot->shot_wait_s = ag_max(pilot->shot_wait_s - THINK_S, 0);

    bool must_hurry = range < HURRY_RANGE || pilot->threat_s < PH_BREAK_AT_S * 1.5F;
    bool banked =
        ship->locks >= ag_mini(ag_mini(model->locks_banked, ship->rounds), 3) || must_hurry;
    int32_t buttons = 0;
    if (pilot->locked_s > pilot->skill.reaction_s && pilot->shot_wait_s == 0 &&
        ship->shot_wait_s < THINK_S && banked && would_arm(ship, enemy, tuning) &&
        range < model->lock_range * pilot->skill.long_shot_share &&
        !(pilot->controls.buttons & PH_FIRE)) {
        buttons = PH_FIRE;
        /* A deep magazine is spent freely. */
        pilot->shot_wait_s = pilot->skill.hesitation_s *
                             ag_random_between(&pilot->random, 0.5F, 1.5F) * (float)ship->locks *
                             6 / (float)ag_maxi(model->magazine, 6);
    }
    ag_vec3 lead = ph_lead_point(ship->position, tuning->weapons.bullet_per_s, pilot->seen_position,
                                 pilot->seen_velocity);
    if (range < gun_range(tuning) && ph_is_ahead(ship, lead, 0.1F)) {
        buttons |= PH_GUN;
    }
    return buttons;
}

ph_controls ph_pilot_fly(ph_pilot *pilot, const ph_flight *flight, const ph_tuning *tuning,
                         int side) {
    const ph_ship *ship = &flight->ships[side];
    if (!ship->flying) {
        return (ph_controls){0};
    }
    if (flight->tick % THINK_TICKS != 0) {
        return pilot->controls;
    }
    pilot->tactic_s += THINK_S;
    intent plan = {{0, 0}, 0.5F};
    int32_t buttons = 0;
    if (flight->is_course) {
        plan = steer(pilot, ship, tuning, ag_sub(flight->rings[0].centre, ship->position), 0.5F);
    } else if (flight->ships[!side].flying) {
        if (flight->tick == 0) {
            pilot->seen_position = flight->ships[!side].position;
        }
        watch_enemy(pilot, &flight->ships[!side]);
        watch_missiles(pilot, flight, tuning, side);
        plan = fight(pilot, flight, tuning, side);
        if (pilot->will_slow && pilot->threat_s < pilot->break_at_s + 0.6F) {
            plan.throttle = 0;
        }
        buttons = choose_buttons(pilot, flight, tuning, side);
    }
    plan = keep_clear(plan, flight, tuning, ship);
    float bank = pilot->tactic == PH_BREAK ? 0 : plan.stick.x * 0.35F;
    pilot->controls = (ph_controls){
        ag_round(plan.stick.y * PH_STICK_FULL), ag_round(plan.stick.x * PH_STICK_FULL),
        ag_round(bank * PH_STICK_FULL), ag_round(plan.throttle * PH_THROTTLE_FULL), buttons};
    return pilot->controls;
}
