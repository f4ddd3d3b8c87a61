/* What carries a link's packets: UDP, or a serial line. Nothing here blocks unless it is given a
 * time to wait, apart from looking up a host's name. */
#ifndef DESKTOP_WIRE_H
#define DESKTOP_WIRE_H

#include "afterglow/link.h"
#include "error.h"

typedef struct dk_wire dk_wire;

struct dk_wire {
    /* Hands the link what has come, waiting up to `wait_ms` for the first of it. */
    void (*deliver)(dk_wire *wire, ag_link *link, int wait_ms);
    /* What cannot go at once is dropped, as the link expects of any wire. */
    void (*send)(dk_wire *wire, const uint8_t *packet, size_t count);
    void (*close)(dk_wire *wire);
    char where[128]; /* what a player would call it, and a friend would type */
};

/* A host is given [ADDRESS:]PORT, and a guest HOST[:PORT]. */
dk_wire *dk_udp_wire_open(const char *address, bool hosting, dk_error *error);
/* A device that goes away is opened again when it comes back. */
dk_wire *dk_serial_wire_open(const char *path, dk_error *error);

#endif
