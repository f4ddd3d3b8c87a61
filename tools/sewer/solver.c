#include "solver.h"

#include "afterglow/hash.h"
#include "desktop/error.h"
#include <stdlib.h>
#include <string.h>

enum {
    MOST_NODES = 120000, /* in a leg */
    SEEN_BITS = 1 << 26,
    SAFE_STEPS = 3, /* a leg ends where the hero can stand for this long */
    FAR = 999,
    COST_OF_A_CELL = 24, /* in ticks; thrice the truth, which makes the search hurry */
    COST_OF_A_CHANGE = 3,
};

static const uint8_t choices[] = {
    SW_RIGHT, SW_LEFT, 0,        SW_RIGHT | SW_JUMP,  SW_LEFT | SW_JUMP, SW_JUMP,
    SW_UP,    SW_DOWN, SW_SLASH, SW_RIGHT | SW_SLASH, SW_LEFT | SW_SLASH};

typedef struct {
    sw_game game;
    int parent, steps, cost, rank;
} node;

typedef struct {
    const sw_pack *pack;
    bool greedy;
    node *nodes;
    int *heap;
    int node_count, heap_count;
    uint8_t *seen;
    int distances[SW_MAX_COLUMNS][SW_ROWS]; /* in cells, to the nearest goal */
} search;

static int deeds(const search *leg, const sw_game *game) {
    int count = (leg->greedy ? game->coins : 0) - game->locks * SW_KING_HEALTH;
    for (const sw_foe *foe = game->foes; foe < game->foes + SW_MAX_FOES; foe++) {
        count += foe->kind == SW_KING ? SW_KING_HEALTH - foe->health : 0;
    }
    return count;
}

static bool is_goal(const search *leg, const sw_game *game, int thing, bool door) {
    int kind = sw_kind(&game->things[thing]);
    return game->fates[thing] != SW_GONE &&
           (door ? kind == SW_END
                 : kind == SW_KEY || kind == SW_KING || (kind == SW_COIN && leg->greedy));
}

static void flood(search *leg, const sw_game *game, int column, int row, int distance) {
    if (column < 0 || column >= game->level.columns || row < 0 || row >= SW_ROWS ||
        distance >= leg->distances[column][row]) {
        return;
    }
    uint8_t cell = sw_pack_column(leg->pack, &game->level, (uint8_t)column)[row];
    if (!(sw_pack_traits(leg->pack, cell) & SW_SOLID)) {
        leg->distances[column][row] = distance;
    }
}

/* Returns whether anything comes before the door. */
static bool measure_distances(search *leg, const sw_game *game) {
    bool errands = false;
    for (int i = 0; i < game->level.thing_count; i++) {
        errands = errands || is_goal(leg, game, i, false);
    }
    for (int i = 0; i < SW_MAX_COLUMNS * SW_ROWS; i++) {
        leg->distances[i / SW_ROWS][i % SW_ROWS] = FAR;
    }
    for (int i = 0; i < game->level.thing_count; i++) {
        if (is_goal(leg, game, i, !errands)) {
            leg->distances[game->things[i].column][game->things[i].row] = 0;
        }
    }
    for (int distance = 0, found = 1; found; distance++) {
        found = 0;
        for (int i = 0; distance < FAR && i < game->level.columns * SW_ROWS; i++) {
            for (int side = 0; leg->distances[i / SW_ROWS][i % SW_ROWS] == distance && side < 4;
                 side++) {
                flood(leg, game, i / SW_ROWS + (side == 0) - (side == 1),
                      i % SW_ROWS + (side == 2) - (side == 3), distance + 1);
                found = 1;
            }
        }
    }
    return errands;
}

/* States that differ by less than this notices count as one. */
static bool is_new(search *leg, const sw_game *game) {
    const sw_hero *hero = &game->hero;
    const int marks[] = {sw_px(hero->body.x) / 3, sw_px(hero->body.y) / 3, hero->body.speed_y / 16,
                         hero->body.grounded,     hero->climbing,          game->clock / 32,
                         hero->slash_ticks > 0,   deeds(leg, game)};
    uint32_t hash = AG_HASH_START;
    for (int i = 0; i < AG_COUNT(marks); i++) {
        hash = ag_hash_int(hash, marks[i]);
    }
    bool standing = hero->body.grounded && hero->body.speed_x == 0;
    hash = ag_hash_int(hash, standing ? game->clock : -1) % SEEN_BITS;
    bool seen = leg->seen[hash / 8] >> hash % 8 & 1;
    leg->seen[hash / 8] |= (uint8_t)(1 << hash % 8);
    return !seen;
}

static int rank_at(const search *leg, int place) { return leg->nodes[leg->heap[place]].rank; }

static void push(search *leg, const node *added) {
    int place = leg->heap_count++;
    for (; place > 0 && rank_at(leg, (place - 1) / 2) > added->rank; place = (place - 1) / 2) {
        leg->heap[place] = leg->heap[(place - 1) / 2];
    }
    leg->heap[place] = leg->node_count;
    leg->nodes[leg->node_count++] = *added;
}

static int pop(search *leg) {
    int best = leg->heap[0];
    int last = --leg->heap_count;
    int place = 0;
    for (int child = 1; child < last; place = child, child = 2 * child + 1) {
        child += child + 1 < last && rank_at(leg, child + 1) < rank_at(leg, child);
        if (rank_at(leg, child) >= rank_at(leg, last)) {
            break;
        }
        leg->heap[place] = leg->heap[child];
    }
    leg->heap[place] = leg->heap[last];
    return best;
}

/* Returns whether the hero is unhurt. */
static bool hold(const search *leg, sw_game *game, uint8_t buttons, int steps) {
    for (int i = 0; i < steps * SOLVER_STEP_TICKS && game->mode == SW_MODE_PLAY; i++) {
        sw_tick(game, leg->pack, buttons);
    }
    return game->hero.hearts > 0 && game->hero.mercy_ticks == 0;
}

static bool is_safe(const search *leg, sw_game game) {
    return game.hero.body.grounded && hold(leg, &game, 0, SAFE_STEPS) && game.hero.body.grounded;
}

static void branch(search *leg, int parent, int deeds_before, bool errands) {
    for (int i = 0; i < AG_COUNT(choices) && leg->node_count < MOST_NODES; i++) {
        node next = leg->nodes[parent];
        next.parent = parent;
        next.steps++;
        next.cost += SOLVER_STEP_TICKS + (choices[i] != next.game.held) * COST_OF_A_CHANGE +
                     (choices[i] >= SW_UP);
        if (!hold(leg, &next.game, choices[i], 1) || next.steps > SOLVER_MOST_STEPS ||
            (next.game.mode == SW_MODE_CLEAR ? errands : !is_new(leg, &next.game))) {
            continue;
        }
        const sw_body *body = &next.game.hero.body;
        int row = ag_clampi((sw_px(body->y) - 1) / SW_TILE_PX, 0, SW_ROWS - 1);
        bool arrived = next.game.mode == SW_MODE_CLEAR || deeds(leg, &next.game) > deeds_before;
        int cells = arrived ? 0 : leg->distances[sw_px(body->x) / SW_TILE_PX][row];
        next.rank = next.cost + cells * COST_OF_A_CELL - arrived * FAR;
        push(leg, &next);
    }
}

static bool go_a_leg(search *leg, solution *out) {
    bool errands = measure_distances(leg, &out->last);
    int deeds_before = deeds(leg, &out->last);
    memset(leg->seen, 0, SEEN_BITS / 8);
    leg->node_count = leg->heap_count = 0;
    push(leg, &(node){.game = out->last, .steps = out->steps});
    while (leg->heap_count > 0) {
        int at = pop(leg);
        const node *best = &leg->nodes[at];
        out->furthest_column =
            ag_maxi(out->furthest_column, sw_px(best->game.hero.body.x) / SW_TILE_PX);
        if (best->game.mode == SW_MODE_CLEAR ||
            (deeds(leg, &best->game) > deeds_before && is_safe(leg, best->game))) {
            out->last = best->game;
            out->steps = best->steps;
            for (; best != leg->nodes; best = &leg->nodes[best->parent]) {
                out->buttons[best->steps - 1] = best->game.held;
            }
            return true;
        }
        branch(leg, at, deeds_before, errands);
    }
    return false;
}

void solve_level(const sw_pack *pack, uint8_t number, bool greedy, solution *out) {
    search leg = {pack, greedy, dk_zeroed(MOST_NODES * sizeof(node)),
                  dk_zeroed(MOST_NODES * sizeof(int)), .seen = dk_zeroed(SEEN_BITS / 8)};
    *out = (solution){0};
    sw_power_on(&out->last, pack);
    sw_begin_level(&out->last, pack, number);
    while (out->last.mode == SW_MODE_READY) {
        sw_tick(&out->last, pack, 0);
    }
    while (out->last.mode == SW_MODE_PLAY) {
        if (!go_a_leg(&leg, out)) {
            if (!leg.greedy) {
                break;
            }
            leg.greedy = false;
        }
    }
    free(leg.nodes);
    free(leg.heap);
    free(leg.seen);
}
