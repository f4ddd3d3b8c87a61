#include "cost_report.h"

#include <cJSON.h>
#include <math.h>
#include <stdio.h>

static void print_table(const dk_scene_cost *scene) {
    printf("%s   %u frames\n", dk_cost_line(scene, -1).chars, scene->frames);
    for (int stage = 0; stage < DK_COST_STAGES; stage++) {
        ag_text line = dk_cost_line(scene, stage);
        if (line.chars[0]) {
            puts(line.chars);
        }
    }
}

static void add_scene(cJSON *object, const dk_scene_cost *scene) {
    cJSON_AddNumberToObject(object, "frames", scene->frames);
    cJSON *stages = cJSON_AddObjectToObject(object, "stages");
    for (int stage = 0; stage < DK_COST_STAGES; stage++) {
        dk_cost cost = dk_cost_of(scene, stage);
        cJSON *figures = cJSON_AddObjectToObject(stages, dk_cost_stage_name(stage));
        cJSON_AddNumberToObject(figures, "mean_us", round(cost.mean_us * 10) / 10);
        cJSON_AddNumberToObject(figures, "p99_us", round(cost.p99_us * 10) / 10);
        cJSON_AddNumberToObject(figures, "worst_us", round(cost.worst_us * 10) / 10);
    }
}

void tool_print_costs(const dk_costs *costs, bool as_json) {
    cJSON *report = cJSON_CreateObject();
    for (const dk_scene_cost *scene = costs->scenes; scene < costs->scenes + costs->count;
         scene++) {
        if (as_json) {
            add_scene(cJSON_AddObjectToObject(report, scene->name.chars), scene);
        } else {
            print_table(scene);
        }
    }
    if (as_json) {
        char *text = cJSON_Print(report);
        puts(text);
        cJSON_free(text);
    }
    cJSON_Delete(report);
}
