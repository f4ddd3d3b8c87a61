#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
extern char **environ;
#endif

const char dk_separators[] = "/";
const char dk_user_folder_variable[] = "HOME";

void dk_system_start(void) {}

char *dk_real_path(const char *path) { return realpath(path, NULL); }
bool dk_make_one_folder(const char *path) { return mkdir(path, 0777) == 0 || errno == EEXIST; }
bool dk_sync(FILE *file) { return fsync(fileno(file)) == 0; }
bool dk_replace_file(const char *from, const char *to) { return rename(from, to) == 0; }

bool dk_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

uint64_t dk_file_stamp(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0) {
        return 0;
    }
    return (uint64_t)about.st_mtim.tv_sec * 1000000000 + (uint64_t)about.st_mtim.tv_nsec +
           (uint64_t)about.st_size + about.st_ino;
}

bool dk_process_start(dk_process *process, const char *const *arguments) {
    int ends[2];
    process->complaints = tmpfile();
    if (!process->complaints || pipe(ends) != 0) {
        return false;
    }
    signal(SIGPIPE, SIG_IGN); /* if it stops early, we want its reason */
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(process->complaints), STDERR_FILENO);
    pid_t id = 0;
    int cause = posix_spawnp(&id, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (cause) {
        close(ends[1]);
        fclose(process->complaints);
        errno = cause;
        return false;
    }
    process->id = id;
    process->input = fdopen(ends[1], "wb");
    return true;
}

bool dk_process_finish(dk_process *process) {
    fclose(process->input);
    int status = 1;
    while (waitpid((pid_t)process->id, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}
