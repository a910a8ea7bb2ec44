#include "capture/journal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool cannot_write(const char *path, int cause, vt_error *error)
{
    return vt_fail(error, "%s: cannot write it: %s", path, strerror(cause));
}

bool journal_open(journal *file, const char *path, const vt_buffer *first_entry, vt_error *error)
{
    *file = (journal){first_entry->failed ? NULL : vt_span_clone(vt_span_of(path))};
    if (!file->path)
        return cannot_write(path, ENOMEM, error);
    if (vt_file_write(path, first_entry->text, first_entry->length, error) &&
        journal_reopen(file, error))
        return true;
    free(file->path);
    file->path = NULL;
    return false;
}

bool journal_reopen(journal *file, vt_error *error)
{
    FILE *stream = vt_os_open(file->path, "ab");
    if (!stream)
        return cannot_write(file->path, errno, error);
    setvbuf(stream, NULL, _IONBF, 0);
    if (file->stream)
        fclose(file->stream);
    file->stream = stream;
    file->size = vt_os_file_info(file->path).size;
    return true;
}

bool journal_rewind(journal *file, int64_t size)
{
    file->size = size;
    return os_truncate(file->stream, size);
}

bool journal_add(journal *file, const vt_buffer *entry, vt_error *error)
{
    if (entry->failed)
        return cannot_write(file->path, ENOMEM, error);
    if (fwrite(vt_buffer_text(entry), 1, entry->length, file->stream) != entry->length) {
        int cause = errno;
        journal_rewind(file, file->size);
        return cannot_write(file->path, cause, error);
    }
    file->size += (int64_t)entry->length;
    return true;
}

bool journal_close(journal *file, vt_error *error)
{
    if (!file->path)
        return true;
    int cause = vt_os_sync(file->stream) ? 0 : errno;
    if (fclose(file->stream) != 0)
        cause = errno;
    bool closed = cause == 0 || cannot_write(file->path, cause, error);
    free(file->path);
    *file = (journal){0};
    return closed;
}
