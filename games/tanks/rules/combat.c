/* Driving, firing and being hit. Each stage is done for both tanks before the next begins, so that
 * neither seat gains from going first. */
#include "afterglow/maths.h"
#include "rules.h"

enum { DIAGONAL_SHARE = 181 /* of 256 */, MUZZLE = 4 * TK_SUBPIXELS, STILL = -1 };

tk_point tk_along(tk_point from, int direction, int length) {
    static const int8_t across[TK_DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};
    int part = direction & 1 ? length * DIAGONAL_SHARE / 256 : length;
    return (tk_point){from.x + across[direction] * part,
                      from.y + across[tk_turned(direction, -2)] * part};
}

/* tan(22.5 degrees) is about 2/5. */
int tk_bearing(tk_point from, tk_point to) {
    int right = to.x - from.x;
    int down = to.y - from.y;
    if (5 * ag_absi(right) <= 2 * ag_absi(down)) {
        return down > 0 ? 4 : 0;
    }
    if (5 * ag_absi(down) <= 2 * ag_absi(right)) {
        return right > 0 ? 2 : 6;
    }
    return right > 0 ? (down > 0 ? 3 : 1) : (down > 0 ? 5 : 7);
}

bool tk_meets_wall(const tk_map *map, tk_point at, int reach) {
    if (at.x < reach || at.x + reach > TK_ARENA_WIDTH_PX * TK_SUBPIXELS || at.y < reach ||
        at.y + reach > TK_ARENA_HEIGHT_PX * TK_SUBPIXELS) {
        return true;
    }
    for (const tk_wall *wall = map->walls; wall < map->walls + map->wall_count; wall++) {
        if (at.y + reach > wall->top * TK_SUBPIXELS && at.y - reach < wall->bottom * TK_SUBPIXELS &&
            at.x + reach > wall->left * TK_SUBPIXELS && at.x - reach < wall->right * TK_SUBPIXELS) {
            return true;
        }
    }
    return false;
}

bool tk_are_within(tk_point a, tk_point b, int reach) {
    return ag_absi(a.x - b.x) < reach && ag_absi(a.y - b.y) < reach;
}

static int balance(uint32_t controls, uint32_t plus, uint32_t minus) {
    return ((controls & plus) != 0) - ((controls & minus) != 0);
}

/* A tank is the same square whichever way it faces, so nothing can stop it turning. */
static void turn(tk_tank *tank, tk_player *player, uint32_t pressed) {
    bool modified = player->controls & TK_MODIFIER;
    int eighths = balance(pressed, TK_TURN_RIGHT | (modified ? TK_RIGHT : 0),
                          TK_TURN_LEFT | (modified ? TK_LEFT : 0));
    tank->direction = tk_turned(tank->direction, eighths);
    if (eighths != 0) {
        player->events[TK_EVENT_TURN]++;
    }
}

static tk_point wished_step(const tk_match *match, int seat) {
    static const int8_t ways[3][3] = {{5, 4, 3}, {6, STILL, 2}, {7, 0, 1}};
    uint32_t controls = match->players[seat].controls;
    int right = controls & TK_MODIFIER ? 0 : balance(controls, TK_RIGHT, TK_LEFT);
    int way = (int)ways[balance(controls, TK_FORWARD, TK_BACK) + 1][right + 1];
    tk_point none = {0, 0};
    return way == STILL ? none
                        : tk_along(none, tk_turned(match->tanks[seat].direction, way),
                                   match->tuning.tank_speed);
}

/* A step that is blocked is tried at half the length, so that tanks come to rest touching. */
static tk_point slide(const tk_match *match, int seat, tk_point step) {
    tk_point from = match->tanks[seat].at;
    for (; step.x || step.y; step = (tk_point){step.x / 2, step.y / 2}) {
        tk_point to = {from.x + step.x, from.y + step.y};
        if (!tk_meets_wall(&tk_maps[match->map], to, TK_TANK_REACH) &&
            !tk_are_within(to, match->tanks[!seat].at, 2 * TK_TANK_REACH)) {
            return to;
        }
    }
    return from;
}

static void slide_both(tk_match *match, tk_point first_step, tk_point second_step) {
    tk_point first = slide(match, 0, first_step);
    tk_point second = slide(match, 1, second_step);
    if (!tk_are_within(first, second, 2 * TK_TANK_REACH)) {
        match->tanks[0].at = first;
        match->tanks[1].at = second;
    }
}

static void drive(tk_match *match) {
    tk_point steps[2];
    for (int seat = 0; seat < 2; seat++) {
        steps[seat] = wished_step(match, seat);
        match->tanks[seat].rolled_ticks += steps[seat].x || steps[seat].y;
    }
    slide_both(match, (tk_point){steps[0].x, 0}, (tk_point){steps[1].x, 0});
    slide_both(match, (tk_point){0, steps[0].y}, (tk_point){0, steps[1].y});
}

/* A press that comes too soon fires when the gun is ready, if it is still held. */
static void work_gun(tk_tank *tank, tk_player *player, const tk_tuning *tuning, uint32_t pressed) {
    tank->wait_ticks -= tank->wait_ticks > 0;
    if (tank->rounds == 0 && tank->wait_ticks == 0) {
        tank->rounds = TK_ROUNDS;
        player->events[TK_EVENT_RELOADED]++;
    }
    if (tank->rounds == 0 && pressed & TK_FIRE) {
        player->events[TK_EVENT_DRY]++;
    }
    if (!(player->controls & TK_FIRE)) {
        tank->trigger_is_spent = false;
    } else if (!tank->trigger_is_spent && tank->wait_ticks == 0) {
        tank->trigger_is_spent = true;
        tank->bullets[--tank->rounds] = (tk_bullet){tk_along(tank->at, tank->direction, MUZZLE),
                                                    (uint8_t)tank->direction, true};
        tank->wait_ticks = tank->rounds > 0 ? tuning->shot_gap_ticks : tuning->reload_ticks;
        player->events[TK_EVENT_SHOT]++;
    }
}

static void fly_bullets(tk_match *match, int seat) {
    tk_tank *tank = &match->tanks[seat];
    tk_tank *target = &match->tanks[!seat];
    for (tk_bullet *bullet = tank->bullets; bullet < tank->bullets + TK_ROUNDS; bullet++) {
        if (!bullet->flying) {
            continue;
        }
        bullet->at = tk_along(bullet->at, bullet->direction, match->tuning.bullet_speed);
        if (tk_are_within(bullet->at, target->at, TK_TANK_REACH + TK_BULLET_REACH)) {
            bullet->flying = false;
            target->health -= target->health > 0;
            match->players[!seat].events[TK_EVENT_HURT]++;
        } else if (tk_meets_wall(&tk_maps[match->map], bullet->at, TK_BULLET_REACH)) {
            bullet->flying = false;
            tank->miss_at = bullet->at;
            match->players[seat].events[TK_EVENT_MISS]++;
        }
    }
}

void tk_fight(tk_match *match, const uint32_t pressed[2]) {
    for (int seat = 0; seat < 2; seat++) {
        turn(&match->tanks[seat], &match->players[seat], pressed[seat]);
    }
    drive(match);
    for (int seat = 0; seat < 2; seat++) {
        work_gun(&match->tanks[seat], &match->players[seat], &match->tuning, pressed[seat]);
        fly_bullets(match, seat);
    }
}
