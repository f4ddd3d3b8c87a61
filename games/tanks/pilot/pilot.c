#include "pilot.h"

enum {
    NONE = -1,
    READY_EVERY_TICKS = 64,
    PLAN_EVERY_TICKS = 20,
    PLAN_CELLS_A_TICK = 250,
    SIGHT_STEP = 5 * TK_SUBPIXELS, /* less than a bullet and the thinnest wall together */
    HIT_REACH = TK_TANK_REACH + TK_BULLET_REACH,
    NEAREST_STAND = 22 * TK_SUBPIXELS,
    FARTHEST_STAND = 44 * TK_SUBPIXELS, /* so that a player can see who is shooting */
    RANGE = 56 * TK_SUBPIXELS,
    DODGE_RANGE = 46 * TK_SUBPIXELS,
    SAFE_DISTANCE = 56 * TK_SUBPIXELS,
    DODGE_TICKS = 9,
    WANDER_TICKS = 14,
    RESTLESS_TICKS = 40,
};

typedef struct {
    int aim_ticks;              /* from lining up until the first shot */
    int turn_ticks, fire_ticks; /* between presses */
    int dodge_ticks;            /* from a bullet's coming until it moves */
} skill_tuning;

static const skill_tuning skills[TK_SKILLS] = {
    [TK_EASY] = {26, 24, 42, 1000}, [TK_FAIR] = {12, 13, 22, 11}, [TK_HARD] = {3, 6, 12, 4}};

void tk_pilot_start(tk_pilot *pilot, tk_skill skill, uint32_t seed) {
    __builtin_memset(pilot, 0, sizeof *pilot);
    pilot->skill = skill;
    pilot->random = seed;
    pilot->heading = NONE;
}

/* Whether a bullet would get within `reach` of `target`. */
static bool would_hit(const tk_map *map, tk_point at, int direction, int range, tk_point target,
                      int reach) {
    tk_point step = tk_along((tk_point){0, 0}, direction, SIGHT_STEP);
    for (; range > 0 && !tk_meets_wall(map, at, TK_BULLET_REACH); range -= SIGHT_STEP) {
        if (tk_are_within(at, target, reach)) {
            return true;
        }
        at = (tk_point){at.x + step.x, at.y + step.y};
    }
    return false;
}

static void aim_for_firing_lines(tk_route *route, const tk_map *map, tk_point enemy) {
    for (int direction = 0; direction < TK_DIRECTIONS; direction++) {
        for (int length = SIGHT_STEP; length <= FARTHEST_STAND; length += SIGHT_STEP) {
            tk_point at = tk_along(enemy, direction, length);
            if (tk_meets_wall(map, at, TK_BULLET_REACH + 2 * TK_SUBPIXELS)) {
                break;
            }
            if (length >= NEAREST_STAND) {
                tk_route_add_goal(route, at);
            }
        }
    }
}

static void aim_for_safety(tk_route *route, tk_point enemy) {
    enum { APART = 15 * TK_SUBPIXELS };
    for (int y = APART / 2; y < TK_ARENA_HEIGHT_PX * TK_SUBPIXELS; y += APART) {
        for (int x = APART / 2; x < TK_ARENA_WIDTH_PX * TK_SUBPIXELS; x += APART) {
            if (!tk_are_within((tk_point){x, y}, enemy, SAFE_DISTANCE)) {
                tk_route_add_goal(route, (tk_point){x, y});
            }
        }
    }
}

static void follow_route(tk_pilot *pilot, const tk_map *map, const tk_tank *tank, tk_point enemy) {
    tk_point next;
    if (--pilot->plan_ticks <= 0) {
        pilot->plan_ticks = PLAN_EVERY_TICKS + ag_random_below(&pilot->random, PLAN_EVERY_TICKS);
        tk_route_begin(&pilot->route, map, enemy);
        if (tank->rounds == 0 && pilot->skill != TK_EASY) {
            aim_for_safety(&pilot->route, enemy);
        } else {
            aim_for_firing_lines(&pilot->route, map, enemy);
        }
    } else if (tk_route_spread(&pilot->route, PLAN_CELLS_A_TICK)) {
        pilot->heading =
            tk_route_next(&pilot->route, tank->at, &next) ? tk_bearing(tank->at, next) : NONE;
    }
}

/* The way out of the path of a bullet that is about to hit. */
static int way_to_dodge(const tk_map *map, const tk_tank *tank, const tk_tank *enemy) {
    for (const tk_bullet *bullet = enemy->bullets; bullet < enemy->bullets + TK_ROUNDS; bullet++) {
        if (bullet->flying &&
            would_hit(map, bullet->at, bullet->direction, DODGE_RANGE, tank->at, HIT_REACH)) {
            int way = tk_turned(bullet->direction, 2);
            tk_point side = tk_along((tk_point){0, 0}, way, 16);
            int off = side.x * (tank->at.x - bullet->at.x) + side.y * (tank->at.y - bullet->at.y);
            way = off < 0 ? tk_turned(way, 4) : way;
            bool blocked = tk_meets_wall(map, tk_along(tank->at, way, HIT_REACH), TK_TANK_REACH);
            return blocked ? tk_turned(way, 4) : way;
        }
    }
    return NONE;
}

static int choose_way(tk_pilot *pilot, int dodge, bool has_shot) {
    pilot->threatened_ticks = dodge == NONE ? 0 : pilot->threatened_ticks + 1;
    pilot->idle_ticks = has_shot || pilot->heading != NONE ? 0 : pilot->idle_ticks + 1;
    if (pilot->way_ticks > 0) {
        pilot->way_ticks--;
    } else if (pilot->threatened_ticks > skills[pilot->skill].dodge_ticks) {
        pilot->way = dodge;
        pilot->way_ticks = DODGE_TICKS;
    } else if (pilot->idle_ticks > RESTLESS_TICKS || ag_random_below(&pilot->random, 150) == 0) {
        /* This also frees it from any corner or stand-off that the route cannot see. */
        pilot->way = ag_random_below(&pilot->random, TK_DIRECTIONS);
        pilot->way_ticks = WANDER_TICKS;
        pilot->idle_ticks = 0;
    } else {
        return has_shot ? NONE : pilot->heading;
    }
    return pilot->way;
}

static uint32_t work_turret(tk_pilot *pilot, const tk_tank *tank, int toward, bool has_shot) {
    const skill_tuning *skill = &skills[pilot->skill];
    int eighths = tk_turned(toward, -tank->direction);
    pilot->turn_ticks -= pilot->turn_ticks > 0;
    pilot->fire_ticks -= pilot->fire_ticks > 0;
    pilot->aimed_ticks = has_shot && eighths == 0 ? pilot->aimed_ticks + 1 : 0;
    if (eighths != 0 && pilot->turn_ticks == 0) {
        pilot->turn_ticks = skill->turn_ticks;
        return eighths <= TK_DIRECTIONS / 2 ? TK_TURN_RIGHT : TK_TURN_LEFT;
    }
    if (pilot->aimed_ticks > skill->aim_ticks && pilot->fire_ticks == 0 && tank->wait_ticks == 0) {
        pilot->fire_ticks = skill->fire_ticks + ag_random_below(&pilot->random, 4);
        return TK_FIRE;
    }
    return 0;
}

uint32_t tk_pilot_drive(tk_pilot *pilot, const tk_match *match, int seat) {
    static const uint8_t controls_for[TK_DIRECTIONS] = {
        TK_FORWARD, TK_FORWARD | TK_RIGHT, TK_RIGHT, TK_BACK | TK_RIGHT,
        TK_BACK,    TK_BACK | TK_LEFT,     TK_LEFT,  TK_FORWARD | TK_LEFT};
    if (match->phase != TK_PLAY) {
        /* Several ticks long, because a rollback may shift the count by a few. */
        bool presses = match->phase_ticks % READY_EVERY_TICKS >= READY_EVERY_TICKS - 8;
        return tk_between_matches(match) && presses ? TK_READY : 0;
    }
    const tk_map *map = &tk_maps[match->map];
    const tk_tank *tank = &match->tanks[seat];
    const tk_tank *enemy = &match->tanks[!seat];
    int toward = tk_bearing(tank->at, enemy->at);
    bool has_shot =
        tank->rounds > 0 && would_hit(map, tank->at, toward, RANGE, enemy->at, TK_TANK_REACH);
    follow_route(pilot, map, tank, enemy->at);
    int way = choose_way(pilot, way_to_dodge(map, tank, enemy), has_shot);
    uint32_t controls = work_turret(pilot, tank, toward, has_shot);
    return way == NONE ? controls : controls | controls_for[tk_turned(way, -tank->direction)];
}
