/* A rollback link: two machines run the same rules, and only their players' inputs cross.
 *
 * The link keeps two copies of the rules' state. The *confirmed* one has seen only true inputs.
 * The *present* one runs ahead on the guess that the other player has not moved a finger, and is
 * run again from the confirmed one when a guess proves wrong.
 *
 * It knows no wire and no clock. Sixty times a second, a port hands it the packets that have come,
 * calls ag_link_tick, and sends what ag_link_packet writes. Packets may be lost, late, repeated or
 * damaged. It uses no floating point and no division. docs/link.md gives the bytes. */
#ifndef AFTERGLOW_LINK_H
#define AFTERGLOW_LINK_H

#include "afterglow/linkage.h"
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

AG_BEGIN_C

enum {
    AG_LINK_DELAY_TICKS = 2,     /* from a press to its effect */
    AG_LINK_ROLLBACK_TICKS = 16, /* how far the present may run ahead; then it waits */
    AG_LINK_SILENT_MS = 600,     /* with no new input, whatever else the peer sends */
    AG_LINK_LOST_MS = 10000,
    AG_LINK_PACKET_BYTES = 192, /* at most */
    AG_LINK_NAME_CHARS = 12,
    AG_LINK_PROFILE_BYTES = 16,
    AG_LINK_HISTORY_TICKS = 64,
};

/* Recordings store these, so add to the end. */
typedef enum {
    AG_LINK_SEEKING,
    AG_LINK_PLAYING,
    AG_LINK_SILENT, /* and it resumes as soon as the peer is heard */
    /* The rest are ends. */
    AG_LINK_CLOSED, /* by this side, or at `last_tick` */
    AG_LINK_PEER_LEFT,
    AG_LINK_LOST,
    AG_LINK_DIVERGED,
    AG_LINK_OTHER_VERSION, /* of the link itself */
    AG_LINK_OTHER_GAME,
    AG_LINK_OTHER_RULES,
    AG_LINK_STATUSES
} ag_link_status;

typedef struct ag_link ag_link;

/* What the link needs of a game. Inputs are in the order of seats. */
typedef struct {
    const char *game;
    int input_bytes;     /* 1 to 4 */
    uint32_t press_bits; /* inputs that must not be missed when the link drops a tick */
    size_t state_bytes;
    /* Makes the first state, from the link's seed and profiles. */
    void (*begin)(void *state, const ag_link *link);
    /* Any input is possible, since it comes from another machine. */
    void (*advance)(void *state, const uint32_t inputs[2], const ag_link *link);
    uint32_t (*hash)(const void *state);
} ag_link_rules;

typedef struct {
    const ag_link_rules *rules;
    uint32_t fingerprint;      /* of all that decides how the rules run; the sides must agree */
    void *present, *confirmed; /* `state_bytes` each */
    uint32_t seed;             /* seat 0's is used */
    uint32_t nonce;    /* as random as the port can make it; it tells this side from the other */
    bool hosting;      /* a host takes seat 0; otherwise the nonces decide */
    const char *where; /* the host's address, for the game to show as it seeks; may be NULL */
    uint8_t profile[AG_LINK_PROFILE_BYTES]; /* for the game to introduce its player */
    uint32_t last_tick;                     /* both sides close there; 0 for never */
    bool always_rolls_back; /* for finding state that a snapshot misses, and the worst cost */
    /* If present, it takes the place of `advance` for the confirmed state, once for each tick. */
    void (*confirm)(const ag_link *link, const uint32_t inputs[2]);
    void *user;
} ag_link_desc;

/* Callers may read the first group of fields. */
struct ag_link {
    ag_link_desc desc;
    ag_link_status status;
    bool met; /* the handshake is over, and the states have begun */
    int seat;
    uint32_t seed;
    uint8_t profiles[2][AG_LINK_PROFILE_BYTES];
    char peer_game[AG_LINK_NAME_CHARS + 1];
    uint32_t tick, confirmed_tick; /* how many each state has run */
    uint32_t rollbacks, ticks_rerun, ticks_waited;

    uint32_t nonce, peer_nonce;
    bool peer_knows_us, heard, nonces_tie;
    uint32_t heard_ms;
    uint32_t own[AG_LINK_HISTORY_TICKS], peers[AG_LINK_HISTORY_TICKS]; /* inputs, by tick */
    uint32_t own_count, peer_count, acknowledged;
    uint32_t guess, kept_presses;
    bool guessed_wrong;
    uint32_t hashes[AG_LINK_HISTORY_TICKS]; /* by confirmed_tick */
    uint32_t claim_tick, claim_hash;        /* the peer's, to be compared; tick 0 is none */
    ag_link_status peer_ending;
    int peer_lead, lead_sum, ticks_since_yield;
};

void ag_link_open(ag_link *link, const ag_link_desc *desc);
/* Takes one packet. False, with nothing changed, unless it is whole and from the peer. */
bool ag_link_receive(ag_link *link, const uint8_t *bytes, size_t count);
/* Confirms and corrects what it can, and then runs the present state one tick further unless it
 * must wait for the peer. Returns whether it did. `now_ms` may start anywhere, and wrap. */
bool ag_link_tick(ag_link *link, uint32_t input, uint32_t now_ms);
/* Returns the size of the packet to send now. After an end, send a few more, to tell the peer. */
size_t ag_link_packet(const ag_link *link, uint8_t bytes[AG_LINK_PACKET_BYTES]);
/* Leaves. At this or any other end, the present state goes back to the confirmed one. */
void ag_link_close(ag_link *link);

static inline bool ag_link_ended(ag_link_status status) { return status >= AG_LINK_CLOSED; }
/* A few plain words for a player. */
const char *ag_link_words(ag_link_status status);

/* Lets a thing be heard or seen once, however often a rollback undoes and redoes it. The rules
 * count how often it has happened, and the viewer keeps one of these, which starts zeroed. */
typedef struct {
    uint8_t noticed, undone_ticks;
} ag_once;

/* Call it once a tick. `count` may wrap. */
bool ag_once_due(ag_once *once, uint8_t count);

AG_END_C

#endif
