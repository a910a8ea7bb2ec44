#include "capture/journal.h"

#include "text/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool cannot_write(const char *path, int cause, vt_error *error)
{
    return vt_fail(error, "%s: cannot write it: %s", path, strerror(cause));
}

bool journal_open(journal *file, const char *path, const vt_buffer *opening, vt_error *error)
{
    if (opening->failed)
        return cannot_write(path, ENOMEM, error);
    if (!vt_file_write(path, opening->text, opening->length, error))
        return false;
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor < 0)
        return cannot_write(path, errno, error);
    *file = (journal){vt_span_clone(vt_span_of(path)), descriptor, (int64_t)opening->length};
    if (file->path)
        return true;
    close(descriptor);
    return cannot_write(path, ENOMEM, error);
}

bool journal_rewind(journal *file, int64_t size)
{
    file->size = size;
    return ftruncate(file->descriptor, (off_t)size) == 0;
}

bool journal_add(journal *file, const vt_buffer *entry, vt_error *error)
{
    if (entry->failed)
        return cannot_write(file->path, ENOMEM, error);
    for (size_t done = 0; done < entry->length;) {
        ssize_t written = write(file->descriptor, entry->text + done, entry->length - done);
        if (written < 0 && errno != EINTR) {
            int cause = errno;
            journal_rewind(file, file->size);
            return cannot_write(file->path, cause, error);
        }
        done += written > 0 ? (size_t)written : 0;
    }
    file->size += (int64_t)entry->length;
    return true;
}

bool journal_close(journal *file, vt_error *error)
{
    if (!file->path)
        return true;
    /* A pipe or a device has nothing to put on a disk. */
    int cause = fsync(file->descriptor) == 0 || errno == EINVAL ? 0 : errno;
    if (close(file->descriptor) != 0)
        cause = errno;
    bool closed = cause == 0 || cannot_write(file->path, cause, error);
    free(file->path);
    *file = (journal){0};
    return closed;
}
