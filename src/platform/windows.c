/* The part of the platform layer that only programs link, for Windows: files, the console and the
 * clock. */
#include "platform/windows_common.h"
#include "text/file.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

bool os_seek(FILE *stream, int64_t offset)
{
    return _fseeki64(stream, offset, SEEK_SET) == 0;
}

bool os_truncate(FILE *stream, int64_t size)
{
    return _chsize_s(_fileno(stream), size) == 0;
}

bool os_is_link(const char *path)
{
    vt_windows_path wide;
    WIN32_FILE_ATTRIBUTE_DATA about;
    return vt_windows_path_of(&wide, path) &&
           GetFileAttributesExW(wide.text, GetFileExInfoStandard, &about) &&
           (about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

/* _isatty would also accept NUL. */
bool os_is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

void os_unset_environment(const char *name)
{
    SetEnvironmentVariableA(name, NULL);
}

bool os_make_folder(const char *path)
{
    vt_windows_path wide;
    return vt_windows_path_of(&wide, path) &&
           (CreateDirectoryW(wide.text, NULL) || vt_windows_fail());
}

bool os_list_folder(const char *path, void (*visit)(void *context, const char *name), void *context)
{
    char pattern[VT_PATH_SIZE + sizeof "/*"];
    snprintf(pattern, sizeof pattern, "%s%s*", path, vt_path_name(path)[0] ? "/" : "");
    vt_windows_path wide;
    if (!vt_windows_path_of(&wide, pattern))
        return false;
    WIN32_FIND_DATAW entry;
    HANDLE folder = FindFirstFileW(wide.text, &entry);
    if (folder == INVALID_HANDLE_VALUE) /* NOLINT(performance-no-int-to-ptr) */
        return GetLastError() == ERROR_FILE_NOT_FOUND || vt_windows_fail(); /* an empty drive */
    do {
        char name[3 * MAX_PATH];
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL) &&
            strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            visit(context, name);
    } while (FindNextFileW(folder, &entry));
    FindClose(folder);
    return true;
}

void os_call_without_stdout(void (*function)(void))
{
    fflush(stdout);
    int saved = _dup(_fileno(stdout));
    int sink = saved >= 0 ? _open("NUL", _O_WRONLY) : -1;
    if (sink >= 0) {
        _dup2(sink, _fileno(stdout));
        _close(sink);
    }
    function();
    fflush(stdout);
    if (saved >= 0) {
        _dup2(saved, _fileno(stdout));
        _close(saved);
    }
}

/* ---- The start and the end of a program ---- */

/* The C runtime's own parser of the command line, which no header declares. NOLINTNEXTLINE */
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expand_wildcards,
                   int *new_mode);

/* main's arguments are in the system's code page, which lacks most characters. */
static os_arguments read_command_line(void)
{
    int count = 0;
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    __wgetmainargs(&count, &wide, &environment, true, &(int){0});
    char **words = calloc((size_t)count + 1, sizeof *words); /* kept to the program's end */
    for (int i = 0; words && i < count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        words[i] = malloc((size_t)size);
        if (!words[i])
            abort();
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, words[i], size, NULL, NULL);
    }
    if (!words)
        abort();
    return (os_arguments){count, (const char *const *)words};
}

/* The linker sends every printf, fputs and puts here. They would give a console one byte at a time,
 * and it would show each byte of a UTF-8 character as a bad character.
 * NOLINTBEGIN(*-reserved-identifier, cert-dcl*) */
int __real___mingw_vfprintf(FILE *stream, const char *format, va_list arguments);
int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list arguments);
int __wrap_fputs(const char *text, FILE *stream);
int __wrap_puts(const char *text);

int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list arguments)
{
    if (stream != stdout && stream != stderr)
        return __real___mingw_vfprintf(stream, format, arguments);
    char *text = NULL;
    int length = __mingw_vasprintf(&text, format, arguments);
    if (length < 0)
        return length;
    bool written = __wrap_fputs(text, stream) != EOF;
    free(text);
    return written ? length : -1;
}

int __wrap_fputs(const char *text, FILE *stream)
{
    size_t length = strlen(text);
    if ((stream != stdout && stream != stderr) || !os_is_terminal(stream))
        return fwrite(text, 1, length, stream) == length ? 0 : EOF;
    return fflush(stream) == 0 && _write(_fileno(stream), text, (unsigned)length) >= 0 ? 0 : EOF;
}

int __wrap_puts(const char *text)
{
    return __wrap_fputs(text, stdout) == EOF ? EOF : __wrap_fputs("\n", stdout);
}
/* NOLINTEND(*-reserved-identifier, cert-dcl*) */

/* The console outlasts the program, so it is left as it was found. */
static struct {
    UINT code_page;
    DWORD mode;
} console_before;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(console_before.code_page);
    SetConsoleMode(handle_of(stderr), console_before.mode);
}

os_arguments os_start_program(int count, char **words)
{
    (void)count, (void)words;
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    if (!os_is_terminal(stderr)) /* where the C runtime would buffer it */
        setvbuf(stderr, NULL, _IONBF, 0);

    console_before.code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (GetConsoleMode(handle_of(stderr), &console_before.mode))
        SetConsoleMode(handle_of(stderr), console_before.mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    atexit(restore_console);
    return read_command_line();
}

void os_keep_messages_in_view(void)
{
    DWORD sharers[2];
    if (GetConsoleProcessList(sharers, ARRAYSIZE(sharers)) == 1 &&
        IsWindowVisible(GetConsoleWindow()) && os_is_terminal(stdin) && os_is_terminal(stderr)) {
        fputs("Press Enter to close this window.\n", stderr);
        getchar();
    }
}

/* The handler runs on a thread of its own. */
static atomic_bool interrupted;

static BOOL WINAPI note_interrupt(DWORD event)
{
    interrupted = true;
    /* Once the console is closed, returning would end the program before it had saved its work.
     * The system allows it a few seconds. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void os_catch_interrupts(void)
{
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool os_interrupted(void)
{
    return interrupted;
}

void os_exit_interrupted(void)
{
    exit((int)STATUS_CONTROL_C_EXIT);
}

double os_seconds(void)
{
    LARGE_INTEGER now;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&per_second);
    return (double)now.QuadPart / (double)per_second.QuadPart;
}
