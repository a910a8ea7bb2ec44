#include "app/file_watch.h"

static bool same_state(vt_file_info a, vt_file_info b)
{
    return a.modified == b.modified && a.size == b.size && a.id == b.id;
}

file_watch file_watch_start(const char *path)
{
    vt_file_info now = vt_os_file_info(path);
    return (file_watch){now, now};
}

bool file_watch_changed(file_watch *watch, const char *path)
{
    vt_file_info now = vt_os_file_info(path);
    bool changed = same_state(now, watch->last_seen) && !same_state(now, watch->accepted);
    watch->last_seen = now;
    if (changed)
        watch->accepted = now;
    return changed;
}
