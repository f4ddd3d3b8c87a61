/* The course of a match, and what the link needs of it. */
#include "afterglow/hash.h"
#include "rules.h"

enum { START_X_PX = 59, START_Y_PX = 144, LONGEST_PHASE_TICKS = 1 << 30 };

static void line_up(tk_match *match) {
    tk_point start = {START_X_PX * TK_SUBPIXELS + TK_SUBPIXELS / 2,
                      START_Y_PX * TK_SUBPIXELS + TK_SUBPIXELS / 2};
    match->map = match->next_map;
    match->tanks[0] = (tk_tank){.at = start, .health = TK_HEALTH, .rounds = TK_ROUNDS};
    match->tanks[1] = match->tanks[0];
    match->tanks[1].at = (tk_point){TK_ARENA_WIDTH_PX * TK_SUBPIXELS - start.x,
                                    TK_ARENA_HEIGHT_PX * TK_SUBPIXELS - start.y};
    match->tanks[1].direction = TK_DIRECTIONS / 2;
}

void tk_match_start(tk_match *match, const tk_tuning *tuning) {
    *match = (tk_match){.tuning = *tuning};
    line_up(match);
}

static void enter(tk_match *match, tk_phase phase) {
    match->phase = phase;
    match->phase_ticks = 0;
}

static void tell_both(tk_match *match, tk_event event) {
    match->players[0].events[event]++;
    match->players[1].events[event]++;
}

/* A change of map takes back both players' "ready", so that nobody is sent to one unseen. */
static void wait_for_players(tk_match *match, const uint32_t pressed[2]) {
    uint32_t either = pressed[0] | pressed[1];
    int change = ((either & TK_RIGHT) != 0) - ((either & TK_LEFT) != 0);
    if (change) {
        match->next_map = ag_wrapi(match->next_map + change, TK_MAPS);
        tell_both(match, TK_EVENT_MAP);
    }
    for (int seat = 0; seat < 2; seat++) {
        tk_player *player = &match->players[seat];
        bool ready = !change && (player->ready || pressed[seat] & TK_READY);
        if (ready && !player->ready) {
            player->events[TK_EVENT_READY]++;
        }
        player->ready = ready;
    }
    if (match->players[0].ready && match->players[1].ready) {
        match->players[0].ready = match->players[1].ready = false;
        line_up(match);
        enter(match, TK_COUNTDOWN);
    }
}

static void count_down(tk_match *match) {
    if (match->phase_ticks == TK_COUNTDOWN_TICKS) {
        tell_both(match, TK_EVENT_GO);
        enter(match, TK_PLAY);
    } else if (match->phase_ticks % 60 == 1) {
        tell_both(match, TK_EVENT_COUNT_DOWN);
    }
}

static void settle(tk_match *match) {
    for (int seat = 0; seat < 2; seat++) {
        tk_player *player = &match->players[seat];
        bool alive = match->tanks[seat].health > 0;
        if (!alive && match->phase_ticks == TK_BURN_TICKS) {
            player->events[TK_EVENT_WRECKED]++;
        }
        if (match->phase_ticks == TK_AFTERMATH_TICKS) {
            tk_event fate = match->tanks[!seat].health > 0 ? TK_EVENT_LOST : TK_EVENT_DREW;
            player->events[alive ? TK_EVENT_WON : fate]++;
            player->wins += alive;
        }
    }
    if (match->phase_ticks == TK_AFTERMATH_TICKS) {
        enter(match, TK_RESULT);
    }
}

void tk_match_step(tk_match *match, const uint32_t controls[2]) {
    uint32_t pressed[2];
    for (int seat = 0; seat < 2; seat++) {
        pressed[seat] = controls[seat] & ~match->players[seat].controls;
        match->players[seat].controls = controls[seat];
    }
    match->phase_ticks += match->phase_ticks < LONGEST_PHASE_TICKS;
    if (tk_between_matches(match)) {
        wait_for_players(match, pressed);
    } else if (match->phase == TK_COUNTDOWN) {
        count_down(match);
    } else if (match->phase == TK_AFTERMATH) {
        settle(match);
    } else {
        tk_fight(match, pressed);
        if (match->tanks[0].health == 0 || match->tanks[1].health == 0) {
            enter(match, TK_AFTERMATH);
        }
    }
}

static uint32_t hash_point(uint32_t hash, tk_point at) {
    return ag_hash_word(hash, (uint32_t)at.x << 16 ^ (uint32_t)at.y);
}

static uint32_t hash_seat(uint32_t hash, const tk_player *player, const tk_tank *tank) {
    hash = ag_hash_int(ag_hash_word(hash, player->controls), player->wins << 1 | player->ready);
    hash = ag_hash_int(hash_point(hash, tank->at), tank->wait_ticks);
    hash = ag_hash_int(hash, tank->direction << 12 | tank->health << 8 | tank->rounds << 4 |
                                 tank->trigger_is_spent);
    for (const tk_bullet *bullet = tank->bullets; bullet < tank->bullets + TK_ROUNDS; bullet++) {
        hash = bullet->flying ? ag_hash_int(hash_point(hash, bullet->at), bullet->direction) : hash;
    }
    return hash;
}

uint32_t tk_match_hash(const tk_match *match) {
    uint32_t hash = ag_hash_int(AG_HASH_START, match->phase_ticks);
    hash = ag_hash_int(hash, (int)match->phase << 16 | match->map << 8 | match->next_map);
    hash = hash_seat(hash, &match->players[0], &match->tanks[0]);
    return hash_seat(hash, &match->players[1], &match->tanks[1]);
}

uint32_t tk_fingerprint(void) {
    uint32_t crc = ag_crc32(TK_RULES_VERSION, (const uint8_t *)&tk_usual_tuning, sizeof(tk_tuning));
    for (const tk_map *map = tk_maps; map < tk_maps + TK_MAPS; map++) {
        crc = ag_crc32(crc, (const uint8_t *)map->walls, sizeof map->walls);
    }
    return crc;
}

static void begin(void *state, const ag_link *link) {
    (void)link;
    tk_match_start(state, &tk_usual_tuning);
}

static void advance(void *state, const uint32_t inputs[2], const ag_link *link) {
    (void)link;
    tk_match_step(state, inputs);
}

static uint32_t hash(const void *state) { return tk_match_hash(state); }

const ag_link_rules tk_link_rules = {
    .game = "tanks",
    .input_bytes = 2,
    .press_bits = TK_TURN_LEFT | TK_TURN_RIGHT | TK_FIRE | TK_READY,
    .state_bytes = sizeof(tk_match),
    .begin = begin,
    .advance = advance,
    .hash = hash,
};
