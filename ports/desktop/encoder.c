#include "encoder.h"

#include <errno.h>
#include <string.h>

bool dk_encoder_start(dk_process *encoder, const char *const *arguments, dk_error *error) {
    return dk_process_start(encoder, arguments) ||
           dk_fail(error,
                   "video needs the ffmpeg program (%s). Install it with: sudo apt install "
                   "ffmpeg, brew install ffmpeg, or winget install ffmpeg",
                   strerror(errno));
}

bool dk_encoder_finish(dk_process *encoder, const char *path, dk_error *error) {
    bool succeeded = dk_process_finish(encoder);
    char reason[400];
    rewind(encoder->complaints);
    bool complained = fgets(reason, sizeof reason, encoder->complaints) != NULL;
    fclose(encoder->complaints);
    /* It is told to print errors alone, and some versions exit with 0 after a failed write. */
    if (complained) {
        return dk_fail(error, "%s: ffmpeg failed: %.*s", path, (int)strcspn(reason, "\r\n"),
                       reason);
    }
    return succeeded || dk_fail(error, "%s: ffmpeg stopped without a reason", path);
}
