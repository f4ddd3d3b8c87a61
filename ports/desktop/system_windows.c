/* The program's manifest makes UTF-8 the code page, so the narrow calls take any name. */
#include "system.h"

#include "error.h"
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PATH_BYTES = 4 * MAX_PATH, PIPE_BYTES = 1 << 20 };

const char dk_separators[] = "/\\";
const char dk_user_folder_variable[] = "USERPROFILE";

void dk_system_start(void) {
    DWORD sharers[2];
    if (GetConsoleProcessList(sharers, 2) == 1) {
        FreeConsole(); /* it was made for this run alone, by a click on the program */
    }
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY); /* so that hashes are the same bytes as elsewhere */
}

static bool failed(void) {
    DWORD cause = GetLastError();
    errno = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ? ENOENT
            : cause == ERROR_DISK_FULL                                     ? ENOSPC
                                                                           : EACCES;
    return false;
}

char *dk_real_path(const char *path) {
    char full[PATH_BYTES];
    DWORD length = GetFullPathNameA(path, sizeof full, full, NULL);
    if (length == 0 || length >= sizeof full) {
        return NULL;
    }
    for (char *slash = full; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return dk_format("%s", full);
}

bool dk_make_one_folder(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES || CreateDirectoryA(path, NULL) ||
           failed();
}

bool dk_sync(FILE *file) { return _commit(_fileno(file)) == 0; }

bool dk_replace_file(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) || failed();
}

static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool known = GetFileInformationByHandle(file, about);
    CloseHandle(file);
    return known;
}

bool dk_same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    return describe(a, &first) && describe(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

uint64_t dk_file_stamp(const char *path) {
    BY_HANDLE_FILE_INFORMATION about;
    if (!describe(path, &about)) {
        return 0;
    }
    FILETIME written = about.ftLastWriteTime;
    return ((uint64_t)written.dwHighDateTime << 32) + written.dwLowDateTime + about.nFileSizeLow +
           about.nFileIndexLow;
}

/* Each argument is quoted. Ours hold no quotation mark, as no file's name can, and none ends with
 * a backslash. */
static char *command_line(const char *const *arguments) {
    char *line = dk_format("%s", *arguments);
    while (*++arguments) {
        char *longer = dk_format("%s \"%s\"", line, *arguments);
        free(line);
        line = longer;
    }
    return line;
}

/* tmpfile would try the root of the drive, where few users may write. */
static FILE *open_scratch(void) {
    char folder[PATH_BYTES];
    char path[PATH_BYTES];
    return GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "ag", 0, path)
               ? fopen(path, "w+bD")
               : NULL;
}

/* It inherits these two handles alone. A file that it still held as it ended could not be renamed.
 */
static bool spawn(const char *const *arguments, HANDLE input, HANDLE output,
                  PROCESS_INFORMATION *started) {
    HANDLE inherited[] = {input, output};
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &bytes);
    STARTUPINFOEXA start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = input,
                             .hStdOutput = output,
                             .hStdError = output},
                            dk_zeroed(bytes)};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &bytes);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              inherited, sizeof inherited, NULL, NULL);
    char *line = command_line(arguments);
    bool running = CreateProcessA(NULL, line, NULL, NULL, TRUE,
                                  CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, NULL, NULL,
                                  &start.StartupInfo, started) ||
                   failed();
    free(line);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    return running;
}

bool dk_process_start(dk_process *process, const char *const *arguments) {
    HANDLE reading = NULL;
    HANDLE writing = NULL;
    process->complaints = open_scratch();
    if (!process->complaints || !CreatePipe(&reading, &writing, NULL, PIPE_BYTES)) {
        return failed();
    }
    SetHandleInformation(reading, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    PROCESS_INFORMATION started;
    bool running =
        spawn(arguments, reading, (HANDLE)_get_osfhandle(_fileno(process->complaints)), &started);
    CloseHandle(reading);
    if (!running) {
        CloseHandle(writing);
        fclose(process->complaints);
        return false;
    }
    CloseHandle(started.hThread);
    process->id = (intptr_t)started.hProcess;
    process->input = _fdopen(_open_osfhandle((intptr_t)writing, _O_WRONLY | _O_BINARY), "wb");
    return true;
}

bool dk_process_finish(dk_process *process) {
    HANDLE handle = (HANDLE)process->id;
    DWORD status = 1;
    fclose(process->input);
    WaitForSingleObject(handle, INFINITE);
    GetExitCodeProcess(handle, &status);
    CloseHandle(handle);
    return status == 0;
}
