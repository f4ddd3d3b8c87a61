/* Makes pilots, and the draw. */
#include "tournament.h"

static const char *const callsigns[] = {
    "ANVIL",  "BRIAR",   "CINDER",   "DIRGE",    "EMBER",  "FATHOM",   "GANNET",  "HALCYON",
    "IBIS",   "JACKDAW", "KESTREL",  "LANTERN",  "MARROW", "NETTLE",   "OXBOW",   "PILGRIM",
    "QUARRY", "ROOK",    "SABLE",    "TALLOW",   "UMBER",  "VESPER",   "WICK",    "YARROW",
    "ZENITH", "BELLOWS", "CALICO",   "DYNAMO",   "FLINT",  "GRISTLE",  "HEMLOCK", "JUNIPER",
    "KILN",   "LATCH",   "MAGPIE",   "NOCTURNE", "OSPREY", "PARSEC",   "RATCHET", "SOLSTICE",
    "TINDER", "VERDICT", "WHIPLASH", "BRAMBLE",  "COBALT", "DEADBOLT", "FERRY",   "GOSSAMER"};

/* Which seed sits in each slot: the best meet last. */
static const uint8_t seeding[PH_ENTRANTS] = {1, 16, 8, 9, 4, 13, 5, 12, 6, 11, 3, 14, 7, 10, 15, 2};

static const struct {
    int last_seed, third_seed, second_seed;
} ratings[PH_DIFFICULTIES] = {{0, 34, 58}, {14, 64, 86}, {42, 88, 100}};

enum { FIRST_PHANTOM_COLOUR = PH_TRAIL_COLOURS - 1 };

ph_callsign ph_callsign_from(const char *text) {
    ph_callsign callsign = {{0}};
    for (int i = 0; i < PH_CALLSIGN_LETTERS && text[i]; i++) {
        callsign.letters[i / 4] |= (uint32_t)(uint8_t)text[i] << i % 4 * 8;
    }
    return callsign;
}

ag_text ph_callsign_text(ph_callsign callsign) {
    ag_text text;
    for (int i = 0; i < PH_CALLSIGN_LETTERS; i++) {
        text.chars[i] = (char)(callsign.letters[i / 4] >> i % 4 * 8 & 127);
    }
    text.chars[PH_CALLSIGN_LETTERS] = '\0';
    return text;
}

ph_entrant ph_make_entrant(ag_random *random, int rating) {
    ph_entrant entrant = {.rating = rating};
    entrant.callsign = ph_callsign_from(callsigns[ag_random_below(random, AG_COUNT(callsigns))]);
    entrant.ship = ag_random_below(random, PH_SHIP_KINDS);
    entrant.colour = ag_random_below(random, FIRST_PHANTOM_COLOUR);
    entrant.voice = ph_any_common_voice(random);
    return entrant;
}

ph_entrant ph_player_entrant(const ph_career *career) {
    return (ph_entrant){career->callsign.letters[0] ? career->callsign : ph_callsign_from("ROOKIE"),
                        career->ship, career->colour,
                        career->holds_title ? PH_PHANTOM_VOICE : PH_PHANTOM_VOICE + 1, 0};
}

static ph_entrant the_phantom(const ph_career *career, int rating) {
    if (!career->heir.callsign.letters[0]) {
        return (ph_entrant){ph_callsign_from("PHANTOM"), PH_LANCE, FIRST_PHANTOM_COLOUR,
                            PH_PHANTOM_VOICE, rating};
    }
    return (ph_entrant){career->heir.callsign, career->heir.ship, career->heir.colour,
                        PH_PHANTOM_VOICE, rating};
}

static bool same_callsign(ph_callsign a, ph_callsign b) {
    return a.letters[0] == b.letters[0] && a.letters[1] == b.letters[1];
}

bool ph_is_the_phantoms(const ph_career *career, ph_callsign callsign) {
    return !career->holds_title && same_callsign(the_phantom(career, 0).callsign, callsign);
}

static bool is_taken(const ph_draw *draw, ph_callsign callsign) {
    for (int slot = 0; slot < PH_ENTRANTS; slot++) {
        if (same_callsign(draw->entrants[slot].callsign, callsign)) {
            return true;
        }
    }
    return false;
}

void ph_enter_tournament(ph_career *career, int seed) {
    ph_draw *draw = &career->draw;
    *draw = (ph_draw){.under_way = 1, .seed = seed};
    draw->entrants[PH_PLAYER_SLOT] = ph_player_entrant(career);
    int worst = ratings[career->difficulty].last_seed;
    int spread = ratings[career->difficulty].third_seed - worst;
    int best = ratings[career->difficulty].second_seed;
    if (!career->holds_title) {
        draw->entrants[PH_SECOND_SEED_SLOT] = the_phantom(career, best);
    }
    for (int slot = 1; slot < PH_ENTRANTS - !career->holds_title; slot++) {
        /* A stream for each slot, so that a clash of callsigns changes nothing but a name. */
        ag_random random = ag_random_stream((uint32_t)seed, (uint32_t)slot);
        int rating = worst + spread * (PH_ENTRANTS - seeding[slot]) / (PH_ENTRANTS - 3);
        ph_entrant entrant = ph_make_entrant(&random, slot == PH_SECOND_SEED_SLOT ? best : rating);
        while (is_taken(draw, entrant.callsign)) {
            entrant.callsign = ph_make_entrant(&random, 0).callsign;
        }
        draw->entrants[slot] = entrant;
    }
}
