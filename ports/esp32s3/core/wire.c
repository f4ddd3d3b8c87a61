#include "wire.h"

/* The limits keep a flood from holding up the tick. */
enum { FAREWELL_TICKS = 10, MOST_PACKETS = 16, MOST_CABLE_BYTES = 1024, FAREWELL_GAP_MS = 5 };

bool fw_wire_open(fw_wire *wire, ag_wire kind, const ag_game *game, void *state, void *confirmed) {
    fw_wire_close(wire);
    if (!(kind == AG_WIRE_CABLE ? fw_cable_open() : kind == AG_WIRE_RADIO && fw_radio_open())) {
        return false;
    }
    __builtin_memset(wire, 0, sizeof *wire);
    wire->kind = kind;
    ag_link_desc desc = {.confirmed = confirmed, .seed = fw_random(), .nonce = fw_random()};
    ag_session_open(&wire->session, game, state, desc);
    return true;
}

static void receive_by_cable(fw_wire *wire) {
    uint8_t bytes[MOST_CABLE_BYTES];
    size_t count = fw_cable_read(bytes, sizeof bytes);
    for (size_t i = 0; i < count; i++) {
        size_t whole = ag_frame_read(&wire->reader, bytes[i]);
        if (whole) {
            ag_link_receive(&wire->session.link, wire->reader.packet, whole);
        }
    }
}

/* Once the peer is known it alone is addressed, since only then does the radio retry. */
static void receive_by_radio(fw_wire *wire) {
    ag_link *link = &wire->session.link;
    uint8_t packet[AG_LINK_PACKET_BYTES];
    fw_radio_address from;
    size_t count;
    for (int i = 0; i < MOST_PACKETS && (count = fw_radio_read(packet, &from)) > 0; i++) {
        if (ag_link_receive(link, packet, count) && link->peer_knows_us && !wire->knows_peer) {
            wire->peer = from;
            wire->knows_peer = true;
        }
    }
}

static void send(const fw_wire *wire) {
    uint8_t packet[AG_LINK_PACKET_BYTES];
    size_t count = ag_link_packet(&wire->session.link, packet);
    if (count > 0 && wire->kind == AG_WIRE_RADIO) {
        fw_radio_write(packet, count, wire->knows_peer ? &wire->peer : NULL);
    } else if (count > 0) {
        uint8_t frame[AG_FRAME_BYTES];
        fw_cable_write(frame, ag_frame_write(frame, packet, count));
    }
}

void fw_wire_tick(fw_wire *wire, const ag_input *input, ag_recorder *recorder,
                  ag_requests *requests, ag_cues *cues) {
    (wire->kind == AG_WIRE_RADIO ? receive_by_radio : receive_by_cable)(wire);
    ag_session_tick(&wire->session, input, (uint32_t)(fw_now_us() / 1000), recorder, requests,
                    cues);
    send(wire);
    if (wire->session.over && ++wire->farewell_ticks == FAREWELL_TICKS) {
        fw_wire_close(wire);
    }
}

void fw_wire_close(fw_wire *wire) {
    if (wire->kind == AG_WIRE_NONE) {
        return;
    }
    if (!wire->session.over) {
        ag_link_close(&wire->session.link);
    }
    for (; wire->farewell_ticks < FAREWELL_TICKS; wire->farewell_ticks++) {
        send(wire);
        fw_sleep_ms(FAREWELL_GAP_MS);
    }
    (wire->kind == AG_WIRE_RADIO ? fw_radio_close : fw_cable_close)();
    wire->kind = AG_WIRE_NONE;
}
