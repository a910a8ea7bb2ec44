/* Every call to the operating system. A port implements this header and changes nothing else.
 * Paths are UTF-8, and may always use slashes. A function that fails leaves the cause in errno. */
#ifndef VANTAGE_PLATFORM_PLATFORM_H
#define VANTAGE_PLATFORM_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The vt_os functions are linked into the library. They keep no state and allocate only streams. */

enum {
    VT_PATH_SIZE = 4096
};

#ifdef _WIN32
#define VT_PATH_SEPARATORS "/\\"
#define VT_PATH_FORBIDDEN "<>:\"|?*" /* after a path's root */
#define VT_PATH_HAS_DRIVES true
#else
#define VT_PATH_SEPARATORS "/"
#define VT_PATH_FORBIDDEN ""
#define VT_PATH_HAS_DRIVES false
#endif

typedef enum vt_file_kind {
    VT_FILE_MISSING, /* or out of reach: errno says which */
    VT_FILE_REGULAR,
    VT_FILE_FOLDER,
    VT_FILE_DEVICE /* or a pipe or a socket */
} vt_file_kind;

typedef struct vt_file_info {
    vt_file_kind kind;
    int64_t size;        /* bytes */
    uint64_t modified;   /* nanoseconds from any fixed moment */
    uint64_t volume, id; /* together, the same for every path to one file */
} vt_file_info;

/* Follows links. All zero for a missing file. */
vt_file_info vt_os_file_info(const char *path);

bool vt_os_is_writable(const char *path);

/* The absolute path of an existing file, with its links resolved and slashes as separators. */
bool vt_os_real_path(const char *path, char resolved[VT_PATH_SIZE]);

/* As fopen, with a mode of "rb", "wb" or "ab". A child process does not inherit the file. */
FILE *vt_os_open(const char *path, const char *mode);

/* Opens an empty file for writing, and holds it until it is closed. One that a killed process left
 * is taken over; one that is still held, or that is not the user's own plain file, fails with
 * EEXIST. It has the permissions of `model` if that exists; on Windows, those of its folder. */
FILE *vt_os_create(const char *path, const char *model);

/* Flushes the stream, and waits until a regular file is on the disk. */
bool vt_os_sync(FILE *stream);

/* Renames a file in one step, over any that is already at `to`. Both work on an open file, though
 * Windows takes two steps to replace one. */
bool vt_os_replace(const char *from, const char *to);
bool vt_os_remove(const char *path);

/* The rest is for programs, and is not in the library. */

bool os_seek(FILE *stream, int64_t offset);
bool os_truncate(FILE *stream, int64_t size);
bool os_is_link(const char *path);
bool os_is_terminal(FILE *stream);
void os_unset_environment(const char *name);

/* Its parent must exist. */
bool os_make_folder(const char *path);

/* Calls `visit` with each name but "." and "..", in no set order. False if it cannot be opened. */
bool os_list_folder(const char *path, void (*visit)(void *context, const char *name),
                    void *context);

/* Calls `function`, and discards what it writes to standard output. */
void os_call_without_stdout(void (*function)(void));

/* Adds a space and the word, quoted if need be for the shells that people use on this system. */
struct vt_buffer;
void os_add_shell_word(struct vt_buffer *line, const char *word);

/* A child process. Zeroed, it is not running. */
typedef struct os_process {
    FILE *input; /* its standard input; what it prints goes to our standard error */
    intptr_t id;
} os_process;

/* Runs arguments[0] from the PATH, with no shell. The list ends in NULL. */
bool os_process_start(os_process *process, const char *const *arguments);

/* Closes its input and waits for it to end. True if it took all of the input and exited with 0. */
bool os_process_finish(os_process *process);

/* Ends it at once, if it is running. */
void os_process_kill(os_process *process);

/* How many threads can run at once; at least 1. */
int os_core_count(void);

typedef struct os_thread os_thread;

/* Calls `function` on a new thread with a stack of 8 MB. NULL if the system has none to give. */
os_thread *os_thread_start(void (*function)(void *context), void *context);

/* In a browser a thread has a copy of the memory. It calls this for each change that its starter
 * must see, to bytes that were allocated before it started. Elsewhere it does nothing. */
void os_thread_share(const void *bytes, size_t size);

/* Waits for the function to return, and frees the thread. Accepts NULL. A browser cannot wait, and
 * ends the thread instead. */
void os_thread_join(os_thread *thread);

typedef struct os_arguments {
    int count;
    const char *const *words;
} os_arguments;

/* Call it first, with main's arguments, which it returns as UTF-8. The standard streams then take
 * UTF-8 as it is, and a closed pipe or a file size limit fails a write without ending the program.
 */
os_arguments os_start_program(int count, char **words);

/* Waits for Enter if the program's messages are in a window that will close when it ends. */
void os_keep_messages_in_view(void);

/* Turns Ctrl+C, a request to terminate and a closed terminal into os_interrupted. */
void os_catch_interrupts(void);
bool os_interrupted(void);

/* Once interrupted, ends the program by the same signal, so that its parent sees why. */
void os_exit_interrupted(void);

/* Seconds from any fixed moment. They never run backwards. */
double os_seconds(void);

#endif
