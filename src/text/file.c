#include "text/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_with_errno(vt_error *error, const char *path, const char *action)
{
    return vt_fail(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

char *vt_file_read_start(const char *path, size_t count, size_t *size, vt_error *error)
{
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        fail_with_errno(error, path, "open it");
        return NULL;
    }
    vt_buffer bytes = {0};
    char chunk[16384];
    do {
        size_t wanted = count - bytes.length < sizeof chunk ? count - bytes.length : sizeof chunk;
        vt_buffer_add_span(&bytes, (vt_span){chunk, fread(chunk, 1, wanted, stream)});
    } while (bytes.length < count && !bytes.failed && !feof(stream) && !ferror(stream));
    if (ferror(stream) || bytes.failed) {
        fail_with_errno(error, path, "read it");
        vt_buffer_free(&bytes);
    }
    fclose(stream);
    *size = bytes.length;
    return bytes.text;
}

/* A file that tells its size is refused unread. */
char *vt_file_read(const char *path, size_t limit, size_t *size, vt_error *error)
{
    struct stat status;
    size_t length =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    char *bytes = length <= limit ? vt_file_read_start(path, limit + 1, &length, error) : NULL;
    if (length > limit) {
        free(bytes);
        vt_error_set(error, "%s: the file is larger than the limit of %zu bytes", path, limit);
        return NULL;
    }
    if (size)
        *size = length;
    return bytes;
}

/* Beside the destination, because a rename cannot cross file systems. */
static int create_temporary(vt_output *output)
{
    size_t size = strlen(output->path) + 48;
    output->temporary_path = malloc(size);
    if (!output->temporary_path)
        return -1;
    int descriptor = -1;
    for (int attempt = 0; attempt < 100 && descriptor < 0; attempt++) {
        snprintf(output->temporary_path, size, "%s.%ld-%d.tmp", output->path, (long)getpid(),
                 attempt);
        descriptor = open(output->temporary_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor < 0 && errno != EEXIST)
            break;
    }
    if (descriptor < 0) {
        free(output->temporary_path);
        output->temporary_path = NULL;
    }
    return descriptor;
}

static FILE *open_stream(vt_output *output)
{
    struct stat old;
    bool exists = stat(output->path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return fopen(output->path, "wb");
    /* A rename would replace a read-only file without complaint. */
    if (exists && access(output->path, W_OK) != 0)
        return NULL;

    int descriptor = create_temporary(output);
    if (descriptor < 0)
        return NULL;
    if (exists)
        fchmod(descriptor, old.st_mode & 0777U);
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream)
        close(descriptor);
    return stream;
}

bool vt_output_open(vt_output *output, const char *path, vt_error *error)
{
    *output = (vt_output){.path = realpath(path, NULL)};
    if (!output->path)
        output->path = vt_span_clone(vt_span_of(path));
    if (output->path)
        output->stream = open_stream(output);
    if (output->stream)
        return true;
    fail_with_errno(error, path, "write it");
    vt_output_discard(output);
    return false;
}

static bool finish(vt_output *output)
{
    FILE *stream = output->stream;
    if (fflush(stream) != 0 || ferror(stream))
        return false;
    if (output->temporary_path && fsync(fileno(stream)) != 0)
        return false;
    output->stream = NULL;
    if (fclose(stream) != 0)
        return false;
    if (output->temporary_path && rename(output->temporary_path, output->path) != 0)
        return false;
    free(output->temporary_path);
    output->temporary_path = NULL;
    return true;
}

bool vt_output_commit(vt_output *output, vt_error *error)
{
    bool finished = finish(output) || fail_with_errno(error, output->path, "write it");
    vt_output_discard(output);
    return finished;
}

void vt_output_discard(vt_output *output)
{
    if (output->stream)
        fclose(output->stream);
    if (output->temporary_path)
        remove(output->temporary_path);
    free(output->temporary_path);
    free(output->path);
    *output = (vt_output){0};
}

bool vt_file_write(const char *path, const void *bytes, size_t size, vt_error *error)
{
    vt_output output;
    if (!vt_output_open(&output, path, error))
        return false;
    if (size > 0)
        fwrite(bytes, 1, size, output.stream);
    return vt_output_commit(&output, error);
}

static bool make_one_folder(const char *path)
{
    struct stat status;
    if (mkdir(path, 0777) == 0)
        return true;
    if (errno != EEXIST || stat(path, &status) != 0)
        return false;
    errno = ENOTDIR;
    return S_ISDIR(status.st_mode);
}

bool vt_folder_create(const char *path, vt_error *error)
{
    char *parent = vt_span_clone(vt_span_of(path));
    bool made = parent != NULL;
    for (char *slash = parent; made && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = make_one_folder(parent);
        *slash = '/';
    }
    made = (made && make_one_folder(path)) || fail_with_errno(error, path, "make the folder");
    free(parent);
    return made;
}

const char *vt_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *vt_path_beside(const char *file, const char *relative)
{
    size_t folder_length = relative[0] == '/' ? 0 : (size_t)(vt_path_name(file) - file);
    vt_buffer path = {0};
    vt_buffer_add_span(&path, (vt_span){file, folder_length});
    vt_buffer_add(&path, relative);
    if (path.failed)
        vt_buffer_free(&path);
    for (size_t i = folder_length; i < path.length; i++)
        if (path.text[i] == '\\')
            path.text[i] = '/';
    return path.text;
}
