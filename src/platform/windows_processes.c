/* Child processes and command lines, for Windows. */
#include "platform/windows_common.h"
#include "text/text.h"

#include <errno.h>
#include <string.h>

enum {
    COMMAND_LINE_SIZE = 32768 /* the system's limit, in UTF-16 units */
};

/* Quotes a word as the C runtime reads it back: backslashes are doubled only before a quote. */
static void add_argument(vt_buffer *line, const char *word)
{
    vt_buffer_add_char(line, '"');
    for (const char *at = word; *at; at++) {
        char after_backslashes = at[strspn(at, "\\")];
        if (after_backslashes == '"' || after_backslashes == '\0')
            vt_buffer_add_char(line, '\\');
        vt_buffer_add_char(line, *at);
    }
    vt_buffer_add_char(line, '"');
}

void os_add_shell_word(vt_buffer *line, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./\\:";
    vt_buffer_add_char(line, ' ');
    if (word[0] && word[strspn(word, plain)] == '\0') {
        vt_buffer_add(line, word);
    } else if (!strpbrk(word, "\"%!$`") && !strstr(word, "\xE2\x80")) {
        add_argument(line, word);
    } else {
        /* Within double quotes one shell or the other acts on these, and on the typographic quotes
         * that start with those two bytes. Only PowerShell has a way to prevent it. */
        vt_buffer_add_char(line, '\'');
        for (vt_span rest = vt_span_of(word); rest.length > 0;) {
            uint32_t code = 0;
            size_t length = vt_utf8_character(rest, &code);
            vt_span character = {rest.start, length > 0 ? length : 1};
            if (code == '\'' || (code >= 0x2018 && code <= 0x201B))
                vt_buffer_add_span(line, character);
            vt_buffer_add_span(line, character);
            rest = (vt_span){rest.start + character.length, rest.length - character.length};
        }
        vt_buffer_add_char(line, '\'');
    }
}

static bool write_command_line(wchar_t wide[COMMAND_LINE_SIZE], const char *const *arguments)
{
    vt_buffer line = {0};
    for (; *arguments; arguments++) {
        add_argument(&line, *arguments);
        vt_buffer_add(&line, arguments[1] ? " " : "");
    }
    errno = ENOMEM;
    bool written =
        !line.failed && (MultiByteToWideChar(CP_UTF8, 0, line.text, -1, wide, COMMAND_LINE_SIZE) ||
                         vt_windows_fail());
    vt_buffer_free(&line);
    return written;
}

/* NULL on failure. */
static HANDLE spawn(const char *const *arguments, HANDLE input)
{
    wchar_t line[COMMAND_LINE_SIZE];
    if (!write_command_line(line, arguments))
        return NULL;
    HANDLE messages = GetStdHandle(STD_ERROR_HANDLE);
    SetHandleInformation(messages, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input,
                          .hStdOutput = messages,
                          .hStdError = messages};
    PROCESS_INFORMATION child = {0};
    if (CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child) ||
        vt_windows_fail())
        CloseHandle(child.hThread);
    return child.hProcess;
}

bool os_process_start(os_process *process, const char *const *arguments)
{
    *process = (os_process){0};
    HANDLE reading;
    HANDLE writing;
    if (!CreatePipe(&reading, &writing, NULL, 1U << 20U))
        return vt_windows_fail();
    FILE *input = vt_windows_stream(writing, "wb");
    HANDLE child = input ? spawn(arguments, reading) : NULL;
    int cause = errno;
    CloseHandle(reading);
    if (child)
        *process = (os_process){input, (intptr_t)child};
    else if (input)
        fclose(input);
    errno = cause;
    return child != NULL;
}

static HANDLE handle_of(const os_process *process)
{
    return (HANDLE)process->id; /* NOLINT(performance-no-int-to-ptr) */
}

bool os_process_finish(os_process *process)
{
    bool delivered = !ferror(process->input);
    delivered = fclose(process->input) == 0 && delivered;
    DWORD status = 1;
    WaitForSingleObject(handle_of(process), INFINITE);
    GetExitCodeProcess(handle_of(process), &status);
    CloseHandle(handle_of(process));
    *process = (os_process){0};
    return delivered && status == 0;
}

void os_process_kill(os_process *process)
{
    if (!process->input)
        return;
    TerminateProcess(handle_of(process), 1);
    os_process_finish(process);
}
