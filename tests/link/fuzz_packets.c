/* Gives a link any packets, sealed with a true CRC, between its ticks. */
#include "toy.h"
#include <stdlib.h>
#include <string.h>

enum { TICK = 1, AS_PEER = 2, AS_PLAY = 4, LONG_WAIT = 8 };

static void check(const ag_link *link, uint32_t present, uint32_t confirmed) {
    uint8_t packet[AG_LINK_PACKET_BYTES];
    bool sound = link->tick - link->confirmed_tick <= AG_LINK_ROLLBACK_TICKS &&
                 link->peer_count - link->confirmed_tick < AG_LINK_HISTORY_TICKS &&
                 (link->tick != link->confirmed_tick || present == confirmed) &&
                 ag_link_packet(link, packet) <= sizeof packet && *ag_link_words(link->status);
    if (!sound) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    uint32_t states[4] = {0};
    ag_link links[2];
    uint8_t packet[UINT8_MAX + 4];
    for (int side = 0; side < 2; side++) {
        ag_link_open(&links[side], &(ag_link_desc){.rules = &toy_rules,
                                                   .present = &states[side * 2],
                                                   .confirmed = &states[side * 2 + 1],
                                                   .nonce = side});
    }
    /* An odd size starts from a handshake, which chance would be slow to find. */
    if (count % 2) {
        ag_link_receive(&links[1], packet, ag_link_packet(&links[0], packet));
        ag_link_receive(&links[0], packet, ag_link_packet(&links[1], packet));
    }
    uint32_t now_ms = 0;
    for (const uint8_t *end = bytes + count; end - bytes >= 2;) {
        int how = bytes[0];
        size_t size = ag_mini(bytes[1], (int)(end - bytes - 2));
        memcpy(packet, bytes + 2, size);
        bytes += 2 + size;
        packet[0] = how & AS_PLAY ? 'P' : packet[0];
        if (how & AS_PEER) {
            memcpy(packet + 1, &links[0].peer_nonce, 4);
        }
        /* Exactly its size, so that the sanitizer sees a read past the end. */
        size = seal(packet, size);
        uint8_t *exact = memcpy(malloc(size), packet, size);
        ag_link_receive(&links[0], exact, size);
        free(exact);
        for (int ticks = how & TICK ? 1 + (how >> 4) : 0; ticks > 0; ticks--) {
            now_ms += how & LONG_WAIT ? 700 : 17;
            ag_link_tick(&links[0], how, now_ms);
            check(&links[0], states[0], states[1]);
        }
    }
    return 0;
}
