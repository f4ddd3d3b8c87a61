/* The link's two packets: hello, which is the handshake, and play. */
#include "../store/bytes.h"
#include "afterglow/hash.h"
#include "parts.h"

enum { VERSION = 1, HELLO = 'H', PLAY = 'P' };

/* Where each value lies. The first three keep their places in every version. */
enum {
    AT_KIND = 0,
    AT_NONCE = 1,

    AT_VERSION = 5,
    AT_ECHO = 6,
    AT_HOSTING = 10,
    AT_FINGERPRINT = 11,
    AT_SEED = 15,
    AT_GAME = 19,
    AT_PROFILE = AT_GAME + AG_LINK_NAME_CHARS,
    HELLO_BYTES = AT_PROFILE + AG_LINK_PROFILE_BYTES,

    AT_ENDING = 5,
    AT_LEAD = 6,
    AT_HEARD = 7,
    AT_CONFIRMED = 11,
    AT_HASH = 15,
    AT_FIRST = 19,
    AT_INPUTS = 23,
};

_Static_assert(AT_INPUTS + AG_LINK_WINDOW_TICKS * 4 + AG_CRC_BYTES <= AG_LINK_PACKET_BYTES,
               "a packet holds every unacknowledged input");

static void put_game(uint8_t *at, const char *game) {
    for (int i = 0; i < AG_LINK_NAME_CHARS; i++) {
        at[i] = (uint8_t)*game;
        game += *game != '\0';
    }
}

static size_t write_hello(const ag_link *link, uint8_t *bytes) {
    const ag_link_desc *desc = &link->desc;
    bytes[AT_KIND] = HELLO;
    bytes[AT_VERSION] = VERSION;
    ag_put_le(bytes + AT_ECHO, 4, link->peer_nonce);
    bytes[AT_HOSTING] = desc->hosting;
    ag_put_le(bytes + AT_FINGERPRINT, 4, desc->fingerprint);
    ag_put_le(bytes + AT_SEED, 4, desc->seed);
    put_game(bytes + AT_GAME, desc->rules->game);
    __builtin_memcpy(bytes + AT_PROFILE, desc->profile, AG_LINK_PROFILE_BYTES);
    return HELLO_BYTES;
}

static size_t write_play(const ag_link *link, uint8_t *bytes) {
    bytes[AT_KIND] = PLAY;
    bytes[AT_ENDING] = ag_link_ended(link->status) ? (uint8_t)link->status : 0;
    bytes[AT_LEAD] = (uint8_t)ag_link_lead(link);
    ag_put_le(bytes + AT_HEARD, 4, link->peer_count);
    ag_put_le(bytes + AT_CONFIRMED, 4, link->confirmed_tick);
    ag_put_le(bytes + AT_HASH, 4, link->hashes[ag_link_slot(link->confirmed_tick)]);
    uint8_t *at = ag_put_le(bytes + AT_FIRST, 4, link->acknowledged);
    for (uint32_t tick = link->acknowledged; tick != link->own_count; tick++) {
        at = ag_put_le(at, link->desc.rules->input_bytes, link->own[ag_link_slot(tick)]);
    }
    return (size_t)(at - bytes);
}

size_t ag_link_packet(const ag_link *link, uint8_t bytes[AG_LINK_PACKET_BYTES]) {
    /* Hellos go out until the peer shows that it has one, by an echo or by a play packet. */
    size_t count = link->met ? write_play(link, bytes) : write_hello(link, bytes);
    ag_put_le(bytes + AT_NONCE, 4, link->nonce);
    ag_put_le(bytes + count, AG_CRC_BYTES, ag_crc32(0, bytes, count));
    return count + AG_CRC_BYTES;
}

/* Keeps the name of the peer's game, fit to print, and says whether it is ours. */
static bool take_game(ag_link *link, const uint8_t *theirs) {
    uint8_t ours[AG_LINK_NAME_CHARS];
    put_game(ours, link->desc.rules->game);
    bool same = true;
    for (int i = 0; i < AG_LINK_NAME_CHARS; i++) {
        bool plain = theirs[i] == 0 || (theirs[i] >= ' ' && theirs[i] <= '~');
        link->peer_game[i] = (char)(plain ? theirs[i] : '?');
        same &= theirs[i] == ours[i];
    }
    return same;
}

static void take_terms(ag_link *link, const uint8_t *bytes) {
    const ag_link_desc *desc = &link->desc;
    bool peer_hosts = bytes[AT_HOSTING] != 0;
    link->peer_nonce = ag_get_le(bytes + AT_NONCE, 4);
    link->seat = peer_hosts != desc->hosting ? peer_hosts : link->nonce < link->peer_nonce;
    link->seed = link->seat == 0 ? desc->seed : ag_get_le(bytes + AT_SEED, 4);
    __builtin_memcpy(link->profiles[link->seat], desc->profile, AG_LINK_PROFILE_BYTES);
    __builtin_memcpy(link->profiles[!link->seat], bytes + AT_PROFILE, AG_LINK_PROFILE_BYTES);
    link->peer_knows_us = ag_get_le(bytes + AT_ECHO, 4) == link->nonce;
}

static bool take_hello(ag_link *link, const uint8_t *bytes, size_t count) {
    uint32_t nonce = ag_get_le(bytes + AT_NONCE, 4);
    if (link->peer_knows_us) {
        return nonce == link->peer_nonce;
    }
    if (bytes[AT_VERSION] != VERSION) {
        link->status = AG_LINK_OTHER_VERSION;
    } else if (count != HELLO_BYTES || nonce == 0) {
        return false;
    } else if (!take_game(link, bytes + AT_GAME)) {
        link->status = AG_LINK_OTHER_GAME;
    } else if (ag_get_le(bytes + AT_FINGERPRINT, 4) != link->desc.fingerprint) {
        link->status = AG_LINK_OTHER_RULES;
    } else if (nonce == link->nonce) {
        /* A twin, or our own echo. Once another nonce has been heard, ours may be in use. */
        link->nonces_tie = link->peer_nonce == 0;
    } else {
        take_terms(link, bytes);
    }
    return true;
}

static void take_inputs(ag_link *link, const uint8_t *at, const uint8_t *end, uint32_t tick) {
    int width = link->desc.rules->input_bytes;
    for (; end - at >= width; at += width, tick++) {
        if (tick == link->peer_count && tick - link->confirmed_tick < AG_LINK_HISTORY_TICKS - 1) {
            uint32_t input = ag_get_le(at, width);
            link->guessed_wrong |= tick < link->tick && input != link->guess;
            link->peers[ag_link_slot(link->peer_count++)] = input;
            link->heard = true;
        }
    }
}

static bool take_play(ag_link *link, const uint8_t *bytes, size_t count) {
    if (count < AT_INPUTS || link->peer_nonce == 0 ||
        ag_get_le(bytes + AT_NONCE, 4) != link->peer_nonce) {
        return false;
    }
    uint32_t heard = ag_get_le(bytes + AT_HEARD, 4);
    uint32_t confirmed = ag_get_le(bytes + AT_CONFIRMED, 4);
    uint32_t first = ag_get_le(bytes + AT_FIRST, 4);
    if (heard > link->own_count || confirmed > heard || first > link->peer_count) {
        return false; /* it speaks of inputs that were never sent */
    }
    link->peer_knows_us = true;
    take_inputs(link, bytes + AT_INPUTS, bytes + count, first);
    if (heard >= link->acknowledged) { /* or it has been overtaken */
        link->acknowledged = heard;
        link->peer_lead = (bytes[AT_LEAD] ^ 0x80) - 0x80;
    }
    if (link->claim_tick == 0 || bytes[AT_ENDING]) {
        link->claim_tick = confirmed;
        link->claim_hash = ag_get_le(bytes + AT_HASH, 4);
    }
    if (bytes[AT_ENDING]) {
        link->peer_ending = bytes[AT_ENDING] == AG_LINK_DIVERGED || bytes[AT_ENDING] == AG_LINK_LOST
                                ? (ag_link_status)bytes[AT_ENDING]
                                : AG_LINK_PEER_LEFT;
    }
    return true;
}

bool ag_link_receive(ag_link *link, const uint8_t *bytes, size_t count) {
    if (ag_link_ended(link->status) || count <= AT_VERSION + AG_CRC_BYTES ||
        count > AG_LINK_PACKET_BYTES) {
        return false;
    }
    count -= AG_CRC_BYTES;
    if (ag_get_le(bytes + count, AG_CRC_BYTES) != ag_crc32(0, bytes, count)) {
        return false;
    }
    return bytes[AT_KIND] == HELLO ? take_hello(link, bytes, count)
                                   : bytes[AT_KIND] == PLAY && take_play(link, bytes, count);
}
