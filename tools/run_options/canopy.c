#include "assets/canopy_file.h"
#include "tool.h"

extern const tool_command run_command;

static bool load(const char *path, dk_bytes *content, dk_error *error) {
    *content = (dk_bytes){(uint8_t *)canopy_read(path, error), sizeof(ph_canopy_drawing)};
    return content->bytes != NULL;
}

static int apply(const char *path, dk_live_options *options) {
    if (!options->game->use_glow) {
        return tool_misused(&run_command, "%s has no canopy", options->game->name);
    }
    options->watch = (dk_watch){path, load};
    return TOOL_DONE;
}

const tool_run_option canopy_run_option = {
    "canopy", "PNG", "phantom: fly with this drawing, and reload it when it is saved", apply};
