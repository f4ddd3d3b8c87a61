/* Rounds, purses, repairs and the title. */
#include "tournament.h"

enum { VENUE_STREAM = 100, MATCH_STREAM = 200 };

int ph_purse(int round) {
    static const int purses[PH_ROUNDS] = {100, 175, 300, 600};
    return purses[round];
}

int ph_survivor(const ph_draw *draw, int round, int group) {
    for (int slot = group << round; slot < (group + 1) << round; slot++) {
        if (draw->wins[slot] >= round) {
            return slot;
        }
    }
    return -1;
}

const ph_entrant *ph_next_opponent(const ph_draw *draw) {
    return &draw->entrants[ag_maxi(ph_survivor(draw, draw->round, 1), 1)];
}

ph_venue ph_next_venue(const ph_draw *draw) {
    /* It opens and closes in the torus, and visits the other two between. */
    int second = PH_SPHERE + draw->seed % 2;
    const int arenas[PH_ROUNDS] = {PH_TORUS, second, PH_SPHERE + PH_BOX - second, PH_TORUS};
    return (ph_venue){
        arenas[draw->round], (draw->seed / 2 + draw->round) % PH_SKY_KINDS,
        ag_random_stream((uint32_t)draw->seed, (uint32_t)(VENUE_STREAM + draw->round))};
}

static void decide_other_matches(ph_draw *draw, int round, int first_match) {
    for (int match = first_match; match < PH_ENTRANTS >> (round + 1); match++) {
        int upper = ph_survivor(draw, round, 2 * match);
        int lower = ph_survivor(draw, round, 2 * match + 1);
        if (upper < 0 || lower < 0) {
            continue;
        }
        ag_random random =
            ag_random_stream((uint32_t)draw->seed, (uint32_t)(MATCH_STREAM + round * 8 + match));
        int upper_percent =
            ag_clampi(50 + draw->entrants[upper].rating - draw->entrants[lower].rating, 8, 92);
        bool upper_wins =
            lower != PH_SECOND_SEED_SLOT && ag_random_below(&random, 100) < upper_percent;
        draw->wins[upper_wins ? upper : lower] = round + 1;
    }
}

static void pass_title(ph_career *career, bool to_player) {
    career->successions =
        ag_mini(career->successions + (career->holds_title != to_player), PH_MOST_SUCCESSIONS);
    career->holds_title = to_player;
}

static ph_outcome lose(ph_career *career, const ph_entrant *killer) {
    ph_draw *draw = &career->draw;
    draw->wins[killer - draw->entrants] = draw->round + 1;
    draw->under_way = 0;
    if (!career->holds_title) {
        return PH_ELIMINATED;
    }
    pass_title(career, false);
    career->heir.callsign = killer->callsign;
    career->heir.ship = killer->ship;
    career->heir.colour = killer->colour;
    career->callsign = (ph_callsign){{0}};
    career->ship = PH_AEGIS;
    career->credits = 0;
    return PH_DETHRONED;
}

ph_winnings ph_settle_match(ph_career *career, bool won, float hull_share_left) {
    ph_draw *draw = &career->draw;
    const ph_entrant *opponent = ph_next_opponent(draw);
    decide_other_matches(draw, draw->round, 1);
    if (!won) {
        return (ph_winnings){.outcome = (int32_t)lose(career, opponent)};
    }
    hull_share_left = ag_saturate(hull_share_left);
    ph_winnings winnings = {PH_ADVANCED, ph_purse(draw->round), 0};
    winnings.bonus = ag_to_int((float)winnings.purse * hull_share_left / 2);
    career->credits = ag_mini(career->credits + winnings.purse + winnings.bonus, PH_MOST_CREDITS);
    draw->damage = 1 - hull_share_left;
    draw->wins[PH_PLAYER_SLOT] = draw->round + 1;
    if (draw->round + 1 < PH_ROUNDS) {
        draw->round++;
    } else {
        draw->under_way = 0;
        pass_title(career, true);
        winnings.outcome = PH_CROWNED;
    }
    return winnings;
}

static float full_hull(const ph_career *career, const ph_tuning *tuning) {
    return tuning->ships[career->draw.entrants[PH_PLAYER_SLOT].ship].hull;
}

int ph_hull_points(const ph_career *career, const ph_tuning *tuning) {
    return ag_maxi(ag_round(full_hull(career, tuning) * (1 - career->draw.damage)), 1);
}

int ph_repairable(const ph_career *career, const ph_tuning *tuning, int wanted) {
    int missing = ag_round(full_hull(career, tuning)) - ph_hull_points(career, tuning);
    return ag_mini(ag_mini(wanted, missing), career->credits / PH_CREDITS_PER_HULL);
}

void ph_repair(ph_career *career, const ph_tuning *tuning, int wanted) {
    int points = ph_repairable(career, tuning, wanted);
    career->credits -= points * PH_CREDITS_PER_HULL;
    career->draw.damage = ag_saturate(1 - (float)(ph_hull_points(career, tuning) + points) /
                                              full_hull(career, tuning));
}
