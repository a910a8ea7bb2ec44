/* Avoidance: the pipeline's last modifier, which keeps the eye out of solids and the subject in
 * sight without a jump. It is off until a preset says `avoid.enabled = on`. It then replaces the
 * snapping arm of every camera whose `collision` is on, and steers blends round what is in the way.
 *
 * It needs only the scene's `sweep`. With `bounds` too, it can tell thin solids, which it fades
 * rather than dodges. Draw with the pipeline's `occluders` and `subject_alpha`. */
#ifndef VANTAGE_AVOID_H
#define VANTAGE_AVOID_H

#include <vantage/scene.h>
#include <vantage/table.h>

VT_BEGIN_DECLS

enum {
    VT_AVOID_MOMENTS = 7,    /* at which the arm is predicted, the present included */
    VT_MAX_ROUTE_POINTS = 64 /* in the path of a blend that goes round a solid */
};

/* The section [avoid]. The eye's radius and channel are each camera's own `probe_*` settings. */
typedef struct vt_avoid_settings {
    bool enabled;

    float look_ahead; /* s; longer moves in earlier and more gently, and more often for nothing */
    float margin;     /* cm beyond the eye's radius at which a passing edge counts as in the way */
    float max_speed;  /* cm/s that avoidance may add to the eye's own speed */
    float hold;       /* s before the eye eases out; longer pumps less, and stays nearer */
    float recovery;   /* 1/s at which it then eases out */

    float max_swing;     /* degrees that the eye may swing sideways to keep its distance */
    float min_distance;  /* cm from the subject within which it rises or slides instead */
    float max_turn_rate; /* degrees a second that avoidance may add to the view's own turn */
    float flick_rate;    /* degrees a second beyond which a turn puts the eye in place at once */

    float thin_size;     /* cm; a solid no wider than this fades, and may pass in front */
    float fade_start;    /* cm from the eye at which the subject starts to fade */
    float fade_end;      /* cm at which they are gone */
    bool fade_for_rails; /* solids between a scripted camera and the subject fade */

    float max_widening; /* degrees that the lens may open, to keep the subject in the picture */
} vt_avoid_settings;

typedef enum vt_avoid_phase {
    VT_AVOID_OFF,      /* it is not enabled, or the camera's collision is off */
    VT_AVOID_CLEAR,    /* the view is the camera's own */
    VT_AVOID_DODGING,  /* the eye is in, up or aside, as planned */
    VT_AVOID_SLIDING,  /* a solid that was not foreseen is pushing the eye */
    VT_AVOID_CUT_OFF,  /* the eye has lost sight of the subject, and is on its way round */
    VT_AVOID_REROUTING /* a blend is going round a solid */
} vt_avoid_phase;

/* Where the arm is expected to be at one moment. */
typedef struct vt_avoid_prediction {
    float time;       /* s ahead */
    vt_vec3 from, to; /* the subject, and the eye if nothing were in the way, cm */
    vt_vec3 eye;      /* where there is room for it, cm */
    bool blocked;     /* `eye` is not `to` */
} vt_avoid_prediction;

typedef struct vt_avoid_report {
    vt_avoid_phase phase;
    float pull;     /* cm by which the arm is shortened */
    vt_vec2 turn;   /* degrees added to the view's yaw and pitch */
    float duck;     /* cm by which the arm is lowered to pass under a roof */
    float widening; /* degrees by which the lens is opened */
    float radius;   /* cm that the eye keeps from solids */
    size_t prediction_count;
    vt_avoid_prediction predictions[VT_AVOID_MOMENTS];
    size_t route_count; /* 0 unless the eye is on its way round something */
    vt_vec3 route[VT_MAX_ROUTE_POINTS];
} vt_avoid_report;

VT_API extern const vt_table vt_avoid_table;

VT_API vt_avoid_settings vt_avoid_settings_defaults(void);

/* "off", "clear", "dodging", "sliding", "cut off" or "rerouting"; else "unknown". */
VT_API const char *vt_avoid_phase_name(vt_avoid_phase phase);

VT_END_DECLS
#endif
