/* The inside of a pipeline, shared by the files of this folder. It is all in the library's axes and
 * unit. */
#ifndef VANTAGE_PIPELINE_STATE_H
#define VANTAGE_PIPELINE_STATE_H

#include "camera/core/numbers.h"
#include "camera/core/sized.h"
#include "camera/director/director_state.h"
#include "camera/director/rules.h"
#include "camera/director/zones_state.h"
#include "camera/pipeline/mapping.h"
#include "camera/pipeline/subject_track.h"
#include "text/text.h"

#include <vantage/pipeline.h>

#include <string.h>

enum {
    VT_MAX_COMPONENTS =
        VT_MAX_MODES + VT_MAX_USER_TYPES + 8, /* the 8 for the library's modifiers */
    VT_AUTOMATIC = VT_MAX_REQUESTERS          /* the requester for the winning zone or rule */
};

/* Why some settings are not in force. */
typedef struct vt_problem {
    vt_status status; /* VT_OK for a warning */
    char text[320];   /* empty for none */
} vt_problem;

typedef enum vt_problem_source {
    VT_PROBLEM_OF_CAMERA_LIST,
    VT_PROBLEM_OF_DIRECTOR,
    VT_PROBLEM_OF_RULES,
    VT_PROBLEM_OF_ZONES,
    VT_PROBLEM_OF_PRESET,
    VT_PROBLEM_SOURCES
} vt_problem_source;

/* One camera or modifier. */
typedef struct vt_component {
    vt_component_type type;
    bool is_users;    /* it speaks the caller's axes and unit */
    bool is_instance; /* a section of the type's `instances` made it */
    bool configured;
    char section[2 * VT_NAME_SIZE];
    vt_mode mode;      /* its `id` is the component's name */
    uint64_t mode_key; /* of its entry in the director; 0 if it has had none */
    vt_problem problem;

    unsigned requesters; /* a bit for each that holds this camera */
    bool primary;
    bool running;               /* it was updated in the last frame */
    bool starting;              /* it is waiting for its VT_SNAP_START */
    bool reframing;             /* a shot has changed its rig, and it is waiting to jump there */
    char variant[VT_NAME_SIZE]; /* what a scripted camera is playing */
    bool has_own_subject;
    vt_subject_track own_subject;
    vt_component_output output;
    vt_vec2 asked_turn; /* degrees that the player has turned it since the modifiers last ran */

    vt_max_align state[];
} vt_component;

/* How far a reload moved the picture. That is added back, less and less. */
typedef struct vt_reload_ease {
    bool waiting; /* the next update measures it */
    vt_view offset;
    float left; /* the share of the time, from 1 down to 0 */
} vt_reload_ease;

/* A steering heading that has outlasted its camera. */
typedef struct vt_steering {
    float yaw;
    float push; /* degrees: the direction of the frame's `move` when the camera changed */
    bool held;
} vt_steering;

/* The last choice of rig and camera, and the facts other than zones that it went by. */
typedef struct vt_standing_choice {
    bool stands; /* it need not be made again while those stay the same */
    bool locked, aiming, crouching;
} vt_standing_choice;

/* The sequence that is playing. Its requester holds the camera of each shot in turn. */
typedef struct vt_playing {
    char name[VT_NAME_SIZE]; /* empty if none is */
    int requester;
    size_t shot, shot_count;
    float hold;             /* of the shot */
    double time;            /* s into it */
    char rig[VT_NAME_SIZE]; /* the shot's; or empty */
} vt_playing;

struct vt_pipeline {
    vt_allocator allocator;
    vt_mapped_scene mapped;
    vt_scene scene;
    const vt_settings *settings;
    vt_settings *own_settings; /* NULL while the caller keeps them */

    size_t count, camera_count;
    vt_component *components[VT_MAX_COMPONENTS]; /* the cameras, then the modifiers in order */
    void *trial_state, *undo_state;              /* each is room for any component's state */
    size_t trial_size;
    vt_softlock_candidate *targets; /* the frame's, converted; NULL if they need no converting */
    size_t max_targets;
    vt_rules rules;

    /* Neither is copied. */
    struct vt_recorder *recorder; /* NULL unless it is being recorded or kept */
    vt_buffer preset_paths;       /* of the files last loaded, a line each */

    struct vt_pipeline_values {
        bool started;
        double clock; /* s of game time at the latest frame's end */
        vt_problem problems[VT_PROBLEM_SOURCES];
        vt_director director;
        bool avoiding; /* `avoid.enabled` and `comfort.motion`, which every component is told */
        float motion;

        vt_subject_track subject;
        bool crouching, aiming;
        vt_numbers drivers;
        float target_value; /* as last given to the frame's `target_driver` */

        char start_rig[VT_NAME_SIZE];
        char start_rig_setting[VT_NAME_SIZE]; /* the value that `start_rig` last followed */
        bool start_rig_overridden;
        char rig[VT_NAME_SIZE];
        bool rig_is_found;    /* it has been found in the settings since they last changed */
        bool zone_chose_mode; /* rather than a rule */
        vt_standing_choice choice;
        vt_playing sequence;
        char raised[VT_NAME_SIZE]; /* the sequence that rules or zones raised, while they still ask
                                    */
        vt_numbers played;         /* 1 for each sequence with `once` that they have raised */

        bool cut_waits, look_waits; /* a snap, or a nudge's look, that the next frame will show */
        vt_reload_ease ease;
        vt_steering steering;
        vt_event_queue unread; /* events that the recorder took before the caller did */

        /* The latest result. */
        vt_component_output output;
        vt_view aim;     /* before shake, and so before avoid */
        vt_view avoided; /* what avoid added to the view, field by field */
        float near_depth;
        bool has_screen;
        vt_vec2 screen;
        vt_viewport viewport;
        bool cut;
        char shown[VT_NAME_SIZE], shown_type[VT_NAME_SIZE];
    } now; /* everything that copies by assignment */

    vt_zones zones; /* last, and zeroed only up to its items, which are large and seldom used */
};

/* components.c */

/* NULL if no camera or modifier has the name. */
vt_component *vt_component_find(const vt_pipeline *pipeline, const char *name);

/* Inserts one that has had its `init`, in order. The caller has checked that there is room. NULL
 * when out of memory. */
vt_component *vt_component_add(vt_pipeline *pipeline, const vt_component_type *type, bool is_users,
                               const char *name);
void vt_component_remove(vt_pipeline *pipeline, size_t index);
vt_status vt_component_copy_state(vt_component *to, const vt_component *from);
vt_status vt_components_copy(vt_pipeline *to, const vt_pipeline *from);
bool vt_component_has_variant(const vt_pipeline *pipeline, const vt_component *component,
                              const char *name);

/* What the camera follows: its own subject, or else the frame's. */
static inline const vt_subject_track *vt_subject_of(const vt_pipeline *pipeline,
                                                    const vt_component *camera)
{
    return camera->has_own_subject ? &camera->own_subject : &pipeline->now.subject;
}

static inline bool vt_component_is(const vt_component *component, vt_component_flag flag)
{
    return (component->type.flags & (unsigned)flag) != 0;
}

/* Where the camera's subject is seen: their point at the height that it frames. False if it has no
 * subject. */
bool vt_subject_point(const vt_pipeline *pipeline, const vt_component *camera, vt_vec3 *point);

/* The same point for judging sight. For a camera that frames none it is at most a metre up, since a
 * roof that they crouch under may hold any higher one. */
bool vt_sighted_point(const vt_pipeline *pipeline, const vt_component *camera, vt_vec3 *point);

/* Whether the camera is a distant one whose subject a running close camera has too. */
bool vt_is_framed_closer(const vt_pipeline *pipeline, const vt_component *camera);

/* Avoid is always the last component. */
static inline void *vt_avoid_state(const vt_pipeline *pipeline)
{
    return pipeline->components[pipeline->count - 1]->state;
}

/* requests.c */

static inline unsigned vt_requester_bit(int requester)
{
    return 1U << (unsigned)requester;
}

/* The scripted camera with a variant of this name, else the camera of this name; or NULL. */
vt_component *vt_camera_for(const vt_pipeline *pipeline, const char *name);

/* The camera that the requester holds; or NULL. */
vt_component *vt_held_by(const vt_pipeline *pipeline, int requester);

/* Tells the director how a camera stands: active while it is held, and on top while it is a shot.
 */
void vt_post_mode(vt_pipeline *pipeline, vt_component *camera);

/* Moves a request to a camera that is not scripted; NULL releases it. */
void vt_hold(vt_pipeline *pipeline, int requester, vt_component *camera);

/* The same for a scripted camera, which starts the variant afresh and drops its other holder. */
vt_status vt_hold_script(vt_pipeline *pipeline, int requester, vt_component *camera,
                         const char *variant, vt_error *error);

/* Ends every request for a camera. The player's moves to `heir`. */
void vt_release_all(vt_pipeline *pipeline, vt_component *camera, vt_component *heir);

/* The camera that one of the director's entries stands for. */
static inline vt_component *vt_camera_of(const vt_pipeline *pipeline, const vt_mode_entry *entry)
{
    vt_component *const *camera = pipeline->components;
    while ((*camera)->mode_key != entry->key)
        camera++;
    return *camera;
}

static inline bool vt_is_in_blend(const vt_pipeline *pipeline, const vt_component *camera)
{
    return camera->mode_key != 0 &&
           vt_blend_stack_shows(&pipeline->now.director.stack, camera->mode_key);
}

/* Whether the camera is active or still in the blend. */
static inline bool vt_is_live(const vt_pipeline *pipeline, const vt_component *camera)
{
    return vt_is_in_blend(pipeline, camera) ||
           (camera->requesters != 0 &&
            vt_director_is_active(&pipeline->now.director, camera->mode.id));
}

/* The camera that has the view or is gaining it. */
static inline vt_component *vt_shown_camera(const vt_pipeline *pipeline)
{
    return vt_camera_of(pipeline, pipeline->now.director.entries);
}

/* The one that takes the player's input. */
vt_component *vt_steered_camera(const vt_pipeline *pipeline);

/* sequence.c */

static inline bool vt_plays_sequence(const vt_pipeline *pipeline, int requester)
{
    return pipeline->now.sequence.name[0] && pipeline->now.sequence.requester == requester;
}

/* The camera of the shot that is playing; or NULL. */
vt_component *vt_shot_camera(const vt_pipeline *pipeline);

/* The sequence of this name; NULL if there is none, or if a camera or a rail has the name too. */
const vt_sequence_settings *vt_sequence_named(const vt_pipeline *pipeline, const char *name);

/* Starts a sequence that exists, in place of the requester's camera and of any other sequence. A
 * failure changes nothing. */
vt_status vt_start_sequence(vt_pipeline *pipeline, int requester, const char *name,
                            vt_error *error);

/* The same from `time` s into one of its shots. */
void vt_resume_sequence(vt_pipeline *pipeline, int requester, const char *name, size_t shot,
                        double time);

/* Hands the view back, if a sequence is playing. */
void vt_end_sequence(vt_pipeline *pipeline);

/* At a frame's start: moves on from a shot that is over. */
void vt_advance_sequence(vt_pipeline *pipeline);

/* choice.c */

/* What rules read within one frame, beyond the pipeline itself. */
typedef struct vt_rule_facts {
    vt_pipeline *pipeline;
    float dt;
    vt_id target;
    vt_rule_reader reader;
} vt_rule_facts;

/* Sets the facts' `reader`, and returns it. */
const vt_rule_reader *vt_facts_reader(vt_rule_facts *facts);

/* The camera that has a rig of this name; or NULL. */
vt_component *vt_camera_with_rig(const vt_pipeline *pipeline, const char *name);

static inline bool vt_has_rig(const vt_pipeline *pipeline, const char *name)
{
    return vt_camera_with_rig(pipeline, name) != NULL;
}

static inline bool vt_lacks_subject(const vt_pipeline *pipeline, const vt_component *camera)
{
    return vt_component_is(camera, VT_NEEDS_SUBJECT) && !vt_subject_of(pipeline, camera)->present;
}

/* Sets `now.rig` from the shot, rules and zones as they stand. Cameras get it from vt_give_rig. */
void vt_choose_rig(vt_pipeline *pipeline);
void vt_give_rig(const vt_pipeline *pipeline, vt_component *camera);

/* Moves the VT_AUTOMATIC request to the camera that the rules and zones ask for. */
void vt_choose_camera(vt_pipeline *pipeline);

/* Whether the choice just made can stand. It cannot while a rule has a timer running or reads a
 * driver, or while anything asks for a camera, which depends on subjects and requests too. */
bool vt_choice_would_stand(const vt_pipeline *pipeline);

/* configure.c */

/* Hands the settings to every part that reads `key`, or to all of them for NULL. */
void vt_configure(vt_pipeline *pipeline, const char *key);

/* The first error, else the first warning, else an empty problem. */
const vt_problem *vt_worst_problem(const vt_pipeline *pipeline);

/* load.c */

/* The defaults of the library's tables and of the components'. NULL, with the reason. */
vt_settings *vt_default_settings(const vt_pipeline *pipeline, vt_error *error);

/* pipeline.c */

/* NULL when out of memory. */
vt_pipeline *vt_pipeline_clone(const vt_pipeline *pipeline);

/* vt_pipeline_copy, but for the settings, which must be the same already. */
vt_status vt_copy_running_state(vt_pipeline *to, const vt_pipeline *from);

/* Takes an event that is waiting in one of the parts. */
bool vt_take_event(vt_pipeline *pipeline, vt_event *event);

/* report.c */

/* Writes as much of the latest result as the caller's struct holds. Accepts a NULL result. */
void vt_write_result(const vt_pipeline *pipeline, vt_result *result);

static inline float vt_steer_yaw(const struct vt_pipeline_values *now)
{
    if (now->steering.held)
        return now->steering.yaw;
    return now->output.has_steer_yaw ? now->output.steer_yaw : now->aim.yaw;
}

#endif
