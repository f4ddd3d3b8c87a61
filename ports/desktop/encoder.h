/* The ffmpeg program, fed frames through a pipe. */
#ifndef DESKTOP_ENCODER_H
#define DESKTOP_ENCODER_H

#include "error.h"
#include "system.h"

/* `arguments` end with NULL. */
bool dk_encoder_start(dk_process *encoder, const char *const *arguments, dk_error *error);
/* Waits for it. False, with ffmpeg's own reason, if it failed to make `path`. */
bool dk_encoder_finish(dk_process *encoder, const char *path, dk_error *error);

#endif
