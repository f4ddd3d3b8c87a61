/* The link orders and resends for itself, so this uses ENet's datagram sockets and none of its
 * connections, whose queues a stranger could fill. */
#include "afterglow/versus.h"
#include "wire.h"
#include <enet/enet.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef _WIN32
#include <ifaddrs.h>
#include <net/if.h>
#endif

/* In one tick, so that a flood cannot hold up the game. */
enum { MOST_DATAGRAMS = 512 };

typedef struct {
    dk_wire wire;
    ENetSocket socket;
    ENetAddress peer;
    bool hosting, met;
    bool owes_answer; /* until they meet, a host says no more than is said to it */
} udp_wire;

/* A host with several addresses may answer from another than the one that was called. */
static bool may_be_peer(const udp_wire *udp, ENetAddress from) {
    if (udp->met) {
        return from.host == udp->peer.host && from.port == udp->peer.port;
    }
    return udp->hosting || from.port == udp->peer.port;
}

static void deliver(dk_wire *wire, ag_link *link, int wait_ms) {
    udp_wire *udp = (udp_wire *)wire;
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    enet_socket_wait(udp->socket, &condition, (enet_uint32)wait_ms);
    for (int i = 0; i < MOST_DATAGRAMS; i++) {
        uint8_t bytes[AG_LINK_PACKET_BYTES];
        ENetBuffer buffer = {.data = bytes, .dataLength = sizeof bytes};
        ENetAddress from = {0};
        int count = enet_socket_receive(udp->socket, &from, &buffer, 1);
        if (count == 0 && from.port == 0) {
            return;
        }
        if (count > 0 && may_be_peer(udp, from) && ag_link_receive(link, bytes, (size_t)count)) {
            udp->peer = from;
            udp->owes_answer = true;
            udp->met = link->peer_knows_us || ag_link_ended(link->status);
        }
    }
}

static void send_packet(dk_wire *wire, const uint8_t *packet, size_t count) {
    udp_wire *udp = (udp_wire *)wire;
    if (!udp->hosting || udp->met || udp->owes_answer) {
        enet_socket_send(udp->socket, &udp->peer,
                         &(ENetBuffer){.data = (void *)packet, .dataLength = count}, 1);
    }
    udp->owes_answer = false;
}

static void close_wire(dk_wire *wire) {
    enet_socket_destroy(((udp_wire *)wire)->socket);
    enet_deinitialize();
    free(wire);
}

/* What a friend on the same network would type. Windows finds its neighbours by name. */
static void name_this_computer(char *name, size_t room) {
    gethostname(name, (uint16_t)(room - 1)); /* Windows takes an int, and POSIX a size_t */
#ifndef _WIN32
    struct ifaddrs *all = NULL;
    getifaddrs(&all);
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            ENetAddress own = {((const struct sockaddr_in *)each->ifa_addr)->sin_addr.s_addr, 0};
            enet_address_get_host_ip(&own, name, room);
            break;
        }
    }
    freeifaddrs(all);
#endif
}

static bool look_up(udp_wire *udp, const char *text, dk_error *error) {
    const char *colon = strrchr(text, ':');
    const char *digits = colon ? colon + 1 : udp->hosting ? text : NULL;
    char *end = NULL;
    long port = digits ? strtol(digits, &end, 10) : AG_USUAL_UDP_PORT;
    if ((end && *end) || port < 1 || port > UINT16_MAX) {
        return dk_fail(error, "%s: a port is a number from 1 to 65535", text);
    }
    udp->peer = (ENetAddress){ENET_HOST_ANY, (enet_uint16)port};
    if (udp->hosting && !colon) {
        char own_name[100] = {0};
        name_this_computer(own_name, sizeof own_name);
        snprintf(udp->wire.where, sizeof udp->wire.where, "%s:%ld", own_name, port);
        return true;
    }
    char *name = dk_format("%.*s", (int)(colon ? (size_t)(colon - text) : strlen(text)), text);
    bool found = *name && enet_address_set_host(&udp->peer, name) == 0;
    snprintf(udp->wire.where, sizeof udp->wire.where, "%s:%ld", name, port);
    free(name);
    return found || dk_fail(error, "%s: no IPv4 address was found for this host", text);
}

dk_wire *dk_udp_wire_open(const char *address, bool hosting, dk_error *error) {
    udp_wire *udp = dk_zeroed(sizeof *udp);
    udp->wire = (dk_wire){.deliver = deliver, .send = send_packet, .close = close_wire};
    udp->hosting = hosting;
    enet_initialize();
    udp->socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    bool open = look_up(udp, address, error);
    if (open && (enet_socket_set_option(udp->socket, ENET_SOCKOPT_NONBLOCK, 1) != 0 ||
                 (hosting && enet_socket_bind(udp->socket, &udp->peer) != 0))) {
        open = dk_fail(error, "cannot %s %s: %s", hosting ? "host on" : "join", address,
                       strerror(errno));
    }
    if (!open) {
        close_wire(&udp->wire);
        return NULL;
    }
    return &udp->wire;
}
