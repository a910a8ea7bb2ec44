/* The whole camera as one object: zones and rules choose among the cameras, the director blends
 * them, and the modifiers change the blend in order.
 *
 *     vt_pipeline *open_camera(vt_scene scene, vt_error *error)
 *     {
 *         vt_pipeline_desc desc;
 *         vt_pipeline_desc_init(&desc, sizeof desc);
 *         desc.axes = VT_Y_UP_RIGHT_HANDED;
 *         desc.scene = scene;
 *         vt_pipeline *pipeline = vt_pipeline_create(&desc, error);
 *         vt_pipeline_load(pipeline, "feel.ini", error); // again whenever the file changes
 *         return pipeline;
 *     }
 *
 *     void each_frame(vt_pipeline *pipeline, vt_subject hero, float dt, vt_result *result)
 *     {
 *         vt_frame frame;
 *         vt_frame_init(&frame, sizeof frame);
 *         frame.dt = dt;
 *         frame.subject = hero;
 *         vt_pipeline_update(pipeline, &frame, result);
 *     }
 *
 * Every position, length and heading here, in the frame, in the result and in the scene's callbacks
 * is in the desc's axes and unit. Presets are always in the library's own (types.h), so that one
 * preset suits every program.
 *
 * The library's cameras are "hero" (rig.h), "chase", "topdown", each [topdown.NAME], and each
 * [rail.NAME]. Names match in any ASCII letter case. A NULL pipeline, or a struct that has not had
 * its init function, gives VT_INVALID_ARGUMENT. Only creating, copying and changing settings
 * allocate. One pipeline serves one player, from one thread at a time. */
#ifndef VANTAGE_PIPELINE_H
#define VANTAGE_PIPELINE_H

#include <vantage/allocator.h>
#include <vantage/component.h>
#include <vantage/rule.h>
#include <vantage/sequence.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_USER_TYPES = 16,
    VT_MAX_REQUESTERS = 8,
    VT_PLAYER = 0 /* the requester that always holds a camera */
};

typedef struct vt_pipeline vt_pipeline;

typedef struct vt_pipeline_desc {
    size_t size;
    vt_axes axes;
    float unit; /* cm in one of your units; VT_AUTO is 100 with Y up, and 1 with Z up */
    vt_scene scene;
    vt_allocator allocator;
    const char *camera; /* the player's at first */
    size_t max_targets; /* in a frame; there is no limit in the library's own axes and unit */
    const vt_component_type *const *types; /* your own cameras and modifiers */
    size_t type_count;
    /* NULL, and the pipeline keeps its own settings. Otherwise see vt_pipeline_use_settings. */
    const vt_settings *settings;
} vt_pipeline_desc;

/* The texts in both reports are never NULL, and last until the pipeline is next changed. Set `size`
 * to the struct's size before the call. */
typedef struct vt_pipeline_report {
    size_t size;
    const char *camera;    /* the one that has the view or is gaining it */
    const char *script;    /* the rail, or other scripted variant, that is playing; or empty */
    const char *start_rig; /* the rig when no rule or zone asks for another */
    const char *rig;       /* the rig chosen now */
    const char *problem;   /* why some settings are not in force; empty if all are */
    bool problem_is_error; /* a camera refused them, rather than turning one feature off */
    /* The subject's velocity does not explain how its position changes, which makes cameras judder.
     * Check the frame's `has_velocity` and `step_time`. */
    bool velocity_disagrees;
    float velocity_error;    /* by how much, a second, over about the last quarter second */
    const char *sequence;    /* the one that is playing; or empty */
    size_t shot, shot_count; /* of that sequence; `shot` counts from 0 */
} vt_pipeline_report;

typedef struct vt_rule_report {
    size_t size;
    const char *name;
    const vt_rule_settings *settings;
    bool met;          /* its conditions hold */
    bool holds;        /* and its `delay` has passed, or else its `min_time` has not */
    bool wins;         /* its rig or its mode is the one in use */
    bool out_of_sight; /* it would be met, but its camera does not see the subject */
} vt_rule_report;

/* The library's own axes and unit, an empty scene, malloc, the camera "hero" and 256 targets. Pass
 * `sizeof desc` as the size. */
VT_API void vt_pipeline_desc_init(vt_pipeline_desc *desc, size_t size);

/* With the default settings. NULL, with the reason, for a bad desc or when out of memory. */
VT_API vt_pipeline *vt_pipeline_create(const vt_pipeline_desc *desc, vt_error *error);

/* Makes `to` run on exactly as `from` would, but with its own scene and allocator. Both must have
 * been created with the same axes and unit. After VT_OUT_OF_MEMORY, only destroy `to`. */
VT_API vt_status vt_pipeline_copy(vt_pipeline *to, const vt_pipeline *from);

/* Accepts NULL. */
VT_API void vt_pipeline_destroy(vt_pipeline *pipeline);

/* Replaces all settings with the defaults and a preset file's values. The picture eases to its new
 * place over `director.blend_time`. A failure gives "FILE:LINE: cause" and changes nothing. */
VT_API vt_status vt_pipeline_load(vt_pipeline *pipeline, const char *path, vt_error *error);

/* The same from several presets, each over the one before: a level's zones, then a feel. */
VT_API vt_status vt_pipeline_load_presets(vt_pipeline *pipeline, const vt_preset *const *presets,
                                          size_t count, vt_error *error);

/* Sets one full key at once, failing as vt_settings_set does. A value that contradicts another is
 * kept, and shows as the report's `problem` until the other is changed too. */
VT_API vt_status vt_pipeline_set(vt_pipeline *pipeline, const char *key, const char *value,
                                 vt_error *error);

/* For a program that keeps the settings itself, such as an editor. The pipeline and its copies read
 * them in place from now on, so call this after every change, with the key or with NULL for many.
 * They must have the tables of your own types. */
VT_API vt_status vt_pipeline_use_settings(vt_pipeline *pipeline, const vt_settings *settings,
                                          const char *key);

/* The settings in force, until they next change. NULL for a NULL pipeline. */
VT_API const vt_settings *vt_pipeline_settings(const vt_pipeline *pipeline);

/* Runs one frame. The first one starts settled. A frame with no time on either clock takes no
 * input. VT_INVALID_SUBJECT runs the frame without that subject; any other failure changes nothing.
 * The result, which may be NULL, is usable in every case. */
VT_API vt_status vt_pipeline_update(vt_pipeline *pipeline, const vt_frame *frame,
                                    vt_result *result);

/* For a respawn or a "recentre" button, with no time passing: the player's camera goes behind its
 * subject, and every blend, delay and lock arrives. It fails as an update does. */
VT_API vt_status vt_pipeline_snap(vt_pipeline *pipeline, const vt_frame *frame, vt_result *result);

/* Asks for a camera or a rail, in place of this requester's last. A camera is active while anyone
 * asks for it: the player, your requesters 1 to VT_MAX_REQUESTERS - 1, a zone or a rule. A rail has
 * the view over other cameras; otherwise the latest request has it. VT_NOT_FOUND offers the nearest
 * name. A sequence is asked for in the same way; it and a rail each end the other. VT_PLAYER cannot
 * ask for either, since they end. */
VT_API vt_status vt_pipeline_request(vt_pipeline *pipeline, int requester, const char *camera,
                                     vt_error *error);

/* VT_NOT_FOUND if the requester holds nothing; VT_REFUSED for VT_PLAYER. */
VT_API vt_status vt_pipeline_release(vt_pipeline *pipeline, int requester);

/* Ends the sequence that is playing, whoever asked for it. VT_NOT_FOUND if there is none;
 * VT_REFUSED if it is not `skippable`. */
VT_API vt_status vt_pipeline_skip(vt_pipeline *pipeline);

/* The camera, rail or sequence that the requester holds; empty if none. */
VT_API const char *vt_pipeline_requested(const vt_pipeline *pipeline, int requester);

/* Blends to a rig, and uses it in place of `director.start_rig` until that setting changes. */
VT_API vt_status vt_pipeline_set_start_rig(vt_pipeline *pipeline, const char *rig, vt_error *error);

/* A number for rules and gameplay shifts to read. It fails as vt_rig_set_driver does. */
VT_API vt_status vt_pipeline_set_driver(vt_pipeline *pipeline, const char *name, float value);

/* The player's say in lock-on, from the next frame's start; see vt_softlock_request. Holding
 * VT_NO_ID holds the present target, or else the best. A switch goes `steps` targets to the right,
 * or to the left if negative, and holds the one that it reaches. */
VT_API vt_status vt_pipeline_hold_target(vt_pipeline *pipeline, vt_id target);
VT_API vt_status vt_pipeline_switch_target(vt_pipeline *pipeline, int steps);
VT_API vt_status vt_pipeline_release_target(vt_pipeline *pipeline);

/* Starts a knock at a place, `delay` seconds into the next frame. It fails as
 * vt_shake_add_timed_impulse does. */
VT_API vt_status vt_pipeline_shake(vt_pipeline *pipeline, const vt_vec3 *position, float strength,
                                   float delay);

/* As vt_trackers_set, from your axes and unit. */
VT_API vt_status vt_pipeline_set_tracker(const vt_pipeline *pipeline, vt_trackers *trackers,
                                         const vt_tracker *tracker);

/* Call it with the offset that you added to every position in your world. The view moves by just
 * that, and so do the preset's regions and rails. */
VT_API vt_status vt_pipeline_shift_origin(vt_pipeline *pipeline, const vt_vec3 *offset);

/* Takes a waiting event; false if none is left. Unread ones are dropped in time. */
VT_API bool vt_pipeline_poll_event(vt_pipeline *pipeline, vt_event *event);

/* The latest result's matrices, from your world to an eye space with X right and Y up that looks
 * along -Z, and from there to clip space. Either may be NULL. 0 < near_depth < far_depth; a
 * `near_depth` of VT_AUTO is the result's. */
VT_API vt_status vt_pipeline_matrices(const vt_pipeline *pipeline, vt_clip_space clip_space,
                                      float near_depth, float far_depth, vt_matrix *view,
                                      vt_matrix *projection);

/* Degrees that the frame's input will have added to `steer_yaw`, `seconds` into that frame. A
 * character who moves before the update and steers by the sum takes one path at every frame rate.
 */
VT_API float vt_pipeline_coming_turn(vt_pipeline *pipeline, const vt_frame *frame, float seconds);

VT_API vt_status vt_pipeline_get_report(const vt_pipeline *pipeline, vt_pipeline_report *report);

/* The rules in the preset's order; false past the end. */
VT_API bool vt_pipeline_rule_at(const vt_pipeline *pipeline, size_t index, vt_rule_report *report);

/* The state of the camera or modifier of this name, until settings next change; else NULL. */
VT_API void *vt_pipeline_state(const vt_pipeline *pipeline, const char *name);

VT_END_DECLS
#endif
