/* The small values that every camera shares.
 *
 * Lengths are centimetres, angles degrees, times seconds. X is east, Y north and Z up. Yaw is a
 * compass heading in (-180, 180]: 0 looks along +Y and 90 along +X. Positive pitch looks up.
 * A rate is in 1/s and closes a gap as exp(-rate t).
 *
 * Every object's update follows the same rules.
 * - The first update starts the object as things stood at the frame's start, and then runs the
 * whole frame. Chase and rig start behind the subject, and a top-down camera where it was put.
 * - An update with a `dt` of 0 takes no look input and changes nothing, except that as the first
 *   update it starts the object. A `dt` above a day counts as a day.
 * - Look in degrees or pixels acts at the frame's start. A rate or a stick is held through the
 *   frame, and each axis of a stick is clamped to -1 to 1.
 * - A negative `dt`, or a `dt` or a look that is not finite, gives VT_INVALID_ARGUMENT. A subject
 *   that is not finite gives VT_INVALID_SUBJECT. Both keep the last view, and a camera takes the
 *   next good subject after a bad one as teleported.
 * - Where a subject's velocity is left at 0 or contradicts its positions, the camera and its report
 *   go by the positions.
 *
 * A game that re-centres its world gives each object's shift_origin function the offset, in cm,
 * that it added to its own positions. The view moves by that offset at once and the object runs on
 * undisturbed; every world position that it takes or gives from then on includes the offset. An
 * offset that is not finite, or is over 1000 km on an axis, gives VT_INVALID_ARGUMENT. */
#ifndef VANTAGE_TYPES_H
#define VANTAGE_TYPES_H

#include <vantage/api.h>
#include <vantage/error.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

VT_BEGIN_DECLS

enum {
    VT_NAME_SIZE = 64, /* bytes in a name, with its terminator */
    VT_MAX_EVENTS = 64 /* events that one object holds between two reads */
};

/* The caller's name for a body or solid. Ids are only ever compared. */
typedef uint32_t vt_id;
#define VT_NO_ID ((vt_id)0)
#define VT_GROUND_ID ((vt_id)UINT32_MAX) /* report the terrain under this id: it never occludes */

typedef struct vt_vec2 {
    float x, y;
} vt_vec2;

typedef struct vt_vec3 {
    float x, y, z;
} vt_vec3;

/* A box along the world's axes, cm. */
typedef struct vt_bounds {
    vt_vec3 min, max;
} vt_bounds;

/* What a camera follows, as it stands at the end of the frame being updated. */
typedef struct vt_subject {
    vt_vec3 position; /* its feet, cm */
    float heading;    /* the way it faces, degrees */
    vt_vec3 velocity; /* cm/s; with the last frame's, it gives the path within the frame */
    bool teleported;  /* it jumped at the frame's start, so the jump is not motion */
    vt_id id;         /* the camera's sweeps ignore it; VT_NO_ID for none */
} vt_subject;

/* What a subject stands on, at the frame's end. Zeroed, it is firm ground.
 *
 * On a platform the camera works in the platform's frame, so standing still on a train reads as
 * standing still. The subject and the platform are both given in the world, velocities included.
 * Keep the platform through a jump from it, until the subject lands elsewhere. */
typedef struct vt_footing {
    bool airborne;       /* jumping or falling */
    vt_subject platform; /* any fixed point of it; the id VT_NO_ID means that there is none */
    float turn_rate;     /* degrees a second that the platform's heading gains */
} vt_footing;

typedef enum vt_event_kind {
    VT_EVENT_TRAVEL_COMPLETED,
    VT_EVENT_TRAVEL_CANCELLED,
    VT_EVENT_OCCLUDER_ENTERED, /* id: the solid */
    VT_EVENT_OCCLUDER_LEFT,
    VT_EVENT_MODE_ACTIVATED, /* name: the mode */
    VT_EVENT_MODE_DEACTIVATED,
    VT_EVENT_LOCK_ACQUIRED, /* id: the target */
    VT_EVENT_LOCK_LOST,
    VT_EVENT_ZONE_ENTERED, /* name: the zone */
    VT_EVENT_ZONE_LEFT,
    VT_EVENT_FOCUS_CHANGED, /* id: the shared focus's subject, if it has one */
    VT_EVENT_BLEND_CUT      /* name: the camera to which a blend found no way, and so cut */
} vt_event_kind;

typedef struct vt_event {
    vt_event_kind kind;
    vt_id id;                /* VT_NO_ID unless the kind says otherwise */
    char name[VT_NAME_SIZE]; /* empty unless the kind says otherwise */
} vt_event;

/* A subject at the origin, at rest, facing north. */
VT_API vt_subject vt_subject_defaults(void);

/* The kind's name in traces, such as "travel_completed"; "unknown" for any other number. */
VT_API const char *vt_event_name(vt_event_kind kind);

VT_END_DECLS
#endif
