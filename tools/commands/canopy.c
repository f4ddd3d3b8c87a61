#include "assets/canopy_file.h"
#include "board.h"
#include "desktop/png_file.h"
#include "timing.h"
#include "tool.h"
#include <stdlib.h>

enum {
    SCREEN_PX = 480,
    MARGIN_PX = (AG_GLOW_BAKED_PX - SCREEN_PX) / 2,
    BAND_ROWS = 30,
    FIGHT_TICKS = 420,
    FIGHT_SEED = 1
};

extern const tool_command canopy_command;

typedef struct {
    int runs, lit_px;
} weight;

static void weigh_row(const ag_glow *glow, int y, weight *total) {
    for (int strip = 0; strip < ag_glow_strips(glow->size_px); strip++) {
        const uint32_t *first = &glow->first_run[strip * glow->size_px + y + MARGIN_PX];
        for (const ag_glow_run *run = glow->runs + first[0]; run < glow->runs + first[1]; run++) {
            total->runs++;
            for (int i = 0; i < run->length; i++) {
                int x = strip * AG_GLOW_STRIP_PX + run->x + i - MARGIN_PX;
                total->lit_px +=
                    x >= 0 && x < SCREEN_PX && glow->shades[run->first_shade + (uint32_t)i] > 0;
            }
        }
    }
}

static void report_bands(const ag_glow *glow) {
    int lit_px = 0;
    puts("band    rows  runs  lit pixels  balance row");
    for (int top = 0; top < SCREEN_PX; top += BAND_ROWS) {
        weight band = {0};
        for (int y = top; y < top + BAND_ROWS; y++) {
            weigh_row(glow, y, &band);
        }
        int balance = band.lit_px > 0 ? top : top + BAND_ROWS / 2;
        for (weight above = {0}; above.lit_px * 2 < band.lit_px; balance++) {
            weigh_row(glow, balance, &above);
        }
        printf("%4d %3d-%3d %5d %11d %12d\n", top / BAND_ROWS, top, top + BAND_ROWS - 1, band.runs,
               band.lit_px, balance);
        lit_px += band.lit_px;
    }
    printf("runs %u, bytes %zu, regions %d, lit pixels %d\n", canopy_run_count(glow),
           canopy_bytes(glow), glow->region_count, lit_px);
}

/* Flies a few seconds behind the canopy, and leaves the last frame on the screen. */
static dk_scene_cost *fly(dk_screen *screen, const ag_glow *glow, dk_costs *costs) {
    const ag_game *game = screen->game;
    ag_start start = {.scene = ag_game_scene(game, "fight"), .seed = FIGHT_SEED, .bot = true};
    void *state = dk_zeroed(game->state_bytes);
    game->start(state, &start);
    game->use_glow(screen->art, glow);
    for (int tick = 0; tick < FIGHT_TICKS; tick++) {
        ag_requests requests;
        ag_cues cues;
        uint32_t began_ns = dk_clock_ns();
        ag_game_tick(game, state, (ag_content){0}, &(ag_input){0}, NULL, &requests, &cues);
        tool_time_frame(costs, screen, state, (ag_content){0}, began_ns);
    }
    free(state);
    return dk_costs_of(costs, "fight");
}

static void report_cost(const dk_scene_cost *fight, const char *where) {
    printf("cost %.1f us of a fight frame's %.1f us, on %s\n",
           dk_cost_of(fight, DK_COST_PAINT + AG_STAGE_GLOW).mean_us,
           dk_cost_of(fight, DK_COST_FRAME).mean_us, where);
}

/* Times the same flight there, and leaves the canopy in the game for the player to try. */
static bool fly_on_board(tool_board *board, const char *path, const ag_glow *glow, dk_costs *costs,
                         dk_error *error) {
    uint8_t *packed = dk_zeroed(FW_INBOX_BYTES);
    size_t bytes = fw_glow_pack(packed, glow);
    fw_start start = {"phantom", "fight", FIGHT_SEED, (uint32_t)bytes, false};
    bool good = tool_board_put(board, path, packed, bytes, error) &&
                tool_board_stage_scene(board, start, error) &&
                tool_board_time(board, FIGHT_TICKS, costs, error) &&
                tool_board_ask(board, FW_ASK_PLAY, &(fw_message){.start = start}, error);
    free(packed);
    return good;
}

static bool write_source(const char *path, const ag_glow *glow, dk_error *error) {
    dk_output output;
    if (!dk_output_open(&output, path, error)) {
        return false;
    }
    fputs(CANOPY_SOURCE_HEAD, output.file);
    canopy_print_source(output.file, "canopy", glow);
    return dk_output_close(&output, true, error);
}

static int canopy(int argc, char **argv) {
    const char *out = NULL;
    const char *preview = NULL;
    const char *port = NULL;
    const tool_option options[] = {
        {"output", "OUT", "write it as C: an ag_glow named canopy", 'o', .text = &out},
        {"preview", "PNG", "draw it over a fight", .text = &preview},
        tool_port_option(&port, "time it on a board too, and leave it there to fly with"),
    };
    const char *path = *tool_parse(&canopy_command, argc, argv, options, AG_COUNT(options));
    tool_check_outputs(&canopy_command, path, out, preview);
    dk_error error;
    ag_glow *glow = canopy_bake(path, &error);
    if (!glow) {
        return tool_failed(&error);
    }
    tool_board *board = tool_board_if_asked(&canopy_command, port, 0);
    dk_screen *screen =
        dk_screen_new(tool_game_named("phantom"),
                      (dk_screen_options){.size_px = SCREEN_PX, .threads = 1, .keep_pixels = true});
    dk_costs *costs = dk_zeroed(2 * sizeof *costs);
    const dk_scene_cost *fight = fly(screen, glow, costs);
    bool written =
        (!board || fly_on_board(board, path, glow, costs + 1, &error)) &&
        (!preview || dk_write_png(preview, screen->pixels, SCREEN_PX, SCREEN_PX, &error)) &&
        (!out || write_source(out, glow, &error));
    if (written) {
        report_bands(glow);
        report_cost(fight, "this computer");
    }
    if (written && board) {
        report_cost(dk_costs_of(costs + 1, "fight"), "the board");
    }
    tool_board_close(board);
    free(costs);
    dk_screen_free(screen);
    free(glow);
    return written ? TOOL_DONE : tool_failed(&error);
}

const tool_command canopy_command = {
    "canopy",
    "PNG -o OUT",
    "Bakes a canopy, and reports what it costs.\n"
    "The PNG is square, up to 4096 pixels a side. Red is the drawing, and green is the order\n"
    "in which its regions arrive. A band's balance row has half of its lit pixels above it.",
    1,
    1,
    canopy};
