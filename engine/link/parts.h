/* What the link's packets and its rollback share. */
#ifndef AFTERGLOW_LINK_PARTS_H
#define AFTERGLOW_LINK_PARTS_H

#include "afterglow/link.h"

/* Each side is at most a delay and a rollback past what it has heard, so an honest peer never
 * leaves more than this unacknowledged. */
enum { AG_LINK_WINDOW_TICKS = 2 * (AG_LINK_DELAY_TICKS + AG_LINK_ROLLBACK_TICKS) };

static inline uint32_t ag_link_slot(uint32_t tick) { return tick % AG_LINK_HISTORY_TICKS; }

/* How many inputs this side has made beyond those that it has heard. */
static inline int ag_link_lead(const ag_link *link) {
    return (int)(link->own_count - link->peer_count);
}

#endif
