#include "balance.h"
#include "check.h"
#include <math.h>
#include <string.h>

static ph_tuning tuning;
static ph_flight flight;
static ph_controls controls[2];
static ph_ship *const me = &flight.ships[0];
static ph_ship *const foe = &flight.ships[1];

/* In open space, with the other ship ahead and flying away. */
static void chase(int ship, float range) {
    tuning = ph_usual_tuning();
    tuning.world.sphere_radius = 50000;
    tuning.world.rocks = 0;
    ph_flight_start(&flight, &tuning, &(ph_setup){.arena = PH_SPHERE, .ships = {ship, ship}});
    foe->basis = me->basis;
    foe->position = ag_along(me->position, me->basis.ahead, range);
    memset(controls, 0, sizeof controls);
}

static void fly(int ticks) {
    while (ticks--) {
        ph_flight_step(&flight, &tuning, controls);
    }
}

static int ticks_to_lock(void) {
    int from = flight.tick;
    while (!me->locks && flight.tick < from + 600) {
        fly(1);
    }
    return flight.tick - from;
}

static void press_fire(void) {
    controls[0].buttons = PH_FIRE;
    fly(1);
    controls[0].buttons = 0;
    fly(1);
}

static float angle_between(ag_vec3 a, ag_vec3 b) {
    return atan2f(ag_length(ag_cross(a, b)), ag_dot(a, b));
}

TEST(each_control_turns_the_ship_its_own_way) {
    chase(PH_AEGIS, 9000);
    ag_basis before = me->basis;
    controls[0] = (ph_controls){.pitch = 63};
    controls[1] = (ph_controls){.yaw = 63};
    fly(15);
    assert_true(ag_dot(me->basis.ahead, before.up) > 0.3F);
    assert_true(ag_dot(foe->basis.ahead, before.right) > 0.3F);
    chase(PH_AEGIS, 9000);
    controls[0] = (ph_controls){.roll = 63};
    fly(15);
    assert_true(ag_dot(me->basis.right, before.up) < -0.3F);
    assert_true(ag_dot(me->basis.ahead, before.ahead) > 0.999F);
}

TEST(turn_rate_falls_as_speed_rises) {
    for (int ship = 0; ship < PH_SHIP_KINDS; ship++) {
        float last_turn = 10;
        float last_speed = 0;
        for (int throttle = 0; throttle <= PH_THROTTLE_FULL; throttle += 21) {
            chase(ship, 9000);
            controls[0] = (ph_controls){.pitch = 63, .yaw = 63, .throttle = throttle};
            fly(200);
            ag_vec3 ahead = me->basis.ahead;
            fly(1);
            float turn = angle_between(ahead, me->basis.ahead) * 60;
            assert_true(turn < last_turn && me->speed > last_speed);
            assert_true(turn < tuning.ships[ship].slow_turn_rad_per_s * 1.01F);
            last_turn = turn;
            last_speed = me->speed;
        }
    }
}

TEST(a_lock_takes_time_range_and_aim) {
    chase(PH_AEGIS, 900);
    press_fire();
    assert_int_equal(me->tally.fired, 0);
    assert_in_range(ticks_to_lock(), 30, 34);
    foe->position = ag_along(me->position, me->basis.right, 900);
    fly(1);
    assert_int_equal(me->locks, 0);
    chase(PH_AEGIS, 2500);
    assert_int_equal(ticks_to_lock(), 600);
    chase(PH_BALLISTA, 2500);
    assert_in_range(ticks_to_lock(), 59, 62);
}

TEST(one_press_is_one_missile_and_only_lance_has_a_salvo) {
    for (int ship = 0; ship < PH_SHIP_KINDS; ship++) {
        chase(ship, 1400);
        fly(200);
        controls[0].buttons = PH_FIRE;
        fly(150);
        assert_int_equal(me->tally.fired, ship == PH_LANCE ? 4 : 1);
    }
}

TEST(chariot_keeps_its_lock_and_an_empty_rack_reloads) {
    chase(PH_CHARIOT, 1400);
    foe->hull = 1e5F;
    ticks_to_lock();
    for (int shot = 1; shot <= 12; shot++) {
        press_fire();
        assert_int_equal(me->tally.fired, shot);
        fly(22);
    }
    fly(500);
    assert_int_equal(me->rounds, 0);
    fly(100);
    assert_int_equal(me->rounds, 12);
}

TEST(ballista_must_keep_its_nose_on_the_target) {
    for (int ship = PH_AEGIS; ship <= PH_BALLISTA; ship += PH_BALLISTA) {
        chase(ship, 1400);
        ticks_to_lock();
        press_fire();
        me->basis = ag_basis_facing(me->basis.right, me->basis.up);
        fly(ag_round(tuning.weapons.guide_grace_s * 60) + 3);
        assert_int_equal(flight.missiles[0].state,
                         ship == PH_AEGIS ? PH_MISSILE_SEEKING : PH_MISSILE_LOST);
    }
}

TEST(a_missile_leads_its_target_and_turns_no_faster_than_it_can) {
    chase(PH_AEGIS, 1200);
    ticks_to_lock();
    press_fire();
    foe->basis = ag_basis_facing(me->basis.right, me->basis.up);
    const ph_missile *missile = &flight.missiles[0];
    while (missile->state == PH_MISSILE_SEEKING) {
        ag_vec3 before = missile->direction;
        fly(1);
        assert_true(angle_between(before, missile->direction) * 60 <
                    tuning.ships[PH_AEGIS].missile_turn_rad_per_s * 1.01F);
        if (missile->age_ticks == 130) {
            ag_vec3 sight = ag_unit(ag_sub(foe->position, missile->position));
            assert_true(ag_dot(ag_sub(missile->direction, sight), foe->basis.ahead) > 0.15F);
        }
    }
    assert_true(missile->age_ticks > 130);
    assert_int_equal(me->tally.hits, 1);
}

TEST(a_seeker_that_loses_its_target_never_finds_it_again) {
    chase(PH_AEGIS, 1200);
    ticks_to_lock();
    press_fire();
    const ph_missile *missile = &flight.missiles[0];
    foe->position = ag_along(missile->position, me->basis.up, 600);
    fly(1);
    ag_vec3 direction = missile->direction;
    foe->position = ag_along(ag_along(missile->position, direction, 800), me->basis.up, 150);
    fly(100);
    assert_int_equal(missile->state, PH_MISSILE_LOST);
    assert_memory_equal(&missile->direction, &direction, sizeof direction);
    assert_int_equal(foe->tally.evaded, 1);
}

TEST(the_fuse_finds_the_closest_point_between_ticks) {
    for (int phase = 0; phase < 50; phase++) {
        for (int aside = 6; aside <= 30; aside += 12) {
            chase(PH_AEGIS, 5000);
            tuning.ships[PH_AEGIS].missile_per_s = 6000; /* four fuses' reach in a tick */
            ag_vec3 from = ag_along(ag_along(foe->position, foe->basis.up, aside), foe->basis.ahead,
                                    -300 - phase * 2.0F);
            flight.missiles[0] =
                (ph_missile){PH_MISSILE_LOST, from, foe->basis.ahead, .age_ticks = 120};
            fly(10);
            assert_float_equal(me->tally.missile_damage,
                               aside < 24 ? 15 * (1 - 0.4F * aside / 24) : 0, 0.02);
        }
    }
}

TEST(a_slow_break_beats_a_missile_and_nothing_else_does) {
    tuning = ph_usual_tuning();
    int hits[3] = {0};
    for (uint32_t seed = 0; seed < 600; seed++) {
        hits[seed % 3] += balance_shot_hits(&tuning, seed / 3, seed % 3);
    }
    assert_in_range(hits[FLY_STRAIGHT], 190, 200);
    assert_in_range(hits[BREAK_SLOW], 0, 60);
    assert_in_range(hits[BREAK_FAST], 140, 200);
}

TEST(the_gun_is_short_and_overheats) {
    for (int range = 300; range <= 700; range += 400) {
        chase(PH_AEGIS, range);
        controls[0].buttons = PH_GUN;
        fly(150);
        assert_true(me->gun_jammed);
        assert_float_equal(me->tally.gun_damage, range < 500 ? 17.5F : 0, 1);
    }
}

TEST(every_arena_is_closed_and_its_wall_is_fatal) {
    tuning = ph_usual_tuning();
    tuning.world.rocks = 0;
    ag_random random = 1;
    for (int trial = 0; trial < 30; trial++) {
        ph_flight_start(&flight, &tuning, &(ph_setup){.arena = trial % PH_ARENA_KINDS});
        me->basis = ag_basis_facing(ag_random_direction(&random), me->basis.up);
        controls[0] = (ph_controls){.throttle = 63};
        controls[1] = (ph_controls){.yaw = 63};
        fly(1200);
        assert_int_equal(flight.ending, PH_BY_WALL);
        assert_int_equal(flight.winner, 1);
        assert_float_equal(ph_wall_near(&flight, &tuning, me->position).clearance, 14, 5);
    }
}

TEST(a_rock_hurts_and_deflects) {
    chase(PH_AEGIS, 9000);
    ag_vec3 ahead = me->basis.ahead;
    flight.rocks[flight.rock_count++] = (ph_rock){ag_along(me->position, ahead, 300), 100};
    fly(200);
    assert_true(me->flying);
    assert_in_range(ag_round(me->hull), 95, 107);
    assert_true(ag_dot(me->basis.ahead, ahead) < 0.3F);
}

static void cross_ring(float aside) {
    ph_ring ring = flight.rings[0];
    me->basis = ag_basis_facing(ring.facing, ag_v3(0, 1, 0));
    me->position = ag_along(ag_along(ring.centre, ring.facing, -1), me->basis.right, aside);
    fly(1);
}

TEST(the_course_wants_five_rings_in_a_row) {
    chase(PH_AEGIS, 0);
    ph_flight_start(&flight, &tuning, &(ph_setup){.is_course = 1});
    for (int ring = 0; ring < 9; ring++) {
        cross_ring(ring == 4 ? 130 : 110);
        assert_int_equal(flight.rings_passed, (ring + 1) % 5);
        assert_int_equal(flight.ending, PH_UNDECIDED);
    }
    cross_ring(0);
    assert_int_equal(flight.ending, PH_BY_RINGS);
}

TEST(a_pilot_pursues_extends_and_breaks_within_a_players_controls) {
    tuning = ph_usual_tuning();
    int tactics[3] = {0};
    for (uint32_t seed = 0; seed < 12; seed++) {
        ph_pilot pilots[2];
        ph_flight_start(&flight, &tuning,
                        &(ph_setup){seed, .arena = seed % 3, .ships = {seed % 4, seed / 3}});
        ph_pilot_start(&pilots[0], 100, seed);
        ph_pilot_start(&pilots[1], seed * 9, seed + 99);
        while (flight.ending == PH_UNDECIDED) {
            for (int side = 0; side < 2; side++) {
                ph_controls c = controls[side] =
                    ph_pilot_fly(&pilots[side], &flight, &tuning, side);
                assert_true(ag_maxi(ag_maxi(ag_absi(c.pitch), ag_absi(c.yaw)), ag_absi(c.roll)) <=
                            PH_STICK_FULL);
                assert_in_range(c.throttle, 0, PH_THROTTLE_FULL);
                tactics[pilots[side].tactic]++;
            }
            fly(1);
        }
        assert_int_not_equal(flight.ending, PH_BY_WALL);
    }
    assert_true(tactics[PH_PURSUE] > 1000 && tactics[PH_EXTEND] > 1000 && tactics[PH_BREAK] > 1000);
}

static int wins_in_forty(int rating, int against) {
    int wins = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        wins += balance_duel(&tuning, seed, (int[]){seed % 4, PH_LANCE}, (int[]){rating, against})
                    .winner == 0;
    }
    return wins;
}

TEST(skill_follows_rating_and_the_phantom_can_be_beaten) {
    tuning = ph_usual_tuning();
    assert_in_range(wins_in_forty(50, 0), 30, 40);
    assert_in_range(wins_in_forty(36, 86), 0, 10);
    assert_in_range(wins_in_forty(100, 86), 18, 38);
}

TEST(a_newcomer_wins_the_first_easy_duel_more_often_than_not) {
    tuning = ph_usual_tuning();
    int wins = 0;
    for (uint32_t seed = 0; seed < 48; seed++) {
        wins += balance_newcomer_wins(&tuning, seed);
    }
    assert_in_range(wins, 25, 48);
}

TEST(following_and_firing_is_not_enough_against_the_best) {
    ph_tuning usual = ph_usual_tuning();
    int wins = 0;
    for (uint32_t seed = 0; seed < 48; seed++) {
        wins += balance_chaser_wins(&usual, seed);
    }
    assert_in_range(wins, 0, 16);
}

RUN_TESTS(CASE(following_and_firing_is_not_enough_against_the_best),
          CASE(each_control_turns_the_ship_its_own_way), CASE(turn_rate_falls_as_speed_rises),
          CASE(a_lock_takes_time_range_and_aim),
          CASE(one_press_is_one_missile_and_only_lance_has_a_salvo),
          CASE(chariot_keeps_its_lock_and_an_empty_rack_reloads),
          CASE(ballista_must_keep_its_nose_on_the_target),
          CASE(a_missile_leads_its_target_and_turns_no_faster_than_it_can),
          CASE(a_seeker_that_loses_its_target_never_finds_it_again),
          CASE(the_fuse_finds_the_closest_point_between_ticks),
          CASE(a_slow_break_beats_a_missile_and_nothing_else_does),
          CASE(the_gun_is_short_and_overheats), CASE(every_arena_is_closed_and_its_wall_is_fatal),
          CASE(a_rock_hurts_and_deflects), CASE(the_course_wants_five_rings_in_a_row),
          CASE(a_pilot_pursues_extends_and_breaks_within_a_players_controls),
          CASE(skill_follows_rating_and_the_phantom_can_be_beaten),
          CASE(a_newcomer_wins_the_first_easy_duel_more_often_than_not))
