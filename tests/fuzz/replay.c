/* Feeds a fuzz target every file in a folder. */
#include "fuzz/target.h"
#include "text/file.h"

#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_INPUT_BYTES = 1024 * 1024
};

static void replay_file(const char *path)
{
    vt_error error = {0};
    size_t size = 0;
    char *bytes = vt_file_read(path, MAX_INPUT_BYTES, &size, &error);
    require(bytes, error.message);
    fprintf(stderr, "%s\n", path);
    LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
    free(bytes);
}

static void replay_folder(const char *path)
{
    glob_t files;
    require(chdir(path) == 0 && glob("*", 0, NULL, &files) == 0, path);
    for (size_t i = 0; i < files.gl_pathc; i++)
        replay_file(files.gl_pathv[i]);
    globfree(&files);
}

int main(int count, char **arguments)
{
    require(count == 2, "give one folder of inputs");
    replay_folder(arguments[1]);
    return 0;
}
