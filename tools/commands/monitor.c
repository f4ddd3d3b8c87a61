#include "board.h"
#include "cost_report.h"
#include <SDL.h>
#include <stdlib.h>

enum { POLL_MS = 20, LINE_MS = 1000, MOST_MHZ = 80, MOST_SECONDS = 1 << 30 };

extern const tool_command monitor_command;

/* What one line sums up. */
typedef struct {
    dk_scene_cost cost;
    uint32_t first_us, last_us;
} stretch;

static void print_stretch(stretch *seen) {
    const dk_scene_cost *cost = &seen->cost;
    if (cost->frames > 1) {
        printf("%-10s %5.1f a second;  us:", cost->name.chars,
               (cost->frames - 1) * 1e6 / SDL_max(seen->last_us - seen->first_us, 1));
        for (int stage = 0; stage < DK_COST_STAGES; stage++) {
            if (cost->stages[stage].total_ns > 0) {
                printf(" %s %.0f", dk_cost_stage_name(stage), dk_cost_of(cost, stage).mean_us);
            }
        }
        puts("");
        fflush(stdout);
    }
    SDL_zerop(seen);
}

static void take_frame(stretch *seen, const fw_cost *frame) {
    ag_text scene = fw_name_text(frame->scene);
    if (!ag_text_equal(scene.chars, seen->cost.name.chars) ||
        frame->shown_us - seen->first_us > LINE_MS * 1000) {
        print_stretch(seen);
        seen->cost.name = scene;
        seen->first_us = frame->shown_us;
    }
    seen->last_us = frame->shown_us;
    dk_costs_add(&seen->cost, frame->spent_ns);
}

static bool watch(tool_board *board, long long seconds, bool json, dk_error *error) {
    dk_costs *costs = dk_zeroed(sizeof *costs);
    stretch *seen = dk_zeroed(sizeof *seen);
    Uint64 until_ms = SDL_GetTicks64() + (Uint64)seconds * 1000;
    bool good = true;
    while (good && !tool_interrupted() && SDL_GetTicks64() < until_ms) {
        fw_message message = {0};
        good = tool_board_ask(board, FW_ASK_COSTS, &message, error);
        uint32_t count = good ? SDL_min(message.costs.count, (uint32_t)FW_COSTS_AT_ONCE) : 0;
        for (uint32_t i = 0; i < count; i++) {
            tool_board_add_cost(costs, &message.costs.frames[i]);
            if (!json) {
                take_frame(seen, &message.costs.frames[i]);
            }
        }
        SDL_Delay(count < FW_COSTS_AT_ONCE ? POLL_MS : 0);
    }
    print_stretch(seen);
    tool_print_costs(costs, json);
    free(seen);
    free(costs);
    return good;
}

static bool set_clock(tool_board *board, uint32_t mhz, dk_error *error) {
    fw_about *about = &board->about;
    if (mhz != about->safe_mhz && mhz != about->fast_mhz) {
        return dk_fail(error, "%s: the panel runs at %u or %u MHz", board->path, about->safe_mhz,
                       about->fast_mhz);
    }
    about->panel_mhz = mhz;
    return tool_board_ask(board, FW_ASK_CLOCK, &(fw_message){.mhz = mhz}, error);
}

static int monitor(int argc, char **argv) {
    const char *port = NULL;
    bool json = false;
    long long seconds = MOST_SECONDS;
    long long mhz = 0;
    const tool_option options[] = {
        tool_port_option(&port, "the board's serial port"),
        {"seconds", "N", "stop after this long", .number = &seconds, .most = MOST_SECONDS},
        {"json", NULL, "print only the totals, as JSON", .flag = &json},
        {"mhz", "N", "first set the panel's clock, for good: 40 or 80", .number = &mhz, .least = 1,
         .most = MOST_MHZ},
    };
    tool_parse(&monitor_command, argc, argv, options, AG_COUNT(options));
    tool_board *board = tool_board_open(port);
    dk_error error;
    bool good = !mhz || set_clock(board, (uint32_t)mhz, &error);
    if (good && !json) {
        tool_board_describe(board);
    }
    good = good && watch(board, seconds, json, &error);
    tool_board_close(board);
    return good ? TOOL_DONE : tool_failed(&error);
}

const tool_command monitor_command = {
    "monitor",
    "",
    "Shows a board's telemetry while it is played.\n"
    "A line a second gives the pictures shown and each stage's mean, both cores added together.\n"
    "A still screen gives none. Ctrl-C ends it, with the totals for each scene.",
    0,
    0,
    monitor};
