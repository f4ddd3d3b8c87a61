/* How long each stage of a frame takes, with scenes kept apart, in constant memory. */
#ifndef DESKTOP_COSTS_H
#define DESKTOP_COSTS_H

#include "screen.h"

/* The engine's stages of painting come between submitting and the whole. */
enum {
    DK_COST_UPDATE,
    DK_COST_SUBMIT,
    DK_COST_PAINT,
    DK_COST_FRAME = DK_COST_PAINT + AG_STAGE_COUNT,
    DK_COST_STAGES,
    DK_COST_SCENES = 64,
    DK_COST_STEPS_PER_OCTAVE = 32,
};

typedef struct {
    uint64_t total_ns;
    uint32_t worst_ns;
    uint32_t frames_by_step[32 * DK_COST_STEPS_PER_OCTAVE];
} dk_stage_cost;

typedef struct {
    ag_text name;
    uint32_t frames;
    dk_stage_cost stages[DK_COST_STAGES];
} dk_scene_cost;

/* It starts zeroed, and is too large for a stack. */
typedef struct {
    int count;
    dk_scene_cost scenes[DK_COST_SCENES];
} dk_costs;

typedef struct {
    double mean_us, p99_us, worst_us;
} dk_cost;

const char *dk_cost_stage_name(int stage);
dk_scene_cost *dk_costs_of(dk_costs *costs, const char *scene);
/* Takes one frame. The whole is the sum of the stages. */
void dk_costs_add(dk_scene_cost *scene, const uint32_t spent_ns[DK_COST_FRAME]);
/* The 99th percentile is good to 3%. */
dk_cost dk_cost_of(const dk_scene_cost *scene, int stage);
/* A table's lines: stage -1 is its heading. Empty for a stage that had no work. */
ag_text dk_cost_line(const dk_scene_cost *scene, int stage);

#endif
