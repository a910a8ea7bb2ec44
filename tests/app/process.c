#include "process.h"

#include "text/file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum {
    MAX_FILE_BYTES = 64 << 20,
    MAX_LOOKS = 12000, /* 10 ms apart: only a hopeless wait lasts that long */
    CANNOT_RUN = 127
};

static void become(const char *const *words, const process *child)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    char *const *arguments = NULL;
    memcpy(&arguments, &words, sizeof words); /* execvp changes nothing, whatever its type says */
    if (freopen(child->output.text, "w", stdout) && freopen(child->errors.text, "w", stderr))
        execvp(words[0], arguments);
    _exit(CANNOT_RUN);
}

process process_start(const char *const *words)
{
    static int count;
    char name[32];
    process child;
    snprintf(name, sizeof name, "%d.out", ++count);
    child.output = scratch(name);
    snprintf(name, sizeof name, "%d.err", count);
    child.errors = scratch(name);
    fflush(NULL);
    child.id = fork();
    assert_true(child.id >= 0);
    if (child.id == 0)
        become(words, &child);
    return child;
}

static const char *read_into(char **kept, const char *path)
{
    size_t size = 0;
    free(*kept);
    *kept = vt_file_read(path, MAX_FILE_BYTES, &size, NULL);
    return *kept ? *kept : "";
}

const char *file_text(const char *path)
{
    static char *text;
    return read_into(&text, path);
}

outcome process_finish(process *child)
{
    static char *output;
    static char *errors;
    int status = 0;
    assert_int_equal(waitpid(child->id, &status, 0), child->id);
    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     read_into(&output, child->output.text),
                     read_into(&errors, child->errors.text)};
}

outcome process_stop(process *child, int signal_number)
{
    assert_int_equal(kill(child->id, signal_number), 0);
    return process_finish(child);
}

outcome process_run(const char *const *words)
{
    process child = process_start(words);
    return process_finish(&child);
}

const char *await_text(const char *path, const char *text)
{
    for (int look = 0; look < MAX_LOOKS && !strstr(file_text(path), text); look++)
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    assert_contains(file_text(path), text);
    return file_text(path);
}

const char *vantage_path(void)
{
    return VANTAGE_PROGRAM;
}

process start_server(const char *code, char *address, size_t size)
{
    process server = start_vantage("serve", "--port", "0", "--code", code);
    const char *line = await_text(server.output.text, "\n");
    assert_contains(line, "Listening on 127.0.0.1:");
    vt_span_copy(address, size, vt_span_trim(vt_span_of(strrchr(line, ' '))));
    return server;
}

int isolate_from_user(void **state)
{
    (void)state;
    return unsetenv("DISPLAY") || unsetenv("WAYLAND_DISPLAY") || unsetenv("SDL_VIDEODRIVER") ||
           setenv("XDG_RUNTIME_DIR", scratch("").text, 1) ||
           setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1) ||
           setenv("XDG_DATA_HOME", scratch("home").text, 1) ||
           setenv("SDL_AUDIODRIVER", "dummy", 1) || chdir(scratch("").text);
}
