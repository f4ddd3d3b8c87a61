#include "linked.h"

#include <SDL.h>
#include <stdlib.h>

enum { TICK_MS = 16, FAREWELLS = 8, FAREWELL_GAP_MS = 4 };

dk_linked *dk_linked_open(const dk_link_options *options, dk_error *error) {
    bool hosting = options->wire == AG_WIRE_HOST;
    dk_wire *wire = options->wire == AG_WIRE_CABLE
                        ? dk_serial_wire_open(options->address, error)
                        : dk_udp_wire_open(options->address, hosting, error);
    if (!wire) {
        return NULL;
    }
    dk_linked *linked = dk_zeroed(sizeof *linked);
    linked->wire = wire;
    linked->joining = options->wire == AG_WIRE_JOIN;
    linked->joined_ms = SDL_GetTicks();
    linked->name = dk_format("%s%s", hosting ? "hosting on " : "", options->address);
    return linked;
}

void dk_linked_begin(dk_linked *linked, const dk_link_options *options, const ag_game *game,
                     void *state) {
    ag_session_open(&linked->session, game, state,
                    (ag_link_desc){
                        .confirmed = dk_zeroed(game->versus->rules->state_bytes),
                        .seed = options->seed,
                        .nonce = (uint32_t)SDL_GetPerformanceCounter(),
                        .hosting = options->wire == AG_WIRE_HOST,
                        .where = linked->wire->where,
                        .last_tick = options->last_tick,
                    });
}

static void send_packet(const dk_linked *linked) {
    uint8_t packet[AG_LINK_PACKET_BYTES];
    linked->wire->send(linked->wire, packet, ag_link_packet(&linked->session.link, packet));
}

void dk_linked_close(dk_linked *linked) {
    if (!linked) {
        return;
    }
    ag_link_close(&linked->session.link);
    for (int i = 0; i < FAREWELLS && linked->session.game; i++) {
        send_packet(linked);
        SDL_Delay(FAREWELL_GAP_MS);
    }
    linked->wire->close(linked->wire);
    free(linked->session.link.desc.confirmed);
    free(linked->name);
    free(linked);
}

void dk_linked_tick(dk_linked *linked, const ag_input *input, bool keeps_time,
                    ag_recorder *recorder, ag_requests *requests, ag_cues *cues) {
    ag_session *session = &linked->session;
    if (!keeps_time && linked->joining && session->link.status == AG_LINK_SEEKING &&
        SDL_GetTicks() - linked->joined_ms >= AG_LINK_LOST_MS) {
        linked->unanswered = true;
        ag_link_close(&session->link);
    }
    linked->wire->deliver(linked->wire, &session->link,
                          keeps_time || session->advanced ? 0 : TICK_MS);
    ag_session_tick(session, input, SDL_GetTicks(), recorder, requests, cues);
    send_packet(linked);
}

bool dk_linked_ended_well(const dk_linked *linked, dk_error *error) {
    const ag_link *link = &linked->session.link;
    if (linked->unanswered) {
        return dk_fail(error, "%s: no answer; is a game hosted there, with room for one more?",
                       linked->name);
    }
    if (link->status == AG_LINK_OTHER_GAME) {
        return dk_fail(error, "%s: the other side is playing %s, not %s", linked->name,
                       link->peer_game, linked->session.game->name);
    }
    if (link->status == AG_LINK_LOST) {
        return dk_fail(error, "%s: %s: no answer for %d seconds", linked->name,
                       ag_link_words(link->status), AG_LINK_LOST_MS / 1000);
    }
    return link->status == AG_LINK_CLOSED ||
           dk_fail(error, "%s: %s", linked->name, ag_link_words(link->status));
}
