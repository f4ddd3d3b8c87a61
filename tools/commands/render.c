#include "desktop/export.h"
#include "tool.h"

extern const tool_command render_command;

static int export(dk_tape *tape, dk_export_kind kind, const dk_export_job *job) {
    dk_error error;
    uint32_t frames = tape->recording.ticks;
    if (job->from_frame >= frames || job->to_frame > frames) {
        dk_fail(&error, "%s: it has %u frames, numbered from 0 to %u", tape->path, frames,
                frames - 1);
        return tool_failed(&error);
    }
    if (job->view >= ag_maxi(tape->game->views, 1)) {
        return tool_misused(&render_command, "%s has no outside camera", tape->game->name);
    }
    return dk_export(tape, kind, job, &error) ? TOOL_DONE : tool_failed(&error);
}

static int render(int argc, char **argv) {
    const char *out = NULL;
    long long frame = -1;
    long long from = 0;
    long long to = 0;
    long long size_px = 0;
    bool outside = false;
    const tool_option options[] = {
        {"output", "OUT", "a .png, .mp4, .gif or .wav file", 'o', .text = &out},
        {"frame", "N", "the frame for a PNG, counted from 0", .number = &frame,
         .most = AG_RECORDING_MAX_TICKS},
        {"from", "N", "start at this frame; there are 60 a second", .number = &from,
         .most = AG_RECORDING_MAX_TICKS},
        {"to", "N", "stop before this frame", .number = &to, .least = 1,
         .most = AG_RECORDING_MAX_TICKS},
        tool_size_option(&size_px),
        {"outside", NULL, "use the outside camera", .flag = &outside},
    };
    const char *path = *tool_parse(&render_command, argc, argv, options, AG_COUNT(options));
    int kind = 0;
    while (kind < DK_EXPORT_KINDS && !(out && dk_ends_with(out, dk_export_endings[kind]))) {
        kind++;
    }
    if (kind == DK_EXPORT_KINDS) {
        return tool_misused(&render_command, "-o must name a .png, .mp4, .gif or .wav file");
    }
    if (kind == DK_PNG ? to > 0 : frame >= 0) {
        return tool_misused(&render_command,
                            "a PNG takes --frame, and the other kinds take --from and --to");
    }
    if (to > 0 && to <= from) {
        return tool_misused(&render_command, "--to must be later than --from");
    }
    if (dk_same_file(path, out)) {
        return tool_misused(&render_command, "%s is the recording, and cannot be the output too",
                            out);
    }
    dk_tape *tape = tool_open_tape(path);
    dk_export_job job = {.path = out,
                         .from_frame = (uint32_t)(frame >= 0 ? frame : from),
                         .to_frame = to ? (uint32_t)to : tape->recording.ticks,
                         .size_px = tool_size_for(&render_command, tape->game, size_px),
                         .view = outside,
                         .progress = tool_progress};
    return tool_close_tape(tape, export(tape, (dk_export_kind)kind, &job));
}

const tool_command render_command = {
    "render", "FILE -o OUT", "Makes a picture, video or sound from a recording.", 1, 1, render};
