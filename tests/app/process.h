/* Child processes for tests: the program itself, and the tools that stand in for a desktop. */
#ifndef VANTAGE_TESTS_APP_PROCESS_H
#define VANTAGE_TESTS_APP_PROCESS_H

#include "support/support.h"
#include "text/text.h"

#include <sys/types.h>

/* A list of words that ends in NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct process {
    pid_t id;
    scratch_path output, errors; /* files that take its standard output and standard error */
} process;

/* What a finished process left. The texts last until the next one finishes. */
typedef struct outcome {
    int status; /* 128 and up for a signal */
    const char *output, *errors;
} outcome;

/* It dies with the test program at the latest. */
process process_start(const char *const *words);
outcome process_finish(process *child);
outcome process_stop(process *child, int signal_number);

/* Waits until the file holds this text; gives all of it, lasting until the next call. */
const char *await_text(const char *path, const char *text);

/* The file's text, lasting until the next call; empty if there is no such file. */
const char *file_text(const char *path);

/* The program under test, with these words after its name. */
#define start_vantage(...) process_start(WORDS(vantage_path(), __VA_ARGS__))
#define run_vantage(...) process_run(WORDS(vantage_path(), __VA_ARGS__))
outcome process_run(const char *const *words);
const char *vantage_path(void);

/* Starts `vantage serve` on a free loopback port, and writes its HOST:PORT. */
process start_server(const char *code, char *address, size_t size);

/* Moves to the scratch folder, with a home of its own there and none of the user's desktop. */
int isolate_from_user(void **state);

#endif
