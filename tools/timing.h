/* Times one frame on this thread. */
#ifndef TOOLS_TIMING_H
#define TOOLS_TIMING_H

#include "desktop/costs.h"

/* The update began at `began_ns` and has just ended. */
static inline void tool_time_frame(dk_costs *costs, dk_screen *screen, const void *state,
                                   ag_content content, uint32_t began_ns) {
    uint32_t spent_ns[DK_COST_FRAME] = {0};
    uint32_t updated_ns = dk_clock_ns();
    dk_screen_submit(screen, state, content, 0);
    spent_ns[DK_COST_SUBMIT] = dk_clock_ns() - updated_ns;
    spent_ns[DK_COST_UPDATE] = updated_ns - began_ns;
    dk_screen_paint_timed(screen, spent_ns + DK_COST_PAINT);
    dk_costs_add(dk_costs_of(costs, screen->game->scene_now(state)), spent_ns);
}

#endif
