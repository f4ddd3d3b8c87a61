#include "assets/sewer/pack_file.h"
#include "sewer/sewer.h"
#include "tool.h"
#include <stdlib.h>
#include <string.h>

extern const tool_command run_command;

static bool load(const char *path, dk_bytes *content, dk_error *error) {
    pack_file *file = pack_file_load((const char *[]){path, NULL}, error);
    if (!file) {
        return false;
    }
    pack_file_print_warnings(file);
    *content = (dk_bytes){memcpy(dk_zeroed(file->count), file->bytes, file->count), file->count};
    pack_file_free(file);
    return true;
}

static int apply(const char *path, dk_live_options *options) {
    if (options->game != &sw_sewer) {
        return tool_misused(&run_command, "%s has no levels", options->game->name);
    }
    options->watch = (dk_watch){path, load};
    return TOOL_DONE;
}

const tool_run_option levels_run_option = {
    "levels", "MAP", "sewer: play this Tiled map or baked image, and reload it when it is saved",
    apply};
