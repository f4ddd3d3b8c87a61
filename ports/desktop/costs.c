#include "costs.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *dk_cost_stage_name(int stage) {
    if (stage < DK_COST_PAINT) {
        return stage == DK_COST_UPDATE ? "update" : "submit";
    }
    return stage == DK_COST_FRAME ? "frame" : ag_stage_names[stage - DK_COST_PAINT];
}

dk_scene_cost *dk_costs_of(dk_costs *costs, const char *scene) {
    for (int i = 0; i < costs->count; i++) {
        if (strcmp(costs->scenes[i].name.chars, scene) == 0) {
            return &costs->scenes[i];
        }
    }
    bool full = costs->count == DK_COST_SCENES;
    costs->count += !full;
    costs->scenes[costs->count - 1].name = ag_format("%s", full ? "others" : scene);
    return &costs->scenes[costs->count - 1];
}

static void add(dk_stage_cost *stage, uint32_t ns) {
    stage->total_ns += ns;
    stage->worst_ns = ns > stage->worst_ns ? ns : stage->worst_ns;
    stage->frames_by_step[ns ? (int)(log2(ns) * DK_COST_STEPS_PER_OCTAVE) : 0]++;
}

void dk_costs_add(dk_scene_cost *scene, const uint32_t spent_ns[DK_COST_FRAME]) {
    uint32_t whole_ns = 0;
    for (int stage = 0; stage < DK_COST_FRAME; stage++) {
        add(&scene->stages[stage], spent_ns[stage]);
        whole_ns += spent_ns[stage];
    }
    add(&scene->stages[DK_COST_FRAME], whole_ns);
    scene->frames++;
}

dk_cost dk_cost_of(const dk_scene_cost *scene, int stage) {
    const dk_stage_cost *cost = &scene->stages[stage];
    int step = 0;
    for (uint64_t frames = 0; frames * 100 < (uint64_t)scene->frames * 99; step++) {
        frames += cost->frames_by_step[step];
    }
    double p99_ns = fmin(exp2((double)step / DK_COST_STEPS_PER_OCTAVE), cost->worst_ns);
    return (dk_cost){(double)cost->total_ns / fmax(scene->frames, 1) / 1000, p99_ns / 1000,
                     cost->worst_ns / 1000.0};
}

ag_text dk_cost_line(const dk_scene_cost *scene, int stage) {
    ag_text line = {0};
    if (stage < 0) {
        snprintf(line.chars, sizeof line.chars, "%-10.10s %8s %8s %8s", scene->name.chars,
                 "mean us", "99% us", "worst us");
    } else if (scene->stages[stage].total_ns > 0) {
        dk_cost cost = dk_cost_of(scene, stage);
        snprintf(line.chars, sizeof line.chars, "  %-8s %8.1f %8.1f %8.1f",
                 dk_cost_stage_name(stage), cost.mean_us, cost.p99_us, cost.worst_us);
    }
    return line;
}
