#include "two_players.h"

#include "afterglow/hash.h"
#include "check.h"
#include <stdlib.h>
#include <string.h>

enum { LONGEST_MATCH_S = 1200 };

static bool keep(void *user, const uint8_t *bytes, size_t count) {
    player *own = user;
    own->tape = realloc(own->tape, own->tape_bytes + count);
    memcpy(own->tape + own->tape_bytes, bytes, count);
    own->tape_bytes += count;
    return true;
}

static void tick(void *user, int side, uint32_t now_ms) {
    two_players *pair = user;
    player *own = &pair->players[side];
    ag_cues cues;
    if (own->session.over && !pair->plays_on) {
        return;
    }
    ag_session_tick(&own->session, &own->input, now_ms, &own->recorder, &own->requests, &cues);
    for (int i = 0; i < cues.count; i++) {
        own->heard[cues.cues[i].sound]++;
    }
    const char *scene = pair->game->scene_now(own->state);
    bool at_result = !strcmp(scene, "result") || !strcmp(scene, "summary");
    own->results += at_result && !own->at_result;
    /* A rollback may show the result again, after a guess that the rematch had begun. */
    own->at_result = at_result || (own->at_result && strcmp(scene, "fight") != 0);
    own->shown_trace = ag_hash_word(own->shown_trace, pair->game->hash(own->state));
}

two_players *two_players_start(const ag_game *game, uint32_t seed, weather sky, bool bots,
                               bool always_rolls_back) {
    two_players *pair = calloc(1, sizeof *pair);
    pair->game = game;
    pair->wire = (bad_wire){.weather = sky, .random = seed, .tick = tick, .user = pair};
    for (int side = 0; side < 2; side++) {
        player *own = &pair->players[side];
        uint32_t own_seed = ag_random_stream(seed, side);
        own->state = calloc(1, game->state_bytes);
        game->start(own->state, &(ag_start){.seed = own_seed, .bot = bots});
        ag_recorder_begin(&own->recorder, game->name, game->rules_version, game->script, keep, own);
        ag_session_open(&own->session, game, own->state,
                        (ag_link_desc){.confirmed = malloc(game->versus->rules->state_bytes),
                                       .seed = own_seed,
                                       .nonce = own_seed,
                                       .hosting = side == 0 && !sky.serial,
                                       .always_rolls_back = always_rolls_back});
        pair->wire.links[side] = &own->session.link;
    }
    return pair;
}

void two_players_play(two_players *pair, int matches) {
    while (pair->players[0].results < matches || pair->players[1].results < matches) {
        const ag_link *link = pair->wire.links[bad_wire_step(&pair->wire)];
        assert_in_range(link->status, AG_LINK_SEEKING, AG_LINK_SILENT);
        assert_true(pair->wire.now_us < matches * LONGEST_MATCH_S * 1000000LL);
    }
}

void two_players_press(two_players *pair, int side, int key, int hold_ms, int rest_ms) {
    ag_key_set(&pair->players[side].input, key, true);
    bad_wire_run_ms(&pair->wire, hold_ms);
    pair->players[side].input = (ag_input){0};
    bad_wire_run_ms(&pair->wire, rest_ms);
}

void two_players_replay(two_players *pair, int side) {
    static ag_recording recording;
    const ag_game *game = pair->game;
    player *own = &pair->players[side];
    ag_recorder_end(&own->recorder);
    void *state = calloc(1, game->state_bytes);
    assert_int_equal(ag_recording_open(&recording, own->tape, own->tape_bytes), AG_FILE_OK);
    assert_int_equal(ag_game_bind(game, state, &recording), AG_FILE_OK);
    ag_playhead head = {0};
    ag_cues cues;
    for (uint32_t tick = 0; tick < own->recorder.ticks; tick++) {
        assert_int_equal(ag_game_replay(game, state, &recording, &head, &cues), AG_PLAYED);
    }
    assert_int_equal(game->hash(state), game->hash(own->state));
    free(state);
}

void two_players_finish(two_players *pair) {
    ag_link *const *links = pair->wire.links;
    uint32_t last_tick = ag_maxi((int)links[0]->tick, (int)links[1]->tick) + 5;
    links[0]->desc.last_tick = links[1]->desc.last_tick = last_tick;
    for (int ms = 0; !pair->players[0].session.over || !pair->players[1].session.over; ms += 100) {
        assert_true(ms < 2 * AG_LINK_LOST_MS);
        bad_wire_run_ms(&pair->wire, 100);
    }
    uint32_t hash = pair->game->hash(pair->players[0].state);
    assert_int_equal(pair->game->hash(pair->players[1].state), hash);
    assert_int_not_equal(links[0]->seat, links[1]->seat);
    for (int side = 0; side < 2; side++) {
        assert_int_equal(links[side]->status, AG_LINK_CLOSED);
        assert_int_equal(pair->players[side].recorder.ticks, last_tick);
        two_players_replay(pair, side);
    }
}

void two_players_free(two_players *pair) {
    for (int side = 0; side < 2; side++) {
        free(pair->players[side].state);
        free(pair->players[side].tape);
        free(pair->players[side].session.link.desc.confirmed);
    }
    free(pair);
}

void play_in_all_weathers(const ag_game *game, uint32_t first, int seeds) {
    long long matches = 0;
    long long ticks = 0;
    long long rollbacks = 0;
    for (uint32_t seed = first; seed < first + seeds; seed++) {
        two_players *pair = two_players_start(game, seed, weather_for(seed), true, false);
        two_players_play(pair, seed % 8 == 1 ? 2 : 1);
        two_players_finish(pair);
        matches += pair->players[0].results;
        ticks += pair->wire.links[0]->confirmed_tick;
        rollbacks += pair->wire.links[0]->rollbacks + pair->wire.links[1]->rollbacks;
        two_players_free(pair);
    }
    print_message("%s: %lld matches, %lld ticks, %lld rollbacks\n", game->name, matches, ticks,
                  rollbacks);
    assert_true(rollbacks > matches);
}
