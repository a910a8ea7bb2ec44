/* The part of the platform layer that the library links, for POSIX systems. */
#include "platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

vt_file_info vt_os_file_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (vt_file_info){0};
    vt_file_kind other = S_ISDIR(status.st_mode) ? VT_FILE_FOLDER : VT_FILE_DEVICE;
    uint64_t modified =
        (uint64_t)status.st_mtim.tv_sec * 1000000000U + (uint64_t)status.st_mtim.tv_nsec;
    return (vt_file_info){S_ISREG(status.st_mode) ? VT_FILE_REGULAR : other, status.st_size,
                          modified, status.st_dev, status.st_ino};
}

bool vt_os_is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

bool vt_os_real_path(const char *path, char resolved[VT_PATH_SIZE])
{
    _Static_assert(PATH_MAX - 1 < VT_PATH_SIZE, "realpath writes up to PATH_MAX bytes");
    return realpath(path, resolved) != NULL;
}

FILE *vt_os_open(const char *path, const char *mode)
{
    FILE *stream = fopen(path, mode);
    if (stream)
        fcntl(fileno(stream), F_SETFD, FD_CLOEXEC);
    return stream;
}

/* The lock ends with its process, however that ends. Whoever held it last may have renamed the file
 * since it was opened, so the path must still lead to it. */
static bool take_over(int descriptor, const char *path)
{
    struct stat opened;
    struct stat named;
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return false;
    return fstat(descriptor, &opened) == 0 && lstat(path, &named) == 0 &&
           opened.st_ino == named.st_ino && S_ISREG(opened.st_mode) && opened.st_nlink == 1 &&
           ftruncate(descriptor, 0) == 0;
}

FILE *vt_os_create(const char *path, const char *model)
{
    struct stat status;
    if (lstat(path, &status) == 0 && (!S_ISREG(status.st_mode) || status.st_uid != geteuid())) {
        errno = EEXIST;
        return NULL;
    }
    int descriptor = open(path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return NULL;
    bool taken = take_over(descriptor, path);
    FILE *stream = taken ? fdopen(descriptor, "wb") : NULL;
    if (!stream) {
        close(descriptor);
        errno = taken ? ENOMEM : EEXIST;
    } else if (stat(model, &status) == 0) {
        fchmod(descriptor, status.st_mode & 0777U);
    }
    return stream;
}

bool vt_os_sync(FILE *stream)
{
    /* fsync gives EINVAL for a pipe or a device. */
    return fflush(stream) == 0 && (fsync(fileno(stream)) == 0 || errno == EINVAL);
}

bool vt_os_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool vt_os_remove(const char *path)
{
    return remove(path) == 0;
}
