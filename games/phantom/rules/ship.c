/* How a ship flies, and what happens when it meets something. */
#include "parts.h"

#define BUMP_REST_S 0.5F /* one scrape is one blow, not one for each tick */
#define BUMP_SPEED_KEPT 0.7F
#define WALL_DAMAGE 1e6F

float ph_speed_share(const ph_ship *ship, const ph_tuning *tuning) {
    const ph_ship_tuning *model = &tuning->ships[ship->kind];
    return ag_saturate((ship->speed - model->slowest_per_s) /
                       ag_max(model->fastest_per_s - model->slowest_per_s, 1));
}

float ph_turn_rad_per_s(const ph_ship *ship, const ph_tuning *tuning) {
    const ph_ship_tuning *model = &tuning->ships[ship->kind];
    float slowness = 1 - ph_speed_share(ship, tuning);
    return ag_mix(model->fast_turn_rad_per_s, model->slow_turn_rad_per_s, slowness * slowness);
}

bool ph_is_ahead(const ph_ship *ship, ag_vec3 point, float cone_rad) {
    return ag_dot(ag_unit(ag_sub(point, ship->position)), ship->basis.ahead) >= ag_cos(cone_rad);
}

void ph_fly(ph_ship *ship, const ph_tuning *tuning, const ph_controls *controls) {
    const ph_ship_tuning *model = &tuning->ships[ship->kind];
    const ph_flight_tuning *rates = &tuning->flight;
    ship->throttle = (float)controls->throttle / PH_THROTTLE_FULL;
    float goal = ag_mix(model->slowest_per_s, model->fastest_per_s, ship->throttle);
    ship->speed =
        ag_approach(ship->speed, goal,
                    (goal > ship->speed ? rates->thrust_per_s2 : rates->brake_per_s2) * PH_TICK_S);

    /* The stick's reach is a circle, or diagonal turns would be quicker. */
    ag_vec2 stick = {(float)controls->pitch, (float)controls->yaw};
    float per_step = ph_turn_rad_per_s(ship, tuning) / ag_max(ag_length2d(stick), PH_STICK_FULL);
    ag_vec3 wanted = {stick.x * per_step, stick.y * per_step,
                      (float)controls->roll * rates->roll_rad_per_s / PH_STICK_FULL};
    ship->turning = ag_mix3(ship->turning, wanted, PH_TICK_S / (rates->turn_lag_s + PH_TICK_S));
    if (ag_dot(ship->turning, ship->turning) < 1e-10F) { /* before it decays into subnormals */
        ship->turning = ag_v3(0, 0, 0);
    }
    ag_vec3 turn = ag_scale(ship->turning, PH_TICK_S);
    ship->basis = ag_basis_turned(&ship->basis, turn.x, turn.y, turn.z);
    ship->last_position = ship->position;
    ship->position = ag_along(ship->position, ship->basis.ahead, ship->speed * PH_TICK_S);
    ship->bump_rest_s = ag_max(ship->bump_rest_s - PH_TICK_S, 0);
}

const ph_rock *ph_rock_at(const ph_flight *flight, ag_vec3 at, float radius) {
    for (const ph_rock *rock = flight->rocks; rock < flight->rocks + flight->rock_count; rock++) {
        float reach = rock->radius + radius;
        if (ag_abs(at.z - rock->position.z) < reach) {
            ag_vec3 offset = ag_sub(at, rock->position);
            if (ag_dot(offset, offset) < reach * reach) {
                return rock;
            }
        }
    }
    return NULL;
}

ph_pass ph_pass_by(const ph_ship *ship, ag_vec3 from, ag_vec3 to) {
    ag_vec3 offset = ag_sub(from, ship->last_position);
    ag_vec3 motion = ag_sub(ag_sub(to, ship->position), offset);
    float when = ag_closest_time(offset, motion);
    return (ph_pass){ag_length(ag_along(offset, motion, ag_saturate(when))), when};
}

/* Puts a ship back on a surface, and turns it to glance off. Returns how fast it was closing. */
static float deflect(ph_ship *ship, ag_vec3 outward, float depth) {
    float closing = ag_max(-ag_dot(ship->basis.ahead, outward), 0);
    ship->position = ag_along(ship->position, outward, depth);
    if (closing > 0) {
        ag_vec3 along = ag_basis_facing(outward, ship->basis.ahead).up;
        ship->basis = ag_basis_facing(ag_along(along, outward, 0.3F), ship->basis.up);
    }
    return closing * ship->speed;
}

static void bump(ph_flight *flight, const ph_tuning *tuning, int side, ag_vec3 centre,
                 float reach) {
    ph_ship *ship = &flight->ships[side];
    ag_vec3 offset = ag_sub(ship->position, centre);
    ag_vec3 outward = ag_basis_facing(offset, ship->basis.up).ahead;
    float closing = deflect(ship, outward, reach - ag_length(offset));
    if (ship->bump_rest_s == 0) {
        float damage = tuning->flight.bump_damage_at_400 * (0.2F + 0.8F * closing / 400);
        ship->bump_rest_s = BUMP_REST_S;
        ship->speed *= BUMP_SPEED_KEPT;
        ph_report(flight, PH_EVENT_BUMP, side,
                  ag_along(ship->position, outward, -tuning->flight.ship_radius),
                  ph_harm(flight, side, damage, PH_BY_COLLISION));
    }
}

void ph_collide(ph_flight *flight, const ph_tuning *tuning) {
    ph_ship *ships = flight->ships;
    float radius = tuning->flight.ship_radius;
    ag_vec3 between = ag_scale(ag_add(ships[0].position, ships[1].position), 0.5F);
    bool touching = ships[0].flying && ships[1].flying &&
                    ag_length(ag_sub(ships[0].position, ships[1].position)) < 2 * radius;
    for (int side = 0; side < 2; side++) {
        if (!ships[side].flying) {
            continue;
        }
        if (touching) {
            bump(flight, tuning, side, between, radius);
        }
        const ph_rock *rock = ph_rock_at(flight, ships[side].position, radius);
        if (rock) {
            bump(flight, tuning, side, rock->position, rock->radius + radius);
        }
        ph_wall wall = ph_wall_near(flight, tuning, ships[side].position);
        if (wall.clearance < radius && ph_harm(flight, side, WALL_DAMAGE, PH_BY_WALL) == 0) {
            deflect(&ships[side], wall.inward, radius - wall.clearance); /* a winner is spared */
        }
    }
}
