#include "afterglow/hash.h"
#include "baseline.h"
#include "board.h"
#include "desktop/screen.h"
#include <stdlib.h>
#include <string.h>

/* A lap is frames at full speed, and then one that is hashed, which slows it. */
enum { LAP_FRAMES = 30, SEED = 1, USUAL_LAPS = 10, MOST_LAPS = 1000 };

extern const tool_command trial_command;

typedef struct {
    const ag_game *game;
    const char *scene;
    dk_screen *screen;
    void *state;
    uint32_t frame, checksum, timed_frames;
    uint64_t timed_us;
} heat;

static ag_text line_after(heat *h, uint32_t frames) {
    for (uint32_t i = 0; i < frames; i++, h->frame++) {
        ag_requests requests;
        ag_cues cues;
        ag_game_tick(h->game, h->state, (ag_content){0}, &(ag_input){0}, NULL, &requests, &cues);
        dk_screen_submit(h->screen, h->state, (ag_content){0}, 0);
    }
    dk_screen_paint(h->screen);
    return ag_digest_line(h->frame - 1, h->game->hash(h->state), &h->screen->digest, NULL);
}

static bool run_lap(tool_board *board, heat *h, uint32_t fast_frames, dk_error *error) {
    fw_ran fast;
    fw_ran hashed;
    if (!tool_board_run(board, (fw_run){.frames = fast_frames}, &fast, error) ||
        !tool_board_run(board, (fw_run){.frames = 1, .hashed = true}, &hashed, error)) {
        return false;
    }
    h->timed_frames += fast_frames;
    h->timed_us += fast.elapsed_us;
    ag_text ours = line_after(h, fast_frames + 1);
    ag_text theirs = ag_digest_line(h->frame - 1, hashed.state_hash, &hashed.digest, NULL);
    h->checksum = ag_crc32(h->checksum, (const uint8_t *)theirs.chars, strlen(theirs.chars));
    return strcmp(ours.chars, theirs.chars) == 0 ||
           tool_tell_difference(ag_format("%s.%s", h->game->name, h->scene).chars, ours.chars,
                                "the board's", theirs.chars, error);
}

static bool run_heat(tool_board *board, const ag_game *game, int scene, int laps, dk_error *error) {
    heat h = {.game = game, .scene = game->scenes[scene]};
    fw_start start = {.seed = SEED};
    fw_name_set(start.game, game->name);
    fw_name_set(start.scene, h.scene);
    if (!tool_board_stage_scene(board, start, error)) {
        return board->verdict == FW_NO_ROOM; /* it is for a larger screen */
    }
    h.screen =
        dk_screen_new(game, (dk_screen_options){.size_px = board->size_px, .keep_digest = true});
    h.state = dk_zeroed(game->state_bytes);
    game->start(h.state, &(ag_start){.scene = scene, .seed = SEED, .bot = true});
    /* The first frame makes the art, and is not timed. */
    bool good = run_lap(board, &h, 0, error);
    for (int lap = 0; good && lap < laps; lap++) {
        good = run_lap(board, &h, LAP_FRAMES - 1, error);
    }
    if (good) {
        printf("%-24s %8.1f  %08x\n", ag_format("%s.%s", game->name, h.scene).chars,
               h.timed_frames * 1e6 / (double)(h.timed_us + !h.timed_us), h.checksum);
        fflush(stdout);
    }
    free(h.state);
    dk_screen_free(h.screen);
    return good;
}

/* Each game's first scene, and those that the benchmark has. */
static bool is_tried(const ag_game *game, int scene) {
    const char *name = game->scenes[scene];
    return scene == 0 || strcmp(name, "course") == 0 || strcmp(name, "fight") == 0 ||
           strcmp(name, "wall") == 0;
}

static int trial(int argc, char **argv) {
    const char *port = NULL;
    long long laps = USUAL_LAPS;
    const tool_option options[] = {
        tool_port_option(&port, "the board's serial port"),
        {"laps", "N", "of 30 frames, in each scene; 10 if not given", .number = &laps, .least = 1,
         .most = MOST_LAPS},
    };
    tool_parse(&trial_command, argc, argv, options, AG_COUNT(options));
    tool_board *board = tool_board_open(port);
    tool_board_describe(board);
    printf("%-24s %8s  %s\n", "scene", "a second", "checksum");
    dk_error error;
    bool good = true;
    for (const ag_game *const *game = ag_program_games; good && *game; game++) {
        for (int scene = 0; good && (*game)->scenes[scene]; scene++) {
            good = !is_tried(*game, scene) || run_heat(board, *game, scene, (int)laps, &error);
        }
    }
    tool_board_close(board);
    if (!good) {
        return tool_failed(&error);
    }
    puts("The board draws the same pixels as this computer.");
    return TOOL_DONE;
}

const tool_command trial_command = {
    "trial",
    "",
    "Tells whether a board draws the right pixels, and how fast.\n"
    "It runs the benchmarks' scenes there with no cap on the rate, and compares one frame in 30.",
    0,
    0,
    trial};
