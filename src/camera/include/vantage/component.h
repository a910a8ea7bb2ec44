/* Cameras and modifiers. Each is a table of functions, the library's own included. A camera writes
 * a view; the director blends the cameras' views; each modifier then changes the blend in turn.
 *
 *     static void overhead(void *state, const vt_component_input *input,
 *                          vt_component_output *output)
 *     {
 *         (void)state;
 *         output->view.position = input->frame->subject.position;
 *         output->view.position.y += 20;
 *         output->view.pitch = -90;
 *     }
 *
 *     void describe_overhead(vt_component_type *type)
 *     {
 *         vt_component_type_init(type, sizeof *type);
 *         type->name = "overhead";
 *         type->update = overhead;
 *     }
 *
 * List the type in vt_pipeline_desc. Rules, zones and blends then know the camera by its name. Its
 * functions take and give the pipeline's axes and unit, and none may call the pipeline. */
#ifndef VANTAGE_COMPONENT_H
#define VANTAGE_COMPONENT_H

#include <vantage/frame.h>

VT_BEGIN_DECLS

/* Modifiers run from the lowest order up. Those before shake change the aim too. */
enum {
    VT_ORDER_CAMERA = 0, /* not a modifier */
    VT_ORDER_LOCK = 100,
    VT_ORDER_SHAKE = 200,
    VT_ORDER_COMFORT = 300,    /* it scales what was added from shake on */
    VT_ORDER_AVOID = INT32_MAX /* the last: yours comes before it even at this order */
};

typedef enum vt_component_flag {
    /* Without a subject its output is not shown, and zones and rules pass it over. */
    VT_NEEDS_SUBJECT = 1,
    /* It frames the locked target, so the pipeline chooses the target on a trial update of it. */
    VT_FRAMES_TARGET = 2,
    /* It is far from the action. Lock-on measures distance from its pivot, and avoid lifts its eye
     * over solids rather than pulling it in. */
    VT_DISTANT = 4,
    /* It plays one of its variants, as a rail does. It is requested by the variant's name, starts
     * afresh each time, turns lock-on off, and lets go of the view once its output is finished. */
    VT_SCRIPTED = 8
} vt_component_flag;

/* Why smoothing is being dropped. */
typedef enum vt_snap_reason {
    VT_SNAP_OPEN,   /* for the opening picture; take the frame's `look.degrees` and `look.mouse` */
    VT_SNAP_START,  /* the camera was not running, and has been requested */
    VT_SNAP_RESET,  /* the game asked, as on a respawn */
    VT_SNAP_REFRAME /* a snap changed the target or the rig; keep the look angles */
} vt_snap_reason;

typedef struct vt_component_setup {
    const vt_settings *settings;
    const char *section; /* the section of `instances` that made this camera; else its name */
    const char *variant; /* the one that a scripted camera is playing; or empty */
    const char *key;     /* the one full key that was set; NULL if any may have changed */
    vt_mode *mode;       /* a camera may change its `priority`, `blend_in` and `blend_out` */
} vt_component_setup;

typedef struct vt_component_input {
    /* The frame as this component sees it: with its own subject, a `look_dt` that is never VT_AUTO,
     * and for a camera, look and pan input only while the player steers it. `dt` is above 0 in an
     * update, though tiny while the game is paused. */
    const vt_frame *frame;
    const vt_scene *scene;
    const char *name;
    bool primary; /* of the cameras of its type, it is the one that was requested last */
    const vt_softlock_candidate *target; /* the locked one, for a camera; or NULL */
    bool avoiding; /* avoid is on, so a camera should leave its collision to that */

    /* For a modifier. */
    const char *camera_type; /* of the camera that has the view */
    unsigned camera_flags;
    bool jumped; /* the view jumped at the frame's start: a cut or a sudden look */
    /* The cameras have been told that `new_target` is locked from `changed_at` s into the frame. */
    bool target_changed;
    vt_id new_target;
    float changed_at;
    bool cut; /* the game or the director cut, or the subject was teleported */
    /* Of the cameras in the picture, each by its share. */
    vt_vec2 asked_turn; /* degrees, right and up, that the player turned them in this frame */
    float blended_arm;

    float motion; /* comfort.motion: a camera scales driven changes of its lens by it */

    /* More for a modifier. */
    const vt_subject *camera_subject; /* what the camera that has the view follows; or NULL */
    const vt_director *director;      /* in the library's own axes and unit */
    vt_vec3 avoided; /* how far avoid moved the eye in the last frame: add it to test sight */
} vt_component_input;

/* A camera finds its own last output here. A modifier finds that of the camera that has the view,
 * with the blended view and the changes of earlier modifiers. The fields are as in vt_result. */
typedef struct vt_component_output {
    vt_view view;
    bool has_steer_yaw; /* otherwise the controls steer by the view's yaw */
    float steer_yaw;
    const char *phase; /* a static string */
    bool moving;
    bool finished; /* a scripted camera has played to its end */
    vt_vec3 pivot;
    bool has_arm;
    float zoom, arm;
    bool has_focus, has_spot;
    vt_vec3 focus;
    vt_vec2 spot;
    vt_id target;            /* set by the modifier that picks targets */
    float target_changed_at; /* s into the frame */
    size_t occluder_count;
    vt_occluding_solid occluders[VT_MAX_OCCLUDERS];
    /* The camera's turn in this update is the player's doing, so comfort does not limit it. It
     * starts as whether the camera has look input. */
    bool turn_is_asked;
    vt_view aim; /* for a modifier from shake on: the view without shake */

    /* For avoid, which keeps the line from the eye to `focus` clear; without one, to `pivot`; and
     * without an arm, to a metre above the subject. They start as on, 12 cm and "camera". */
    bool collision;
    float probe_radius;
    vt_channel probe_channel;

    float subject_alpha;
    bool cut;     /* it made the picture jump; a modifier's cut ends any blend */
    bool endless; /* a scripted camera will never be `finished` */
} vt_component_output;

/* Only `name` and `update` are required. The texts and tables must outlive the pipeline. */
typedef struct vt_component_type {
    size_t size;
    const char *name;
    int order;      /* VT_ORDER_CAMERA, or a modifier's place */
    unsigned flags; /* vt_component_flag bits */
    void *context;  /* handed to `init` */

    const vt_table *const *tables; /* its own setting tables, ending in NULL */
    /* The first words of the keys that `configure` reads, ending in NULL; NULL stands for all. */
    const char *const *reads;
    const vt_table *instances; /* each section of this `*` table is one more camera of the type */
    const vt_table *variants;  /* each section of this `*` table is a choice for `select` */

    /* The pipeline keeps the state. It is zeroed before `init`, and copied bytewise unless there is
     * a `copy`, which is given two states that have both had their `init`. */
    size_t state_size;
    void (*init)(void *state, void *context);
    vt_status (*copy)(void *to, const void *from);
    void (*destroy)(void *state);

    /* A failure keeps the last good settings. VT_OK with a message in `error` is a warning. */
    vt_status (*configure)(void *state, const vt_component_setup *setup, vt_error *error);
    /* Neither may allocate. Without `snap`, a snap is an update with a `dt` of 0. */
    void (*update)(void *state, const vt_component_input *input, vt_component_output *output);
    void (*snap)(void *state, const vt_component_input *input, vt_snap_reason reason,
                 vt_component_output *output);
    void (*shift_origin)(void *state, vt_vec3 offset);
    void (*set_driver)(void *state, const char *name, float value);
    bool (*poll_event)(void *state, vt_event *event);

    /* Changes to a variant: the rig that rules choose, or what a scripted camera plays. It may
     * be called with the rig that is in use already. A failure changes nothing. */
    vt_status (*select)(void *state, const vt_settings *settings, const char *name,
                        vt_error *error);
    /* The camera gained its first request or lost its last. Return true if its view now jumps, so
     * that the director blends on from what it showed before. */
    bool (*activate)(void *state, bool active);
    /* Runs the first `seconds` of a frame in which the rig or the target changes, and leaves the
     * remainder in `rest`. Without it, such a change comes at the frame's start. */
    void (*update_part)(void *state, const vt_component_input *input, float seconds,
                        vt_frame *rest);
    /* Takes sudden input between two frames: see vt_pipeline_nudge. */
    void (*nudge)(void *state, const vt_component_input *input, vt_component_output *output);
    /* Degrees to the right that the input will have turned it `seconds` into the frame. */
    float (*coming_turn)(const void *state, const vt_component_input *input, float seconds);
    /* A driver that the camera measures, for rules. False if it has none of that name. */
    bool (*read_driver)(void *state, const char *name, float *value);
    /* For a modifier: whether its next update may change the output's `target`. */
    bool (*picks_target)(const void *state);
} vt_component_type;

/* A camera with no name, state or functions. Pass `sizeof type` as the size. */
VT_API void vt_component_type_init(vt_component_type *type, size_t size);

VT_END_DECLS
#endif
