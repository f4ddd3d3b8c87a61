#include "pilot.h"

static const ph_skill tiers[PH_TIERS] = {
    /* aim, reaction, breaks, timing, slows, stick, throttle, hesitation, long shots */
    {0.090F, 0.62F, 0.45F, 0.60F, 0.55F, 0.45F, 0.45F, 8.0F, 1.00F},
    {0.065F, 0.46F, 0.70F, 0.48F, 0.75F, 0.62F, 0.26F, 4.5F, 0.95F},
    {0.042F, 0.32F, 0.82F, 0.38F, 0.88F, 0.78F, 0.10F, 2.5F, 0.85F},
    {0.025F, 0.21F, 0.88F, 0.28F, 0.94F, 0.90F, 0.04F, 1.4F, 0.72F},
    {0.012F, 0.13F, 0.93F, 0.18F, 0.98F, 1.00F, 0.00F, 0.5F, 0.62F},
};

ph_skill ph_skill_for(int rating) {
    float place = ag_saturate((float)rating / PH_TOP_RATING) * (PH_TIERS - 1);
    int tier = ag_mini(ag_to_int(place), PH_TIERS - 2);
    const ph_skill *a = &tiers[tier];
    const ph_skill *b = a + 1;
    float t = place - (float)tier;
    return (ph_skill){ag_mix(a->aim_error_rad, b->aim_error_rad, t),
                      ag_mix(a->reaction_s, b->reaction_s, t),
                      ag_mix(a->break_chance, b->break_chance, t),
                      ag_mix(a->break_error_s, b->break_error_s, t),
                      ag_mix(a->slowing_chance, b->slowing_chance, t),
                      ag_mix(a->stick_share, b->stick_share, t),
                      ag_mix(a->close_throttle, b->close_throttle, t),
                      ag_mix(a->hesitation_s, b->hesitation_s, t),
                      ag_mix(a->long_shot_share, b->long_shot_share, t)};
}
