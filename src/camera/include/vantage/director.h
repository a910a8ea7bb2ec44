/* The director decides which camera a player sees, and blends between them. It runs no camera: each
 * frame the caller updates those that are live and feeds in their views.
 *
 *     void add_chase_mode(vt_director *director)
 *     {
 *         vt_mode chase = vt_mode_defaults("chase");
 *         chase.active = true;
 *         vt_director_set_mode(director, &chase);
 *     }
 *
 *     vt_view each_frame(vt_director *director, vt_view chase, vt_viewport viewport, float dt)
 *     {
 *         if (vt_director_is_live(director, "chase")) // and so for each camera
 *             vt_director_feed(director, "chase", &chase);
 *         vt_director_update(director, viewport, dt);
 *         return vt_director_view(director);
 *     }
 *
 * A NULL director gives VT_INVALID_ARGUMENT, or a default value from the functions that only read.
 * Ids match in any ASCII letter case; one that no mode has gives VT_NOT_FOUND. */
#ifndef VANTAGE_DIRECTOR_H
#define VANTAGE_DIRECTOR_H

#include <vantage/settings.h>
#include <vantage/view.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_MODES = 32,
    VT_MAX_PAIR_BLENDS = 64,
    VT_MAX_BLEND_TIME = 3600 /* s */
};

/* In a pair's blend, this name stands for every mode. */
#define VT_ANY_MODE "any"

typedef enum vt_blend_curve {
    VT_BLEND_EASE_IN_OUT,
    VT_BLEND_LINEAR,
    VT_BLEND_EASE_IN,
    VT_BLEND_EASE_OUT,
    VT_BLEND_CUT,
    VT_BLEND_AUTO /* for a pair only: the director's curve */
} vt_blend_curve;

typedef enum vt_blend_path {
    VT_PATH_LINE,
    VT_PATH_ARC, /* round the subject; a line while neither mode has one */
    VT_PATH_AUTO /* for a pair only: the director's path */
} vt_blend_path;

/* The section [director]. */
typedef struct vt_director_settings {
    float blend_time; /* s; 0 cuts */
    vt_blend_curve blend_curve;
    float shake_scale;            /* for vt_shake_apply: 0 removes all shake */
    char start_rig[VT_NAME_SIZE]; /* the pipeline's rig while no rule holds; empty is the default */
    vt_blend_path blend_path;
    /* Degrees. Above 0, the pipeline keeps `steer_yaw` through a change of camera for as long as
     * the frame's `move` stays within this angle of what it was. */
    float steer_hold;
} vt_director_settings;

/* A section [blend.FROM.TO]: the blend from one mode to another. */
typedef struct vt_blend_settings {
    float blend_time; /* s, or VT_AUTO for the modes' own or else the director's */
    vt_blend_curve blend_curve;
    vt_blend_path blend_path;
} vt_blend_settings;

typedef struct vt_mode {
    char id[VT_NAME_SIZE];   /* not empty */
    char type[VT_NAME_SIZE]; /* the kind of camera, such as "topdown"; may be empty */
    int priority;            /* the highest active mode has the view; among equals, the latest */
    bool active;
    bool exclusive;  /* activating it deactivates the other exclusive modes of its type */
    float blend_in;  /* s taken to gain the view, or VT_AUTO */
    float blend_out; /* s taken to give it up, or VT_AUTO */
} vt_mode;

typedef struct vt_mode_report {
    vt_mode mode;
    float weight; /* its share of the picture, 0 to 1 */
} vt_mode_report;

typedef struct vt_director_report {
    char current[VT_NAME_SIZE]; /* the mode that has the view or is gaining it; empty if none */
    size_t mode_count;
    bool blending;
    float blend_progress; /* of the latest blend, 0 to 1 in time; 1 when there is none */
    float held_weight;    /* the share of views that no longer move, such as a removed mode's */
    float shake_scale;    /* the setting */
    /* cm by which a blend between an orthographic and a perspective view has moved the eye back, to
     * widen the lens from a narrow one. Add it to your far plane and to where your haze starts. */
    float setback;
} vt_director_report;

typedef struct vt_director vt_director;

VT_API extern const vt_table vt_director_table;
VT_API extern const vt_table vt_blend_table;
VT_API vt_director_settings vt_director_settings_defaults(void);
VT_API vt_blend_settings vt_blend_settings_defaults(void);

/* Inactive, at priority 0, with the director's blends. An id that is NULL or does not fit leaves
 * the mode's empty, which vt_director_set_mode refuses. */
VT_API vt_mode vt_mode_defaults(const char *id);

/* With the default settings and no modes. NULL when out of memory. */
VT_API vt_director *vt_director_create(void);

/* Makes `to` run on exactly as `from` would. */
VT_API vt_status vt_director_copy(vt_director *to, const vt_director *from);

/* Accepts NULL. */
VT_API void vt_director_destroy(vt_director *director);

/* Adds `offset` to every world position, as types.h describes. */
VT_API vt_status vt_director_shift_origin(vt_director *director, vt_vec3 offset);

/* Blends under way keep their timing. VT_INVALID_SETTINGS names the key and changes nothing. */
VT_API vt_status vt_director_configure(vt_director *director, const vt_director_settings *settings,
                                       vt_error *error);

/* Sets the blend for a pair of ids, which need not exist yet and may be VT_ANY_MODE. NULL settings
 * remove it. VT_FULL beyond VT_MAX_PAIR_BLENDS. */
VT_API vt_status vt_director_set_blend(vt_director *director, const char *from, const char *to,
                                       const vt_blend_settings *settings, vt_error *error);

/* Takes [director] and, in place of the pairs so far, every [blend.FROM.TO]; or, failing, none. */
VT_API vt_status vt_director_load(vt_director *director, const vt_settings *settings,
                                  vt_error *error);

/* Adds a mode or changes the one with its id, activating or deactivating it as its flag says.
 * VT_INVALID_ARGUMENT for an empty id or a bad blend time; VT_FULL beyond VT_MAX_MODES. */
VT_API vt_status vt_director_set_mode(vt_director *director, const vt_mode *mode);

/* Deactivates and forgets a mode. The picture blends on from its last view. */
VT_API vt_status vt_director_remove_mode(vt_director *director, const char *id);

/* Each raises its event if the flag changes; the blend starts with the next update. Activating an
 * active mode brings it ahead of the others of its priority. */
VT_API vt_status vt_director_activate(vt_director *director, const char *id);
VT_API vt_status vt_director_deactivate(vt_director *director, const char *id);

/* For a camera that is about to jump while it may still be in the picture, as a top-down one does
 * when it is activated. What it showed stays still, and its new view blends in over that. */
VT_API vt_status vt_director_restart_mode(vt_director *director, const char *id);

/* False too for an id that no mode has. */
VT_API bool vt_director_is_active(const vt_director *director, const char *id);

/* Whether the mode is active or still part of the picture: its camera should keep running. */
VT_API bool vt_director_is_live(const vt_director *director, const char *id);

/* Gives a mode its camera's view for this frame. A mode cannot gain the view before it has had one.
 * VT_INVALID_ARGUMENT for a view that is not valid keeps the last. */
VT_API vt_status vt_director_feed(vt_director *director, const char *id, const vt_view *view);

/* Gives a mode the point of its subject that an arc swings round, such as their head; NULL for
 * none. It lasts until the next call. VT_INVALID_ARGUMENT if it is not finite. */
VT_API vt_status vt_director_feed_subject(vt_director *director, const char *id,
                                          const vt_vec3 *point);

/* Moves the blends on by `dt` seconds, by the rules in types.h. The viewport's shape matters only
 * on an arc, and between different aspects or projections. With no active mode the last picture
 * stays. */
VT_API vt_status vt_director_update(vt_director *director, vt_viewport viewport, float dt);

/* Ends every blend: the picture is at once the highest active mode's last fed view. */
VT_API vt_status vt_director_cut(vt_director *director);

VT_API vt_view vt_director_view(const vt_director *director);
VT_API vt_director_report vt_director_get_report(const vt_director *director);

/* The modes from the top of the stack down; false past the end. */
VT_API bool vt_director_mode_at(const vt_director *director, size_t index, vt_mode_report *report);

/* Takes the oldest VT_EVENT_MODE_ACTIVATED or VT_EVENT_MODE_DEACTIVATED; false if none is left. */
VT_API bool vt_director_poll_event(vt_director *director, vt_event *event);

VT_END_DECLS
#endif
