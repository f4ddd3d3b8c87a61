/* Prints the balance report as JSON: how computer pilots fare against one another. */
#include "afterglow/hash.h"
#include "balance.h"
#include "phantom/content/words.h"

#include <stdio.h>
#include <stdlib.h>

enum { EVEN_DUELS = 4800, UNEVEN_DUELS = 960, SHOTS = 1600, TIER = PH_TOP_RATING / (PH_TIERS - 1) };

static int by_size(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
static double percent(double part, double whole) { return 100 * part / whole; }

/* Every pairing of ships, from both sides, at every tier. */
static uint32_t report_even_duels(const ph_tuning *tuning, uint32_t first_seed) {

    static int ticks[EVEN_DUELS];
    int wins[PH_SHIP_KINDS] = {0};
    int flown[PH_SHIP_KINDS] = {0};
    int at_wall = 0;
    int within_five_minutes = 0;
    double gun_damage = 0;
    double all_damage = 0;
    uint32_t checksum = AG_HASH_START;
    for (int i = 0; i < EVEN_DUELS; i++) {
        int ships[2] = {i % PH_SHIP_KINDS, i / PH_SHIP_KINDS % PH_SHIP_KINDS};
        int rating = i / (PH_SHIP_KINDS * PH_SHIP_KINDS) % PH_TIERS * TIER;
        ph_flight flight =
            balance_duel(tuning, first_seed + (uint32_t)i, ships, (int[]){rating, rating});
        for (int side = 0; side < 2; side++) {
            const ph_tally *tally = &flight.ships[side].tally;
            flown[ships[side]] += ships[0] != ships[1];
            wins[ships[side]] +=
                ships[0] != ships[1] && flight.ending != PH_UNDECIDED && flight.winner == side;
            gun_damage += tally->gun_damage;
            all_damage += tally->gun_damage + tally->missile_damage;
        }
        ticks[i] = flight.tick;
        at_wall += flight.ending == PH_BY_WALL;
        within_five_minutes += flight.tick <= 5 * 60 * 60;
        checksum = ag_hash_word(checksum, ph_flight_hash(&flight));
    }
    qsort(ticks, EVEN_DUELS, sizeof ticks[0], by_size);
    for (int kind = 0; kind < PH_SHIP_KINDS; kind++) {
        printf("\"%s_wins_percent\": %.1f, ", ph_ships_words[kind].name,
               percent(wins[kind], flown[kind]));
    }
    printf("\"median_s\": %d, \"within_five_minutes_percent\": %.1f, \"wall_percent\": %.1f, "
           "\"gun_damage_percent\": %.1f, ",
           ticks[EVEN_DUELS / 2] / 60, percent(within_five_minutes, EVEN_DUELS),
           percent(at_wall, EVEN_DUELS), percent(gun_damage, all_damage));
    return checksum;
}

/* The worst of the three pairs of tiers that are two apart. */
static void report_uneven_duels(const ph_tuning *tuning, uint32_t first_seed) {
    int wins[PH_TIERS - 2] = {0};
    for (int i = 0; i < UNEVEN_DUELS; i++) {
        int low = i / 32 % (PH_TIERS - 2);
        int better = i / 16 % 2;
        int ratings[2] = {low * TIER, low * TIER};
        ratings[better] += 2 * TIER;
        ph_flight flight =
            balance_duel(tuning, first_seed + (uint32_t)i, (int[]){i % 4, i / 4 % 4}, ratings);
        wins[low] += flight.ending != PH_UNDECIDED && flight.winner == better;
    }
    int worst = ag_mini(wins[0], ag_mini(wins[1], wins[2]));
    printf("\"two_tiers_up_wins_percent\": %.1f, ", percent(worst * (PH_TIERS - 2), UNEVEN_DUELS));
}

static void report_shots(const ph_tuning *tuning, uint32_t first_seed) {
    static const char *const names[] = {"straight", "slow_break", "fast_break"};
    for (evasion how = FLY_STRAIGHT; how <= BREAK_FAST; how++) {
        int hits = 0;
        for (uint32_t i = 0; i < SHOTS; i++) {
            hits += balance_shot_hits(tuning, first_seed + i, how);
        }
        printf("\"%s_hit_percent\": %.1f, ", names[how], percent(hits, SHOTS));
    }
}

enum { NEWCOMERS = 400 };

int main(int argc, char **argv) {
    uint32_t first_seed = argc > 1 ? (uint32_t)strtoul(argv[1], NULL, 10) : 1;
    ph_tuning tuning = ph_usual_tuning();
    printf("{\"duels\": %d, ", EVEN_DUELS + UNEVEN_DUELS);
    uint32_t checksum = report_even_duels(&tuning, first_seed);
    report_uneven_duels(&tuning, first_seed + EVEN_DUELS);
    report_shots(&tuning, first_seed);
    int wins = 0;
    int chaser_wins = 0;
    for (uint32_t i = 0; i < NEWCOMERS; i++) {
        chaser_wins += balance_chaser_wins(&tuning, first_seed + i);
        wins += balance_newcomer_wins(&tuning, first_seed + i);
    }
    printf("\"newcomer_on_easy_percent\": %.1f, ", percent(wins, NEWCOMERS));
    printf("\"chaser_on_the_best_percent\": %.1f, ", percent(chaser_wins, NEWCOMERS));
    printf("\"checksum\": \"%08x\"}\n", checksum);
    return 0;
}
