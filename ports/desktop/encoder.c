#include "encoder.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool dk_encoder_start(dk_encoder *encoder, const char *const *arguments, dk_error *error) {
    int ends[2];
    encoder->complaints = tmpfile();
    if (!encoder->complaints || pipe(ends) != 0) {
        return dk_fail(error, "cannot start ffmpeg: %s", strerror(errno));
    }
    signal(SIGPIPE, SIG_IGN); /* if it stops early, we want its reason */
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(encoder->complaints), STDERR_FILENO);
    pid_t process = 0;
    int cause = posix_spawnp(&process, "ffmpeg", &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (cause) {
        close(ends[1]);
        fclose(encoder->complaints);
        return dk_fail(error,
                       "video needs the ffmpeg program (%s). Install it with: sudo apt install "
                       "ffmpeg, brew install ffmpeg, or winget install ffmpeg",
                       strerror(cause));
    }
    encoder->process = process;
    encoder->frames = fdopen(ends[1], "wb");
    return true;
}

bool dk_encoder_finish(dk_encoder *encoder, const char *path, dk_error *error) {
    fclose(encoder->frames);
    int status = 1;
    while (waitpid((pid_t)encoder->process, &status, 0) < 0 && errno == EINTR) {
    }
    char reason[400];
    rewind(encoder->complaints);
    bool complained = fgets(reason, sizeof reason, encoder->complaints) != NULL;
    fclose(encoder->complaints);
    /* It is told to print errors alone, and some versions exit with 0 after a failed write. */
    if (complained) {
        return dk_fail(error, "%s: ffmpeg failed: %.*s", path, (int)strcspn(reason, "\r\n"),
                       reason);
    }
    return status == 0 || dk_fail(error, "%s: ffmpeg stopped without a reason", path);
}
