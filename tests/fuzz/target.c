#include "fuzz/target.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void report_fault(const char *file, int line, const char *condition, const char *detail)
{
    fprintf(stderr, "%s:%d: expected %s\n%s\n", file, line, condition, detail);
    abort();
}

void require_good_cause(const vt_error *error)
{
    require(error->message[0], "a refusal has a cause");
    for (const char *at = error->message; *at; at++)
        require((unsigned char)*at >= ' ' || *at == '\t', error->message);
}

void require_good_refusal(const vt_error *error, const char *file)
{
    const char *message = error->message;
    size_t length = strlen(file);
    require(strncmp(message, file, length) == 0 && message[length] == ':', message);
    const char *cause = strstr(message + length, ": ");
    require(cause && cause[2], message);
    require_good_cause(error);
}

scratch_path input_as_file(const char *name, const uint8_t *bytes, size_t size)
{
    scratch_path path = scratch(name);
    FILE *file = fopen(path.text, "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path.text);
    return path;
}
