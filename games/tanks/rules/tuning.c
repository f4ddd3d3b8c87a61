#include "rules.h"

#define PX_PER_S(speed) (((speed)*TK_SUBPIXELS + 30) / 60)

const tk_tuning tk_usual_tuning = {
    .tank_speed = PX_PER_S(60),
    .bullet_speed = PX_PER_S(115),
    .shot_gap_ticks = 12,
    .reload_ticks = 108,
};
