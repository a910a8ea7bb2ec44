#include "app/file_watch.h"

#include <sys/stat.h>

static file_stamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (file_stamp){0};
    return (file_stamp){status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size,
                        status.st_ino};
}

static bool same_stamp(file_stamp a, file_stamp b)
{
    return a.seconds == b.seconds && a.nanoseconds == b.nanoseconds && a.size == b.size &&
           a.identity == b.identity;
}

file_watch file_watch_start(const char *path)
{
    file_stamp stamp = stamp_of(path);
    return (file_watch){stamp, stamp};
}

bool file_watch_changed(file_watch *watch, const char *path)
{
    file_stamp stamp = stamp_of(path);
    bool changed = same_stamp(stamp, watch->last_seen) && !same_stamp(stamp, watch->accepted);
    watch->last_seen = stamp;
    if (changed)
        watch->accepted = stamp;
    return changed;
}
