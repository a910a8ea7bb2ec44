#include <vantage/scene.h>

#include "text/text.h"

#define STRINGIFY(value) #value
#define VERSION_TEXT(major, minor, patch) STRINGIFY(major) "." STRINGIFY(minor) "." STRINGIFY(patch)

const char *const vt_channel_names[] = {"terrain", "camera", "visibility", "pawn", NULL};

const char *vt_version(void)
{
    return VERSION_TEXT(VT_VERSION_MAJOR, VT_VERSION_MINOR, VT_VERSION_PATCH);
}

const char *vt_status_text(vt_status status)
{
    static const char *const texts[] = {
        [VT_OK] = "ok",
        [VT_INVALID_ARGUMENT] = "invalid argument",
        [VT_INVALID_SETTINGS] = "invalid settings",
        [VT_INVALID_SUBJECT] = "invalid subject",
        [VT_NOT_FOUND] = "not found",
        [VT_FULL] = "limit reached",
        [VT_OUT_OF_MEMORY] = "out of memory",
        [VT_BAD_FILE] = "bad file",
        [VT_IO_ERROR] = "input or output failed",
        [VT_REFUSED] = "refused",
    };
    return (size_t)status < VT_COUNT_OF(texts) ? texts[status] : "unknown status";
}

const char *vt_event_name(vt_event_kind kind)
{
    static const char *const names[] = {
        [VT_EVENT_TRAVEL_COMPLETED] = "travel_completed",
        [VT_EVENT_TRAVEL_CANCELLED] = "travel_cancelled",
        [VT_EVENT_OCCLUDER_ENTERED] = "occluder_entered",
        [VT_EVENT_OCCLUDER_LEFT] = "occluder_left",
        [VT_EVENT_MODE_ACTIVATED] = "mode_activated",
        [VT_EVENT_MODE_DEACTIVATED] = "mode_deactivated",
        [VT_EVENT_LOCK_ACQUIRED] = "lock_acquired",
        [VT_EVENT_LOCK_LOST] = "lock_lost",
        [VT_EVENT_ZONE_ENTERED] = "zone_entered",
        [VT_EVENT_ZONE_LEFT] = "zone_left",
        [VT_EVENT_FOCUS_CHANGED] = "focus_changed",
        [VT_EVENT_BLEND_CUT] = "blend_cut",
    };
    return (size_t)kind < VT_COUNT_OF(names) ? names[kind] : "unknown";
}

vt_subject vt_subject_defaults(void)
{
    return (vt_subject){.id = VT_NO_ID};
}

vt_scene vt_scene_defaults(void)
{
    return (vt_scene){0};
}
