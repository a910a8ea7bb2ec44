#include "text/file.h"

#include <errno.h>
#include <string.h>

static bool fail_with_errno(vt_error *error, const char *path, const char *action)
{
    return vt_fail(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

bool vt_file_read_start(vt_buffer *bytes, const char *path, size_t count, vt_error *error)
{
    FILE *stream = vt_os_open(path, "rb");
    if (!stream)
        return fail_with_errno(error, path, "open it");
    char chunk[16384];
    do {
        size_t left = count - bytes->length;
        size_t length = fread(chunk, 1, left < sizeof chunk ? left : sizeof chunk, stream);
        vt_buffer_add_span(bytes, (vt_span){chunk, length});
    } while (bytes->length < count && !bytes->failed && !feof(stream) && !ferror(stream));
    if (bytes->failed)
        errno = ENOMEM;
    bool read = (!ferror(stream) && !bytes->failed) || fail_with_errno(error, path, "read it");
    fclose(stream);
    return read;
}

char *vt_file_read(const char *path, size_t limit, size_t *size, vt_error *error)
{
    /* A regular file that is too large is refused without reading it. */
    vt_file_info info = vt_os_file_info(path);
    bool fits = info.kind != VT_FILE_REGULAR || (uint64_t)info.size <= limit;
    vt_buffer bytes = {0};
    bool read = fits && vt_file_read_start(&bytes, path, limit + 1, error);
    if (!fits || bytes.length > limit)
        read = vt_fail(error, "%s: the file is larger than the limit of %zu bytes", path, limit);
    if (!read)
        vt_buffer_free(&bytes);
    if (size)
        *size = bytes.length;
    return bytes.text;
}

static FILE *open_stream(vt_output *output)
{
    vt_file_kind old = vt_os_file_info(output->path).kind;
    if (old != VT_FILE_MISSING && old != VT_FILE_REGULAR)
        return vt_os_open(output->path, "wb");
    /* A rename would replace a read-only file without complaint. */
    if (old == VT_FILE_REGULAR && !vt_os_is_writable(output->path))
        return NULL;

    /* The temporary file is beside the destination, because a rename cannot cross file systems.
     * Its name is the same each time, so the next write clears away what a kill has left. */
    for (int attempt = 0; attempt < 100; attempt++) {
        snprintf(output->temporary_path, sizeof output->temporary_path, "%s.vantage%d.tmp",
                 output->path, attempt);
        FILE *stream = vt_os_create(output->temporary_path, output->path);
        if (stream)
            return stream;
        if (errno != EEXIST)
            break;
    }
    output->temporary_path[0] = '\0';
    return NULL;
}

bool vt_output_open(vt_output *output, const char *path, vt_error *error)
{
    *output = (vt_output){0};
    if (!vt_path_is_allowed(path, error))
        return false;
    if (vt_os_real_path(path, output->path) || vt_text_copy(output->path, VT_PATH_SIZE, path))
        output->stream = open_stream(output);
    return output->stream || fail_with_errno(error, path, "write it");
}

bool vt_output_commit(vt_output *output, vt_error *error)
{
    /* The file is closed only after it is renamed, or another writer could take it over. */
    bool written =
        vt_os_sync(output->stream) && !ferror(output->stream) &&
        (!output->temporary_path[0] || vt_os_replace(output->temporary_path, output->path));
    if (written)
        output->temporary_path[0] = '\0';
    else
        fail_with_errno(error, output->path, "write it");
    vt_output_discard(output);
    return written;
}

void vt_output_discard(vt_output *output)
{
    if (output->temporary_path[0])
        vt_os_remove(output->temporary_path);
    if (output->stream)
        fclose(output->stream);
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
