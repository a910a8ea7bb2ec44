/* The top-down camera: an eye on an arm behind a pivot that pans over the ground.
 *
 *     vt_view each_frame(vt_topdown *camera, float forward, float wheel_notches, float dt)
 *     {
 *         vt_topdown_input input = vt_topdown_input_defaults();
 *         input.forward = forward;
 *         input.zoom = wheel_notches;
 *         vt_topdown_update(camera, &input, NULL, dt);
 *         return vt_topdown_view(camera);
 *     }
 *
 * A function that returns a status gives VT_INVALID_ARGUMENT for a null pointer or a number that is
 * not finite, and a failure changes nothing. The others give an empty answer for a null camera. */
#ifndef VANTAGE_TOPDOWN_H
#define VANTAGE_TOPDOWN_H

#include <vantage/boundary.h>
#include <vantage/occlusion.h>
#include <vantage/topdown_settings.h>
#include <vantage/trackers.h>
#include <vantage/view.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_TOUCHES = 10
};

typedef struct vt_topdown vt_topdown;

typedef struct vt_pointer {
    vt_vec2 position;                   /* window pixels, Y down */
    bool inside;                        /* it is over the window; leaving ends a drag */
    bool cursor_visible;                /* off while the mouse is captured */
    bool over_hud;                      /* no scrolling, no new drag and no zoom anchor here */
    bool buttons[VT_POINTER_RIGHT + 1]; /* held, by vt_pointer_button */
    bool grab; /* held: it drags the map whatever `drag_pan` and `drag_button` say */
} vt_pointer;

/* A finger that is down. The camera takes the first two that land in its viewport. */
typedef struct vt_touch {
    int64_t id;       /* the same for as long as it stays down */
    vt_vec2 position; /* window pixels */
} vt_touch;

/* Each is optional. An answer that is not finite is ignored. */
typedef struct vt_topdown_hooks {
    void *context;
    /* Stands in for the trackers, once an update: writes the bounds, or returns false for none. */
    bool (*tracking_bounds)(void *context, vt_bounds *bounds);
    /* Rewrites the followed goal, or else where movement would take the pivot, before boundary and
     * terrain apply. It is called for each step within an update, so it should keep no count. */
    vt_vec2 (*wanted_pivot)(void *context, vt_vec2 wanted);
} vt_topdown_hooks;

/* Impulses act at the frame's start; everything else is held through the frame. */
typedef struct vt_topdown_input {
    float forward, right, vertical; /* -1 to 1 */
    vt_vec2 move;                   /* external move input: right, forward */
    /* The main actions, read by their value modes. Right, up and in are positive. */
    float yaw, pitch, zoom;
    float yaw_rate, pitch_rate, zoom_rate; /* held shares of the settings of these names */
    vt_vec2 look;                          /* an impulse in degrees: yaw, pitch */
    bool cycle_tracking;                   /* an impulse: manual, follow, auto frame, manual */
    vt_pointer pointer;
    size_t touch_count;
    vt_touch touches[VT_MAX_TOUCHES];
    vt_viewport viewport; /* this player's rectangle */

    const vt_trackers *trackers; /* or NULL */
    const char *name;            /* it owns the trackers that give this name; or NULL */
    bool owns_unnamed;           /* and those that give none: see vt_topdown_default_owner */
    vt_topdown_hooks hooks;
    const vt_subject *subject; /* one body to follow, in place of trackers and hooks; or NULL */
} vt_topdown_input;

typedef struct vt_topdown_report {
    bool active;
    vt_vec3 pivot;     /* cm; with position_lag, the arm trails it */
    float zoom;        /* the arm's length, cm */
    float arm;         /* that length after collision, cm */
    float ortho_width; /* cm, in either projection */
    vt_projection projection;
    vt_tracking tracking;
    const char *phase; /* the tracking mode's name, or "travel"; a static string */
    bool travelling;
    bool dragging;      /* the pointer or a finger holds the map */
    vt_vec2 velocity;   /* of manual movement, before the soft zone, cm/s */
    float planar_speed; /* of the pivot, by movement, following or travel, cm/s */

    size_t tracked_count;     /* trackers that count, or 1 for a hook's bounds */
    vt_vec3 tracked_center;   /* their weighted centre, cm; zero when none counts */
    vt_bounds tracked_bounds; /* cm; likewise */

    bool collision;                /* whether the probe below is in use */
    vt_probe_line collision_probe; /* from the pivot to the socket */
    /* The picture's corners on the pivot's level plane, cut short near the horizon: top left, top
     * right, bottom right, bottom left. */
    vt_vec2 footprint[4];
} vt_topdown_report;

/* No input, a visible cursor outside the window, the default viewport, and `owns_unnamed` on. */
VT_API vt_topdown_input vt_topdown_input_defaults(void);

/* Active, over the origin, with every default. NULL when out of memory. */
VT_API vt_topdown *vt_topdown_create(void);

/* Makes `to` the same as `from`. */
VT_API vt_status vt_topdown_copy(vt_topdown *to, const vt_topdown *from);

/* Accepts NULL. */
VT_API void vt_topdown_destroy(vt_topdown *camera);

/* Adds `offset` to every world position, as types.h describes. The boundary's settings and
 * bookmarks stay in the level's first coordinates, so subtract the offsets from a view state's X
 * and Y before saving it as one. Its Z is a height above the ground or the level's Z 0, and does
 * not change. */
VT_API vt_status vt_topdown_shift_origin(vt_topdown *camera, vt_vec3 offset);

/* Of `yaw`, `pitch`, `zoom`, `ortho_width`, `projection` and `tracking`, only those that differ
 * from the last settings move the view. Fails as vt_topdown_settings_validate does. */
VT_API vt_status vt_topdown_configure(vt_topdown *camera, const vt_topdown_settings *settings,
                                      vt_error *error);

/* Puts the view back on one of those six settings, named by its key: for a setting that was set to
 * the value it already had. VT_NOT_FOUND for any other key. */
VT_API vt_status vt_topdown_restart(vt_topdown *camera, const char *key);

/* `region` is the one that the settings name, or NULL; call again when it changes. The pivot moves
 * inside at the next update. An unusable shape is reported as by vt_boundary_from_settings, and
 * then constrains nothing; a value out of range keeps the last boundary. */
VT_API vt_status vt_topdown_configure_boundary(vt_topdown *camera,
                                               const vt_boundary_settings *settings,
                                               const vt_region *region, vt_error *error);

/* Turning it off restores every occluder, with its event. VT_INVALID_SETTINGS out of range. */
VT_API vt_status vt_topdown_configure_occlusion(vt_topdown *camera,
                                                const vt_occlusion_settings *settings,
                                                vt_error *error);

/* Resets rotation, zoom, height, velocity, travel and input. The pivot keeps its X and Y. */
VT_API vt_status vt_topdown_activate(vt_topdown *camera);

/* Cancels travel and restores every occluder. It can still be updated, for a blend, but takes no
 * input. */
VT_API vt_status vt_topdown_deactivate(vt_topdown *camera);

/* Which of a player's cameras owns the unnamed trackers: the active one, else the first. */
VT_API size_t vt_topdown_default_owner(vt_topdown *const *cameras, size_t count);

/* Moves on by `dt` seconds, by the rules in types.h. `scene` may be NULL. */
VT_API vt_status vt_topdown_update(vt_topdown *camera, const vt_topdown_input *input,
                                   const vt_scene *scene, float dt);

/* Acts on the input's impulses, pointer and fingers now, with no time passing; what is held waits
 * for the update. Call it before and after a press or release, and before a travel or a snap, to
 * keep the order of events within a frame. Give each impulse only once. */
VT_API vt_status vt_topdown_nudge(vt_topdown *camera, const vt_topdown_input *input,
                                  const vt_scene *scene);

/* Drops all smoothing: zoom, following, fitting, terrain, lag, collision, occlusion and travel
 * arrive now. Of the input it reads only the viewport, trackers and hooks. */
VT_API vt_status vt_topdown_snap(vt_topdown *camera, const vt_topdown_input *input,
                                 const vt_scene *scene);

/* For the moment before the first update. Like a snap, but it takes the input's impulses, lets a
 * travel go on, and keeps a view that was applied since the last update. */
VT_API vt_status vt_topdown_settle(vt_topdown *camera, const vt_topdown_input *input,
                                   const vt_scene *scene);

/* These two act at once, and cancel any travel. VT_INVALID_ARGUMENT outside the enum. */
VT_API vt_status vt_topdown_set_projection(vt_topdown *camera, vt_projection projection);
VT_API vt_status vt_topdown_set_tracking(vt_topdown *camera, vt_tracking tracking);

VT_API vt_view_state vt_topdown_capture(const vt_topdown *camera);

/* Cancels travel and cuts to the state, clamped to the settings' ranges. A pivot that is left
 * outside the boundary moves inside at the next update. */
VT_API vt_status vt_topdown_apply(vt_topdown *camera, const vt_view_state *state,
                                  bool clamp_to_boundary);

/* Eases to the state over `seconds`, or `travel_time` for VT_AUTO. With 0, or while inactive, it
 * arrives at once. It ends in VT_EVENT_TRAVEL_COMPLETED or VT_EVENT_TRAVEL_CANCELLED. */
VT_API vt_status vt_topdown_travel(vt_topdown *camera, const vt_view_state *state, float seconds);

/* Stays where it is, in manual tracking. VT_NOT_FOUND if it was not travelling. */
VT_API vt_status vt_topdown_cancel_travel(vt_topdown *camera);

/* Travels to put the pivot over a point, keeping the framing, and ends in manual tracking. */
VT_API vt_status vt_topdown_focus_point(vt_topdown *camera, vt_vec2 point, float seconds);

/* The same for the centre of some bounds. With `fit`, it also zooms so that they fill the viewport
 * of the last update; the scene, which may be NULL, gives the ground there. */
VT_API vt_status vt_topdown_focus_bounds(vt_topdown *camera, vt_bounds bounds, bool fit,
                                         const vt_scene *scene, float seconds);

/* Tells it the viewport ahead of an update, for a fitted focus made before the first. */
VT_API vt_status vt_topdown_set_viewport(vt_topdown *camera, vt_viewport viewport);

/* Travels to a bookmark. VT_NOT_FOUND if the set has none of that name. */
VT_API vt_status vt_topdown_recall(vt_topdown *camera, const vt_settings *bookmarks,
                                   const char *name, float seconds);

VT_API vt_view vt_topdown_view(const vt_topdown *camera);
VT_API vt_topdown_report vt_topdown_get_report(const vt_topdown *camera);
VT_API vt_occlusion_report vt_topdown_occlusion(const vt_topdown *camera);

/* The boundary in force, for queries and for drawing. It lasts as long as the camera. */
VT_API const vt_boundary *vt_topdown_boundary(const vt_topdown *camera);

/* Whether this camera's player should not see the solid. */
VT_API bool vt_topdown_hides(const vt_topdown *camera, vt_id id);

/* For a solid that is about to be destroyed: if it occludes, it leaves now, with its event. */
VT_API vt_status vt_topdown_forget_solid(vt_topdown *camera, vt_id id);

/* Takes the oldest travel or occluder event; false when there is none. */
VT_API bool vt_topdown_poll_event(vt_topdown *camera, vt_event *event);

VT_END_DECLS
#endif
