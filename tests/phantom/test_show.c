/* What is seen and heard. */
#include "afterglow/paint.h"
#include "check.h"
#include "phantom/content/looks.h"
#include "player.h"
#include <stdlib.h>
#include <string.h>

enum { SIZE = 480 };

static player p;
static ph_script *const script = &p.state.script;
static const ph_show *const show = &p.state.show;
static _Alignas(4) ag_colour picture[SIZE][SIZE];

static const ag_list *look(void) {
    static ag_list list;
    static void *art;
    if (!art) {
        ag_list_desc desc = ph_game.screen(SIZE);
        ag_list_init(&list, &desc, malloc(ag_list_bytes(&desc)));
        ph_game.art_init(art = malloc(ph_game.art_bytes(SIZE)), SIZE);
    }
    ag_list_begin(&list);
    ph_game.draw(&p.state, (ag_content){0}, art, &list, 0);
    ag_paint(&list, &(ag_band){&picture[0][0], SIZE, 0, SIZE}, ag_kernels_best());
    assert_int_equal(list.dropped, 0);
    return &list;
}

static int count_of(ag_colour colour) {
    int count = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        count += picture[i / SIZE][i % SIZE] == colour;
    }
    return count;
}

static uint32_t look_hash(void) {
    uint32_t hash = 0;
    look();
    for (int i = 0; i < SIZE * SIZE; i++) {
        hash = hash * 31 + picture[i / SIZE][i % SIZE];
    }
    return hash;
}

static const ag_cue *heard(ph_sound sound) {
    for (int i = 0; i < p.cues.count; i++) {
        if (p.cues.cues[i].sound == sound) {
            return &p.cues.cues[i];
        }
    }
    return NULL;
}

TEST(a_match_opens_black_then_canopy_then_instruments_then_radio) {
    player_start(&p, AG_DEVICE_KEYS, "launch", 1);
    look();
    assert_int_equal(count_of(AG_BLACK), SIZE * SIZE);
    player_wait(&p, PH_PANES_FROM_TICK);
    look();
    assert_true(picture[240][240] == AG_WHITE && picture[240][20] == AG_BLACK);
    player_wait(&p, PH_INSTRUMENTS_FROM_TICK - PH_PANES_FROM_TICK - 2);
    assert_int_equal(ag_list_load(look()).glyphs, 0);
    assert_true(count_of(AG_WHITE) < 500);
    player_wait(&p, 35);
    assert_true(ag_list_load(look()).glyphs > 20 && show->radio.life_ticks == 0);
    player_wait(&p, 15);
    assert_true(show->radio.life_ticks > 0 && p.state.flight.tick == 0);
}

TEST(less_flashing_never_shows_white_and_no_shake_is_none) {
    player_start(&p, AG_DEVICE_KEYS, "launch", 1);
    script->settings.less_flashing = 1;
    script->settings.shake = 0;
    for (int tick = 0; tick < PH_INSTRUMENTS_FROM_TICK; tick += 7) {
        player_wait(&p, 7);
        look();
        assert_true(count_of(AG_WHITE) < 200);
    }
    for (int tick = 0; tick < 400; tick++) {
        player_fly(&p, (ph_controls){.yaw = 63, .throttle = 63});
        assert_true(ag_length(show->cockpit.jolt) + ag_length(show->cockpit.swing) < 0.001F);
    }
}

static float swing_of(int ship) {
    player_start(&p, AG_DEVICE_PAD, "quick", 1);
    script->quick.ship = ship;
    player_choose(&p, "LAUNCH");
    player_wait(&p, PH_LAUNCH_TICK + 60);
    for (int tick = 0; tick < 90; tick++) {
        player_fly(&p, (ph_controls){.yaw = 63});
    }
    return -show->cockpit.swing.x;
}

TEST(the_canopy_hangs_back_from_a_turn_by_the_ships_shake) {
    float heavy = swing_of(PH_BALLISTA);
    assert_true(heavy > 2 && swing_of(PH_CHARIOT) > 2 * heavy);
    for (int ship = 0; ship < PH_SHIP_KINDS; ship++) {
        assert_in_range(ph_ship_models[ship].vertex_count, 24, AG_MESH_MAX_VERTICES);
    }
}

TEST(near_the_wall_the_picture_reddens_and_the_alarm_quickens) {
    player_start(&p, AG_DEVICE_KEYS, "fight", 1);
    p.state.flight.ships[0].basis = ag_basis_facing(ag_v3(0, 1, 0), ag_v3(0, 0, 1));
    float pace = 0;
    while (ph_wall_danger(&p.state.flight, script) < 0.9F) {
        player_wait(&p, 1);
        const ag_cue *alarm = heard(PH_SOUND_WALL_ALARM);
        assert_true(alarm ? alarm->pace > pace : pace == 0);
        pace = alarm ? alarm->pace : 0;
    }
    assert_true(pace > 4);
    look();
    int red = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        red += ag_red(picture[i / SIZE][i % SIZE]) > 2 * ag_blue(picture[i / SIZE][i % SIZE]);
    }
    assert_true(red > SIZE * SIZE * 2 / 3);
}

TEST(the_missile_alarm_rises_as_it_nears) {
    player_start(&p, AG_DEVICE_KEYS, "fight", 1);
    player_wait(&p, 60); /* until its speed is steady */
    const ph_ship *me = &p.state.flight.ships[0];
    p.state.flight.missiles[PH_MISSILES_EACH] =
        (ph_missile){PH_MISSILE_SEEKING, ag_along(me->position, me->basis.ahead, -700),
                     me->basis.ahead, me->basis.ahead, 100};
    float pitch = 0;
    for (int look = 0; look < 5; look++) {
        player_wait(&p, 15);
        assert_non_null(heard(PH_SOUND_MISSILE_ALARM));
        assert_true(heard(PH_SOUND_MISSILE_ALARM)->pitch > pitch);
        pitch = heard(PH_SOUND_MISSILE_ALARM)->pitch;
    }
}

TEST(the_kill_is_replayed_as_it_happened_and_the_loser_speaks) {
    player_start(&p, AG_DEVICE_KEYS, "kill", 1);
    while (p.state.flight.ending == PH_UNDECIDED) {
        player_wait(&p, 1);
    }
    uint32_t at_the_kill = ph_game.hash(&p.state);
    assert_true(show->radio.speaker == 1 && show->radio.remark == PH_SAY_DEATH);
    int watched = 0;
    while (show->stage != PH_STAGE_KILL || show->kill.replayed.ending == PH_UNDECIDED) {
        player_wait(&p, 1);
        watched += show->stage == PH_STAGE_KILL;
    }
    assert_in_range(watched, 120, 240);
    assert_int_equal(ph_flight_hash(&show->kill.replayed), at_the_kill);
}

TEST(pilots_know_a_champion) {
    for (int champion = 0; champion < 2; champion++) {
        int awed = 0;
        for (uint32_t seed = 0; seed < 8; seed++) {
            player_start(&p, AG_DEVICE_KEYS, "quick", seed);
            script->career.holds_title = champion;
            player_choose(&p, "LAUNCH");
            player_wait(&p, PH_LAUNCH_TICK + 60);
            assert_int_equal(show->radio.speaker, 1);
            awed += show->radio.remark == PH_SAY_TO_CHAMPION;
        }
        assert_int_equal(awed > 0, champion);
    }
}

TEST(the_title_has_a_duel_and_music_and_tells_who_holds_the_name) {
    player_start(&p, AG_DEVICE_KEYS, "title", 1);
    int notes = 0;
    for (int tick = 0; tick < 900; tick++) {
        player_wait(&p, 1);
        notes += heard(PH_SOUND_BASS) != NULL;
    }
    assert_true(notes > 3 &&
                p.state.flight.ships[0].tally.fired + p.state.flight.ships[1].tally.fired > 0);
    int32_t *const switches[] = {&script->career.holds_title, &script->settings.palette,
                                 &script->settings.flat_shading};
    for (int i = 0; i < AG_COUNT(switches); i++) {
        uint32_t before = look_hash();
        *switches[i] = 1;
        assert_int_not_equal(look_hash(), before);
    }
    script->settings.music_volume = script->settings.sound_volume = 0;
    for (int tick = 0; tick < 300; tick++) {
        player_wait(&p, 1);
        assert_int_equal(p.cues.count, 0);
    }
}

TEST(drawing_any_scene_leaves_the_state_alone) {
    static ph_state before;
    for (const char *const *scene = ph_game.scenes; *scene; scene++) {
        player_start(&p, AG_DEVICE_TOUCH, *scene, 3);
        player_wait(&p, 250);
        memcpy(&before, &p.state, sizeof before);
        assert_true(ag_list_load(look()).glyphs > 4);
        assert_memory_equal(&before, &p.state, sizeof before);
    }
}

TEST(the_broadcast_explains_the_course) {
    player_start(&p, AG_DEVICE_KEYS, "course", 1);
    player_wait(&p, 40);
    assert_int_equal(show->radio.speaker, PH_BROADCAST);
    assert_non_null(strstr(ph_radio_text(&show->radio, script), "Five rings in a row"));
}

TEST(a_rival_remarks_on_shots_and_wounds_and_dies_in_a_lower_voice) {
    float lowest[PH_SAY_DEATH + 1] = {9, 9, 9, 9};
    for (uint32_t seed = 0; seed < 4; seed++) {
        player_start(&p, AG_DEVICE_KEYS, "fight", seed);
        p.state.director.bot = true;
        while (script->sortie.stage == PH_STAGE_FIGHT) {
            player_wait(&p, 1);
            if (heard(PH_SOUND_SYLLABLE) && show->radio.speaker == 1) {
                float *pitch = &lowest[show->radio.remark];
                *pitch = ag_min(*pitch, heard(PH_SOUND_SYLLABLE)->pitch /
                                            ph_voices[script->sortie.pilots[1].voice].pitch);
            }
        }
    }
    assert_true(lowest[PH_SAY_SHOT] < 2 && lowest[PH_SAY_WOUND] < 2);
    assert_true(lowest[PH_SAY_DEATH] < 0.8F * lowest[PH_SAY_TAUNT]);
}

TEST(menus_are_on_a_cool_sky_and_the_summary_shows_the_tally) {
    player_start(&p, AG_DEVICE_KEYS, "summary", 1);
    uint32_t before = look_hash();
    int blue = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        blue += ag_blue(picture[i / SIZE][i % SIZE]) > ag_red(picture[i / SIZE][i % SIZE]);
    }
    assert_true(blue > SIZE * SIZE * 2 / 3);
    ph_tally *tally = &p.state.flight.ships[1].tally;
    int32_t *const figures[] = {&tally->fired, &tally->hits, &tally->evaded};
    for (int i = 0; i < AG_COUNT(figures); i++) {
        *figures[i] = 7;
        assert_int_not_equal(look_hash(), before);
        before = look_hash();
    }
}

RUN_TESTS(CASE(the_broadcast_explains_the_course),
          CASE(a_rival_remarks_on_shots_and_wounds_and_dies_in_a_lower_voice),
          CASE(menus_are_on_a_cool_sky_and_the_summary_shows_the_tally),
          CASE(a_match_opens_black_then_canopy_then_instruments_then_radio),
          CASE(less_flashing_never_shows_white_and_no_shake_is_none),
          CASE(the_canopy_hangs_back_from_a_turn_by_the_ships_shake),
          CASE(near_the_wall_the_picture_reddens_and_the_alarm_quickens),
          CASE(the_missile_alarm_rises_as_it_nears),
          CASE(the_kill_is_replayed_as_it_happened_and_the_loser_speaks),
          CASE(pilots_know_a_champion),
          CASE(the_title_has_a_duel_and_music_and_tells_who_holds_the_name),
          CASE(drawing_any_scene_leaves_the_state_alone))
