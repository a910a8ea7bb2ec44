/* A top-down view as a plain value, and bookmarks: view states with names. Bookmarks are the
 * "bookmark.NAME" sections of a settings set, so a preset can author them and saving it keeps them.
 */
#ifndef VANTAGE_VIEW_STATE_H
#define VANTAGE_VIEW_STATE_H

#include <vantage/settings.h>

VT_BEGIN_DECLS

typedef enum vt_projection {
    VT_PERSPECTIVE,
    VT_ORTHOGRAPHIC
} vt_projection;

typedef enum vt_tracking {
    VT_TRACKING_MANUAL,
    VT_TRACKING_FOLLOW,
    VT_TRACKING_AUTO_FRAME
} vt_tracking;

typedef struct vt_view_state {
    vt_vec3 pivot;     /* cm; Z is the manual height, to which terrain following adds the ground */
    float yaw, pitch;  /* degrees */
    float zoom;        /* the arm, cm */
    float ortho_width; /* cm */
    vt_projection projection;
    vt_tracking tracking;
} vt_view_state;

/* The enums' names in presets, in order, ending in NULL. */
VT_API extern const char *const vt_projection_names[];
VT_API extern const char *const vt_tracking_names[];

/* The sections "bookmark.*", each a vt_view_state. */
VT_API extern const vt_table vt_bookmark_table;

/* A default camera's starting view. */
VT_API vt_view_state vt_view_state_defaults(void);

/* Adds or replaces a bookmark. Names are those of sections, in any letter case. It fails as
 * vt_settings_set does, or with VT_INVALID_ARGUMENT for a bad name, and then changes nothing. */
VT_API vt_status vt_bookmark_save(vt_settings *settings, const char *name,
                                  const vt_view_state *state, vt_error *error);

/* NULL if there is none. It lasts until a section is removed or the set is copied over. */
VT_API const vt_view_state *vt_bookmark_find(const vt_settings *settings, const char *name);

/* VT_NOT_FOUND if there is none. */
VT_API vt_status vt_bookmark_remove(vt_settings *settings, const char *name);

/* The bookmarks' names in the order that they were made, then NULL. */
VT_API const char *vt_bookmark_name_at(const vt_settings *settings, size_t index);

VT_END_DECLS
#endif
