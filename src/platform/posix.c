/* The part of the platform layer that only programs link, for POSIX systems. */
#include "platform/platform.h"
#include "text/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

bool os_seek(FILE *stream, int64_t offset)
{
    return fseeko(stream, (off_t)offset, SEEK_SET) == 0;
}

bool os_truncate(FILE *stream, int64_t size)
{
    return ftruncate(fileno(stream), (off_t)size) == 0;
}

bool os_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

void os_unset_environment(const char *name)
{
    unsetenv(name);
}

bool os_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool os_list_folder(const char *path, void (*visit)(void *context, const char *name), void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(context, entry->d_name);
    closedir(folder);
    return true;
}

void os_call_without_stdout(void (*function)(void))
{
    fflush(stdout);
    int saved = dup(STDOUT_FILENO);
    int sink = saved >= 0 ? open("/dev/null", O_WRONLY) : -1;
    if (sink >= 0) {
        dup2(sink, STDOUT_FILENO);
        close(sink);
    }
    function();
    fflush(stdout);
    if (saved >= 0) {
        dup2(saved, STDOUT_FILENO);
        close(saved);
    }
}

void os_add_shell_word(vt_buffer *line, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@";
    if (word[0] && word[strspn(word, plain)] == '\0') {
        vt_buffer_printf(line, " %s", word);
        return;
    }
    vt_buffer_add(line, " '");
    for (; *word; word++)
        vt_buffer_add_span(line, *word == '\'' ? vt_span_of("'\\''") : (vt_span){word, 1});
    vt_buffer_add(line, "'");
}

/* Returns 0 or an errno value. */
static int spawn(pid_t *child, const char *const *arguments, int input)
{
    char *const *unchanged = NULL; /* posix_spawnp's type lacks the const that it keeps to */
    memcpy(&unchanged, &arguments, sizeof arguments);
    posix_spawn_file_actions_t files;
    int cause = posix_spawn_file_actions_init(&files);
    if (cause != 0)
        return cause;
    cause = posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    if (cause == 0)
        cause = posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
    if (cause == 0)
        cause = posix_spawnp(child, arguments[0], &files, NULL, unchanged, environ);
    posix_spawn_file_actions_destroy(&files);
    return cause;
}

bool os_process_start(os_process *process, const char *const *arguments)
{
    *process = (os_process){0};
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    /* A child that inherited the writing end would never see its input end. */
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    pid_t child = 0;
    FILE *input = fdopen(ends[1], "wb");
    int cause = input ? spawn(&child, arguments, ends[0]) : errno;
    close(ends[0]);
    if (cause == 0)
        *process = (os_process){input, child};
    else if (input)
        fclose(input);
    else
        close(ends[1]);
    errno = cause;
    return cause == 0;
}

bool os_process_finish(os_process *process)
{
    bool delivered = !ferror(process->input);
    delivered = fclose(process->input) == 0 && delivered;
    int status = 0;
    pid_t ended;
    do
        ended = waitpid((pid_t)process->id, &status, 0);
    while (ended < 0 && errno == EINTR);
    *process = (os_process){0};
    return delivered && ended > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void os_process_kill(os_process *process)
{
    if (!process->input)
        return;
    kill((pid_t)process->id, SIGKILL);
    os_process_finish(process);
}

os_arguments os_start_program(int count, char **words)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return (os_arguments){count, (const char *const *)words};
}

void os_keep_messages_in_view(void)
{
}

/* A signal handler has no other way to reach the program. */
static volatile sig_atomic_t interrupt_signal;

static void note_interrupt(int signal_number)
{
    interrupt_signal = signal_number;
}

void os_catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction hangup; /* stays ignored under nohup */
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

bool os_interrupted(void)
{
    return interrupt_signal != 0;
}

void os_exit_interrupted(void)
{
    int signal_number = interrupt_signal;
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

double os_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
